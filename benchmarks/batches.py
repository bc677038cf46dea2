"""How `october73 simulate` scales with workers, and how its memory grows with games.

Each figure is of the whole command, start-up, report and CSV included. It needs Linux or macOS.
"""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer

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


def main(
    scenario: str = "yom-kippur/basic",
    player: str = "recruit",
    games: int = 100,
    rounds: int = 3,
    many: int = 1000,
) -> None:
    pairs = [[run(scenario, player, games, jobs) for jobs in (1, 2)] for _ in range(rounds)]
    one, two = (median(pair[i].games_a_second for pair in pairs) for i in (0, 1))
    ratio = median(b.games_a_second / a.games_a_second for a, b in pairs)
    print(f"Games a second: {one:.2f} on one worker, {two:.2f} on two; ratio {ratio:.2f}")
    few, most = pairs[0][1].megabytes, run(scenario, player, many, 2).megabytes
    print(f"Peak memory: {few:.0f} MB at {games} games, {most:.0f} MB at {many}; {most / few:.2f}x")


if __name__ == "__main__":
    typer.run(main)
