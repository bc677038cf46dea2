"""The colours of each nation's counters, and of each formation's band."""

from typing import Annotated

from pydantic import Field

from october73.components.files import Files
from october73.components.sheets import Keyword, Row, read_rows
from october73.engine.terms import Colours

_Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class _ColourRow(Row):
    name: Keyword
    ground: _Colour
    ink: _Colour = "#000000"


class Palette:
    def __init__(self, files: Files) -> None:
        self._rows = {row.name: row for row in read_rows(files, "colours.csv", _ColourRow)}

    def colours(self, nation: str, formation: str) -> Colours:
        if nation not in self._rows:
            raise ValueError(f"colours.csv has no row for {nation!r}")
        own, band = self._rows[nation], self._rows.get(formation.lower())
        return Colours(own.ground, own.ink, band.ground if band else "")
