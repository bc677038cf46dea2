"""What one seat, or a spectator, is shown. Nothing reaches a client but through a `Sight`."""

import hashlib
from functools import cached_property

from pydantic_core import to_json

from october73.engine import views
from october73.engine.events import Event
from october73.engine.terms import Json
from october73.records.game import Game
from october73.server.company import SPECTATOR, Seats, side_of
from october73.server.duties import decides
from october73.server.play import Play
from october73.server.sealed import facing


def view_for(game: Game, seats: Seats, seat: str) -> Json:
    """The side's view, without a decision that is an ally's or the computer's."""
    view = game.view(side_of(seat) if seat else None)
    if not decides(game, seats, seat):
        view["decision"] = None
    return view


def actions_in(view: Json) -> list[str]:
    return [choice["action"] for choice in view["decision"]["choices"]] if view["decision"] else []


class Sight:
    """Worked out once for each change, however many requests and sockets then ask for it."""

    def __init__(self, play: Play, seat: str) -> None:
        seats, is_seated = play.company.seats, seat != SPECTATOR
        self._side = side_of(seat) if is_seated else None
        self._game = facing(play.game, seats, seat) if is_seated else play.game
        view = view_for(self._game, seats, seat)
        view["can_undo"] = is_seated and play.can_undo(seat)
        self.is_asked = view["decision"] is not None
        self._json = to_json({"side": self._game.side, "actions": actions_in(view), "view": view})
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
        return b"%s,%s" % (to_json(more)[:-1], self._json[1:])
