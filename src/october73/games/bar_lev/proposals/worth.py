"""Rough measures of units and rolls, by which proposals are ranked."""

from collections.abc import Iterable

from october73.engine.forecast import Forecast
from october73.engine.terms import Unit
from october73.games.bar_lev.state import State

_EFFECT = {"D": 1.0, "N": 0.4}


def worth(state: State, units: Iterable[Unit]) -> float:
    """A garrison is weak, but the hex that it denies is not."""
    total, theatre = 0.0, state.kit.theatre
    for unit in units:
        total += 1 + max(state.kit.loss_points[unit], state.kit.counters[unit].attack)
        total += state.kit.counters[unit].defence / 3 + 2 * (
            state.where[unit] in theatre.objectives
        )
    return total


def effect(roll: Forecast | None) -> float:
    """The share of its target that a roll is expected to take out of the fight."""
    return sum(_EFFECT.get(face.code, 0) for face in roll.faces) / len(roll.faces) if roll else 0
