"""The colours of each nation's counters, and of each formation's band."""

from typing import Annotated

from pydantic import Field

from october73.components.sheets import Files, Keyword, Row, Rows
from october73.engine.terms import Colours

_Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class _ColourRow(Row):
    key = "name"

    name: Keyword
    ground: _Colour
    ink: _Colour = "#000000"


COLOURS = Rows(
    "colours.csv",
    "Colours",
    _ColourRow,
    about="A row for each nation, and for any formation that has a band. A colour is #rrggbb.",
)


class Palette:
    def __init__(self, files: Files) -> None:
        self._rows = {row.name: row for row in COLOURS.read(files)}

    def colours(self, nation: str, formation: str) -> Colours:
        if nation not in self._rows:
            raise ValueError(f"colours.csv has no row for {nation!r}")
        own, band = self._rows[nation], self._rows.get(formation.lower())
        return Colours(own.ground, own.ink, band.ground if band else "")
