"""Tables that are read by die and column, and lists of single values."""

import re
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Generic, TypeVar

from pydantic import BeforeValidator

from october73.components.cells import Cells, keyword, number, turned_into_a_date
from october73.components.errors import BadFile, Problem, report, unread
from october73.components.sheets import (
    SOURCE,
    Column,
    Files,
    Keyword,
    Row,
    Rows,
    Spreadsheet,
    not_one_of,
    text_of,
)
from october73.engine.paths import SIXTHS
from october73.engine.terms import Source

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

V = TypeVar("V", bound="DataclassInstance")

MAX_VALUE = 1000

_ODDS = re.compile(r"\d+(\.\d+)? to \d+")


def _sixths(text: str) -> int:
    try:
        sixths = Fraction(number(text)[:8].lower().replace("e", "?")) * SIXTHS
    except (ValueError, ZeroDivisionError):
        sixths = Fraction(0)
    # A spreadsheet writes a third as 0.33, and would turn 1/3 into a date.
    if not 0 < round(sixths) <= MAX_VALUE or abs(sixths - round(sixths)) > Fraction(1, 20):
        raise ValueError(f"{text[:40]!r} is not a movement cost, such as 2, 0.5 or 0.33")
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


@dataclass(frozen=True, eq=False)
class Table(Spreadsheet):
    """A row for each total from `lowest` to 6. Rows for higher totals may leave cells empty."""

    headings: Sequence[str]
    """Empty if they depend on other files."""
    codes: Collection[str]
    _: KW_ONLY
    lowest: int = 1

    @property
    def columns(self) -> Sequence[Column]:
        return self._columns(self.headings)

    def _columns(self, headings: Sequence[str]) -> list[Column]:
        results = (Column(heading, choices=tuple(self.codes)) for heading in headings)
        return [Column("die", "number"), *results, SOURCE]

    @property
    def other_columns(self) -> Column | None:
        return None if self.headings else Column("", choices=tuple(self.codes))

    def read(self, files: Files, headings: Sequence[str] = ()) -> DieTable:
        cells = self.cells(text_of(files, self.name))
        headings = headings or self._headings_in(cells)
        for odds in filter(_ODDS.fullmatch, cells.headings):
            if odds not in headings:  # passing over it would quietly play another table
                cause = f"the rules read only the columns {', '.join(headings)}"
                report(Problem(self.name, cells.line, odds, cause))
        records: dict[str, tuple[int, dict[str, str]]] = {}
        for line, record in self.records(cells, self._columns(headings)):
            if records.setdefault(number(record["die"]), (line, record))[0] != line:
                report(Problem(self.name, line, "die", f"{record['die'][:40]} is listed twice"))
        results, sources = list[list[str]](), list[Source]()
        while (die := self.lowest + len(results)) <= 6 or str(die) in records:
            if str(die) not in records:
                report(Problem(self.name, None, "", f"there is no row for a die of {die}"))
            row = records.pop(str(die), None)
            results.append([self._code(row, h, self.codes, optional=die > 6) for h in headings])
            source = self._code(row, "source", list(Source), optional=True)
            sources.append(Source(source or Source.RECONSTRUCTED))
        for text, (line, _) in records.items():
            cause = f"{text[:40]!r} does not follow on from the totals {self.lowest} to {die - 1}"
            report(Problem(self.name, line, "die", cause))
        return DieTable(headings, results, sources, self.lowest)

    def _headings_in(self, cells: Cells) -> Sequence[str]:
        return self.headings

    def _code(
        self,
        row: tuple[int, dict[str, str]] | None,
        heading: str,
        codes: Collection[str],
        *,
        optional: bool,
    ) -> str:
        """The first code stands in for a cell that cannot be read."""
        if row is not None:
            text = row[1].get(heading, "")
            for code in (*codes, *[""] * optional):
                if keyword(code) == number(keyword(text)):
                    return code
            cause = not_one_of(text, codes) if text else "there is a hole in the table here"
            report(Problem(self.name, row[0], heading, cause))
        return next(iter(codes))


@dataclass(frozen=True, eq=False)
class OddsTable(Table):
    """Its `headings` end with 1 to 1. Its columns go on from there as far as the owner's do."""

    @property
    def other_columns(self) -> Column:
        return Column("", choices=tuple(self.codes))

    def _headings_in(self, cells: Cells) -> Sequence[str]:
        best = max((n for n in range(1, 21) if f"{n} to 1" in cells.headings), default=1)
        return [*self.headings, *(f"{n} to 1" for n in range(2, best + 1))]


@dataclass(frozen=True, eq=False)
class GradedTable(Table):
    """Its columns are headed by strengths of the owner's choosing, each after the `prefix`."""

    _: KW_ONLY
    prefix: str = ""

    def strengths(self, table: DieTable) -> list[int]:
        return [int(heading.removeprefix(self.prefix)) for heading in table.columns]

    def _headings_in(self, cells: Cells) -> Sequence[str]:
        found = {}
        for heading in cells.headings:
            digits = heading.removeprefix(self.prefix)
            if digits.isdecimal() and len(digits) < 4 and int(digits):
                found[heading] = int(digits)
            elif any(map(str.isdigit, heading)):
                cause = f"a column is headed by its least strength, such as '{self.prefix}5'"
                report(
                    Problem(self.name, cells.line, heading, turned_into_a_date(heading) or cause)
                )
        if not found:
            cause = f"no column is headed by a strength from 1 to 999, such as '{self.prefix}5'"
            raise BadFile.of(Problem(self.name, cells.line, "", cause))
        return sorted(found, key=found.__getitem__)


class _ValueRow(Row):
    key = "name"

    name: Keyword
    value: str
    rule: str = ""


@dataclass(frozen=True, eq=False)
class Figures(Spreadsheet, Generic[V]):
    """Fills a dataclass of ints and costs from rows of name, value, rule and source."""

    kind: type[V]
    _: KW_ONLY
    least: int = 0

    @cached_property
    def _rows(self) -> Rows[_ValueRow]:
        return Rows(self.name, self.title, _ValueRow)

    @property
    def columns(self) -> Sequence[Column]:
        return self._rows.columns

    def read(self, files: Files) -> tuple[V, Chart]:
        wanted = {field.name.replace("_", " "): field for field in fields(self.kind)}
        # Stand-ins for any that are bad: so large that no set-up is faulted for passing a limit.
        values = {field.name: 99 for field in wanted.values()}
        rows = self._rows.read(files)
        for row in rows:
            with row.apart():
                if (field := wanted.pop(row.name, None)) is None:
                    raise row.fault("name", f"{row.name!r} is unknown or given twice")
                with row.checking("value"):
                    values[field.name] = (_sixths if field.type == Cost else self._whole)(row.value)
        for name in wanted:
            if name not in unread():
                report(Problem(self.name, None, "", f"there is no row for {name!r}"))
        cells = [[row.name, number(row.value), row.rule] for row in rows]
        chart = Chart("Values", "", ["Name", "Value", "Rule"], cells, [row.source for row in rows])
        return self.kind(**values), chart

    def _whole(self, text: str) -> int:
        digits = number(text)
        if not (digits.isdecimal() and len(digits) <= 4 and self.least <= int(digits) <= MAX_VALUE):
            raise ValueError(
                f"{text[:40]!r} is not a whole number from {self.least} to {MAX_VALUE}"
            )
        return int(digits)
