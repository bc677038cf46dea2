"""How far things are, by the game's own movement costs."""

from functools import lru_cache

from october73.engine.flood import members
from october73.engine.paths import NEVER, SIXTHS
from october73.engine.tolls import Tolls
from october73.opponents.travel import FAR, Field


@lru_cache(maxsize=2048)
def field(tolls: Tolls, goal: int) -> Field:
    """The movement points from each hex to the nearest hex of a goal, ignoring the enemy."""
    points = [FAR] * len(tolls.into)
    for cost, wave in tolls.spread({0: goal}, NEVER, 0, 0, backward=True).items():
        for hex_ in members(wave):
            points[hex_] = cost / SIXTHS
    return points
