"""The speed yardstick: decisions a second of random play, over python-chess's plies a second.

Only decisions with two or more actions count. The two are timed in turn, in CPU time, so that the
ratio holds on a busy or a different machine.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Annotated

import chess
import typer

import october73


def chess_game(seed: int) -> int:
    board, chance = chess.Board(), random.Random(seed)
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return board.ply()


def random_game(scenario: str, seed: int) -> int:
    game, chance, decisions = october73.new_game(scenario, seed), random.Random(seed), 0
    while not game.is_over:
        actions = game.legal_actions()
        decisions += len(actions) > 1
        game.apply(chance.choice(actions))
    return decisions


def rates(play: Callable[[int], int], first_seed: int, seconds: float) -> tuple[float, float]:
    """Steps a second and games a second, over whole games."""
    start, steps = time.process_time(), 0
    for games in count(1):
        steps += play(first_seed + games)
        if (elapsed := time.process_time() - start) >= seconds:
            break
    return steps / elapsed, games / elapsed


def main(
    scenarios: Annotated[list[str] | None, typer.Argument()] = None,
    rounds: int = 5,
    seconds: float = 1.0,
) -> None:
    print("| Scenario | Ratio | Range | Decisions/s | Games/s | Chess plies/s |")
    print("|---|---|---|---|---|---|")
    for scenario in scenarios or october73.scenarios():
        october73.new_game(scenario)  # reading the components is not play
        plies, decisions, games = [], [], []
        for seed in range(0, rounds * 1000, 1000):
            plies.append(rates(chess_game, seed, seconds)[0])
            ours = rates(partial(random_game, scenario), seed, seconds)
            decisions.append(ours[0])
            games.append(ours[1])
        ratios = [ours / theirs for ours, theirs in zip(decisions, plies, strict=True)]
        print(
            f"| `{scenario}` | {statistics.median(ratios):.2f} "
            f"| {min(ratios):.2f} to {max(ratios):.2f} | {statistics.median(decisions):,.0f} "
            f"| {statistics.median(games):.1f} | {statistics.median(plies):,.0f} |"
        )


if __name__ == "__main__":
    typer.run(main)
