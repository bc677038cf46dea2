"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict

from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import stakes
from october73.opponents.yom_kippur.outlook import field
from october73.opponents.yom_kippur.veteran import fronts
from october73.opponents.yom_kippur.veteran.stakes import scorer

_GARRISON = 1
"""The strength that a place is likely to find for its defence, beyond what is near it now."""


def _in_play(state: State, side: Side) -> list[Unit]:
    """With those still to come, so that an arrival is no news. A spare counter is left out."""
    kit, where = state.kit, state.where
    gone = kit.eliminated, kit.coast_exit, state.rules.out_of_play
    spare = {max(pair) for pair in kit.alternates.items() if where[pair[0]] == where[pair[1]]}
    return [unit for unit in kit.brigades[side] if where[unit] not in gone and unit not in spare]


def features(state: State) -> dict[str, float]:
    kit, theatre, where = state.kit, state.kit.theatre, state.where
    found = defaultdict[str, float](float)
    found["constant"] = 1
    found["israel to play"] = state.rules.sequence[state.phase].side is ISRAEL
    found["margin"] = state.rules.score(state).result.margin
    to_crossing = fronts.to_crossing(kit)
    for unit in _in_play(state, ISRAEL):
        found["israeli strength"] += state.cf(unit)
        found["israeli reduced"] += bool(state.marks[unit] & REDUCED)
        if where[unit] in theatre.west:
            found["israelis west"] += 1
        else:
            found["israelis to cross"] += 1
            found["israelis near the bank"] += to_crossing[where[unit]] <= 2 * kit.counters[unit].mf
            found["israelis on the bank"] += not to_crossing[where[unit]]
    for unit in _in_play(state, ARAB):
        found["arab strength"] += state.cf(unit)
        found["arabs east"] += where[unit] in theatre.east
        found["arabs west"] += where[unit] in theatre.west
    found["bridges"] = len(state.spans)
    found["air power"] = -len(state.on_map(kit.sams))
    for side, sign in ((ISRAEL, 1), (ARAB, -1)):
        found["air power"] += sign * sum(where[u] != kit.eliminated for u in kit.aircraft[side])
    for hex_, points in stakes.scoring_places(kit).items():
        side = scorer(kit, hex_)
        own, other = (_bearing(state, each, hex_) for each in (side, ENEMY[side]))
        found[f"{side} pressure"] += points * own / (_GARRISON + own + other)
        found[f"{side} places"] += points * state.enemy_in(hex_, ENEMY[side])
    return found


def _bearing(state: State, side: Side, hex_: Place) -> float:
    """The side's strength that bears on a hex, the nearer the more."""
    distance, brigades = field(state, frozenset([hex_])), state.on_map(state.kit.brigades[side])
    return sum(state.cf(unit) / (1 + distance[state.where[unit]]) ** 2 for unit in brigades)
