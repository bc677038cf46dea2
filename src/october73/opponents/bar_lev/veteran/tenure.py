"""The odds that each objective will be Israel's in two turns, from the forces around it."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import exp, log1p
from operator import mul
from pathlib import Path
from typing import NamedTuple

from october73.engine.flood import members
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side
from october73.games.bar_lev import factors
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import Front
from october73.opponents.bar_lev.veteran.deployment import Deployment, Forces
from october73.opponents.weights import read_numbers

FILE = Path(__file__).with_name("tenure.csv")
"""A logistic regression: a row for each of the `Signs`, and a column for each front and holder."""

_BESIDE, _CLOSE, _NEAR, _FAR = range(4)
_RING_AT = [_BESIDE] * 2 + [_CLOSE] * 2 + [_NEAR] * 4 + [_FAR] * 5
"""By distance in hexes."""
_CANAL = 2
"""The hexes that it adds."""
_BATTALION = 3
_WEAK = 6 * factors.QUARTERS
"""43.7: a helicopter's load could overcome so small a defence."""


class Signs(NamedTuple):
    """Of an objective's fall. Strengths and days are logs, and a ring includes those within."""

    always: float
    garrison: float
    friends_close: float
    friends_near: float
    friends_far: float
    enemies_beside: float
    enemies_close: float
    enemies_near: float
    enemies_far: float
    friends_in_all: float
    enemies_in_all: float
    enemies_broken: float
    open_to_a_move: float
    open_to_helicopters: float
    arab_ground: float
    fort: float
    works: float
    days: float
    days_for_works: float


@lru_cache(maxsize=4096)
def _rings(kit: Kit, front: Front, hex_: Place) -> Sequence[tuple[Place, int]]:
    """The other objectives on which a stack bears, and the ring of each in which it stands."""
    bank = kit.theatre.bank
    distances = (
        (goal, kit.board.distance(hex_, goal) + _CANAL * (bank.get(hex_) != bank.get(goal)))
        for goal in members(kit.theatre.objectives_on(front) & ~(1 << hex_))
    )
    return [(goal, _RING_AT[hexes]) for goal, hexes in distances if hexes < len(_RING_AT)]


def _around(deployment: Deployment, forces: Forces) -> Mapping[Place, Sequence[float]]:
    kit, front = deployment.kit, deployment.front
    found = {hex_: [0.0] * (_FAR + 1) for hex_ in members(kit.theatre.objectives_on(front))}
    for hex_, power, _ in forces.stacks:
        for goal, ring in _rings(kit, front, hex_):
            found[goal][ring] += power
    return found


def signs(deployment: Deployment) -> dict[Place, Signs]:
    theatre, days = deployment.kit.theatre, log1p(deployment.days_in_hand)
    forces = {ISRAEL: deployment.israel, ARAB: deployment.arabs}
    around = {side: _around(deployment, each) for side, each in forces.items()}
    garrisons = {hex_: defence for each in forces.values() for hex_, _, defence in each.stacks}

    def of(hex_: Place) -> Signs:
        side, garrison = deployment.holder(hex_), garrisons.get(hex_, 0)
        own, enemy = forces[side], forces[ENEMY[side]]
        _, *friends = _within(around[side][hex_])
        enemies = _within(around[ENEMY[side]][hex_])
        is_fort = hex_ in theatre.forts
        is_works = is_fort or hex_ in theatre.fortifications
        return Signs._make(
            [
                1,
                log1p(garrison / factors.QUARTERS / _BATTALION),
                *friends,
                *enemies,
                log1p(own.strength / _BATTALION),
                log1p(enemy.strength / _BATTALION),
                enemy.is_broken,
                enemies[_NEAR] * (not garrison and deployment.to_play is not side),
                enemy.has_helicopters and garrison < _WEAK and not days,
                theatre.arab_ground >> hex_ & 1,
                is_fort,
                is_works,
                days,
                days * is_works,
            ]
        )

    return {hex_: of(hex_) for hex_ in around[ISRAEL]}


def _within(rings: Sequence[float]) -> list[float]:
    return [log1p(power / _BATTALION) for power in accumulate(rings)]


@cache
def _coefficients(front: Front, holder: Side) -> list[float]:
    rows = read_numbers(FILE)
    return [rows[name][f"{front} {holder}"] for name in Signs._fields]


def tenure(deployment: Deployment) -> dict[Place, float]:
    found = dict[Place, float]()
    for hex_, each in signs(deployment).items():
        holder = deployment.holder(hex_)
        keeps = 1 / (1 + exp(sum(map(mul, each, _coefficients(deployment.front, holder)))))
        found[hex_] = keeps if holder is ISRAEL else 1 - keeps
    return found
