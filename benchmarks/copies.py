"""What it costs to copy a game in progress, and to save and load a finished one."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

import october73
from october73 import Game

_STRIDE = 20


def _moments(game: Game, seed: int) -> Iterator[Game]:
    """Plays the game out at random, pausing at one decision in so many."""
    chance = random.Random(seed)
    while not game.is_over:
        if chance.randrange(_STRIDE) == 0:
            yield game
        game.apply(chance.choice(game.legal_actions()))


def _seconds(task: Callable[[], object], times: int = 1) -> float:
    start = time.thread_time()
    for _ in range(times):
        task()
    return (time.thread_time() - start) / times


def _copy_and_look(game: Game) -> None:
    game.copy().legal_actions()


def row(scenario: str, seed: int) -> str:
    game = october73.new_game(scenario, seed)
    copies = [
        (_seconds(g.copy, times=5), _seconds(partial(_copy_and_look, g)))
        for g in _moments(game, seed)
    ]
    bare, used = (mean(column) * 1e6 for column in zip(*copies, strict=True))
    with TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        saving = median(_seconds(partial(game.save, file)) for _ in range(3))
        loading = median(_seconds(partial(october73.load, file)) for _ in range(3))
        megabytes = file.stat().st_size / 1e6
    figures = f"{bare:.0f} µs | {used:,.0f} µs | {saving:.2f} s | {loading:.2f} s"
    return f"| `{scenario}` | {figures} | {megabytes:.1f} MB, {game.turn} turns |"


def main(scenarios: Annotated[list[str] | None, typer.Argument()] = None, seed: int = 1) -> None:
    print("| Scenario | `copy()` | With its first use | Save | Load | File |")
    print("|---|---|---|---|---|---|")
    for scenario in scenarios or october73.scenarios():
        print(row(scenario, seed), flush=True)


if __name__ == "__main__":
    typer.run(main)
