"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log

from october73.engine.flood import bits
from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.bar_lev import victory
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.marks import NEUTRALIZED, UNCONTROLLED, UNSUPPLIED
from october73.games.bar_lev.nations import GOLAN, Front, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES
from october73.opponents.bar_lev.veteran.forces import REMNANT, powers, strength_in_all, turns_left
from october73.opponents.bar_lev.veteran.prizes import shortfall

_NEAR_MISS = 0.4
"""How much more a draw counts for the side that came nearer to winning it."""
_FORWARD = 2


def _nearness(kit: Kit, held: int, side: Side, front: Front) -> float:
    """1 for a victory, falling with each objective that it lacks."""
    conditions = victory.conditions(kit, side, front)
    return 1 / (1 + min(shortfall(condition, held) for condition in conditions) / 2)


def outcome(state: State) -> float:
    kit, margin = state.kit, state.rules.score(state).result.margin
    israel, arab = (
        sum(_nearness(kit, victory.held(state, side), side, front) for front in kit.fronts)
        for side in (ISRAEL, ARAB)
    )
    return margin + _NEAR_MISS * (israel - arab)


def progress(state: State) -> float:
    """It never reaches 1 while the end depends on a die."""
    return (state.turn - 1) / max(state.turn - 1 + turns_left(state), 1)


def features(state: State) -> dict[str, float]:
    found = defaultdict[str, float](float, margin=state.rules.score(state).result.margin)
    found["israel to play"] = state.rules.sequence[state.phase].side is ISRAEL
    for side, sign in ((ISRAEL, 1), (ARAB, -1)):
        held = victory.held(state, side)
        for front in state.kit.fronts:
            plain, _ = victory.conditions(state.kit, side, front)
            found[front] = 1
            found[f"{front} nearness"] += sign * _nearness(state.kit, held, side, front)
            found[f"{side} shortfall at {front}"] = shortfall(plain, held)
            for name, value in _army(state, side, front).items():
                found[f"{side} {name}"] += value
    return found


@lru_cache(maxsize=16)
def _forward(kit: Kit, side: Side, front: Front) -> int:
    """Near the works that a side must take. By the enemy's units, it would reward their flight."""
    theatre = kit.theatre
    works = theatre.fortifications if (side, front) == (ISRAEL, GOLAN) else theatre.forts
    return theatre.adjacency.flood(bits(works), limit=_FORWARD)


def _army(state: State, side: Side, front: Front) -> dict[str, float]:
    kit, power, nation = state.kit, powers(state.kit), army(side, front)
    troops, whole = state.on_front(kit.ground[side], front), strength_in_all(state, side, front)
    is_broken = state.tracks[BROKEN[nation]]
    forward = _forward(kit, side, front)

    def share(units: Iterable[Unit]) -> float:
        return sum([power[unit] for unit in units]) / (whole + REMNANT)

    return {
        "strength": log(whole + REMNANT),
        "guns": log(sum([kit.counters[unit].is_artillery for unit in troops]) + 3),
        "morale lost": 1 if is_broken else state.tracks[LOSSES[nation]] / kit.morale[nation],
        "broken": is_broken,
        "hampered": share(state.marked(troops, UNSUPPLIED | UNCONTROLLED | NEUTRALIZED)),
        "forward": share(unit for unit in troops if forward >> state.where[unit] & 1),
    }
