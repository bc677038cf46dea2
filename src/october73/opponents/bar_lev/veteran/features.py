"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, product
from math import log

from october73.engine.flood import members
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev import victory
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES
from october73.opponents.bar_lev.veteran.deployment import Deployment
from october73.opponents.bar_lev.veteran.forces import REMNANT, strength_in_all, turns_left
from october73.opponents.bar_lev.veteran.prizes import shortfall
from october73.opponents.bar_lev.veteran.tenure import tenure

_NEAR_MISS = 0.4
"""How much more a draw counts for the side that came nearer to winning it."""
_SIGNS = {ISRAEL: 1, ARAB: -1}


def _nearness(short: float) -> float:
    """1 for a victory, falling with each objective that it lacks."""
    return 1 / (1 + short / 2)


def outcome(state: State) -> float:
    kit, margin = state.kit, state.rules.score(state).result.margin

    def nearness(side: Side, front: Front) -> float:
        held, conditions = victory.held(state, side), victory.conditions(kit, side, front)
        return _nearness(min(shortfall(condition, held) for condition in conditions))

    israel, arab = (sum(nearness(side, front) for front in kit.fronts) for side in (ISRAEL, ARAB))
    return margin + _NEAR_MISS * (israel - arab)


def progress(state: State) -> float:
    """It never reaches 1 while the end depends on a die."""
    return (state.turn - 1) / max(state.turn - 1 + turns_left(state), 1)


def features(state: State) -> dict[str, float]:
    kit, margin = state.kit, state.rules.score(state).result.margin
    found = defaultdict[str, float](float, margin=margin)
    found["israel to play"] = state.rules.sequence[state.phase].side is ISRAEL
    for front in kit.fronts:
        found[front] = 1
        for name, value in _prospects(Deployment.of(state, front)).items():
            found[name] += value
        for side, sign in _SIGNS.items():
            nation, guns = army(side, front), state.on_front(kit.guns[side], front)
            is_broken, lost = state.tracks[BROKEN[nation]], state.tracks[LOSSES[nation]]
            found["strength"] += sign * log(strength_in_all(state, side, front) + REMNANT)
            found["guns"] += sign * log(len(guns) + 3)
            found[f"{side} morale lost"] += 1 if is_broken else lost / kit.morale[nation]
            found[f"{side} broken"] += is_broken
    return found


@lru_cache(maxsize=16)
def _prospects(deployment: Deployment) -> Mapping[str, float]:
    """How a front will stand in two turns. A trial changes only one, so the other is remembered."""
    front, israeli, found = deployment.front, tenure(deployment), defaultdict[str, float](float)
    arab = {hex_: 1 - odds for hex_, odds in israeli.items()}
    for side, sign in _SIGNS.items():
        plain, decisive = victory.conditions(deployment.kit, side, front)
        odds = israeli if side is ISRAEL else arab
        lacks = list(enumerate(shortfalls(plain, odds)))
        nearness = sum([p * _nearness(short) for short, p in lacks])
        found[f"{front} nearness"] += sign * (nearness + shortfalls(decisive, odds)[0])
        found["shortfall"] -= sign * sum([p * short for short, p in lacks])
    return found


def shortfalls(condition: victory.Condition, odds: Mapping[Place, float]) -> list[float]:
    """The odds of needing no more hexes, one more and so on, if each is held or lost by itself."""
    found = [1.0]
    for hexes, needed in condition:
        lost = [1.0]
        for held in map(odds.__getitem__, members(hexes)):
            lost = [same * held + fewer * (1 - held) for fewer, same in pairwise([0, *lost, 0])]
        enough = max(hexes.bit_count() - needed + 1, 0)
        before, short = found, [sum(lost[:enough]), *lost[enough:]]
        found = [0.0] * (len(before) + len(short) - 1)
        for (m, a), (n, b) in product(enumerate(before), enumerate(short)):
            found[m + n] += a * b
    return found
