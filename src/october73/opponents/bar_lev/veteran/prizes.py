"""3.1, 3.2: the difference that it makes to hold each objective."""

from collections.abc import Mapping
from functools import lru_cache, partial
from math import hypot
from typing import NamedTuple

from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ENEMY, Place, Side
from october73.games.bar_lev import victory
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import Front
from october73.opponents.bar_lev.veteran.forces import nearness
from october73.opponents.bar_lev.veteran.weights import Weights

_LAST_GASP = 0.25
"""The objectives that could still change hands in the last turn."""
_COUP = 4
"""So many objectives could be seized in one turn, by helicopter or by passing through."""
_SPARE = 2
"""How many more a side makes for than it needs."""
_FRONTIER = 1 / 3
"""An objective is on the frontier if a side holds this share of those around it."""


def shortfall(condition: victory.Condition, held: int, doubt: float = 0) -> float:
    """How many more hexes a condition needs. With `doubt`, hexes to spare still count a little."""
    short = 0.0
    for hexes, needed in condition:
        gap = needed - (held & hexes).bit_count()
        short += gap if needed == hexes.bit_count() else (gap + hypot(gap, doubt)) / 2
    return short


class Prospect(NamedTuple):
    held: int
    """The set of the side's objectives."""
    turns: float
    days_in_hand: float
    lead: float
    """The log of the balance of forces: the weaker side's victory is further off than it looks."""


@lru_cache(maxsize=64)
def prizes(
    kit: Kit, side: Side, front: Front, prospect: Prospect, weights: Weights
) -> Mapping[Place, float]:
    held, turns, days_in_hand, lead = prospect
    slack = _LAST_GASP + weights.patience * turns
    point = weights.victory / (1 + weights.early_prize * turns)
    aims = [
        [_easiest(kit, side, held, holding) for holding in condition]
        for condition in victory.conditions(kit, side, front)
    ]

    def prospects(whose: Side, hexes: int, ground: float) -> float:
        conditions = aims if whose is side else victory.conditions(kit, whose, front)
        plain, decisive = (shortfall(each, hexes, min(slack, 2)) for each in conditions)
        nearer = min(plain, decisive)
        drift = weights.drift * turns * max(-lead if whose is side else lead, 0)
        ambition = weights.ambition if whose is side else 1
        hope = _hope(nearer + drift, slack) + ambition * _hope(decisive + drift, slack)
        return point * hope - ground * nearer

    def standing(hexes: int, is_home: bool) -> float:
        """One foothold is enough to deny the enemy, but every hex of one's own helps it."""
        enemy = prospects(ENEMY[side], ~hexes, weights.ground * is_home)
        return prospects(side, hexes, weights.ground) - weights.denial * enemy

    now, found = [standing(held, is_home) for is_home in (False, True)], dict[Place, float]()
    for hex_ in members(kit.theatre.objectives_on(front)):
        is_home = bool(kit.theatre.arab_ground >> hex_ & 1) == (side is ARAB)
        # One that lies deep in the enemy's ground would not be kept for long.
        tenure = 1 / (1 + weights.depth * _depth(kit, held, hex_) ** 2 * days_in_hand)
        found[hex_] = abs(standing(held ^ 1 << hex_, is_home) - now[is_home]) * tenure
        found[hex_] += weights.observation * min(turns, 1) * (hex_ in kit.theatre.hermon)
    return {hex_: prize for hex_, prize in found.items() if prize}


def _hope(short: float, slack: float) -> float:
    """The odds of making up a shortfall. The last few hexes can be taken all at once."""
    return (1 / (1 + short / slack) + max(1 - short / (_COUP + slack), 0)) / 2


def _easiest(kit: Kit, side: Side, held: int, holding: victory.Holding) -> victory.Holding:
    """Where some hexes out of many will do, a side makes for those nearest to its own country."""
    (hexes, needed), theatre = holding, kit.theatre
    home = theatre.arab_ground if side is ARAB else ~theatre.arab_ground
    lacking = sorted(members(hexes & ~held), key=partial(_support, kit, home), reverse=True)
    wanted = lacking[: max(needed + _SPARE - (hexes & held).bit_count(), 0)]
    return victory.Holding(hexes & held | bits(wanted), needed)


def _depth(kit: Kit, held: int, hex_: Place) -> float:
    return 0 if held >> hex_ & 1 else max(1 - _support(kit, held, hex_) / _FRONTIER, 0)


@lru_cache(maxsize=1024)
def _support(kit: Kit, held: int, hex_: Place) -> float:
    """The share of the objectives around a hex that a side holds."""
    shares = nearness(kit, hex_)
    around = {other: shares.get(other, 0) ** 2 for other in kit.theatre.objectives - {hex_}}
    own = sum([share for other, share in around.items() if held >> other & 1])
    return own / (sum(around.values()) or 1)
