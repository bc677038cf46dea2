"""Every place a counter can be: the hexes of each map, then the off-map boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from october73.engine.hexes import Edge, Grid
from october73.engine.terms import Place, Side

_NARROW = 2
"""Discs wider than this would come to many megabytes, if all were kept."""


@dataclass(frozen=True)
class Box:
    id: str
    title: str
    side: Side | None = None
    shown: bool = True


class Board:
    def __init__(self, grids: Mapping[str, Grid], boxes: Sequence[Box]) -> None:
        self.grids = dict(grids)
        self._first: dict[str, int] = {}
        self._on_grid: list[tuple[str, int]] = []
        self.neighbours: list[tuple[Place, ...]] = []
        self.labels: list[str] = []
        self.hexes: list[Place] = []
        for name, grid in grids.items():
            self._add_map(name, grid, prefix=f"{name}-" if len(grids) > 1 else "")
        self.size = len(self.labels)
        """The number of hexes. Any place from here up is a box."""
        self.boxes = {Place(self.size + index): box for index, box in enumerate(boxes)}
        self.labels += [box.id for box in boxes]
        self.neighbours += [() for _ in boxes]
        self.by_label = {label: Place(index) for index, label in enumerate(self.labels)}
        self._narrow_discs, self._wide_discs = cache(self._disc), lru_cache(512)(self._disc)

    def _add_map(self, name: str, grid: Grid, prefix: str) -> None:
        first = self._first[name] = len(self.labels)
        places = [Place(first + hex_) for hex_ in grid.hexes]
        self.hexes += places
        for hex_ in grid.hexes:
            self._on_grid.append((name, hex_))
            self.labels.append(prefix + grid.label(hex_))
            self.neighbours.append(tuple([places[n] for n in grid.neighbours(hex_)]))

    def hex(self, map_: str, number: str) -> Place:
        """The hex that bears this printed number."""
        return Place(self._first[map_] + self.grids[map_].parse(number))

    def box(self, box: Box) -> Place:
        return self.by_label[box.id]

    def map_of(self, place: Place) -> str | None:
        return self._on_grid[place][0] if place < self.size else None

    def column(self, hex_: Place) -> int:
        name, local = self._on_grid[hex_]
        return self.grids[name].column(local)

    def row(self, hex_: Place) -> int:
        name, local = self._on_grid[hex_]
        return self.grids[name].row(local)

    def edge(self, map_: str, edge: Edge) -> list[Place]:
        return [Place(self._first[map_] + hex_) for hex_ in self.grids[map_].edge(edge)]

    def centre(self, hex_: Place) -> tuple[float, float]:
        name, local = self._on_grid[hex_]
        return self.grids[name].centre(local)

    def distance(self, a: Place, b: Place) -> int:
        """In hexes, between two hexes of one map."""
        name, local = self._on_grid[a]
        return self.grids[name].distance(local, self._on_grid[b][1])

    def within(self, place: Place, radius: int) -> frozenset[Place]:
        """The place itself and every hex at most this far from it."""
        return (self._wide_discs if radius > _NARROW else self._narrow_discs)(place, radius)

    def _disc(self, place: Place, radius: int) -> frozenset[Place]:
        disc = [place]
        if place < self.size:
            name, local = self._on_grid[place]
            first = self._first[name]
            for file in self.grids[name].within(local, radius):
                disc += self.hexes[first + file.start : first + file.stop]
        return frozenset(disc)
