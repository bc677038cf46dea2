"""Actions as fixed numbers, and positions as arrays, for both research interfaces."""

import pkgutil
from bisect import bisect_right
from functools import cache, lru_cache
from importlib import import_module
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from october73.engine.decisions import Action, Decision, Verb
from october73.engine.driver import Driver
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games import find_scenario

SIDES = (ISRAEL, ARAB)
Floats = NDArray[np.float32]


def rewards(state: State) -> list[float]:
    """1 for the side that is winning and -1 for the other, in the order of SIDES."""
    winner = state.rules.score(state).result.winner
    return [0.0 if winner is None else 1.0 if side is winner else -1.0 for side in SIDES]


@cache
def _defined_verbs(game: str) -> list[Verb]:
    """Every verb that a module of the game's package defines."""
    package = import_module(f"october73.games.{game}")
    modules = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    values = (value for info in modules for value in vars(import_module(info.name)).values())
    return [value for value in values if isinstance(value, Verb)]


class Actions:
    """A block of numbers for each verb, with one for each unit, place or term that it may take."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._names = rules.names
        defined = _defined_verbs(find_scenario(rules.setting.scenario).folder.name)
        self._verbs = sorted({(verb.word, verb.takes) for verb in (*defined, *rules.verbs)})
        sizes = (len(rules.names[takes]) for _, takes in self._verbs)
        *self._starts, self.size = accumulate(sizes, initial=0)
        self._start_of = dict(zip(self._verbs, self._starts, strict=True))

    def legal(self, decision: Decision) -> list[int]:
        return sorted(
            self._start_of[verb.word, verb.takes] + target
            for verb, targets in decision.offers
            for target in targets
        )

    def number(self, action: Action) -> int:
        return self._start_of[action.verb.word, action.verb.takes] + action.target

    def text(self, number: int) -> str:
        """As `Game.apply` takes it."""
        if not 0 <= number < self.size:
            raise ValueError(f"An action is a number from 0 to {self.size - 1}, not {number}.")
        block = bisect_right(self._starts, number) - 1
        word, takes = self._verbs[block]
        return f"{word} {self._names[takes][number - self._starts[block]]}".rstrip()


class Observations:
    """What a side may know of the position, as one vector of values from -1 to 1."""

    def __init__(self, rules: Rules[Any]) -> None:
        board, units = rules.board, len(rules.units)
        self._questions = {question.id: index for index, question in enumerate(rules.questions)}
        self._sides = np.array([SIDES.index(counter.side) for counter in rules.counters])
        self._bits = np.array([mark.bit for mark in rules.marks], np.uint64)
        self._places = _places(rules)
        self.shapes: dict[str, tuple[int, ...]] = {
            "side": (2,),
            "turn": (len(rules.dates),),
            "phase": (len(rules.sequence),),
            "question": (len(rules.questions),),
            "tracks": (len(rules.tracks),),
            "places": (units, self._places.shape[1]),
            "marks": (units, len(rules.marks)),
            "chosen": (units,),
            "stacks": (2, board.size),
            "markers": (3, board.size),
        }
        self.size = sum(map(prod, self.shapes.values()))

    def parts(self, vector: Floats) -> dict[str, Floats]:
        """Views of the vector, by name."""
        ends = accumulate(map(prod, self.shapes.values()))
        return {
            name: vector[end - prod(shape) : end].reshape(shape)
            for (name, shape), end in zip(self.shapes.items(), ends, strict=True)
        }

    def observe(self, game: Driver, side: Side) -> Floats:
        rules, vector = game.rules, np.zeros(self.size, np.float32)
        state, parts = rules.seen_by(game.state, side), self.parts(vector)
        parts["side"][SIDES.index(side)] = 1
        parts["turn"][state.turn - 1] = parts["phase"][state.phase] = 1
        tracks = np.array([state.tracks[track.id] for track in rules.tracks])
        parts["tracks"][:] = tracks / (abs(tracks) + 10)
        where = np.array(state.where)
        parts["places"][:] = self._places[where]
        parts["marks"][:] = np.array(state.marks, np.uint64)[:, None] & self._bits != 0
        on_map = where < rules.board.size
        np.add.at(parts["stacks"], (self._sides[on_map], where[on_map]), 1)
        parts["stacks"] /= parts["stacks"] + 1
        for hex_, markers in rules.markers(state).items():
            for marker in markers:
                parts["markers"][(*SIDES, None).index(marker.side), hex_] = 1
        if (decision := game.decision) and decision.side is side:
            parts["question"][self._questions[decision.question.id]] = 1
            parts["chosen"][list(rules.brief(game.state, decision).chosen)] = 1
        return vector


def _places(rules: Rules[Any]) -> Floats:
    """For each place: x and y from 0 to 1, then a flag for each map and each box."""
    board, maps = rules.board, list(rules.board.grids)
    table = np.zeros((len(board.labels), 2 + len(maps) + len(board.boxes)), np.float32)
    for hex_ in board.hexes:
        table[hex_, :2] = board.centre(hex_)
        table[hex_, 2 + maps.index(board.map_of(hex_) or "")] = 1
    table[:, :2] /= table[:, :2].max()
    table[board.size :, 2 + len(maps) :] = np.eye(len(board.boxes))
    return table


@lru_cache(maxsize=8)
def encodings(rules: Rules[Any]) -> tuple[Actions, Observations]:
    return Actions(rules), Observations(rules)
