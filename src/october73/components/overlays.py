"""What a game can shade on its maps. Its `overlays.py` has a function `overlays(rules)`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Generic, TypeVar

from october73.engine.state import State
from october73.engine.terms import Place, Side

S = TypeVar("S", bound=State)

Shading = Iterable[Place] | Mapping[Place, str]
"""Hexes, perhaps with a few characters to print in each."""


class Theme(StrEnum):
    ZONES = "Zones of control"
    REACH = "Reach in one move"
    SUPPLY = "Supply"
    COMMAND = "Command"
    ARTILLERY = "Artillery range"
    AIR_DEFENCE = "Air defence cover"
    OBJECTIVES = "Objectives"


@dataclass(frozen=True)
class Overlay(Generic[S]):
    theme: Theme
    side: Side
    rule: str
    meaning: str
    shade: Callable[[S], Shading]
    """It is given a copy of the state, which it may change."""

    @property
    def id(self) -> str:
        return f"{self.side}-{self.theme.name.lower().replace('_', '-')}"

    def hexes(self, state: S) -> dict[Place, str]:
        shading = self.shade(state.copy())
        labelled = shading if isinstance(shading, Mapping) else dict.fromkeys(shading, "")
        size = state.rules.board.size
        return {place: labelled[place] for place in sorted(labelled) if place < size}


def for_each_side(
    theme: Theme, rule: str, meaning: str, shade: Callable[[Side, S], Shading]
) -> list[Overlay[S]]:
    return [Overlay(theme, side, rule, meaning, partial(shade, side)) for side in Side]


def counted(counts: Mapping[Place, int]) -> dict[Place, str]:
    return {hex_: str(count) for hex_, count in counts.items()}
