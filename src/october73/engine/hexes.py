"""Hex geometry. This is the only module that knows how columns are staggered.

Hexes have flat tops and stand in columns, and even columns sit half a hex lower::

     0101      0301
          0201
     0102      0302
          0202
"""

from dataclasses import dataclass
from math import sqrt

_COLUMN_SPACING = sqrt(3) / 2
_AXIAL_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # clockwise from north


@dataclass(frozen=True)
class Grid:
    """A rectangle of hexes, numbered from 0 down each column in turn."""

    columns: int
    rows: int

    @property
    def hexes(self) -> range:
        return range(self.columns * self.rows)

    def column(self, hex_: int) -> int:
        """The printed column number, from 1."""
        return hex_ // self.rows + 1

    def label(self, hex_: int) -> str:
        return f"{self.column(hex_):02}{hex_ % self.rows + 1:02}"

    def parse(self, label: str) -> int:
        """Read a printed number, with or without the leading zero that spreadsheets drop."""
        if label.isascii() and label.isdigit() and len(label) <= 4:
            column, row = divmod(int(label), 100)
            if 1 <= column <= self.columns and 1 <= row <= self.rows:
                return (column - 1) * self.rows + row - 1
        raise ValueError(f"{label!r} is not a hex from 0101 to {self.label(self.hexes[-1])}")

    def centre(self, hex_: int) -> tuple[float, float]:
        """Neighbouring centres lie 1 apart; y grows southward."""
        q, r = self._axial(hex_)
        return q * _COLUMN_SPACING, r + q / 2

    def neighbours(self, hex_: int) -> tuple[int, ...]:
        q, r = self._axial(hex_)
        around = (self._hex_at(q + dq, r + dr) for dq, dr in _AXIAL_DIRECTIONS)
        return tuple(neighbour for neighbour in around if neighbour is not None)

    def distance(self, a: int, b: int) -> int:
        (aq, ar), (bq, br) = self._axial(a), self._axial(b)
        dq, dr = aq - bq, ar - br
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def _axial(self, hex_: int) -> tuple[int, int]:
        column, row = divmod(hex_, self.rows)
        return column, row - column // 2

    def _hex_at(self, q: int, r: int) -> int | None:
        row = r + q // 2
        return q * self.rows + row if 0 <= q < self.columns and 0 <= row < self.rows else None
