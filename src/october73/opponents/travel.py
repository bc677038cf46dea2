"""How far every place lies from a goal, by the steps that a game's own rules allow."""

from collections.abc import Iterable, Sequence

from october73.engine.paths import NEVER, SIXTHS, Steps, search
from october73.engine.terms import Place

FAR = 999.0
"""The distance of a place with no way to the goal."""

Field = Sequence[float]
"""For each place, the movement points between it and the nearest hex of a goal."""


def distances(steps: Steps, goal: Iterable[Place], hazard: Sequence[int] | None = None) -> Field:
    """Round the enemy if a hazard is given. It measures outward, which is near enough."""
    source = Place(len(steps))  # an extra place, one free step from every hex of the goal
    outward = [*steps, [(hex_, 0, 0) for hex_ in sorted(goal)]]
    reach = search(outward, source, NEVER - 1, hazard or bytes(len(outward)), zoc_halts=False)
    field = [FAR] * len(outward)
    for place, (cost, _) in reach.items():
        field[place] = cost / SIXTHS
    return field
