"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from october73.components.errors import BadFile, Problem

MAX_ROWS, MAX_COLUMNS = 60_000, 200

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_DASHES = str.maketrans(dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-"))
_NUMBER = re.compile(r"[+-]?(\d{1,9}[.,]?\d{0,18}|[.,]\d{1,18})([eE][+-]?\d\d?)?", re.ASCII)
_MONTH = "(jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"\d\d?(-|\. ){_MONTH}(-\d+)?|{_MONTH}-\d\d|\d\d?[./]\d\d?[./]\d{{4}}|\d\d?/\d\d?/\d\d"
    r"|\d{4}-\d\d-\d\d.*|\d\d?:\d\d(:\d\d)?( [ap]m)?",
    re.IGNORECASE,
)
# A spreadsheet runs the first as a formula, wherever its own separator may begin a cell, and
# turns the second into a date. An apostrophe keeps each as text.
_FORMULA = r"(?='*(?:[=+@]|-(?!\d*\.?\d*$)))"
_DATELIKE = r"(?='*\d+(?:[/:-]\d+|\.\d+\.\d+)+$)"
_EXPOSED = re.compile(rf"(?:^|(?<=[;|])|(?<=[;|] )){_FORMULA}|^{_DATELIKE}")
_GUARDED = re.compile(rf"(?:^|(?<=[;|])|(?<=[;|] ))'{_FORMULA}|^'{_DATELIKE}")


def keyword(text: str) -> str:
    """Letter case and spacing never matter in a heading or a code."""
    plain = text if text.isascii() else text.translate(_DASHES)
    return " ".join(plain.lower().replace("_", " ").split())


def number(text: str) -> str:
    """`2,0` and `2E+00` as `2`. What is not a number comes back as it is."""
    if text.isdecimal() or not _NUMBER.fullmatch(plain := text.translate(_DASHES)):
        return text
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", plain):
        return text  # it could as well be thousands
    return f"{Decimal(plain.replace(',', '.')).normalize():f}"


def hex_numbers(text: str) -> str:
    """Each with its four digits, whether it was saved as `917`, `917.0` or `1,011`."""
    if re.fullmatch(r"\d\d?[.,' ]\d{3}", text):
        return re.sub(r"\D", "", text)
    words = (number(word) for word in re.split(r"[,;]? |;|,(?=\d{3})", text) if word)
    return " ".join(word.zfill(4) if word.isdecimal() else word for word in words)


def heading(text: str) -> str:
    return re.sub(r"^(\d\d?)[:-](\d)$", r"\1 to \2", number(keyword(text)))


def turned_into_a_date(text: str) -> str | None:
    """The cause to give, if so."""
    if not _DATE.fullmatch(text):
        return None
    return f"a spreadsheet has turned this into a date or time, {text!r}; type it again as text"


class Cells(NamedTuple):
    line: int
    """Where the headings are."""
    headings: list[str]
    rows: list[list[str]]
    """All those below the headings, empty ones too."""

    def numbered(self) -> Iterator[tuple[int, list[str]]]:
        return ((line, row) for line, row in enumerate(self.rows, self.line + 1) if any(row))


def read_cells(name: str, text: str, known: Collection[str]) -> Cells:
    """The header is the row near the top that has most `known` headings, under any separator."""
    best = 0, 0, ""
    for separator in _SEPARATORS:
        for line, row in enumerate(islice(_rows(name, text, separator), _TITLE_ROWS), 1):
            if (found := len(set(map(heading, row[:MAX_COLUMNS])) & set(known))) > best[0]:
                best = found, line, separator
        if best[0] == len(known):
            break
    found, line, separator = best
    if not found:
        raise BadFile(name, "", f"no row has its headings, such as {next(iter(known))!r}")
    header, *rows = islice(_rows(name, text, separator), line - 1, line + MAX_ROWS + 1)
    if len(rows) > MAX_ROWS or len(header) > MAX_COLUMNS:
        raise BadFile(name, "", f"a sheet has at most {MAX_ROWS:,} rows and {MAX_COLUMNS} columns")
    return Cells(line, list(map(heading, header)), [list(map(_tidy, row)) for row in rows])


def _rows(name: str, text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        raise BadFile.of(Problem(name, reader.line_num, "", str(error))) from error


def _tidy(cell: str) -> str:
    cell = " ".join(cell.split())
    return _GUARDED.sub("", cell) if "'" in cell else cell


def write_cells(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [_EXPOSED.sub("'", " ".join(cell.split())) for cell in row] for row in rows
    )
    return text.getvalue()
