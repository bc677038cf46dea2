"""What one seat, or a spectator, is shown."""

from bisect import bisect_right
from functools import cached_property

from october73.engine import views
from october73.engine.driver import Chapter
from october73.engine.events import Event
from october73.engine.terms import Json, Side
from october73.records.game import Game
from october73.server.company import SPECTATOR, side_of
from october73.server.duties import decides
from october73.server.painter import Painter
from october73.server.play import Play
from october73.server.sealed import facing, is_sealed


class Log:
    """The events that one side may know of. It reads only the phases that an earlier log lacks."""

    def __init__(self, game: Game, side: Side | None, earlier: "Log | None" = None) -> None:
        self._game = game
        self._events: list[Event] = []
        self._starts = [0]
        """Where each phase's events start, and the last one's end."""
        if earlier:
            shared = game.phases_shared_with(earlier._game)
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
        first, last = self._starts[self._game.phases_shared_with(earlier._game)], len(new)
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


class Sight:
    """Worked out once for each change, however many requests and sockets then ask for it."""

    def __init__(self, play: Play, seat: str, painter: Painter, earlier: Log | None = None) -> None:
        seats, is_seated = play.company.seats, seat != SPECTATOR
        game = facing(play.game, seats, seat) if is_seated else play.game
        can_undo = is_seated and play.can_undo(seat)
        self.is_asked = decides(game, seats, seat)
        self.log = Log(play.game, side_of(seat) if is_seated else None, earlier)
        self._is_planning = self.is_asked and is_sealed(game)
        self._picture = painter.view(game, seats, seat, can_undo=can_undo)

    @cached_property
    def digest(self) -> str:
        """Word of an ally's sealed plan can wait, so that it makes no order stale."""
        told = "planning" if self._is_planning else len(self.log)
        return f"{self._picture.digest()} {told}"

    def json(self, more: Json, since: int | None, earlier: "Sight | None" = None) -> bytes:
        """Whoever has an `earlier` sight is sent only the units that have changed."""
        log = {} if since is None else {"log": self.log.since(since)}
        return self._picture.json(more | log, earlier._picture if earlier else None)
