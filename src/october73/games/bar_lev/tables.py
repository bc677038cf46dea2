"""2.4: the combat tables and the turn record."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Annotated

from pydantic import BeforeValidator, Field, PositiveInt

from october73.components.charts import Cost, DieTable, read_die_table
from october73.components.errors import BadFile
from october73.components.files import Files
from october73.components.sheets import AnyCase, Keyword, Row, read_cells, read_rows
from october73.games.bar_lev.nations import Nation

BEST_ODDS = 5
ODDS = ["1 to 2", *(f"{n} to 1" for n in range(1, BEST_ODDS + 1))]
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


class Tables:
    def __init__(self, files: Files, air_defence_types: Sequence[str]) -> None:
        self.direct_fire = read_die_table(files, "direct-fire.csv", ODDS, ("D", "-"))
        self.israeli_artillery = _read_graded(files, "israeli-artillery.csv")
        self.arab_artillery = _read_graded(files, "arab-artillery.csv")
        self.ground_attack = _read_graded(files, "ground-attack.csv")
        codes = "-", "A", "K/A", "2K/A"
        self.anti_aircraft = read_die_table(files, "anti-aircraft.csv", air_defence_types, codes)
        self.aircraft = {row.type: row for row in read_rows(files, "aircraft.csv", AircraftType)}
        for row in self.aircraft.values():
            if list(row.air_combat) != sorted(set(row.air_combat)):
                raise row.fault("air combat", "the numbers must rise from column to column")
        width = max((len(row.air_combat) for row in self.aircraft.values()), default=0)
        self.air_to_air = read_die_table(files, "air-to-air.csv", ascii_lowercase[:width], _COUNTS)
        self.operation_points = read_die_table(files, "operation-points.csv", ["ops"], _COUNTS)
        self.aid = read_rows(files, "aid.csv", Aid)
        self.days = read_rows(files, "turn-record.csv", Day)
        if not self.days or any(day.turn != n for n, day in enumerate(self.days, 1)):
            raise BadFile("turn-record.csv", "", "it needs a row for each turn, in order from 1")

    def scheduled_ops(self, nation: Nation, turn: int) -> int:
        """The last row of the turn record stands for every later turn."""
        day = self.days[min(turn, len(self.days)) - 1]
        return day.egyptian_ops if nation is Nation.EGYPT else day.syrian_ops


def _read_graded(files: Files, name: str, codes: Collection[str] = ("-", "N", "D")) -> Graded:
    headings = next((list(row) for _, row in read_cells(files, name, ["die", "source"])), [])
    columns = sorted((text for text in headings if text.isdecimal() and len(text) < 4), key=int)
    if not columns or not int(columns[0]):
        raise BadFile(name, "", "its columns must be headed by strengths, from 1 to 999")
    return Graded(read_die_table(files, name, columns, codes), [int(text) for text in columns])
