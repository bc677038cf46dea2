"""How `october73 simulate` scales with workers, and how its memory grows with games.

Each figure is of the whole command, start-up, report and CSV included. It needs Linux or macOS.
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer

_SCENARIO = "yom-kippur/basic"
_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    games_a_second: float
    megabytes: float
    """The peak of the largest process, be it the command or a worker."""


def run(scenario: str, player: str, games: int, jobs: int) -> Run:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "october73", "simulate", scenario, "--fresh"]
        command += ["--israel", player, "--arab", player, f"--games={games}", f"--jobs={jobs}"]
        command += ["--report", f"{folder}/report.html", "--csv", f"{folder}/games.csv"]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        raise RuntimeError(f"{' '.join(command)} failed")
    return Run(games / seconds, usage.ru_maxrss * _MAXRSS_BYTES / 1e6)


app = typer.Typer(add_completion=False)


@app.command()
def workers(scenario: str = _SCENARIO, player: str = "random", games: int = 300) -> None:
    """Two workers against one. It needs two idle cores."""
    before, one, after = (run(scenario, player, games, jobs).games_a_second for jobs in (2, 1, 2))
    two = (before + after) / 2
    print("| Games | One worker | Two workers | Ratio |\n|---|---|---|---|")
    print(f"| {games:,} | {one:.2f} a second | {two:.2f} a second | {two / one:.2f} |")


@app.command()
def memory(
    scenario: str = _SCENARIO, player: str = "random", few: int = 100, many: int = 1000
) -> None:
    """The peak of a short batch, and of a long one."""
    small, large = (run(scenario, player, games, 2).megabytes for games in (few, many))
    print(f"| {few:,} games | {many:,} games | Ratio |\n|---|---|---|")
    print(f"| {small:.0f} MB | {large:.0f} MB | {large / small:.2f} |")


if __name__ == "__main__":
    app()
