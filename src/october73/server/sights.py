"""What one seat, or a spectator, is shown."""

import hashlib
from functools import cached_property, lru_cache
from typing import Any

from pydantic_core import to_json

from october73.engine import views
from october73.engine.events import Event
from october73.engine.rules import Rules
from october73.engine.terms import Json, Place, Unit
from october73.records.game import Game
from october73.server.company import SPECTATOR, Seats, side_of
from october73.server.duties import decides
from october73.server.play import Play
from october73.server.sealed import facing


@lru_cache(maxsize=50_000)
def _unit_json(rules: Rules[Any], unit: Unit, place: Place, marks: int) -> bytes:
    """Few units change from one view to the next, and hundreds may be in play."""
    return to_json(views.unit_view(rules, unit, place, marks))


def view_json(game: Game, seats: Seats, seat: str, *, can_undo: bool) -> bytes:
    """`{side, actions, view}`, without a decision that is an ally's or the computer's."""
    view = views.view(game, side_of(seat) if seat else None, _unit_json)
    view["can_undo"] = can_undo
    if not decides(game, seats, seat):
        view["decision"] = None
    actions = [it["action"] for it in view["decision"]["choices"]] if view["decision"] else []
    units = b'{"units":[%s]}' % b",".join(view.pop("units"))
    return joined({"side": game.side, "actions": actions}, b'{"view":%s}' % joined(view, units))


def joined(fields: Json, encoded: bytes) -> bytes:
    """One JSON object, from some fields and an object that is encoded already."""
    return b"%s,%s" % (to_json(fields)[:-1], encoded[1:])


class Sight:
    """Worked out once for each change, however many requests and sockets then ask for it."""

    def __init__(self, play: Play, seat: str) -> None:
        seats, is_seated = play.company.seats, seat != SPECTATOR
        self._side = side_of(seat) if is_seated else None
        self._game = facing(play.game, seats, seat) if is_seated else play.game
        self.is_asked = decides(self._game, seats, seat)
        self._json = view_json(self._game, seats, seat, can_undo=is_seated and play.can_undo(seat))
        self._events: list[Event] = [
            event
            for chapter in self._game.chapters
            for event in chapter.events
            if event.only_for is None or event.only_for is self._side
        ]

    @cached_property
    def digest(self) -> str:
        return f"{hashlib.sha256(self._json).hexdigest()[:32]} {len(self._events)}"

    def shares_with(self, earlier: "Sight") -> int:
        """How much of an earlier log still stands, after any undo or take-back."""
        old, new = earlier._events, self._events
        if new[: len(old)] == old:
            return len(old)
        pairs = enumerate(zip(old, new, strict=False))
        return next((index for index, (a, b) in pairs if a != b), len(new))

    def json(self, more: Json, since: int | None) -> bytes:
        if since is not None:
            since = min(since, len(self._events))
            events = views.log(self._game, self._side, since) if since < len(self._events) else []
            more = more | {"log": {"since": since, "events": events}}
        return joined(more, self._json)
