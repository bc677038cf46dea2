"""Follows a recipe: hexes first, then the sides between them, then lines and places."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from tools.mapdraft.frame import Frame
from tools.mapdraft.geography import Features
from tools.mapdraft.recipe import (
    DraftError,
    HexsideRecipe,
    Layer,
    LineRecipe,
    PlaceRecipe,
    Recipe,
)
from tools.mapdraft.routes import route
from tools.mapdraft.sheets import HexRow, HexsideRow, LineRow, PlaceRow, Sheets, Source

# In hexes: how far a line or place may stand from the real one and still count as historical.
_TOLERANCE = 1.0

Side = frozenset[int]


def _source(is_true_to_ground: bool) -> Source:
    return "historical" if is_true_to_ground else "reconstructed"


class Draft:
    def __init__(
        self, recipe: Recipe, frame: Frame, features: Features, heights: list[int]
    ) -> None:
        self._recipe = recipe
        self._frame = frame
        self._grid = frame.grid
        self._features = features
        self._heights = heights
        self._surveyed = self._survey(recipe.terrain)
        self._terrain = self._correct(self._surveyed, recipe.terrain)
        self._region = self._land_layer(recipe.region)
        self._cover = self._land_layer(recipe.cover)
        self._sides = [(entry, self._find_sides(entry)) for entry in recipe.hexsides]
        self._barriers = {
            side for entry, sides in self._sides if entry.blocks_lines for side in sides
        }

    def sheets(self) -> Sheets:
        return Sheets(
            self._recipe,
            hexes=[self._hex(hex_) for hex_ in self._grid.hexes],
            hexsides=list(self._hexsides()),
            lines=[self._line(line) for line in self._recipe.lines],
            places=[row for place in self._recipe.places for row in self._places(place)],
        )

    def _find(self, *keys: str) -> BaseGeometry:
        return self._frame.project(self._features.find(*keys))

    def _survey(self, layer: Layer) -> list[str]:
        values = [layer.default for _ in self._grid.hexes]
        for area in layer.areas:
            ground = self._find(*area.features)
            for hex_, outline in enumerate(self._frame.outlines):
                if outline.intersection(ground).area >= area.share * outline.area:
                    values[hex_] = area.value
        return values

    def _correct(self, values: list[str], layer: Layer) -> list[str]:
        corrections: dict[int, str] = {}
        for value, labels in layer.corrections.items():
            for label in labels:
                if corrections.setdefault(self._grid.parse(label), value) != value:
                    raise DraftError(f"Hex {label} is corrected in two ways.")
        return [corrections.get(hex_, value) for hex_, value in enumerate(values)]

    def _land_layer(self, layer: Layer) -> list[str]:
        values = self._correct(self._survey(layer), layer)
        return [value if self._is_land(hex_) else "" for hex_, value in enumerate(values)]

    def _is_land(self, hex_: int) -> bool:
        return self._terrain[hex_] not in self._recipe.water

    def _hex(self, hex_: int) -> HexRow:
        terrain, height = self._terrain[hex_], self._heights[hex_]
        return HexRow(
            self._grid.label(hex_),
            terrain,
            self._region[hex_],
            self._cover[hex_],
            height if self._is_land(hex_) else min(height, 0),
            _source(terrain == self._surveyed[hex_]),
        )

    def _find_sides(self, entry: HexsideRecipe) -> dict[Side, Source]:
        """Sides are historical where the entry's feature passes near them."""
        course = self._find(entry.feature) if entry.feature else None
        listed = {self._side(*pair) for pair in entry.pairs}
        sides: dict[Side, Source] = {}
        for a in filter(self._is_land, self._grid.hexes):
            for b in filter(self._is_land, self._grid.neighbours(a)):
                step = LineString([self._frame.centres[a], self._frame.centres[b]])
                if entry.between:
                    found = all(map(self._is_among, (a, b), entry.between))
                else:
                    found = step.intersects(course)
                if (found and self._is_among(a, entry.within)) or {a, b} in listed:
                    near = course is not None and course.distance(step.centroid) <= _TOLERANCE
                    sides[Side((a, b))] = _source(near)
        return sides

    def _is_among(self, hex_: int, group: str) -> bool:
        """A group is regions or runs of hexes, as in "golan syria" or "3001-3018"."""
        words = group.split()
        runs = [word.split("-") for word in words if word[0].isdigit()]
        label = self._grid.label(hex_)
        return self._region[hex_] in words or any(run[0] <= label <= run[-1] for run in runs)

    def _side(self, first: str, second: str) -> Side:
        side = Side((self._grid.parse(first), self._grid.parse(second)))
        if self._grid.distance(min(side), max(side)) != 1 or not all(map(self._is_land, side)):
            raise DraftError(f"{first} and {second} are not neighbouring land hexes.")
        return side

    def _hexsides(self) -> Iterator[HexsideRow]:
        for entry, sides in self._sides:
            for side in sorted(sides, key=sorted):
                hexes = sorted(side)
                if entry.downhill:
                    hexes.sort(key=self._heights.__getitem__, reverse=True)
                first, second = map(self._grid.label, hexes)
                yield HexsideRow(first, second, entry.kind, sides[side])

    def _is_open(self, here: int, there: int) -> bool:
        return self._is_land(here) and self._is_land(there) and {here, there} not in self._barriers

    def _line(self, line: LineRecipe) -> LineRow:
        centres = self._frame.centres
        real = self._find(line.feature) if line.feature else None
        stops = [self._grid.parse(label) for label in line.via]
        if real is not None and not stops:
            points = shapely.get_coordinates(real.intersection(self._frame.sheet))
            if not len(points):
                raise DraftError(f"{line.name} lies off the map.")
            stops = [self._frame.nearest_hex(Point(end)) for end in (points[0], points[-1])]
        chain = stops[:1]
        for start, end in pairwise(stops):
            course = real or LineString([centres[start], centres[end]])
            try:
                chain += route(self._frame, start, end, course, self._is_open)[1:]
            except DraftError as error:
                raise DraftError(f"{line.name}: {error}") from None
        near = real is not None and all(real.distance(centres[h]) <= _TOLERANCE for h in chain)
        return LineRow(line.name, line.kind, " ".join(map(self._grid.label, chain)), _source(near))

    def _places(self, place: PlaceRecipe) -> Iterator[PlaceRow]:
        hexes = [self._grid.parse(label) for label in place.hex]
        real = self._find(place.feature or place.name) if place.feature or not hexes else None
        if real is not None and not hexes:
            spot = real.representative_point()
            if not self._frame.sheet.contains(spot):
                raise DraftError(f"{place.name} lies off the map.")
            hexes = [self._frame.nearest_hex(spot)]
        for hex_ in hexes:
            near = real is not None and real.distance(self._frame.centres[hex_]) <= _TOLERANCE
            source = "printed" if place.printed else _source(near)
            yield PlaceRow(self._grid.label(hex_), place.name, place.kind, source)
