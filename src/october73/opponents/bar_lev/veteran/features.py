"""What tells, at the start of a player turn, how a game will end."""

from math import log

from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.bar_lev import victory
from october73.games.bar_lev.marks import NEUTRALIZED, UNCONTROLLED, UNSUPPLIED
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES
from october73.opponents.bar_lev.veteran.forces import REMNANT, powers, strength_in_all, turns_left
from october73.opponents.bar_lev.veteran.prizes import shortfall

_NEAR_MISS = 0.4
"""How much more a draw counts for the side that came nearer to winning it."""


def _nearness(state: State, side: Side, front: Front) -> float:
    """1 for a victory, falling with each objective that it lacks."""
    held, conditions = victory.held(state, side), victory.conditions(state.kit, side, front)
    return 1 / (1 + min(shortfall(condition, held) for condition in conditions) / 2)


def outcome(state: State) -> float:
    margin = state.rules.score(state).result.margin
    lead = sum(_nearness(state, ISRAEL, f) - _nearness(state, ARAB, f) for f in state.kit.fronts)
    return margin + _NEAR_MISS * lead


def progress(state: State) -> float:
    """It never reaches 1 while the end depends on a die."""
    return (state.turn - 1) / max(state.turn - 1 + turns_left(state), 1)


def features(state: State) -> dict[str, float]:
    kit, power = state.kit, powers(state.kit)
    found = {"margin": float(state.rules.score(state).result.margin)}
    found["israel to play"] = state.rules.sequence[state.phase].side is ISRAEL
    for front in kit.fronts:
        found[front] = 1
        for side, sign in ((ISRAEL, 1), (ARAB, -1)):
            nation, troops = army(side, front), state.on_front(kit.ground[side], front)
            strength = strength_in_all(state, side, front)
            halved = state.marked(troops, UNSUPPLIED | UNCONTROLLED | NEUTRALIZED)
            guns = sum(kit.counters[unit].is_artillery for unit in troops)
            lost = min(state.tracks[LOSSES[nation]] / kit.morale[nation], 1)
            terms = {
                f"{front} strength": log(strength + REMNANT),
                f"{front} nearness": _nearness(state, side, front),
                "hampered": sum(power[unit] for unit in halved) / (strength + REMNANT),
                "guns": log(guns + 3),
                "morale lost": 1 if state.tracks[BROKEN[nation]] else lost,
            }
            for name, value in terms.items():
                found[name] = found.get(name, 0) + sign * value
    return found
