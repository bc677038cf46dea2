"""What one seat, or a spectator, is shown."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from operator import ne, or_
from typing import Any

from pydantic_core import to_json

from october73.engine import views
from october73.engine.driver import Chapter
from october73.engine.events import Event
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import Json, Place, Side
from october73.records.game import Game
from october73.server.company import SPECTATOR, Seats, side_of
from october73.server.duties import decides
from october73.server.play import Play
from october73.server.sealed import facing, is_sealed


class Painter:
    """Encodes the views of one game, redoing only what has changed since the last."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self._where: Sequence[Place | None] = [None] * len(rules.counters)
        self._marks: Sequence[int] = [0] * len(rules.counters)
        self._units = [b""] * len(rules.counters)
        self._latest: tuple[State, bytes] | None = None

    def view(self, game: Game, seats: Seats, seat: str, *, can_undo: bool) -> bytes:
        """`{side, actions, view}`, without a decision that is an ally's or the computer's."""
        decision = views.pending(game) if decides(game, seats, seat) else None
        actions = [choice["action"] for choice in decision["choices"]] if decision else []
        seen = game.rules.seen_by(game.state, side_of(seat) if seat else None)
        view = joined({"decision": decision, "can_undo": can_undo}, self._common(game, seen))
        return joined({"side": game.side, "actions": actions}, b'{"view":%s}' % view)

    def _common(self, game: Game, seen: State) -> bytes:
        """All who see the same state share this. A game is never changed once it has been shown."""
        if self._latest is None or self._latest[0] is not seen:
            moved, marked = map(ne, seen.where, self._where), map(ne, seen.marks, self._marks)
            for unit in compress(self._rules.units, map(or_, moved, marked)):
                shown = views.unit_view(self._rules, unit, seen.where[unit], seen.marks[unit])
                self._units[unit] = to_json(shown)
            self._where, self._marks = seen.where.copy(), seen.marks.copy()
            units = b'{"units":[%s]}' % b",".join(self._units)
            self._latest = seen, joined(views.situation(game, seen), units)
        return self._latest[1]


def joined(fields: Json, encoded: bytes) -> bytes:
    """One JSON object, from some fields and an object that is encoded already."""
    return b"%s,%s" % (to_json(fields)[:-1], memoryview(encoded)[1:])


class Log:
    """The events that one side may know of. It reads only the phases that an earlier log lacks."""

    def __init__(self, game: Game, side: Side | None, earlier: "Log | None" = None) -> None:
        self._game = game
        self._events: list[Event] = []
        self._starts = [0]
        """Where each phase's events start, and the last one's end."""
        if earlier:
            shared = _common_phases(earlier._game, game)
            self._starts = earlier._starts[: shared + 1]
            self._events = earlier._events[: self._starts[-1]]
        for chapter in game.chapters[len(self._starts) - 1 :]:
            self._events += [it for it in chapter.events if it.only_for in (None, side)]
            self._starts.append(len(self._events))

    def __len__(self) -> int:
        return len(self._events)

    def shares_with(self, earlier: "Log") -> int:
        """How much of an earlier log still stands, after any undo or take-back."""
        old, new = earlier._events, self._events
        first, last = self._starts[_common_phases(earlier._game, self._game)], len(new)
        differing = (n for n in range(first, last) if n == len(old) or old[n] != new[n])
        return next(differing, last)

    def phase_of(self, number: int) -> Chapter:
        return self._game.chapters[bisect_right(self._starts, number) - 1]

    def since(self, first: int) -> Json:
        first = min(first, len(self))
        events = [
            views.log_entry(self._game, self.phase_of(number), event)
            for number, event in enumerate(self._events[first:], first)
        ]
        return {"since": first, "events": events}


def _common_phases(one: Game, other: Game) -> int:
    """Copies of a game share their finished phases."""
    count = min(len(one.chapters), len(other.chapters))
    while count and one.chapters[count - 1] is not other.chapters[count - 1]:
        count -= 1
    return count


class Sight:
    """Worked out once for each change, however many requests and sockets then ask for it."""

    def __init__(self, play: Play, seat: str, painter: Painter, earlier: Log | None = None) -> None:
        seats, is_seated = play.company.seats, seat != SPECTATOR
        game = facing(play.game, seats, seat) if is_seated else play.game
        can_undo = is_seated and play.can_undo(seat)
        self.is_asked = decides(game, seats, seat)
        self.log = Log(play.game, side_of(seat) if is_seated else None, earlier)
        self._is_planning = self.is_asked and is_sealed(game)
        self._json = painter.view(game, seats, seat, can_undo=can_undo)

    @cached_property
    def digest(self) -> str:
        """Word of an ally's sealed plan can wait, so that it makes no order stale."""
        told = "planning" if self._is_planning else len(self.log)
        return f"{hashlib.sha256(self._json).hexdigest()[:32]} {told}"

    def json(self, more: Json, since: int | None) -> bytes:
        return joined(more if since is None else more | {"log": self.log.since(since)}, self._json)
