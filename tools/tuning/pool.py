"""The players that a veteran is tuned and measured against, and a game between two of them."""

import time
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import october73
from october73 import Game, Opponent
from october73.engine.terms import Side
from october73.opponents import General
from tools.tuning.tricks import TRICKS


def player(name: str, seed: int) -> Opponent:
    """A level, a trick, or `general:SHARE` for the general on a share of its budget."""
    level, colon, share = name.partition(":")
    if colon and level == "general":
        return General(seed, float(share))
    return TRICKS[name](seed) if name in TRICKS else october73.opponent(name, seed)


class Bout(NamedTuple):
    game: Game
    longest_turn: dict[Side, float]
    """In CPU seconds."""


def play(scenario: str, seed: int, players: Mapping[Side, Opponent]) -> Bout:
    game, nanoseconds = october73.new_game(scenario, seed), {side: Counter[int]() for side in Side}
    while (side := game.side) is not None:
        turn, start = game.turn, time.process_time_ns()
        game.apply(players[side].choose(game))
        nanoseconds[side][turn] += time.process_time_ns() - start
    longest = {side: max(turns.values(), default=0) / 1e9 for side, turns in nanoseconds.items()}
    return Bout(game, longest)
