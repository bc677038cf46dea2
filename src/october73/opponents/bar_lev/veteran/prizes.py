"""3.1, 3.2: the difference that it makes to hold each objective."""

from collections.abc import Mapping
from functools import lru_cache
from math import hypot

from october73.engine.flood import members
from october73.engine.terms import ARAB, ENEMY, Place, Side
from october73.games.bar_lev import victory
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import Front
from october73.opponents.bar_lev.veteran.forces import nearness
from october73.opponents.bar_lev.veteran.weights import Weights

_LAST_GASP = 0.25
"""The objectives that could still change hands in the last turn."""
_FRONTIER = 1 / 3
"""An objective is on the frontier if a side holds this share of those around it."""


def shortfall(condition: victory.Condition, held: int, doubt: float = 0) -> float:
    """How many more hexes a condition needs. With `doubt`, hexes to spare still count a little."""
    short = 0.0
    for hexes, needed in condition:
        gap = needed - (held & hexes).bit_count()
        short += gap if needed == hexes.bit_count() else (gap + hypot(gap, doubt)) / 2
    return short


@lru_cache(maxsize=64)
def prizes(
    kit: Kit, side: Side, front: Front, held: int, turns: float, weights: Weights
) -> Mapping[Place, float]:
    """`held` is the set of the side's objectives, and `turns` are those that are left."""
    slack = _LAST_GASP + weights.patience * turns
    point = weights.victory / (1 + weights.early_prize * turns)

    def prospects(whose: Side, hexes: int, ground: float) -> float:
        conditions = victory.conditions(kit, whose, front)
        plain, decisive = (shortfall(each, hexes, min(slack, 2)) for each in conditions)
        nearer = min(plain, decisive)
        hope = 1 / (1 + nearer / slack) + weights.ambition / (1 + decisive / slack)
        return point * hope - ground * nearer

    def standing(hexes: int, is_home: bool) -> float:
        """One foothold is enough to deny the enemy, but every hex of one's own helps it."""
        enemy = prospects(ENEMY[side], ~hexes, weights.ground * is_home)
        return prospects(side, hexes, weights.ground) - weights.denial * enemy

    now, found = [standing(held, is_home) for is_home in (False, True)], dict[Place, float]()
    for hex_ in members(kit.theatre.objective_bits & kit.theatre.maps[front]):
        is_home = bool(kit.theatre.arab_ground >> hex_ & 1) == (side is ARAB)
        # One that lies deep in the enemy's ground would not be kept for long.
        tenure = 1 / (1 + weights.depth * _depth(kit, held, hex_) ** 2 * turns)
        found[hex_] = abs(standing(held ^ 1 << hex_, is_home) - now[is_home]) * tenure
        found[hex_] += weights.observation * min(turns, 1) * (hex_ in kit.theatre.hermon)
    return {hex_: prize for hex_, prize in found.items() if prize}


def _depth(kit: Kit, held: int, hex_: Place) -> float:
    if held >> hex_ & 1:
        return 0
    shares = nearness(kit, hex_)
    around = {other: shares.get(other, 0) ** 2 for other in kit.theatre.objectives - {hex_}}
    own = sum([share for other, share in around.items() if held >> other & 1])
    return max(1 - own / (sum(around.values()) or 1) / _FRONTIER, 0)
