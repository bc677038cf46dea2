"""How one computer player fares against another, with sides swapped, and how long it takes."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Annotated, NamedTuple

import psutil
import typer

from october73.engine.terms import ENEMY, ISRAEL, Side
from october73.lab.statistics import share
from tools.tuning import pool


class Result(NamedTuple):
    half_points: int
    """Two for a win, and one for a draw."""
    margin: int
    longest_turn: float
    seconds: float
    megabytes: float


def play(scenario: str, level: str, against: str, seed: int, side: Side) -> Result:
    start = time.process_time()
    players = {side: pool.player(level, 2 * seed), ENEMY[side]: pool.player(against, 2 * seed + 1)}
    game, longest = pool.play(scenario, seed, players)
    assert game.result is not None
    return Result(
        {side: 2, None: 1}.get(game.result.winner, 0),
        game.result.margin * (1 if side is ISRAEL else -1),
        longest[side],
        time.process_time() - start,
        psutil.Process().memory_info().rss / 1e6,
    )


def _as_one_side(results: list[Result]) -> str:
    points, margin = sum(r.half_points for r in results) / 2, fmean(r.margin for r in results)
    return f"{points:g} of {len(results)}, {margin:+.1f}"


def main(
    scenario: str,
    level: str = "veteran",
    against: Annotated[
        str, typer.Option(help="Levels or tricks, with commas between.")
    ] = "recruit",
    games: Annotated[int, typer.Option(min=1, help="As each side.")] = 50,
    minutes: Annotated[float, typer.Option(help="The CPU time at which a match stops.")] = 40,
    seed: int = 10_000,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    print("| Scenario | Level | Against | Score | 95% | As Israel | As Arabs | Longest turn | MB |")
    print("|---|---|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(jobs) as workers:
        for rival in against.split(","):
            results = list[Result]()
            for each in range(seed, seed + games):
                results += workers.map(partial(play, scenario, level, rival, each), Side)
                if sum(result.seconds for result in results) > 60 * minutes:
                    break
            points = sum(result.half_points for result in results) / 2
            score, low, high = share(points, len(results))
            print(
                f"| `{scenario}` | {level} | {rival} | {score:.0%} | {low:.0%} to {high:.0%} "
                f"| {_as_one_side(results[::2])} | {_as_one_side(results[1::2])} "
                f"| {max(r.longest_turn for r in results):.2f} s "
                f"| {max(r.megabytes for r in results):.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
