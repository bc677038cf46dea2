"""What a game says of each of its files, from which it is read, checked and edited."""

import re
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, PrivateAttr, ValidationError
from pydantic.fields import FieldInfo

from october73.components.cells import (
    Cells,
    hex_numbers,
    keyword,
    number,
    read_cells,
    turned_into_a_date,
)
from october73.components.errors import BadFile, Problem, causes, report, unread
from october73.engine.terms import Source

Files = Mapping[str, str]
"""The text of each file, by its path in the set, such as `sinai/hexes.csv`."""

MAX_COUNTERS = 2000

AnyCase = BeforeValidator(lambda text: keyword(text) if isinstance(text, str) else text)
Keyword = Annotated[str, AnyCase]
_AS_HEXES = BeforeValidator(hex_numbers)
Hexes = Annotated[str, _AS_HEXES]
"""The printed number of a hex, or several with spaces between."""


class Row(BaseModel):
    """One line of a sheet. Field `km_per_hex` reads the column headed `km per hex`."""

    model_config = ConfigDict(frozen=True)

    key: ClassVar[str] = ""
    """The field by which other rows refer to this one, if they do."""

    source: Annotated[Source, AnyCase] = Source.RECONSTRUCTED
    _origin: tuple[str, int] = PrivateAttr()

    def problem(self, column: str, cause: str) -> Problem:
        return Problem(*self._origin, column, cause)

    def fault(self, column: str, cause: str) -> BadFile:
        return BadFile.of(self.problem(column, cause))

    def report(self, column: str, cause: str) -> None:
        if str(getattr(self, column.replace(" ", "_"))) not in unread():
            report(self.problem(column, cause))

    def require(self, *columns: str) -> None:
        """Cells that other rows may leave empty. In this one, empty would pass for 0."""
        for column in columns:
            if column.replace(" ", "_") not in self.model_fields_set:
                report(self.problem(column, "this cell is empty; give its number, or 0"))

    @contextmanager
    def checking(self, column: str) -> Iterator[None]:
        """Raise a ValueError as a fault of this cell."""
        try:
            yield
        except ValueError as error:
            raise self.fault(column, str(error)) from error

    @contextmanager
    def apart(self) -> Iterator[None]:
        """A fault of this row is reported, and leaves the row out."""
        try:
            yield
        except BadFile as error:
            self.report(error.problems[0].column, error.cause)
            if self.key:
                unread().add(getattr(self, self.key))


@dataclass(frozen=True)
class Column:
    heading: str
    holds: Literal["text", "number", "yes or no", "hexes"] = "text"
    choices: Sequence[str] = ()
    may_be_absent: bool = False


ID_NOTE = "Your own short name for it. It comes into play when a force sheet has a row for this id."

SOURCE = Column("source", choices=tuple(Source), may_be_absent=True)


@dataclass(frozen=True, eq=False)
class Sheet(ABC):
    name: str
    title: str
    _: KW_ONLY
    about: str = ""

    @abstractmethod
    def read(self, files: Files) -> object:
        """As much as can be known from this file alone."""


@dataclass(frozen=True, eq=False)
class Spreadsheet(Sheet):
    _: KW_ONLY
    notes: Mapping[str, str] = field(default_factory=dict)
    """For the editor: what a column means, where its heading does not say."""

    @property
    @abstractmethod
    def columns(self) -> Sequence[Column]: ...

    @property
    def other_columns(self) -> Column | None:
        """What any further column holds, if the owner may add some."""
        return None

    def cells(self, text: str) -> Cells:
        return read_cells(self.name, text, [column.heading for column in self.columns])

    def records(
        self, cells: Cells, wanted: Sequence[Column]
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row that is not empty, by heading, with its number."""
        line, headings, _ = cells
        dates = [
            Problem(self.name, line, h, why) for h in headings if (why := turned_into_a_date(h))
        ]
        faults = [
            Problem(self.name, line, "", cause)
            for column in wanted
            if (cause := _miscount(column, headings.count(column.heading)))
        ]
        if faults or (dates and self.other_columns):
            raise BadFile.of(*dates, *faults)
        for line, row in cells.numbered():
            if any(row[len(headings) :]):
                report(Problem(self.name, line, "", "it has more cells than there are headings"))
            yield line, dict(zip(headings, row + [""] * (len(headings) - len(row)), strict=False))


def _miscount(column: Column, count: int) -> str | None:
    if count > 1:
        return f"two columns are headed {column.heading!r}"
    return (
        None if count or column.may_be_absent else f"there is no column headed {column.heading!r}"
    )


R = TypeVar("R", bound=Row)
M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True, eq=False)
class Rows(Spreadsheet, Generic[R]):
    """A list, with a row for each counter, terrain or road."""

    model: type[R]
    _: KW_ONLY
    choices: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The words that a column may hold, where its type does not say."""
    may_be_empty: bool = False
    limit: int | None = None
    on_map: str = ""
    """The map whose hexes its rows mark, if they do."""

    @cached_property
    def columns(self) -> Sequence[Column]:
        fields = {name.replace("_", " "): it for name, it in self.model.model_fields.items()}
        own = (self._column(heading, it) for heading, it in fields.items() if heading != "source")
        return [*own, SOURCE]

    def _column(self, heading: str, info: FieldInfo) -> Column:
        types = list(_parts(info.annotation))
        words = [word for word in types if isinstance(word, str) and word]
        words += [m.value for t in types if isinstance(t, type(Enum)) for m in t]
        if _AS_HEXES in info.metadata:
            return Column(heading, "hexes")
        if bool in types or int in types:
            return Column(heading, "yes or no" if bool in types else "number")
        return Column(heading, "text", (*words, *self.choices.get(heading, ())), heading == "note")

    def read(self, files: Files) -> list[R]:
        records = list(self.records(self.cells(text_of(files, self.name)), self.columns))
        if not (records or self.may_be_empty):
            raise BadFile(self.name, "", "it has no rows under its headings")
        if self.limit and len(records) > self.limit:
            raise BadFile(self.name, "", f"it may have at most {self.limit:,} rows")
        return [row for line, record in records if (row := self._row(line, record))]

    def _row(self, line: int, record: dict[str, str]) -> R | None:
        values, faults = {}, {}
        for column in self.columns:
            if text := record.get(column.heading):
                values[column.heading.replace(" ", "_")] = _plain(column, text)
                if cause := self._objection(column, text):
                    faults[column.heading] = cause
        try:
            row = self.model.model_validate(values)
            row._origin = self.name, line
        except ValidationError as error:
            for place, cause in causes(error):
                heading = keyword(place.partition(".")[0])
                faults.setdefault(heading, cause if record.get(heading) else "this cell is empty")
        if not faults:
            return row
        report(*(Problem(self.name, line, heading, cause) for heading, cause in faults.items()))
        if name := values.get(self.model.key):
            unread().add(hex_numbers(keyword(name)))
        return None

    def _objection(self, column: Column, text: str) -> str | None:
        if column.choices:
            return None if keyword(text) in column.choices else not_one_of(text, column.choices)
        return turned_into_a_date(text) if len(text) > 4 and column.heading != "note" else None


def _parts(annotation: object) -> Iterator[object]:
    """A type, with every type and literal that it is made of."""
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _plain(column: Column, text: str) -> str:
    if column.holds == "yes or no" and text in ("x", "X"):
        return "yes"
    return number(text) if column.holds in ("number", "yes or no") else text


def not_one_of(text: str, known: Collection[str]) -> str:
    return f"{text[:40]!r} is not one of {', '.join(known)}"


@dataclass(frozen=True, eq=False)
class Settings(Sheet, Generic[M]):
    """A TOML file."""

    model: type[M]

    def read(self, files: Files) -> M:
        return read_toml(files, self.name, self.model)


def parse_toml(name: str, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(re.sub("\r\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        raise BadFile(name, "", str(error)) from error


def read_toml(files: Files, name: str, model: type[M]) -> M:
    try:
        return model.model_validate(parse_toml(name, text_of(files, name)))
    except ValidationError as error:
        raise BadFile.of(*(Problem(name, None, *fault) for fault in causes(error))) from error


def text_of(files: Files, name: str) -> str:
    if name not in files:
        raise BadFile(name, "", "the file is missing")
    return files[name]
