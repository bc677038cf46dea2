"""Reads CSV as spreadsheets save it, and TOML, into checked models."""

import csv
import io
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PrivateAttr, ValidationError

from october73.components.errors import BadFile, first_problem
from october73.components.files import Files
from october73.engine.terms import Source

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 10


def keyword(text: object) -> object:
    """Letter case and spacing never matter in a heading or a code."""
    return " ".join(text.lower().replace("_", " ").split()) if isinstance(text, str) else text


AnyCase = BeforeValidator(keyword)
Keyword = Annotated[str, AnyCase]


class Row(BaseModel):
    """One line of a sheet. Field `km_per_hex` reads the column headed `km per hex`."""

    model_config = ConfigDict(frozen=True)

    source: Annotated[Source, AnyCase]
    _origin: tuple[str, int] = PrivateAttr()

    def fault(self, column: str, cause: str) -> BadFile:
        file, line = self._origin
        return BadFile(file, f"row {line}, column {column!r}", cause)

    @contextmanager
    def checking(self, column: str) -> Iterator[None]:
        """Report a ValueError as a fault of this cell."""
        try:
            yield
        except ValueError as error:
            raise self.fault(column, str(error)) from error


R = TypeVar("R", bound=Row)
M = TypeVar("M", bound=BaseModel)


def read_rows(files: Files, name: str, model: type[R]) -> list[R]:
    fields = {field.replace("_", " "): field for field in model.model_fields}
    required = [heading for heading, field in fields.items() if _is_required(model, field)]
    rows = []
    for line, cells in read_cells(files, name, required, list(fields)):
        try:
            row = model.model_validate(
                {fields[key]: cell for key, cell in cells.items() if cell and key in fields}
            )
        except ValidationError as error:
            column, cause = first_problem(error)
            raise BadFile(name, f"row {line}, column {keyword(column)!r}", cause) from error
        row._origin = name, line
        rows.append(row)
    return rows


def _is_required(model: type[BaseModel], field: str) -> bool:
    return model.model_fields[field].is_required()


def read_cells(
    files: Files, name: str, required: Sequence[str], expected: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, by heading, with its line number."""
    lines, start, headings = _find_header(name, _text(files, name), required)
    if missing := [heading for heading in expected if heading not in headings]:
        raise BadFile(name, f"row {start}", f"there is no column headed {missing[0]!r}")
    if twice := [heading for heading in headings if heading and headings.count(heading) > 1]:
        raise BadFile(name, f"row {start}", f"two columns are headed {twice[0]!r}")
    for line, row in enumerate(lines[start:], start + 1):
        cells = [" ".join(cell.split()) for cell in row]
        if any(cells[len(headings) :]):
            raise BadFile(name, f"row {line}", "it has more cells than there are headings")
        if any(cells):
            yield line, dict(zip(headings, cells + [""] * len(headings), strict=False))


def _find_header(
    name: str, text: str, required: Sequence[str]
) -> tuple[list[list[str]], int, list[str]]:
    """The header is the first row that has the required headings, under any separator."""
    nearest = set(required)
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
        try:
            lines = list(reader)
        except csv.Error as error:
            raise BadFile(name, f"row {reader.line_num}", str(error)) from error
        for line, row in enumerate(lines[:_TITLE_ROWS], 1):
            headings = [str(keyword(cell)) for cell in row]
            if not (missing := set(required) - set(headings)):
                return lines, line, headings
            nearest = min(nearest, missing, key=len)
    raise BadFile(name, "", f"there is no column headed {min(nearest)!r}")


def read_toml(files: Files, name: str, model: type[M]) -> M:
    try:
        return model.model_validate(tomllib.loads(_text(files, name)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadFile(name, "", str(error)) from error
    except ValidationError as error:
        raise BadFile(name, *first_problem(error)) from error


def _text(files: Files, name: str) -> str:
    if name not in files:
        raise BadFile(name, "", "the file is missing")
    return files[name]
