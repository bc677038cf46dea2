"""Everything in the box, read and checked: map, counters, tables and force sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from october73.components.charts import Table
from october73.components.sheets import Files, Hexes, Keyword, Row, Rows, Settings
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import vocabulary
from october73.games.yom_kippur.counters import AIRCRAFT, COUNTERS, Counter, Kind, read_counters
from october73.games.yom_kippur.theatre import MAP, Span, Theatre
from october73.games.yom_kippur.values import VALUES

WORST_ODDS, BEST_ODDS = 3, 6
COLUMNS = [f"1 to {n}" for n in range(WORST_ODDS, 1, -1)] + [
    f"{n} to 1" for n in range(1, BEST_ODDS + 1)
]
RESULTS = ("AE", "AR", "A3", "A2", "A1", "-", "D1", "D2", "D3", "DR", "DE")
_KEY = (
    "The attacker (A) or defender (D) is eliminated (E), is reduced (R), or retreats 1 to 3 hexes."
    " Rows past 6 are for the bonus to the die at odds above 6 to 1."
)
COMBAT = {
    ISRAEL: Table("israeli-combat.csv", "Israeli attacks", COLUMNS, RESULTS, about=_KEY),
    ARAB: Table("arab-combat.csv", "Arab attacks", COLUMNS, RESULTS, about=_KEY),
}


class _Calendar(BaseModel):
    dates: Sequence[str] = Field(min_length=1, max_length=99)


class ForceRow(Row):
    unit: Keyword
    turn: int = Field(ge=1)
    hex: Hexes = ""
    across: Hexes = ""


class _BasicForceRow(ForceRow):
    free: bool = False


CALENDAR = Settings("calendar.toml", "Calendar", _Calendar, about="A date for each turn.")
FORCES = Rows(
    "basic/forces.csv",
    "Basic game",
    _BasicForceRow,
    about="A unit with no hex enters on its turn. A bridge spans from its hex to the one across."
    " The hex of a free unit is only a suggestion.",
)


@dataclass(frozen=True)
class Posting:
    """A unit's line on the force sheet."""

    turn: int
    hex: Place | None
    zone: frozenset[Place] = frozenset()
    """Where it may set up instead, if the hex is only a suggestion."""
    front: str = MAP
    marks: int = 0


class Kit:
    """The basic game's components. The advanced game adds to them."""

    forces = FORCES.name
    side_names = vocabulary.NATIONS
    delaying_sides: tuple[Side, ...] = ()
    """The sides whose reserves need not enter as soon as they can."""

    def __init__(self, files: Files) -> None:
        self.values, self.values_chart = VALUES.read(files)
        self.theatre = self._read_theatre(files)
        self.board = board = self.theatre.board
        self.tables = {side: table.read(files) for side, table in COMBAT.items()}
        self.dates = CALENDAR.read(files).dates
        self.counters = self._read_counters(files)
        self._by_id = {counter.id: Unit(index) for index, counter in enumerate(self.counters)}
        self.alternates = {
            unit: self._by_id[alternate]
            for unit in self._by_id.values()
            if (alternate := self.counters[unit].alternate)
        }
        self.postings: dict[Unit, Posting] = {}
        self.force_rows: dict[Unit, Row] = {}
        self.spans: dict[Unit, Span] = {}
        """Where the force sheet has each bridge."""
        self._read_forces(files)

        self.units = {
            side: [unit for unit in self._by_id.values() if self.counters[unit].side is side]
            for side in Side
        }
        self.brigades = {
            side: [unit for unit in units if self.counters[unit].is_brigade]
            for side, units in self.units.items()
        }
        self.land_units = {s: [u for u in self.units[s] if self.counters[u].is_land] for s in Side}
        self.guns = {side: self.of_kind(side, Kind.ARTILLERY) for side in Side}
        self.aircraft = {side: self.of_kind(side, *AIRCRAFT) for side in Side}
        self.sams = self.of_kind(ARAB, Kind.SAM)
        self.bridges = self.of_kind(ARAB, Kind.BRIDGE)
        self.strongpoints = self.of_kind(ISRAEL, Kind.STRONGPOINT)

        self.reserve = {side: board.box(box) for side, box in vocabulary.RESERVES.items()}
        self.airfields = {side: board.box(box) for side, box in vocabulary.AIRFIELDS.items()}
        self.to_come = board.box(vocabulary.TO_COME)
        self.coast_exit = board.box(vocabulary.COAST_EXIT)
        self.eliminated = board.box(vocabulary.ELIMINATED)

    def of_kind(self, side: Side, *kinds: Kind) -> list[Unit]:
        return [unit for unit in self.units[side] if self.counters[unit].kind in kinds]

    def base(self, unit: Unit) -> Place:
        """The box in which a unit waits to be used."""
        counter = self.counters[unit]
        return (self.airfields if counter.kind in AIRCRAFT else self.reserve)[counter.side]

    def span(self, bridge: Unit, place: Place) -> Span | None:
        """The hexside that a bridge crosses from here, if it can stand here."""
        span = self.spans.get(bridge)
        return span if span and span[0] == place else None

    def recovery_points(self, side: Side) -> int:
        values = self.values
        return values.israeli_recovery_points if side is ISRAEL else values.egyptian_recovery_points

    def aircraft_costs(self, aircraft: Unit) -> tuple[int, int]:
        """Q: to recover it when eliminated, and when reduced."""
        values, israeli = self.values, self.counters[aircraft].side is ISRAEL
        whole = values.israeli_aircraft_cost if israeli else values.arab_aircraft_cost
        return whole, values.reduced_aircraft_cost

    def _read_theatre(self, files: Files) -> Theatre:
        return Theatre(files, self.values)

    def _read_counters(self, files: Files) -> list[Counter]:
        return read_counters(files, COUNTERS)

    def _read_forces(self, files: Files) -> None:
        for row in FORCES.read(files):
            with row.apart():
                unit, hex_ = self._read_posting(row, MAP, free=row.free)
                counter = self.counters[unit]
                if row.free and not (counter.side is ARAB and counter.is_land):
                    raise row.fault("free", "only Egyptian land units set up freely")
                zone = self._zone(counter.kind) if row.free else frozenset()
                self.postings[unit] = Posting(row.turn, hex_, zone)

    def _read_posting(self, row: ForceRow, map_: str, *, free: bool) -> tuple[Unit, Place | None]:
        unit = self._by_id.get(row.unit)
        if unit is None:
            raise row.fault("unit", f"{row.unit} is not in counters.csv")
        if self.force_rows.setdefault(unit, row) is not row:
            raise row.fault("unit", f"{row.unit} is listed twice")
        atlas, counter = self.theatre.atlas, self.counters[unit]
        hex_ = atlas.hex(map_, row, "hex") if row.hex else None
        if hex_ is None and (free or not (counter.mf or counter.kind in AIRCRAFT)):
            raise row.fault("hex", f"{row.unit} needs a hex to set up in")
        if hex_ is not None and (row.turn > 1 or counter.kind in AIRCRAFT):
            raise row.fault("hex", f"{row.unit} does not start on the map")
        if hex_ is not None and counter.kind is Kind.BRIDGE:
            self.spans[unit] = hex_, atlas.hex(map_, row, "across")
            if self.spans[unit] not in self.theatre.crossable:
                raise row.fault("across", f"no canal runs between {row.hex} and {row.across}")
        return unit, hex_

    def _zone(self, kind: Kind) -> frozenset[Place]:
        """D: where a free unit may set up."""
        theatre = self.theatre
        if kind is Kind.SAM:
            return theatre.west - theatre.banks
        if kind is Kind.ARTILLERY:
            return theatre.west & theatre.banks
        return theatre.east_within(self.values.bridgehead_depth)
