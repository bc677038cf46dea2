"""The position, with what zones of control (5.0) need kept up to date as units move."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, NonNegativeInt

from october73.engine import state
from october73.engine.decisions import Action, Flow, Offer, Question
from october73.engine.flood import bits, members
from october73.engine.positions import read_place, read_unit
from october73.engine.rules import Rules
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Json, Place, Side, Unit
from october73.games.shock_troop.counters import ON_FOOT, SYRIA, Counter, Factors
from october73.games.shock_troop.features import MORALE
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.theatre import Footprint

_ZONE_STRENGTH = 2
"""5.1.A: it takes two companies, or a battalion."""


class Force(NamedTuple):
    """3.1: the units that are moving together. An Arab unit is a force of one."""

    units: tuple[Unit, ...]
    allowance: int
    spent: int = 0
    halted: bool = False


class _SavedForce(BaseModel):
    units: list[str]
    allowance: NonNegativeInt
    spent: NonNegativeInt
    halted: bool


class _Extras(BaseModel):
    force: _SavedForce | None = None
    hosts: dict[str, str] = {}
    under_way: bool = False
    attacked: list[str] = []
    second_attack: list[str] = []
    pursuit: list[str] = []


class State(state.State):
    __slots__ = (
        "_overrun", "_supplied", "_zones", "armies", "attacked", "features", "footprints", "force",
        "hosts", "kit", "pursuit", "second_attack", "under_way",
    )  # fmt: skip

    def __init__(self, rules: Rules[Any], kit: Kit) -> None:
        super().__init__(rules)
        self.kit = kit
        self.footprints = {side: Footprint() for side in Side}
        self.armies = {counter.army: 0 for counter in kit.counters}
        """The hexes that each nation holds."""
        self.features = kit.register.features(self.tracks)
        self.hosts: Mapping[Unit, Unit] = {}
        """10.1: the unit that each TOW on the map is assigned to."""
        self.force: Force | None = None
        """The force that moved last, and may go on or attack."""
        self.under_way = False
        """Whether anything has been done in this Israeli operations phase."""
        self.attacked = 0
        self.second_attack = 0
        """3.1.7: the hex that may be attacked again, now or never."""
        self.pursuit = 0
        """3.4: the hexes where a retreat has just ended."""
        self._overrun = 0
        self._zones: dict[Side, int] = {}
        self._supplied: dict[Side, int] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin.kit = self.kit
        twin.footprints = self.footprints.copy()
        twin.armies = self.armies.copy()
        twin.features = self.features
        twin.hosts = self.hosts
        twin.force = self.force
        twin.under_way = self.under_way
        twin.attacked = self.attacked
        twin.second_attack = self.second_attack
        twin.pursuit = self.pursuit
        twin._overrun = self._overrun
        twin._zones = self._zones.copy()
        twin._supplied = {}
        return twin

    def put(self, unit: Unit, place: Place) -> None:
        """A unit takes its TOWs with it."""
        left, counter, size = self.where[unit], self.kit.counters[unit], self.kit.board.size
        super().put(unit, place)
        if counter.is_troops:
            if left < size:
                self._survey(counter, left)
            if place < size:
                self._survey(counter, place)
            if unit in self.hosts.values():
                for tow in self.tows_of([unit]):
                    super().put(tow, place)

    def _survey(self, moved: Counter, hex_: Place) -> None:
        """Bring one hex up to date, after a unit has come or gone."""
        counters, side, bit = self.kit.counters, moved.side, 1 << hex_
        held = army = on_foot = strength = 0
        for unit in self.stacks.get(hex_, ()):
            counter = counters[unit]
            if counter.is_troops and counter.side is side:
                held = bit
                army = army or bit * (counter.army == moved.army)
                weight = 0 if counter.is_slight else 1 + counter.is_battalion
                strength += weight
                on_foot += weight * (counter.gait == ON_FOOT)
        old = self.footprints[side]
        self.footprints[side] = Footprint(
            (old[0] | bit) ^ bit | held,
            old[1] | bit if on_foot >= _ZONE_STRENGTH else (old[1] | bit) ^ bit,
            old[2] | bit if strength >= _ZONE_STRENGTH else (old[2] | bit) ^ bit,
        )
        self.armies[moved.army] = (self.armies[moved.army] | bit) ^ bit | army
        self._zones.pop(ENEMY[side], None)
        self._supplied.clear()

    def record(self, track: str, value: int = 1) -> None:
        """Change one of the map's features."""
        self.tracks[track] = value
        self._supplied.clear()
        self.features = self.kit.register.features(self.tracks)

    def held(self, side: Side) -> int:
        return self.footprints[side].held

    def barred(self, side: Side) -> int:
        """The hexes that the enemy defends, which for Israel include the emplacements."""
        if side is ISRAEL:
            return self.footprints[ARAB].held | self.features.emplacements
        return self.footprints[ISRAEL].held

    def enemy_zone(self, side: Side) -> int:
        if side not in self._zones:
            self._zones[side] = self.kit.theatre.zone(self.footprints[ENEMY[side]])
        return self._zones[side]

    def supply_lines(self, side: Side) -> int:
        """6.4: the hexes that can trace a line past the enemy and its unoccupied zones."""
        if side not in self._supplied:
            zone = self.enemy_zone(side)
            blocked = self.barred(side) | zone ^ zone & self.held(side)
            self._supplied[side] = self.kit.theatre.supplied(side, blocked)
        return self._supplied[side]

    def troops(self, hex_: Place) -> list[Unit]:
        counters = self.kit.counters
        return [unit for unit in self.stacks.get(hex_, ()) if counters[unit].is_troops]

    def troops_beside(self, hex_: Place, side: Side) -> list[Unit]:
        counters, stacks = self.kit.counters, self.stacks
        around = [
            u for near in self.kit.board.neighbours[hex_] if near in stacks for u in stacks[near]
        ]
        return sorted([u for u in around if counters[u].side is side and counters[u].is_troops])

    def unmarked(self, units: Iterable[Unit], marks: int) -> list[Unit]:
        """Those of the units that are on the map and have none of these marks."""
        own, where, size = self.marks, self.where, self.kit.board.size
        return [unit for unit in units if not own[unit] & marks and where[unit] < size]

    def mark(self, units: Iterable[Unit], marks: int) -> None:
        for unit in units:
            self.marks[unit] |= marks

    def tows_of(self, units: Sequence[Unit]) -> list[Unit]:
        return [tow for tow, host in sorted(self.hosts.items()) if host in units]

    def factors(self, unit: Unit) -> Factors:
        counter = self.kit.counters[unit]
        return counter.back if counter.back and self.marks[unit] & REDUCED else counter.front

    def is_broken(self, unit: Unit) -> bool:
        """11.3: only the Syrians suffer from it."""
        kit = self.kit
        return (
            self.tracks[MORALE] >= kit.values.broken_morale and kit.counters[unit].nation == SYRIA
        )

    def overrun(self, hex_: Place, *, now: bool) -> None:
        """7.8.3, 7.9.1: both sides share this hex until the Arab units have been displaced."""
        self._overrun = self._overrun & ~(1 << hex_) | now << hex_

    @property
    def contested(self) -> int:
        """The hexes that both sides hold, and that no displacement is about to clear."""
        return self.held(ISRAEL) & self.barred(ISRAEL) & ~self._overrun

    def side(self, unit: Unit) -> Side:
        return self.kit.counters[unit].side

    def name(self, *units: Unit) -> str:
        if len(units) == 1:
            return self.kit.counters[units[0]].name
        *others, last = [self.kit.counters[unit].name for unit in units]
        return f"{', '.join(others)} and {last}"

    def label(self, place: Place) -> str:
        return self.kit.board.labels[place]

    def choose(
        self, question: Question, side: Side, prompt: str, *offers: Offer, subject: object = None
    ) -> Flow[Action]:
        """Ask, unless there is only one answer."""
        decision = self.ask(question, side, prompt, *offers, subject=subject)
        action: Action = decision[0] if len(decision) == 1 else (yield decision)
        return action

    def extras(self) -> Json:
        counters, force = self.kit.counters, self.force
        return {
            "force": force and force._asdict() | {"units": [counters[u].id for u in force.units]},
            "hosts": {counters[t].id: counters[host].id for t, host in sorted(self.hosts.items())},
            "under_way": self.under_way,
            "attacked": [self.label(hex_) for hex_ in members(self.attacked)],
            "second_attack": [self.label(hex_) for hex_ in members(self.second_attack)],
            "pursuit": [self.label(hex_) for hex_ in members(self.pursuit)],
        }

    def restore(self, extras: Json) -> None:
        saved, rules = _Extras.model_validate(extras), self.rules
        self.features = self.kit.register.features(self.tracks)
        if force := saved.force:
            units = tuple(read_unit(rules, id_) for id_ in force.units)
            self.force = Force(units, force.allowance, force.spent, force.halted)
        # A position in text names no hosts, so there a TOW goes with the first unit in its hex.
        stacks = {tow: self.troops(self.where[tow]) for tow in self.on_map(self.kit.tows)}
        self.hosts = {tow: stack[0] for tow, stack in stacks.items() if stack} | {
            read_unit(rules, tow): read_unit(rules, host) for tow, host in saved.hosts.items()
        }
        self.under_way = saved.under_way
        self.attacked, self.second_attack, self.pursuit = (
            bits(read_place(rules, label) for label in labels)
            for labels in (saved.attacked, saved.second_attack, saved.pursuit)
        )
