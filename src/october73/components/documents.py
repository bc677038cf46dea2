"""Files in the shape that the editor works on: a grid of cells, a form, or plain text."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import tomli_w

from october73.components.cells import write_cells
from october73.components.contents import Contents
from october73.components.errors import BadFile
from october73.components.maps import Heading, Legend, Scan
from october73.components.sets import MAX_FILE_BYTES
from october73.components.sheets import Files, Rows, Settings, Sheet, Spreadsheet, parse_toml
from october73.components.staging import Staging, placings_sheet
from october73.engine.terms import Json

Grid = list[list[str]]
"""The headings, then the rows."""

Document = Grid | Json | str

_FORMS = Heading, Scan, Staging
"""Any other TOML file is edited as text, which keeps its comments."""


def to_documents(contents: Contents, files: Files) -> dict[str, Document]:
    return {name: _document(contents.sheet(name), text) for name, text in files.items()}


def _document(sheet: Sheet | None, text: str) -> Document:
    if isinstance(sheet, Spreadsheet):
        _, headings, rows = sheet.cells(text)
        rows = [row for row in rows if any(row)]
        width = max(map(len, [headings, *rows]))
        return [row + [""] * (width - len(row)) for row in (headings, *rows)]
    if isinstance(sheet, Settings) and sheet.model in _FORMS:
        return parse_toml(sheet.name, text)
    return text.replace("\r\n", "\n")


def to_files(contents: Contents, documents: Mapping[str, Document]) -> dict[str, str]:
    files = {}
    for name, document in documents.items():
        if contents.sheet(name) is None:
            raise BadFile(name[:80], "", f"{contents.title} has no such file")
        if isinstance(document, dict):
            document = tomli_w.dumps(without_nulls(document))
        files[name] = document if isinstance(document, str) else write_cells(document)
        if len(files[name].encode()) > MAX_FILE_BYTES - 1000:  # room for what an export adds
            raise BadFile(name, "", f"it is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    return files


def without_nulls(value: Any) -> Any:
    """TOML has none."""
    if isinstance(value, dict):
        return {key: without_nulls(it) for key, it in value.items() if it is not None}
    if isinstance(value, list | tuple):
        return [without_nulls(it) for it in value if it is not None]
    return value


def changed(contents: Contents, files: Files) -> dict[str, str]:
    """The files that differ from ours in more than how they were saved."""

    def differs(name: str, text: str) -> bool:
        sheet, ours = contents.sheet(name), contents.shipped.get(name)
        return ours is None or (text != ours and _document(sheet, text) != _document(sheet, ours))

    return {name: text for name, text in files.items() if differs(name, text)}


def describe(contents: Contents) -> Json:
    """All that the editor knows of a game."""
    return {
        "game": contents.game,
        "title": contents.title,
        "shelves": {
            title: [_sheet(sheet) for sheet in sheets] for title, sheets in contents.shelves.items()
        },
        "maps": [_map(legend) for legend in contents.maps],
        "placings": _sheet(placings_sheet("name")),
        "bases": [
            {"id": it.id, "title": it.title, "options": it.options} for it in contents.scenarios
        ],
        "ours": to_documents(contents, contents.shipped),
    }


def _sheet(sheet: Sheet) -> Json:
    about = {"name": sheet.name, "title": sheet.title, "about": sheet.about}
    if not isinstance(sheet, Spreadsheet):
        return about
    return about | {
        "columns": [asdict(column) for column in sheet.columns],
        "other_columns": sheet.other_columns and asdict(sheet.other_columns),
        "notes": sheet.notes,
        "on_map": sheet.on_map if isinstance(sheet, Rows) else "",
    }


def _map(legend: Legend) -> Json:
    return {
        "id": legend.map,
        "heading": legend.heading.name,
        "scan": legend.scan.name,
        "ground": _sheet(legend.ground),
        "sides": _sheet(legend.sides),
        "routes": _sheet(legend.routes),
        "sites": _sheet(legend.sites),
        "notes": legend.notes,
    }
