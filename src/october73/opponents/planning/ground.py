"""What a doctrine tells the planner about one side's move."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from october73.engine.terms import Place, Unit

Stack = tuple[Unit, ...]
Attackers = tuple[tuple[Unit, Place], ...]
"""Each unit of an assault, and where it stands."""

BARRED = -1000.0
"""The value of what the rules forbid, such as too large a stack."""

FLANKS = 2
"""A stack with this many others beside it is part of a line."""


class Ground(ABC):
    """A plan is worth the sum of its posts, holds and strikes, and of the screen that it covers.

    Each term depends only on its arguments, so the planner remembers them, and a change of plan
    costs a few look-ups. All are in one coin, in which 1 is about a victory point or a weak unit.
    """

    posts: Mapping[Unit, Mapping[Place, float]]
    """Where each unit could end its move, and what draws it there. Its own place comes first."""
    neighbours: Sequence[Sequence[Place]]
    """For each place, those in which a friendly stack guards its flank."""
    approaches: Mapping[Place, Sequence[Place]]
    """For each enemy hex, the places from which it can be attacked."""
    prizes: Mapping[Place, float]
    """The most that `hold` can give for each place where it can be positive."""
    screen: Mapping[Any, float]
    """What it is worth to have each hex or road in some unit's `zone`. A second adds nothing."""
    comradeship: float = 0.5
    """About the most that a unit gains by standing with others. The search looks that much on."""

    @abstractmethod
    def strength(self, unit: Unit) -> float:
        """What it brings to an assault or a garrison; 0 if it joins neither."""

    @abstractmethod
    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        """What a stack gains by being here, less what the enemy's reply is expected to cost it."""

    @abstractmethod
    def strike(self, target: Place, attackers: Attackers) -> float:
        """The expected gain of an assault. One that is too weak must still grow with strength."""

    def zone(self, unit: Unit, place: Place) -> Iterable[Hashable]:
        return ()
