"""Everything in the box, read and checked: map, counters, tables and force sheet."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from october73.components.charts import read_die_table, read_values
from october73.components.files import Files
from october73.components.sheets import Keyword, Row, read_rows, read_toml
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import vocabulary
from october73.games.yom_kippur.counters import Kind, read_counters
from october73.games.yom_kippur.theatre import MAP, Span, Theatre
from october73.games.yom_kippur.values import Values

WORST_ODDS, BEST_ODDS = 3, 6
COLUMNS = [f"1 to {n}" for n in range(WORST_ODDS, 1, -1)] + [
    f"{n} to 1" for n in range(1, BEST_ODDS + 1)
]
RESULTS = ("AE", "AR", "A3", "A2", "A1", "-", "D1", "D2", "D3", "DR", "DE")
FORCES = "basic/forces.csv"


class _Calendar(BaseModel):
    dates: list[str] = Field(min_length=1, max_length=99)


class _ForceRow(Row):
    unit: Keyword
    turn: int = Field(ge=1)
    hex: str = ""
    across: str = ""
    free: bool = False


@dataclass(frozen=True)
class Posting:
    """A unit's line on the force sheet."""

    turn: int
    hex: Place | None
    free: bool
    """Whether the hex is only a suggestion."""


class Kit:
    def __init__(self, files: Files) -> None:
        self.values, self.values_chart = read_values(files, "values.csv", Values)
        self.theatre = Theatre(files, self.values)
        self.board = board = self.theatre.board
        self.tables = {
            ISRAEL: read_die_table(files, "israeli-combat.csv", COLUMNS, RESULTS),
            ARAB: read_die_table(files, "arab-combat.csv", COLUMNS, RESULTS),
        }
        self.dates = read_toml(files, "basic/calendar.toml", _Calendar).dates
        self.counters = read_counters(files)
        self._by_id = {counter.id: Unit(index) for index, counter in enumerate(self.counters)}
        self.alternates = {
            unit: self._by_id[alternate]
            for unit in self._by_id.values()
            if (alternate := self.counters[unit].alternate)
        }
        self.postings: dict[Unit, Posting] = {}
        self.spans: dict[Unit, Span] = {}
        for row in read_rows(files, FORCES, _ForceRow):
            self._post(row)

        self.units = {
            side: [unit for unit in self._by_id.values() if self.counters[unit].side is side]
            for side in Side
        }
        self.brigades = {
            side: [unit for unit in units if self.counters[unit].is_brigade]
            for side, units in self.units.items()
        }
        self.guns = {side: self.of_kind(side, Kind.ARTILLERY) for side in Side}
        self.aircraft = {side: self.of_kind(side, Kind.AIRCRAFT) for side in Side}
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

    def _post(self, row: _ForceRow) -> None:
        unit = self._by_id.get(row.unit)
        if unit is None or unit in self.postings:
            raise row.fault("unit", f"{row.unit} is not in counters.csv, or is listed twice")
        atlas, counter = self.theatre.atlas, self.counters[unit]
        hex_ = atlas.hex(MAP, row, "hex") if row.hex else None
        if hex_ is None and (row.free or not (counter.mf or counter.kind is Kind.AIRCRAFT)):
            raise row.fault("hex", f"{row.unit} needs a hex to set up in")
        if hex_ is not None and (row.turn > 1 or counter.kind is Kind.AIRCRAFT):
            raise row.fault("hex", f"{row.unit} does not start on the map")
        if row.free and not (counter.side is ARAB and counter.is_land):
            raise row.fault("free", "only Egyptian land units set up freely")
        if hex_ is not None and counter.kind is Kind.BRIDGE:
            self.spans[unit] = hex_, atlas.hex(MAP, row, "across")
            if self.spans[unit] not in self.theatre.canal:
                raise row.fault("across", f"no canal runs between {row.hex} and {row.across}")
        self.postings[unit] = Posting(row.turn, hex_, row.free)
