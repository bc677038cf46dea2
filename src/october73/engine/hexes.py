"""Hex geometry. This is the only module that knows how hexes are staggered and numbered.

In a printed number AABB, the hexes that share AA stand in one straight file: a column of
flat-topped hexes or a row of pointy-topped ones. Past file 99, AA has three digits. By default::

     0101      0301
          0201
     0102      0302
          0202
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import sqrt
from typing import Literal

Edge = Literal["north", "east", "south", "west"]
Corner = Literal["north-west", "north-east", "south-west", "south-east"]
Parity = Literal["even", "odd"]

_FILE_SPACING = sqrt(3) / 2
_STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))  # in files and half hexes


@dataclass(frozen=True)
class Grid:
    """A rectangle of hexes, indexed from 0 in the order of their printed numbers."""

    columns: int
    rows: int
    pointy: bool = False
    first: int = 101
    """The lowest printed number, which stands in the `origin` corner."""
    origin: Corner = "north-west"
    shifted: Parity = "even"
    """The files that sit half a hex further from the origin."""
    half_hexes: bool = False
    """Whether each shifted file begins a number early, so that it juts out at both ends."""

    def __post_init__(self) -> None:
        if not all(0 <= file <= 999 and 0 <= place <= 99 for file, place in self._numbers):
            raise ValueError("the last two digits of a hex's number must run from 00 to at most 99")

    @property
    def hexes(self) -> range:
        return range(len(self._numbers))

    def column(self, hex_: int) -> int:
        """The part of the printed number that changes from west to east."""
        return self._numbers[hex_][self.pointy]

    def row(self, hex_: int) -> int:
        """The part of the printed number that changes from north to south."""
        return self._numbers[hex_][not self.pointy]

    def label(self, hex_: int) -> str:
        return "{:02}{:02}".format(*self._numbers[hex_])

    def parse(self, label: str) -> int:
        """Read a printed number, with or without the leading zero that spreadsheets drop."""
        if label.isascii() and label.isdigit() and len(label) <= 5:
            hex_ = self._at.get(self._position(*divmod(int(label), 100)))
            if hex_ is not None:
                return hex_
        raise ValueError(
            f"{label[:40]!r} is not a hex from {self.label(0)} to {self.label(self.hexes[-1])}"
        )

    def centre(self, hex_: int) -> tuple[float, float]:
        """Neighbouring centres lie 1 apart; x grows eastward and y southward, each from 0."""
        return self._centres[hex_]

    def neighbours(self, hex_: int) -> tuple[int, ...]:
        file, along = self._positions[hex_]
        around = (self._at.get((file + across, along + step)) for across, step in _STEPS)
        return tuple(neighbour for neighbour in around if neighbour is not None)

    def distance(self, a: int, b: int) -> int:
        (a_file, a_along), (b_file, b_along) = self._positions[a], self._positions[b]
        files = abs(a_file - b_file)
        return max(files, (files + abs(a_along - b_along)) // 2)

    def within(self, hex_: int, radius: int) -> Iterator[range]:
        """The hexes at most this far away, file by file."""
        own_file, along = self._positions[hex_]
        for file in range(own_file - radius, own_file + radius + 1):
            if hexes := self._files.get(file):
                centre, span = (
                    along - self._positions[hexes[0]][1],
                    2 * radius - abs(file - own_file),
                )
                yield hexes[max((centre - span) // 2, 0) : (centre + span) // 2 + 1]

    def edge(self, edge: Edge) -> list[int]:
        """The outermost hexes on one side, an unbroken chain."""
        along_axis = [centre[edge in ("north", "south")] for centre in self._centres]
        limit = min(along_axis) if edge in ("north", "west") else max(along_axis)
        return [hex_ for hex_ in self.hexes if abs(along_axis[hex_] - limit) < _FILE_SPACING - 0.1]

    def _is_shifted(self, file: int) -> bool:
        return file % 2 == (self.shifted == "odd")

    def _position(self, file: int, place: int) -> tuple[int, int]:
        return file, 2 * place + self._is_shifted(file)

    @cached_property
    def _numbers(self) -> list[tuple[int, int]]:
        files, length = (self.rows, self.columns) if self.pointy else (self.columns, self.rows)
        first_file, start = divmod(self.first, 100)
        return [
            (file, place)
            for file in range(first_file, first_file + files)
            for place in range(start - (self.half_hexes and self._is_shifted(file)), start + length)
        ]

    @cached_property
    def _positions(self) -> list[tuple[int, int]]:
        return [self._position(*number) for number in self._numbers]

    @cached_property
    def _at(self) -> dict[tuple[int, int], int]:
        return {position: hex_ for hex_, position in enumerate(self._positions)}

    @cached_property
    def _files(self) -> dict[int, range]:
        files = groupby(self.hexes, key=lambda hex_: self._numbers[hex_][0])
        return {file: range(hexes[0], hexes[-1] + 1) for file, (*hexes,) in files}

    @cached_property
    def _centres(self) -> list[tuple[float, float]]:
        across = [file * _FILE_SPACING for file, _ in self._positions]
        along = [halves / 2 for _, halves in self._positions]
        xs, ys = (along, across) if self.pointy else (across, along)
        xs, ys = _from_zero(xs, "east" in self.origin), _from_zero(ys, "south" in self.origin)
        return list(zip(xs, ys, strict=True))


def _from_zero(values: list[float], backward: bool) -> list[float]:
    start = max(values) if backward else min(values)
    return [abs(value - start) for value in values]
