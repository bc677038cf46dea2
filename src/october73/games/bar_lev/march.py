"""What holds throughout one side's movement on one front, until more than a plain leg happens."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from october73.engine.decisions import Offer
from october73.engine.paths import OCCUPIED, SIXTHS, Steps
from october73.engine.roster import Roster
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import bridges, losses, reserves
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.going import Going, Spot
from october73.games.bar_lev.nations import GOLAN, SUEZ, Front, Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import UN_ROLLS


class Pace(IntEnum):
    """Which of the movement phases it is."""

    IRREGULAR = auto()
    REGULAR = auto()
    HOSTILE = auto()
    EXPLOITATION = auto()


IRREGULAR, REGULAR, HOSTILE, EXPLOITATION = Pace


class Gait(NamedTuple):
    """What a search needs, for all the units of one model."""

    steps: Steps
    hazard: Sequence[int]
    """The enemy's counters and zones of control, as they bear on these units."""


class March:
    def __init__(self, state: State, side: Side, front: Front, pace: Pace) -> None:
        self.state, self.side, self.front, self.pace = state, side, front, pace
        self.limit = state.kit.stacking_limit[front]
        self.tolls = self._interdiction()
        self.roster = Roster(self._candidates())
        self._gaits: dict[tuple[str, bool, int], Gait] = {}
        self._tables: dict[tuple[Going, bool], Steps] = {}
        self._hazards: dict[Kind, Sequence[int]] = {}
        self.alarms = reserves.alarms(state, front) if side is ISRAEL else 0
        """22.3.2, 3.0: the set of the hexes at which an Israeli move pauses."""
        self.lone_missiles = losses.lone_missiles(state) if side is ISRAEL else {}
        self.markers = state.on_front(state.kit.markers, front) if side is ARAB else []
        self.pinned = self._pinned() if pace in (REGULAR, EXPLOITATION) else []
        """7.8, 7.10: the mobile artillery that is too near the enemy."""
        self.swimmers = self._swimmers() if side is ISRAEL and pace is REGULAR else []
        self.swimming_roster = Roster(self.swimmers)
        self.works: list[Offer] | None = None
        """What may be done besides moving, until a leg touches the canal or a box."""

    def _pinned(self) -> list[Unit]:
        state, counters = self.state, self.state.kit.counters
        mobile = state.on_front(state.kit.mobile_artillery[self.side], self.front)
        if self.pace is EXPLOITATION:
            mobile = [unit for unit in mobile if counters[unit].nation is Nation.SYRIA]
        return [unit for unit in mobile if self.in_zone(unit, state.where[unit])]

    def _swimmers(self) -> list[Unit]:
        """10.0: the paratroops with water near enough to matter."""
        state, theatre = self.state, self.state.kit.theatre
        return [
            unit
            for unit in state.on_front(state.kit.cargo[ISRAEL], self.front)
            if not self.held(unit)
            and theatre.disc(state.where[unit], state.kit.counters[unit].move) & theatre.water
        ]

    def _interdiction(self) -> dict[Place, int]:
        """40.3: the extra cost of leaving each hex."""
        state, tolls = self.state, dict[Place, int]()
        if self.pace in (REGULAR, EXPLOITATION):
            for aircraft in state.on_front(state.kit.aircraft[ENEMY[self.side]], self.front):
                tolls[state.where[aircraft]] = tolls.get(state.where[aircraft], 0) + SIXTHS
        return tolls

    def _candidates(self) -> list[Unit]:
        state, kit, side = self.state, self.state.kit, self.side
        counters, where, fronts = kit.counters, state.where, kit.front_of
        units = (kit.regulars if self.pace is REGULAR else kit.irregulars)[side]
        if self.pace is HOSTILE:
            units = state.on_map(units)
        elif self.pace is EXPLOITATION:
            units = [u for u in (*kit.regulars[ARAB], *units) if counters[u].nation is Nation.SYRIA]
            units = [unit for unit in units if not counters[unit].is_headquarters]
        here = [unit for unit in units if fronts[where[unit]] is self.front]
        return [unit for unit in here if not state.marks[unit] or not self.held(unit)]

    def held(self, unit: Unit) -> int:
        """The marks that keep a unit from moving (7.7, 7.9, 20.2, 24.0, 43.2)."""
        counter, bars = self.state.kit.counters[unit], m.MOVED | m.LANDED | m.WAITING
        bars |= m.NEUTRALIZED * (not counter.is_headquarters)
        bars |= m.FIRED * (counter.kind is Kind.TOWED)
        return self.state.marks[unit] & bars

    def going(self, unit: Unit, *, swims: bool = False) -> Going:
        going = self.state.kit.goings[unit]
        if swims or self.pace is EXPLOITATION:
            going = going._replace(amphibious=going.amphibious or swims, exploiting=not swims)
        return going

    def gait(self, unit: Unit, *, swims: bool = False) -> Gait:
        counter = self.state.kit.counters[unit]
        key = counter.model, swims, self.state.marks[unit] & m.NEUTRALIZED
        if (gait := self._gaits.get(key)) is None:
            steps = self._steps(self.going(unit, swims=swims), counter.is_company)
            gait = self._gaits[key] = Gait(steps, self._hazard(unit))
        return gait

    def _steps(self, going: Going, is_company: bool) -> Steps:
        if (key := (going, is_company)) not in self._tables:
            state = self.state
            full = bridges.full(state, self.side, for_company=is_company)
            self._tables[key] = state.kit.ways.steps(going, state.bridges, full, self.tolls)
        return self._tables[key]

    def _hazard(self, unit: Unit) -> Sequence[int]:
        state = self.state
        counter = state.kit.counters[unit]
        if counter.is_headquarters and state.marks[unit] & m.NEUTRALIZED:
            return bytes(len(state.crowd))
        if (kind := counter.kind) not in self._hazards:
            is_special = kind is Kind.MOBILE_AIR_DEFENCE or (
                kind is Kind.COMMANDO and state.turn == 1
            )
            self._hazards[kind] = self._adjusted(kind) if is_special else state.hazard[self.side]
        return self._hazards[kind]

    def _adjusted(self, kind: Kind) -> Sequence[int]:
        state, ways, enemy = self.state, self.state.kit.ways, ENEMY[self.side]
        hazard = state.hazard[self.side][:]
        hexes = state.occupied(enemy, self.front)
        if kind is Kind.MOBILE_AIR_DEFENCE:  # 7.10: it keeps away from every enemy
            for hex_ in hexes:
                for spot in ways.zone[ISRAEL][hex_]:
                    hazard[spot] += 1
        else:
            for hex_ in state.kit.theatre.canal_forts.intersection(hexes):  # 11.0
                for spot in ways.zone[enemy][hex_] if state.presence[hex_].has_zone else ():
                    hazard[spot] -= 1
        return hazard

    def in_zone(self, unit: Unit, spot: Spot) -> bool:
        return self._hazard(unit)[spot] % OCCUPIED > 0

    def raises_alarm(self, spot: Spot) -> bool:
        """22.3.2: a unit in a canal hex has crossed only if it stands on the west bank."""
        ways = self.state.kit.ways
        if spot in ways.berth:
            return self.front is SUEZ and bool(self.alarms) and ways.berth[spot] == m.WEST
        return bool(self.alarms >> spot & 1)

    def calls_the_un(self, unit: Unit, place: Place) -> bool:
        """3.0: whether reaching this place would start the rolls, given a supply line."""
        state, kit = self.state, self.state.kit
        deep = place == kit.west_exit or (self.front is GOLAN and place in kit.theatre.damascus)
        if not deep or self.side is not ISRAEL:
            return False
        return not (kit.counters[unit].is_company or state.tracks[UN_ROLLS])
