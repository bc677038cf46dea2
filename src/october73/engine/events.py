"""What happened. The log and its animation are made from events alone."""

from typing import NamedTuple

from october73.engine.forecast import Forecast
from october73.engine.terms import Place, Side, Unit


class Event(NamedTuple):
    kind: str
    text: str
    rule: str = ""
    units: tuple[tuple[Unit, Place, int], ...] = ()
    """Each unit concerned, with its place and marks afterwards."""
    places: tuple[Place, ...] = ()
    """The path taken, or the hexes concerned."""
    die: int | None = None
    forecast: Forecast | None = None
    only_for: Side | None = None
    """Set on a sealed choice, which the other side must not learn of."""
