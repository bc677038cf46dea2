"""Tables that are read by die and column, and lists of single values."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, TypeVar

from pydantic import BeforeValidator

from october73.components.errors import BadFile
from october73.components.files import Files
from october73.components.sheets import Keyword, Row, keyword, read_cells, read_rows
from october73.engine.paths import SIXTHS
from october73.engine.terms import Source

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

V = TypeVar("V", bound="DataclassInstance")

MAX_VALUE = 1000


def _sixths(text: str) -> int:
    try:
        sixths = Fraction(text.replace(",", ".")[:8].replace("e", "?")) * SIXTHS
    except (ValueError, ZeroDivisionError):
        sixths = Fraction(0)
    # A spreadsheet writes a third as 0.33, and would turn 1/3 into a date.
    if not 0 < round(sixths) <= MAX_VALUE or abs(sixths - round(sixths)) > Fraction(1, 20):
        raise ValueError(f"{text!r} is not a movement cost, such as 2, 0.5 or 0.33")
    return round(sixths)


Cost = Annotated[int, BeforeValidator(_sixths)]
"""Written in movement points, and held in sixths."""


@dataclass(frozen=True)
class Chart:
    """A table as a player reads it."""

    title: str
    rule: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    sources: Sequence[Source]
    """One for each row."""


@dataclass(frozen=True)
class DieTable:
    columns: Sequence[str]
    cells: Sequence[Sequence[str]]
    """By die, from the lowest, then by column."""
    sources: Sequence[Source]
    lowest: int = 1

    def result(self, column: int, die: int) -> str:
        """A modified die that runs off a column reads its first or last cell."""
        rows = self.cells[: max(die - self.lowest, 0) + 1]
        return next(row[column] for row in rows[::-1] if row[column])

    def faces(self, column: int, modifier: int = 0) -> Sequence[str]:
        """The result for each face of the die, from 1 up."""
        if (faces := self._faces.get((column, modifier))) is None:
            faces = [self.result(column, die + modifier) for die in range(1, 7)]
            self._faces[column, modifier] = faces
        return faces

    @cached_property
    def _faces(self) -> dict[tuple[int, int], Sequence[str]]:
        return {}

    def chart(self, title: str, rule: str) -> Chart:
        rows = [[str(die), *cells] for die, cells in enumerate(self.cells, self.lowest)]
        return Chart(title, rule, ["Die", *self.columns], rows, self.sources)


def read_die_table(
    files: Files, name: str, columns: Sequence[str], codes: Collection[str], lowest: int = 1
) -> DieTable:
    """A row for each total from `lowest` to 6. Rows for higher totals may leave cells empty."""
    cells: list[list[str]] = []
    sources = []
    for line, row in read_cells(files, name, ["die", *columns, "source"]):
        die = lowest + len(cells)
        if row["die"].removesuffix(".0") != str(die):
            cause = f"expected {die}, not {row['die']!r}"
            raise BadFile(name, f"row {line}, column 'die'", cause)
        known = [*codes, ""] if die > 6 else codes
        cells.append([_one_of(known, row, column, name, line) for column in columns])
        sources.append(Source(_one_of(list(Source), row, "source", name, line)))
    if lowest + len(cells) <= 6:
        raise BadFile(name, "", f"there is no row for a die of {lowest + len(cells)}")
    return DieTable(columns, cells, sources, lowest)


def _one_of(known: Collection[str], row: dict[str, str], column: str, file: str, line: int) -> str:
    for code in known:
        if keyword(code) == keyword(row[column]):
            return code
    cause = f"{row[column][:40]!r} is not one of {', '.join(filter(None, known))}"
    raise BadFile(file, f"row {line}, column {column!r}", cause)


class _ValueRow(Row):
    name: Keyword
    value: str
    rule: str


def read_values(files: Files, name: str, kind: type[V]) -> tuple[V, Chart]:
    """Fill a dataclass of ints and costs from rows of name, value, rule and source."""
    wanted = {field.name.replace("_", " "): field for field in fields(kind)}
    rows = read_rows(files, name, _ValueRow)
    values: dict[str, int] = {}
    for row in rows:
        if row.name not in wanted or wanted[row.name].name in values:
            raise row.fault("name", f"{row.name!r} is unknown or given twice")
        field = wanted[row.name]
        with row.checking("value"):
            values[field.name] = _sixths(row.value) if field.type == Cost else _whole(row.value)
    if missing := [label for label, field in wanted.items() if field.name not in values]:
        raise BadFile(name, "", f"there is no row for {missing[0]!r}")
    cells = [[row.name, row.value, row.rule] for row in rows]
    chart = Chart("Values", "", ["Name", "Value", "Rule"], cells, [row.source for row in rows])
    return kind(**values), chart


def _whole(text: str) -> int:
    digits = text.replace(",", ".").rstrip("0").removesuffix(".") if not text.isdecimal() else text
    if not (digits.isdecimal() and len(digits) <= 4 and int(digits) <= MAX_VALUE):
        raise ValueError(f"{text!r} is not a whole number from 0 to {MAX_VALUE}")
    return int(digits)
