"""Plays a whole game against the recruit in a browser, from the front page to the verdict."""

import tempfile
import time
from pathlib import Path
from random import Random

import typer

from benchmarks.browsing import Player, chromium, serving


def main(scenario: str = "bar-lev/golan", side: str = "israel", seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as url, chromium() as browser:
        player, started = Player(browser, url), time.monotonic()
        player.start(scenario, side)
        player.play(Random(seed), patience=2)
        seconds, turn = time.monotonic() - started, player.view["turn"]
        print(f"{turn} turns, {player.clicks} clicks, {seconds:.0f} s")
        print(player.text("dialog.victory h2"))
    # The browser itself logs each refusal that a random click provokes.
    if errors := [error for error in player.errors if "status of 4" not in error]:
        raise SystemExit("\n".join(errors))


if __name__ == "__main__":
    typer.run(main)
