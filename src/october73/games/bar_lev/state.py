"""The position, with zones of control (5.0) and stacking (6.0) kept up to date as units move."""

from array import array
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from october73.engine import state
from october73.engine.paths import OCCUPIED
from october73.engine.rules import Rules
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Json, Place, Side, Unit
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.extras import Flight, Mover, Plan, read_extras, write_extras
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.marks import NEUTRALIZED, ON_BRIDGE
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.tracks import LOSSES

if TYPE_CHECKING:
    from october73.games.bar_lev.march import March


class Presence(NamedTuple):
    """What the ground units in a hex amount to. A neutralized HQ amounts to nothing (20.2)."""

    side: Side
    has_zone: bool
    is_lone_missile: bool = False
    """7.10: it would die as the enemy came near, so it hinders no move."""


THRONG = 255
"""The crowd in each spot that is not simply a hex, so that it is always looked at more closely."""

_FIXED_MISSILES = Kind.FIXED_AIR_DEFENCE
_PRESENCES = {side: (Presence(side, False), Presence(side, True)) for side in Side}
_LONE_MISSILES = Presence(ARAB, False, True), Presence(ARAB, True, True)


class State(state.State):
    __slots__ = (
        "_march", "arab_held", "bridges", "converged", "crossings", "crowd", "fired_from",
        "flights", "hazard", "kit", "mover", "plans", "presence", "shelled", "stage",
    )  # fmt: skip

    def __init__(self, rules: Rules[Any], kit: Kit) -> None:
        super().__init__(rules)
        self.kit = kit
        self.presence: dict[Place, Presence] = {}
        self.hazard = {side: array("H", [0]) * len(kit.ways.place) for side in Side}
        """For each side, the enemy's counters and zones of control in each spot."""
        self.crowd = bytearray(kit.board.size).ljust(len(kit.ways.place), bytes([THRONG]))
        """The most that the stack in each hex can come to, in battalions."""
        self.stage = ""
        """The part of the phase that is being played, or "" for its first."""
        self.arab_held = kit.theatre.arab_ground
        """3.3: the set of the hexes that an Arab unit was the last to pass through."""
        self.bridges: frozenset[Place] = frozenset()
        self.crossings: tuple[tuple[Unit, Place], ...] = ()
        self.mover: Mover | None = None
        self.shelled: tuple[Place, ...] = ()
        self.fired_from: Mapping[Unit, Place] = {}
        self.plans: tuple[Plan, ...] = ()
        self.flights: tuple[Flight, ...] = ()
        self.converged: Mapping[Unit, tuple[Unit, ...]] = {}
        self._march: March | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.kit = self.kit
        twin.presence = self.presence.copy()
        twin.hazard = {ISRAEL: self.hazard[ISRAEL][:], ARAB: self.hazard[ARAB][:]}
        twin.crowd = self.crowd[:]
        twin.stage = self.stage
        twin.arab_held = self.arab_held
        twin.bridges = self.bridges
        twin.crossings = self.crossings
        twin.mover = self.mover
        twin.shelled = self.shelled
        twin.fired_from = self.fired_from
        twin.plans = self.plans
        twin.flights = self.flights
        twin.converged = self.converged
        twin._march = None
        return twin

    def put(self, unit: Unit, place: Place) -> None:
        old, kit = self.where[unit], self.kit
        super().put(unit, place)
        if kit.counters[unit].is_ground:
            size = kit.board.size
            if old < size:
                self.review(old)
            if place < size:
                self.review(place)

    def review(self, hex_: Place) -> None:
        """Take account of a change to the units in a hex, or to their marks."""
        counters, marks = self.kit.counters, self.marks
        crowd, count, has_zone, last = 0, 0, False, None
        for unit in self.stacks.get(hex_, ()):
            counter = counters[unit]
            if counter.is_ground:
                crowd += counter.bulk
                count += 1
                if not marks[unit] & (NEUTRALIZED | ON_BRIDGE):
                    has_zone, last = True, counter
                elif not (counter.is_headquarters and marks[unit] & NEUTRALIZED):
                    last = counter
        self.crowd[hex_] = crowd if crowd < THRONG else THRONG - 1
        now = None
        if last:
            lone = count == 1 and last.kind is _FIXED_MISSILES
            now = (_LONE_MISSILES if lone else _PRESENCES[last.side])[has_zone]
        if (before := self.presence.get(hex_)) is not now:
            if before:
                self._project(hex_, before, -1)
                del self.presence[hex_]
            if now:
                self._project(hex_, now, 1)
                self.presence[hex_] = now

    def _project(self, hex_: Place, presence: Presence, change: int) -> None:
        side, has_zone, is_lone_missile = presence
        if not is_lone_missile:
            hazard, ways = self.hazard[ENEMY[side]], self.kit.ways
            for spot in ways.spots[hex_]:
                hazard[spot] += change * OCCUPIED
            if has_zone:
                for spot in ways.zone[side][hex_]:
                    hazard[spot] += change

    def occupant(self, hex_: Place) -> Side | None:
        presence = self.presence.get(hex_)
        return presence and presence.side

    def holder(self, hex_: Place) -> Side:
        """3.3."""
        return self.occupant(hex_) or (ARAB if self.arab_held >> hex_ & 1 else ISRAEL)

    def take(self, side: Side, hexes: int) -> None:
        self.arab_held = self.arab_held | hexes if side is ARAB else self.arab_held & ~hexes

    def occupied(self, side: Side, front: Front) -> list[Place]:
        """The hexes of a front that hold units of a side, in order."""
        fronts = self.kit.front_of
        return sorted(
            [h for h, p in self.presence.items() if p.side is side and fronts[h] is front]
        )

    def in_enemy_zoc(self, hex_: Place, side: Side) -> bool:
        return self.hazard[side][hex_] % OCCUPIED > 0

    def troops(self, place: Place, side: Side) -> list[Unit]:
        """A side's ground units in a place."""
        counters = self.kit.counters
        return [u for u in self.at(place) if counters[u].is_ground and counters[u].side is side]

    def on_front(self, units: Iterable[Unit], front: Front) -> list[Unit]:
        """Those of the units that are on a front's map."""
        where, fronts, size = self.where, self.kit.front_of, self.kit.board.size
        return [unit for unit in units if where[unit] < size and fronts[where[unit]] is front]

    def unmarked(self, units: Iterable[Unit], marks: int) -> list[Unit]:
        own = self.marks
        return [unit for unit in units if not own[unit] & marks]

    def send(self, unit: Unit, place: Place, marks: int = 0) -> None:
        """Put a unit somewhere, with these marks and no others."""
        self.marks[unit] = marks
        self.put(unit, place)

    def count_losses(self) -> None:
        """19.3: losses are what the two boxes hold now."""
        kit = self.kit
        for army in kit.armies:
            lost = *self.at(kit.to_refit[army]), *self.at(kit.scrapped[army])
            self.tracks[LOSSES[army]] = sum([kit.loss_points[unit] for unit in lost])

    def name(self, unit: Unit) -> str:
        return self.kit.counters[unit].name

    def names(self, units: Iterable[Unit]) -> str:
        return ", ".join([self.name(unit) for unit in units])

    def label(self, place: Place) -> str:
        """A hex's printed number, or a box's title."""
        board = self.kit.board
        return (
            board.boxes[place].title
            if place in board.boxes
            else board.labels[place].rpartition("-")[2]
        )

    def extras(self) -> Json:
        return write_extras(self)

    def restore(self, extras: Json) -> None:
        read_extras(self, extras)
        self.count_losses()
