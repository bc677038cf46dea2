"""2.4: the combat tables and the turn record."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Annotated

from pydantic import BeforeValidator, Field, PositiveInt

from october73.components.charts import Cost, DieTable, GradedTable, OddsTable, Table
from october73.components.errors import BadFile, gathering
from october73.components.sheets import AnyCase, Files, Keyword, Row, Rows
from october73.games.bar_lev.nations import Nation

_COUNTS = [str(n) for n in range(10)]


@dataclass(frozen=True)
class Graded:
    """A table whose columns are strengths. A strength is rounded down to one of them."""

    table: DieTable
    strengths: Sequence[int]

    def column(self, strength: int) -> int | None:
        index = bisect_right(self.strengths, strength)
        return index - 1 if index else None


class AircraftType(Row):
    type: Keyword
    title: str
    air_combat: Annotated[Sequence[PositiveInt], BeforeValidator(str.split)] = ()
    """The number of counters that reaches each column of the air-to-air table."""
    strike_points: Cost
    shrike: bool = False


class Day(Row):
    turn: int
    egyptian_ops: int = Field(ge=0, le=99)
    syrian_ops: int = Field(ge=0, le=99)


class Aid(Row):
    turn: int = Field(ge=1)
    nation: Annotated[Nation, AnyCase]
    type: Keyword
    count: int = Field(ge=1, le=99)


def _graded(name: str, title: str) -> GradedTable:
    about = "D destroys and N neutralizes. Each column is headed by its least strength."
    return GradedTable(name, title, (), ("-", "N", "D"), about=about)


DIRECT_FIRE = OddsTable(
    "direct-fire.csv",
    "Direct fire",
    ("1 to 2", "1 to 1"),
    ("D", "-"),
    about="D destroys the targets. Add columns for higher odds. Row 7 is for broken morale.",
)
ISRAELI_ARTILLERY = _graded("israeli-artillery.csv", "Israeli and Jordanian artillery")
ARAB_ARTILLERY = _graded("arab-artillery.csv", "Arab artillery")
GROUND_ATTACK = _graded("ground-attack.csv", "Ground attack")
ANTI_AIRCRAFT = Table(
    "anti-aircraft.csv",
    "Anti-aircraft",
    (),
    ("-", "A", "K/A", "2K/A"),
    about="K destroys an aircraft, and A aborts the rest. Each type of air defence has a column.",
)
AIRCRAFT_TYPES = Rows(
    "aircraft.csv",
    "Aircraft types",
    AircraftType,
    about="Air combat lists how many counters it takes to reach each air-to-air column.",
    notes={
        "strike points": "What each counter adds to a ground attack.",
        "shrike": "Whether it can carry Shrike missiles.",
    },
)
AIR_TO_AIR = Table(
    "air-to-air.csv",
    "Air to air",
    (),
    _COUNTS,
    about="A cell is the number of aircraft destroyed. Columns are a, b, c and on.",
)
OPERATION_POINTS = Table("operation-points.csv", "Rolled operation points", ["ops"], _COUNTS)
AID = Rows(
    "aid.csv", "Military aid", Aid, may_be_empty=True, notes={"type": "A type or model in Factors."}
)
TURN_RECORD = Rows("turn-record.csv", "Turn record", Day, about="The last row serves ever after.")


class Tables:
    def __init__(self, files: Files, air_defence_types: Sequence[str]) -> None:
        self.direct_fire = DIRECT_FIRE.read(files)
        self.best_odds = len(self.direct_fire.columns) - 1
        self.israeli_artillery = _read_graded(files, ISRAELI_ARTILLERY)
        self.arab_artillery = _read_graded(files, ARAB_ARTILLERY)
        self.ground_attack = _read_graded(files, GROUND_ATTACK)
        self.anti_aircraft = ANTI_AIRCRAFT.read(files, air_defence_types)
        self.operation_points = OPERATION_POINTS.read(files)
        self.aid = AID.read(files)
        with gathering():  # a row that is left out here would be missed everywhere
            self.aircraft = {row.type: row for row in AIRCRAFT_TYPES.read(files)}
            self.days = sorted(TURN_RECORD.read(files), key=lambda day: day.turn)
        for row in self.aircraft.values():
            if list(row.air_combat) != sorted(set(row.air_combat)):
                row.report("air combat", "the numbers must rise from column to column")
        width = max(len(row.air_combat) for row in self.aircraft.values())
        self.air_to_air = AIR_TO_AIR.read(files, ascii_lowercase[:width])
        if any(day.turn != n for n, day in enumerate(self.days, 1)):
            raise BadFile(TURN_RECORD.name, "", "it needs a row for each turn, from 1")

    def scheduled_ops(self, nation: Nation, turn: int) -> int:
        """The last row of the turn record stands for every later turn."""
        day = self.days[min(turn, len(self.days)) - 1]
        return day.egyptian_ops if nation is Nation.EGYPT else day.syrian_ops


def _read_graded(files: Files, sheet: GradedTable) -> Graded:
    table = sheet.read(files)
    return Graded(table, sheet.strengths(table))
