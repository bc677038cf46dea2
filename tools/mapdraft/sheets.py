"""A drafted map, and the files it is kept in."""

import csv
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from october73.components.maps import Layout
from tools.mapdraft.recipe import Recipe

Source = Literal["printed", "historical", "reconstructed"]


class HexRow(NamedTuple):
    hex: str
    terrain: str
    region: str
    cover: str
    height: int
    source: Source


class HexsideRow(NamedTuple):
    hex: str
    neighbour: str
    kind: str
    source: Source


class LineRow(NamedTuple):
    name: str
    kind: str
    hexes: str
    source: Source


class PlaceRow(NamedTuple):
    hex: str
    name: str
    kind: str
    source: Source


@dataclass(frozen=True)
class Sheets:
    recipe: Recipe
    hexes: list[HexRow]
    hexsides: list[HexsideRow]
    lines: list[LineRow]
    places: list[PlaceRow]

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "map.toml").write_text(self._heading(), encoding="utf-8", newline="\n")
        _write_csv(folder / "hexes.csv", HexRow._fields, self.hexes)
        _write_csv(folder / "hexsides.csv", HexsideRow._fields, self.hexsides)
        _write_csv(folder / "lines.csv", LineRow._fields, self.lines)
        _write_csv(folder / "places.csv", PlaceRow._fields, self.places)

    def _heading(self) -> str:
        fields = {
            "title": self.recipe.title,
            **self.recipe.frame.model_dump(include=set(Layout.model_fields), exclude_defaults=True),
            "credit": self.recipe.credit,
        }
        # JSON's strings, numbers and booleans are also TOML's.
        return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in fields.items())


def _write_csv(path: Path, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([headings, *rows])
