"""Everything that changes during a game: plain, flat and cheap to copy."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

from october73.engine.decisions import Decision, Flow, Offer, Question
from october73.engine.events import Event
from october73.engine.forecast import Forecast, Outcome
from october73.engine.terms import Json, Place, Side, Unit

if TYPE_CHECKING:
    from october73.engine.rules import Rules


class State:
    """A game extends this with what only it needs, such as counts of zones of control."""

    __slots__ = (
        "begun", "events", "is_over", "marks", "phase", "rolling_for", "rules", "stacks", "tracks",
        "turn", "where",
    )  # fmt: skip

    def __init__(self, rules: "Rules[Any]") -> None:
        """The first phase of the first turn, with every counter out of play."""
        self.rules = rules
        self.turn = 1
        self.phase = 0
        self.begun = False
        """Whether this phase's opening has been carried out."""
        self.is_over = False
        self.where = [rules.out_of_play] * len(rules.counters)
        self.marks = [0] * len(rules.counters)
        self.stacks: dict[Place, tuple[Unit, ...]] = {rules.out_of_play: tuple(rules.units)}
        """The units in each place that has any, in the order of the counters."""
        self.tracks = {track.id: track.start for track in rules.tracks}
        self.events: list[Event] | None = None
        """Where to tell what happens, or None in a replay or a search."""
        self.rolling_for: Sequence[Unit] = ()
        """While a die is awaited, the units that it concerns."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules = self.rules
        twin.turn = self.turn
        twin.phase = self.phase
        twin.begun = self.begun
        twin.is_over = self.is_over
        twin.where = self.where.copy()
        twin.marks = self.marks.copy()
        twin.stacks = self.stacks.copy()
        twin.tracks = self.tracks.copy()
        twin.events = None
        twin.rolling_for = ()
        return twin

    def put(self, unit: Unit, place: Place) -> None:
        """The one way to move a counter."""
        stacks, old = self.stacks, self.where[unit]
        if len(stack := stacks.pop(old)) > 1:
            index = stack.index(unit)
            stacks[old] = stack[:index] + stack[index + 1 :]
        stacks[place] = tuple(sorted((*stacks[place], unit))) if place in stacks else (unit,)
        self.where[unit] = place

    def at(self, place: Place) -> tuple[Unit, ...]:
        return self.stacks.get(place, ())

    def on_map(self, units: Iterable[Unit]) -> list[Unit]:
        where, size = self.where, self.rules.board.size
        return [unit for unit in units if where[unit] < size]

    def marked(self, units: Iterable[Unit], marks: int) -> list[Unit]:
        """Those of the units that have any of these marks."""
        own = self.marks
        return [unit for unit in units if own[unit] & marks]

    def clear(self, marks: int) -> None:
        """Take these marks off every unit."""
        keep = ~marks
        self.marks[:] = [own & keep for own in self.marks]

    def ask(
        self,
        question: Question,
        side: Side,
        prompt: str,
        *offers: Offer,
        subject: object = None,
        front: str | None = None,
    ) -> Decision:
        return Decision(self.rules.action, question, side, prompt, offers, subject, front)

    def roll(
        self, forecast: Forecast, units: Sequence[Unit] = (), places: Iterable[Place] = ()
    ) -> Flow[Outcome]:
        self.rolling_for = units
        die: int = yield forecast
        self.rolling_for = ()
        outcome = forecast.faces[die - 1]
        if self.events is not None:
            column = forecast.column and f" at {forecast.column}"
            text = f"{forecast.title}{column}: {outcome.meaning}."
            now = self._now(units)
            self.events.append(Event("roll", text, forecast.rule, now, (*places,), die, forecast))
        return outcome

    def tell(
        self,
        kind: str,
        text: str,
        rule: str,
        units: Iterable[Unit] = (),
        places: Iterable[Place] = (),
        only_for: Side | None = None,
    ) -> None:
        """Record what has just happened, and how it leaves the units concerned."""
        if self.events is not None:
            now = self._now(units)
            self.events.append(Event(kind, text, rule, now, (*places,), None, None, only_for))

    def _now(self, units: Iterable[Unit]) -> tuple[tuple[Unit, Place, int], ...]:
        return tuple([(unit, self.where[unit], self.marks[unit]) for unit in units])

    def extras(self) -> Json:
        """Whatever a game's state holds besides units and tracks, by stable names."""
        return {}

    def restore(self, extras: Json) -> None:
        """The reverse of `extras`, called once the units are in place."""
