"""How a computer level fares against weaker play, and how long it takes over a player turn."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Annotated

import typer

import october73
from october73 import Action, Opponent
from october73.engine.decisions import Takes
from october73.engine.driver import Driver
from october73.engine.terms import ENEMY, Side

STILL = "still"


class Sitter:
    """Ends each of its phases as soon as it may. The recruit makes the choices it cannot avoid."""

    def __init__(self, seed: int) -> None:
        self._recruit = october73.opponent("recruit", seed)

    def choose(self, game: Driver) -> Action:
        assert game.decision is not None
        for verb, targets in game.decision.offers:
            if verb.word == "end" and verb.takes is Takes.NOTHING and targets:
                return game.decision.action(verb)
        return self._recruit.choose(game)


def _player(name: str, seed: int) -> Opponent:
    return Sitter(seed) if name == STILL else october73.opponent(name, seed)


def play(scenario: str, side: Side, level: str, against: str, seed: int) -> tuple[bool, int, float]:
    """Whether `level` won, its margin, and its longest turn in CPU seconds."""
    game = october73.new_game(scenario, seed)
    players = {side: _player(level, 2 * seed), ENEMY[side]: _player(against, 2 * seed + 1)}
    nanoseconds = Counter[int]()
    while game.side is not None:
        turn, timed, start = game.turn, game.side is side, time.process_time_ns()
        game.apply(players[game.side].choose(game))
        nanoseconds[turn] += (time.process_time_ns() - start) * timed
    assert game.result is not None
    margin = game.result.margin if side is Side.ISRAEL else -game.result.margin
    return game.result.winner is side, margin, max(nanoseconds.values()) / 1e9


def main(
    scenario: str,
    level: str = "recruit",
    against: str = "random",
    games: int = 100,
    seed: int = 10_000,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    print("| Scenario | Side | Wins | Mean margin | Sitting still | Longest turn |")
    print("|---|---|---|---|---|---|")
    seeds = range(seed, seed + games)
    with ProcessPoolExecutor(jobs) as pool:
        for side in Side:
            played = list(pool.map(partial(play, scenario, side, level, against), seeds))
            sat = list(pool.map(partial(play, scenario, side, STILL, against), seeds[:20]))
            wins, margins, longest = zip(*played, strict=True)
            print(
                f"| `{scenario}` | {side} | {sum(wins)} of {games} | {fmean(margins):+.1f} "
                f"| {fmean(margin for _, margin, _ in sat):+.1f} | {max(longest):.2f} s |"
            )


if __name__ == "__main__":
    typer.run(main)
