"""The nouns that every other module uses."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NewType

Unit = NewType("Unit", int)
"""A counter, as an index into its scenario's counters."""

Place = NewType("Place", int)
"""A hex of any map, or an off-map box, as an index into its board."""

Json = dict[str, Any]


class Side(StrEnum):
    ISRAEL = "israel"
    ARAB = "arab"

    __repr__ = str.__repr__


ISRAEL, ARAB = Side.ISRAEL, Side.ARAB
ENEMY = {ISRAEL: ARAB, ARAB: ISRAEL}


class Source(StrEnum):
    """Where a value comes from."""

    PRINTED = "printed"
    HISTORICAL = "historical"
    RECONSTRUCTED = "reconstructed"


@dataclass(frozen=True)
class Colours:
    ground: str
    ink: str
    band: str


@dataclass(frozen=True, kw_only=True)
class Counter:
    """What any counter shows. Each game adds its own factors."""

    id: str
    name: str
    designation: str
    formation: str
    side: Side
    nation: str
    kind: str
    symbol: str
    size: str
    colours: Colours
    source: Source
    """Where its factors come from."""
    note: str = ""


@dataclass(frozen=True)
class Face:
    """The side of a counter that lies uppermost."""

    factors: str
    reduced: bool
    strengths: tuple[tuple[str, int], ...] = ()
    """Those of the factors that add up in a stack, by name."""
    allowance: int = 0
    """The movement allowance, where it is not among the factors."""


@dataclass(frozen=True)
class Mark:
    """Something that may be true of a unit, kept as one bit of its marks."""

    bit: int
    id: str
    title: str
    badge: str = ""
    """A few letters to show on the counter."""
    spent: bool = False
    """Whether the counter is dimmed, as one that has had its go."""
    harms: bool = False
    """Whether its badge is a warning."""


@dataclass(frozen=True)
class HexMarker:
    """Something that is true of a hex for now, shown there as a small badge."""

    title: str
    badge: str
    side: Side | None = None
    look: Literal["", "bridge", "ruin"] = ""
    """What else is drawn: a bridge across the hex, or a cross through what is printed there."""
