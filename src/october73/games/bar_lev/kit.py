"""Everything in the box, read and checked, for the fronts and options in play."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from october73.components.errors import BadFile, unread
from october73.components.sheets import AnyCase, Files, Hexes, Keyword, Row, Rows
from october73.engine.decisions import Takes, Verb
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import boxes, options
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air.airlift import Airspace
from october73.games.bar_lev.counters import (
    AIR_DEFENCE,
    AIR_UNITS,
    AIRCRAFT,
    BRIGADE,
    FIELD_ARTILLERY,
    IRREGULARS,
    MARKERS,
    Counter,
    Kind,
    read_counters,
)
from october73.games.bar_lev.going import Going, Ways
from october73.games.bar_lev.nations import ADJECTIVES, ALLIES, GOLAN, HOSTS, SUEZ, Front, Nation
from october73.games.bar_lev.tables import AircraftType, Tables
from october73.games.bar_lev.theatre import Theatre
from october73.games.bar_lev.values import VALUES


class Start(StrEnum):
    FIXED = "fixed"
    FREE = "free"
    """The hex is only a suggestion."""
    ARRIVES = "arrives"
    """On its turn, or before the game if that is 0."""
    RESERVE = "reserve"
    RESERVE_TANK = "reserve tank"
    CONVERGED = "converged"


class _ForceRow(Row):
    unit: Keyword
    start: Annotated[Start, AnyCase]
    turn: int = Field(0, ge=0, le=99)
    hex: Hexes = ""


FORCES = Rows(
    "forces.csv",
    "Set-up and arrivals",
    _ForceRow,
    about="A free unit's hex is only a suggestion. One that arrives on turn 0 is ready at once.",
    notes={"start": "A reserve waits under the reserve marker of its formation."},
)


@dataclass(frozen=True)
class Posting:
    """A unit's box on its Armed Forces Chart."""

    start: Start
    turn: int
    hex: Place | None


@dataclass(frozen=True)
class Wing:
    """One nation's aircraft of one type. They are alike, so a player orders them by the wing."""

    term: int
    id: str
    title: str
    type: AircraftType
    units: Sequence[Unit]
    send: Verb
    hunt: Verb


class Kit:
    def __init__(self, files: Files, fronts: Sequence[Front], chosen: Collection[str]) -> None:
        self.fronts, self.options = fronts, chosen
        self.has_air = options.NO_AIR.id not in chosen
        self.is_divided = len(fronts) == 1 or options.FOUR_PLAYER.id in chosen
        """33.2: whether letters and dice, not the player, share out Israel's forces."""
        self.stacks_by_brigade = options.BRIGADE_STACKING.id in chosen
        self.values, self.values_chart = VALUES.read(files)
        self.theatre = Theatre(files, fronts)
        self.ways = Ways(self.theatre, self.values)
        self.airspace = Airspace(self.theatre, self.values)
        self.board = self.theatre.board

        printed = read_counters(files)
        self.tables = Tables(files, sorted({c.type for c in printed if c.kind in AIR_DEFENCE}))
        self.counters = [counter for counter in printed if self._is_used(counter)]
        self._sort_units()
        self._read_forces(files, {counter.id for counter in printed})
        self._find_boxes()
        self._name_terms()

        values = self.values
        brigades = {SUEZ: values.suez_stacking_brigades, GOLAN: values.golan_stacking_brigades}
        self.stacking_limit = {front: BRIGADE * count for front, count in brigades.items()}
        self.range_multiplier = {SUEZ: 1, GOLAN: values.golan_range_multiplier}
        self.armies = [Nation.ISRAEL, *(HOSTS[front] for front in fronts)]
        morale = {Nation.EGYPT: values.egyptian_morale, Nation.SYRIA: values.syrian_morale}
        self.morale = {army: morale.get(army, values.israeli_morale) for army in self.armies}
        types = {(counter.nation, counter.type) for counter in self.counters}
        self.aid = [item for item in self.tables.aid if (item.nation, item.type) in types]
        for item in self.tables.aid:
            if not unread() and all(
                (c.nation, c.type) != (item.nation, item.type) for c in printed
            ):
                item.report("type", f"{item.nation.title()} has no {item.type!r} counter")

    def _is_used(self, counter: Counter) -> bool:
        """1.1, 33.1, 33.2.1."""
        flies = counter.kind in AIR_UNITS or counter.kind in AIR_DEFENCE
        return counter.front in (None, *self.fronts) and (self.has_air or not flies)

    def _sort_units(self) -> None:
        counters = self.counters
        self.units = {
            side: [Unit(n) for n, counter in enumerate(counters) if counter.side is side]
            for side in Side
        }
        self.ground = {s: [u for u in self.units[s] if counters[u].is_ground] for s in Side}
        self.irregulars = {side: self.of_kind(side, *IRREGULARS) for side in Side}
        self.regulars = {
            s: [u for u in self.ground[s] if counters[u].move and u not in self.irregulars[s]]
            for s in Side
        }
        self.guns = {side: self.of_kind(side, *FIELD_ARTILLERY) for side in Side}
        self.air_defence = {side: self.of_kind(side, *AIR_DEFENCE) for side in Side}
        self.mobile_artillery = {
            side: [unit for unit in self.regulars[side] if counters[unit].is_artillery]
            for side in Side
        }
        self.aircraft = {side: self.of_kind(side, *AIRCRAFT) for side in Side}
        self.helicopters = {side: self.of_kind(side, Kind.HELICOPTER) for side in Side}
        self.cargo = {side: self.of_kind(side, Kind.PARATROOP, Kind.COMMANDO) for side in Side}
        self.fixed_missiles = self.of_kind(ARAB, Kind.FIXED_AIR_DEFENCE)
        self.headquarters = self.of_kind(ARAB, Kind.HEADQUARTERS)
        self.markers = self.of_kind(ARAB, *MARKERS)
        self.loss_points = [self._loss_points(counter) for counter in counters]
        self.goings = [
            Going(c.side, c.foot, c.amphibious, c.is_artillery, c.is_headquarters) for c in counters
        ]

    def _loss_points(self, counter: Counter) -> int:
        """19.1, 19.3."""
        if counter.nation in ALLIES:
            return 0
        flat = counter.kind in AIRCRAFT or counter.kind in AIR_DEFENCE
        return self.values.aircraft_loss_points if flat else counter.attack

    def of_kind(self, side: Side, *kinds: Kind) -> list[Unit]:
        return [unit for unit in self.units[side] if self.counters[unit].kind in kinds]

    def _read_forces(self, files: Files, printed: set[str]) -> None:
        by_id = {counter.id: Unit(index) for index, counter in enumerate(self.counters)}
        self.postings: dict[Unit, Posting] = {}
        self.marker_of: dict[Unit, Unit] = {}
        self.force_rows: dict[Unit, Row] = {}
        for row in FORCES.read(files):
            with row.apart():
                if row.unit not in printed:
                    raise row.fault("unit", f"{row.unit} is not in counters.csv")
                if (unit := by_id.get(row.unit)) is None:
                    continue
                if self.force_rows.setdefault(unit, row) is not row:
                    raise row.fault("unit", f"{row.unit} is listed twice")
                self._post(unit, row)

    def _post(self, unit: Unit, row: _ForceRow) -> None:
        counter, hex_ = self.counters[unit], None
        if row.start in (Start.FIXED, Start.FREE):
            if counter.front is None or counter.kind in AIR_UNITS:
                raise row.fault("start", f"{row.unit} is not a ground unit with a front")
            hex_ = self.theatre.atlas.hex(counter.front, row, "hex")
        owner = ISRAEL if row.start in (Start.RESERVE_TANK, Start.CONVERGED) else ARAB
        if row.start not in (Start.FIXED, Start.ARRIVES) and counter.side is not owner:
            raise row.fault("start", f"{row.start} is not for a unit of {counter.nation.title()}")
        if row.start is Start.RESERVE:
            own = counter.nation, counter.formation
            for marker in self.markers:
                if (self.counters[marker].nation, self.counters[marker].formation) == own:
                    self.marker_of[unit] = marker
            if unit not in self.marker_of:
                raise row.fault("start", f"no reserve marker has the formation of {row.unit}")
        self.postings[unit] = Posting(row.start, row.turn, hex_)

    def _find_boxes(self) -> None:
        known = self.board.by_label
        self.to_come, self.set_aside = known[boxes.TO_COME.id], known[boxes.SET_ASIDE.id]
        self.reserve_tanks, self.aboard = known[boxes.RESERVE_TANKS.id], known[boxes.ABOARD.id]
        self.west_exit = known.get(boxes.WEST_EXIT.id)
        self.front_box, self.sky, self.reserves = (
            {front: known[chart[front].id] for front in self.fronts}
            for chart in (boxes.FRONT_BOXES, boxes.SKIES, boxes.RESERVES)
        )
        self.arrivals, self.airfields, self.to_refit, self.scrapped = (
            {nation: known[box.id] for nation, box in chart.items() if box.id in known}
            for chart in (boxes.ARRIVALS, boxes.AIRFIELDS, boxes.TO_REFIT, boxes.SCRAPPED)
        )
        self.front_of: list[Front | None] = [*self.theatre.front, *[None] * len(self.board.boxes)]
        """The front of each hex, and of each box from which units enter a map."""
        for side in Side:
            for box, hexes in self.ways.entrances(side).items():
                self.front_of[box] = self.theatre.front[hexes[0]] if hexes else None

    def _name_terms(self) -> None:
        self.terms = dict(v.BERTHS.values())
        self.berths = list(v.BERTHS)
        self.wings = {side: self._wings(side) for side in Side}
        self.wing = {wing.term: wing for side in Side for wing in self.wings[side]}
        self.wing_of = {unit: wing for wing in self.wing.values() for unit in wing.units}
        self.formation_terms: dict[str, int] = {}
        for formation in (self.counters[unit].formation for unit in self.ground[ISRAEL]):
            if formation and formation not in self.formation_terms:
                id_ = "-".join(formation.lower().split())
                self.terms.setdefault(id_, formation)
                self.formation_terms[formation] = list(self.terms).index(id_)
        own = (verb for wing in self.wing.values() for verb in (wing.send, wing.hunt))
        self.verbs = {verb.word: verb for verb in (*v.VERBS, *own)}

    def _wings(self, side: Side) -> list[Wing]:
        groups: dict[tuple[Nation, str], list[Unit]] = {}
        for unit in self.aircraft[side]:
            groups.setdefault((self.counters[unit].nation, self.counters[unit].type), []).append(
                unit
            )
        wings = []
        for (nation, name), units in groups.items():
            if (type_ := self.tables.aircraft.get(name)) is None:
                raise BadFile("aircraft.csv", "", f"there is no row for {name!r}")
            id_, title = (
                f"{ADJECTIVES[nation].lower()}-{name}",
                f"{ADJECTIVES[nation]} {type_.title}",
            )
            send = Verb(id_, f"Send one {title}", Takes.PLACE)
            hunt = Verb(f"{id_}-hunt", f"Bounce the helicopters with one {title}", Takes.PLACE)
            wings.append(Wing(len(self.terms), id_, title, type_, units, send, hunt))
            self.terms[id_] = title
        return wings

    def base(self, side: Side, front: Front) -> Place:
        """Where a side's ground units wait to enter a front."""
        return self.front_box[front] if side is ISRAEL else self.arrivals[HOSTS[front]]

    def helicopter_base(self, side: Side, front: Front) -> Place:
        """43.1, 43.2."""
        return self.front_box[front] if side is ISRAEL else self.airfields[HOSTS[front]]
