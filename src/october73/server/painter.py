"""A game's views as JSON, made in pieces that are shared between seats and between orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import compress
from operator import ne, or_
from typing import Any, NamedTuple

from pydantic_core import to_json

from october73.engine import views
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import Json, Place
from october73.records.game import Game
from october73.server.company import Seats, side_of
from october73.server.duties import decides


def _members(fields: Json) -> memoryview:
    """A JSON object without its braces."""
    return memoryview(to_json(fields))[1:-1]


@dataclass(frozen=True, eq=False)
class _Forces:
    each: Sequence[bytes]

    @cached_property
    def all(self) -> bytes:
        return b",".join(self.each)

    @cached_property
    def digest(self) -> bytes:
        return sha256(self.all).digest()

    def changed_since(self, earlier: "_Forces") -> bytes:
        return b",".join(compress(self.each, map(ne, self.each, earlier.each)))


class Picture(NamedTuple):
    """`{side, actions, view}`."""

    turn: memoryview
    choice: memoryview
    situation: memoryview
    forces: _Forces

    def digest(self) -> str:
        pieces = self.turn, self.choice, self.situation, self.forces.digest
        return sha256(b"".join(pieces)).hexdigest()[:32]

    def json(self, more: Json, earlier: "Picture | None" = None) -> bytes:
        """With some more fields, and without the units that are as in an earlier picture."""
        units = self.forces.changed_since(earlier.forces) if earlier else self.forces.all
        pieces = _members(more), self.turn, self.choice, self.situation, units
        return b'{%s,%s,"view":{%s,%s,"units":[%s]}}' % pieces


class Painter:
    """Encodes the views of one game, redoing only what has changed since the last."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self._where: Sequence[Place | None] = [None] * len(rules.counters)
        self._marks: Sequence[int] = [0] * len(rules.counters)
        self._forces = _Forces([b""] * len(rules.counters))
        self._drawn_from: object = None
        self._situation = memoryview(b"")

    def view(self, game: Game, seats: Seats, seat: str, *, can_undo: bool) -> Picture:
        """It leaves out a decision that is an ally's or the computer's."""
        decision = views.pending(game) if decides(game, seats, seat) else None
        actions = [choice["action"] for choice in decision["choices"]] if decision else []
        seen = game.rules.seen_by(game.state, side_of(seat) if seat else None)
        self._redraw_units(seen)
        self._redraw_situation(game, seen)
        return Picture(
            _members({"side": game.side, "actions": actions}),
            _members({"decision": decision, "can_undo": can_undo}),
            self._situation,
            self._forces,
        )

    def _redraw_situation(self, game: Game, seen: State) -> None:
        """It is mostly the same for each seat, and for each step of a compound choice."""
        position = seen.turn, seen.phase, self._forces, seen.tracks.copy(), seen.extras()
        if (now := (position, game.side, game.result, game.dice)) != self._drawn_from:
            self._drawn_from, self._situation = now, _members(views.situation(game, seen))

    def _redraw_units(self, seen: State) -> None:
        if (seen.where, seen.marks) == (self._where, self._marks):
            return
        rules, each = self._rules, list(self._forces.each)
        moved, marked = map(ne, seen.where, self._where), map(ne, seen.marks, self._marks)
        for unit in compress(rules.units, map(or_, moved, marked)):
            each[unit] = to_json(views.unit_view(rules, unit, seen.where[unit], seen.marks[unit]))
        self._where, self._marks, self._forces = seen.where.copy(), seen.marks.copy(), _Forces(each)
