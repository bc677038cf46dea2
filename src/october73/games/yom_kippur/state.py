"""The position, with zones of control (H) and stacking (G.1) kept up to date as units move."""

from array import array
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, NonNegativeInt

from october73.engine import state
from october73.engine.paths import OCCUPIED, Steps
from october73.engine.positions import read_unit
from october73.engine.roster import Roster
from october73.engine.rules import Rules
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Json, Place, Side, Unit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.theatre import Span


class Mover(NamedTuple):
    """The unit that moved last, and may go on."""

    unit: Unit
    spent: int
    """What its move has cost so far, at the ordinary prices."""
    in_column: int | None
    """The same at the column price, or None if its move cannot be a column move."""


class _SavedMover(BaseModel):
    unit: str
    spent: NonNegativeInt
    in_column: NonNegativeInt | None = None


class _Extras(BaseModel):
    mover: _SavedMover | None = None
    flights: dict[str, NonNegativeInt] = {}


class State(state.State):
    __slots__ = ("_roster", "crowd", "flights", "hazard", "kit", "mover", "spans")

    def __init__(self, rules: Rules[Any], kit: Kit) -> None:
        super().__init__(rules)
        self.kit = kit
        places = len(kit.board.labels)
        self.hazard = {side: array("H", [0]) * places for side in Side}
        """For each side, the enemy's counters and zones of control in each hex."""
        self.crowd = bytearray(places)
        """The number of brigades in each hex."""
        self.spans: frozenset[Span] = frozenset()
        self.mover: Mover | None = None
        self.flights: tuple[tuple[Unit, int], ...] = ()
        """Each unit that has yet to roll for its landing, and the SAM cover that counts for it."""
        self._roster: Roster | None = None
        """Handed from one activation of a movement phase to the next."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.kit = self.kit
        twin.hazard = {ISRAEL: self.hazard[ISRAEL][:], ARAB: self.hazard[ARAB][:]}
        twin.crowd = self.crowd[:]
        twin.spans = self.spans
        twin.mover = self.mover
        twin.flights = self.flights
        twin._roster = None
        return twin

    def put(self, unit: Unit, place: Place) -> None:
        kit = self.kit
        counter, size = kit.counters[unit], kit.board.size
        if counter.is_land:
            hazard = self.hazard[ENEMY[counter.side]]
            for hex_, change in ((self.where[unit], -1), (place, 1)):
                if hex_ >= size:
                    continue
                hazard[hex_] += change * OCCUPIED
                self.crowd[hex_] += change * counter.is_brigade
                if counter.is_line_unit:
                    for controlled in kit.theatre.zone[hex_]:
                        hazard[controlled] += change
        elif unit in kit.bridges:
            others = frozenset(span for span in self.spans if span[0] != self.where[unit])
            self.spans = others | {span} if (span := kit.span(unit, place)) else others
        super().put(unit, place)

    def after_move(self, unit: Unit, path: Sequence[Place]) -> None:
        """Whatever a move or a loss sets off, once it has been told. In the basic game, nothing."""

    def in_front(self, units: list[Unit]) -> list[Unit]:
        """Those of the units that are not out of this phase's concern for being on another map."""
        return units

    def reserves(self, side: Side) -> Sequence[Unit]:
        """The units that are waiting to enter this phase's map."""
        return self.at(self.kit.reserve[side])

    def steps(self) -> Sequence[Steps]:
        """The steps that are open now, for each kind of going."""
        return self.kit.theatre.steps(self.spans)

    def column_steps(self) -> Sequence[Steps]:
        return self.kit.theatre.column_steps

    def retreat_steps(self, unit: Unit) -> list[Steps]:
        """The steps that a retreat may take, then any that it may take only as a last resort."""
        return [self.steps()[self.kit.counters[unit].going]]

    def off_limits(self, side: Side) -> frozenset[Place]:
        """The hexes that a border closes to this side."""
        return frozenset()

    def land_units(self, hex_: Place) -> list[Unit]:
        counters = self.kit.counters
        return [unit for unit in self.at(hex_) if counters[unit].is_land]

    def hexes_of(self, side: Side) -> set[Place]:
        """Those that hold a land unit of this side."""
        where, size = self.where, self.kit.board.size
        return {hex_ for unit in self.kit.land_units[side] if (hex_ := where[unit]) < size}

    def enemy_in(self, hex_: Place, side: Side) -> bool:
        return self.hazard[side][hex_] >= OCCUPIED

    def in_enemy_zoc(self, hex_: Place, side: Side) -> bool:
        return self.hazard[side][hex_] % OCCUPIED > 0

    def with_room(self, unit: Unit, places: Iterable[Place]) -> list[Place]:
        """G.1, M.1: those of the places where stacking lets this unit stop."""
        counter = self.kit.counters[unit]
        if not counter.is_brigade:
            if counter.kind is Kind.HELICOPTER:
                return list(places)
            taken = {self.where[sam] for sam in self.kit.sams}
            return [place for place in places if place not in taken]
        crowd, limit = self.crowd, self.kit.values.stacking_limit
        return [place for place in places if crowd[place] < limit]

    def cf(self, unit: Unit) -> int:
        counter = self.kit.counters[unit]
        return counter.reduced_cf if self.marks[unit] & REDUCED else counter.cf

    def name(self, unit: Unit) -> str:
        return self.kit.counters[unit].name

    def label(self, place: Place) -> str:
        return self.kit.board.labels[place]

    def extras(self) -> Json:
        counters, mover = self.kit.counters, self.mover
        return {
            "mover": mover and mover._asdict() | {"unit": counters[mover.unit].id},
            "flights": {counters[unit].id: cover for unit, cover in self.flights},
        }

    def restore(self, extras: Json) -> None:
        saved = _Extras.model_validate(extras)
        if mover := saved.mover:
            self.mover = Mover(read_unit(self.rules, mover.unit), mover.spent, mover.in_column)
        self.flights = tuple((read_unit(self.rules, id_), n) for id_, n in saved.flights.items())
