"""A game's maps: the ground in each hex, and what lies along and between hexes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Self

from pydantic import BaseModel, Field, model_validator

from october73.components.errors import BadFile
from october73.components.files import Files
from october73.components.sheets import Keyword, Row, read_rows, read_toml
from october73.engine.board import Board, Box
from october73.engine.hexes import Corner, Grid, Parity
from october73.engine.terms import Json, Place, Source

ROADS = ("main road", "red road", "road", "track")


class Layout(BaseModel):
    """How a map's hexes are numbered, as in `Grid`, and how they lie on the ground."""

    columns: int = Field(ge=1, le=99)
    rows: int = Field(ge=1, le=99)
    pointy: bool = False
    first: int = 101
    origin: Corner = "north-west"
    shifted: Parity = "even"
    half_hexes: bool = False
    km_per_hex: float = Field(gt=0, allow_inf_nan=False)
    bearing: float = Field(default=0, allow_inf_nan=False)

    def grid(self) -> Grid:
        return Grid(**{field.name: getattr(self, field.name) for field in fields(Grid)})

    @model_validator(mode="after")
    def _can_be_numbered(self) -> Self:
        self.grid()
        return self


class _Sheet(Layout):
    title: str
    credit: str = ""


class Ground(Row):
    hex: str
    terrain: Keyword
    region: Keyword = ""
    cover: Keyword = ""
    height: int = 0


class _HexsideRow(Row):
    hex: str
    neighbour: str
    kind: Keyword


class _LineRow(Row):
    name: str = ""
    kind: Keyword
    hexes: str


class _PlaceRow(Row):
    hex: str
    name: str = ""
    kind: Keyword


@dataclass(frozen=True)
class Line:
    name: str
    kind: str
    hexes: Sequence[Place]


@dataclass(frozen=True)
class Site:
    """A named place, such as a town or a pass."""

    hex: Place
    name: str
    kind: str
    source: Source


class Atlas:
    def __init__(
        self,
        files: Files,
        maps: Sequence[str],
        boxes: Sequence[Box],
        looks: Mapping[str, str],
        hexside_kinds: Sequence[str],
    ) -> None:
        """`looks` gives each terrain that the game knows, and how to draw it."""
        self._files = files
        self._looks = looks
        self._sheets = {name: read_toml(files, f"{name}/map.toml", _Sheet) for name in maps}
        grids = {name: sheet.grid() for name, sheet in self._sheets.items()}
        self.board = Board(grids, boxes)
        self.ground: list[Ground] = []
        self.hexsides: dict[tuple[Place, Place], set[str]] = {}
        """The kinds of each hexside that has any, listed from both of its hexes."""
        self._listed_sides: dict[tuple[Place, Place, str], None] = {}
        self.lines: list[Line] = []
        self.sites: list[Site] = []
        for name in maps:
            self._read_ground(name)
            self._read_hexsides(name, hexside_kinds)
            self._read_lines(name)
            for row in read_rows(files, f"{name}/places.csv", _PlaceRow):
                self.sites.append(Site(self.hex(name, row, "hex"), row.name, row.kind, row.source))
        self.roads = frozenset(
            step
            for line in self.lines
            if line.kind in ROADS
            for a, b in pairwise(line.hexes)
            for step in ((a, b), (b, a))
        )
        """Each step along a road, in both directions."""

    def hex(self, map_: str, row: Row, column: str) -> Place:
        """The hex that a cell names."""
        with row.checking(column):
            return self.board.hex(map_, getattr(row, column))

    def km_per_hex(self, map_: str) -> float:
        return self._sheets[map_].km_per_hex

    def hexes_with(self, kind: str) -> frozenset[Place]:
        return frozenset(site.hex for site in self.sites if site.kind == kind)

    def sides_with(self, kind: str) -> frozenset[tuple[Place, Place]]:
        return frozenset(side for side, kinds in self.hexsides.items() if kind in kinds)

    def sides_from(self, kind: str) -> frozenset[tuple[Place, Place]]:
        """Each side once, in the order listed. An escarpment is listed from its high side."""
        return frozenset((a, b) for a, b, listed in self._listed_sides if listed == kind)

    def _read_ground(self, name: str) -> None:
        file = f"{name}/hexes.csv"
        found: dict[Place, Ground] = {}
        for row in read_rows(self._files, file, Ground):
            if row.terrain not in self._looks:
                known = ", ".join(self._looks)
                raise row.fault("terrain", f"{row.terrain!r} is not one of {known}")
            if found.setdefault(self.hex(name, row, "hex"), row) is not row:
                raise row.fault("hex", f"{row.hex} is listed twice")
        for hex_ in self.board.hexes:
            if self.board.map_of(hex_) == name:
                if hex_ not in found:
                    raise BadFile(file, "", f"there is no row for hex {self.board.labels[hex_]}")
                self.ground.append(found[hex_])

    def _read_hexsides(self, name: str, kinds: Sequence[str]) -> None:
        for row in read_rows(self._files, f"{name}/hexsides.csv", _HexsideRow):
            a, b = self.hex(name, row, "hex"), self.hex(name, row, "neighbour")
            self._check_adjacent(row, "neighbour", a, b)
            if row.kind not in kinds:
                raise row.fault("kind", f"{row.kind!r} is not one of {', '.join(kinds)}")
            self._listed_sides[a, b, row.kind] = None
            for side in ((a, b), (b, a)):
                self.hexsides.setdefault(side, set()).add(row.kind)

    def _read_lines(self, name: str) -> None:
        for row in read_rows(self._files, f"{name}/lines.csv", _LineRow):
            with row.checking("hexes"):
                hexes = [self.board.hex(name, number) for number in row.hexes.split()]
            for a, b in pairwise(hexes):
                self._check_adjacent(row, "hexes", a, b)
            self.lines.append(Line(row.name, row.kind, hexes))

    def _check_adjacent(self, row: Row, column: str, a: Place, b: Place) -> None:
        if b not in self.board.neighbours[a]:
            labels = self.board.labels
            raise row.fault(column, f"{labels[a]} and {labels[b]} are not adjacent")

    def describe(self) -> list[Json]:
        return [self._describe(name, sheet) for name, sheet in self._sheets.items()]

    def _describe(self, name: str, sheet: _Sheet) -> Json:
        board, labels = self.board, self.board.labels
        hexes = {hex_: self.ground[hex_] for hex_ in board.hexes if board.map_of(hex_) == name}
        return {
            "id": name,
            **sheet.model_dump(),
            "hexes": [
                {
                    "id": labels[hex_],
                    **dict(zip("xy", (round(axis, 4) for axis in board.centre(hex_)), strict=True)),
                    "look": self._looks[ground.terrain],
                    **ground.model_dump(exclude={"hex"}),
                }
                for hex_, ground in hexes.items()
            ],
            "hexsides": [
                {"between": [labels[a], labels[b]], "kind": kind}
                for a, b, kind in self._listed_sides
                if a in hexes
            ],
            "lines": [
                {"name": line.name, "kind": line.kind, "hexes": [labels[h] for h in line.hexes]}
                for line in self.lines
                if line.hexes[0] in hexes
            ],
            "places": [
                {"hex": labels[site.hex], "name": site.name, "kind": site.kind}
                for site in self.sites
                if site.hex in hexes
            ],
        }
