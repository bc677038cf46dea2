"""What tells, at the start of a player turn, how a game will end."""

from collections import defaultdict

from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import stakes
from october73.opponents.yom_kippur.outlook import field
from october73.opponents.yom_kippur.veteran import fronts
from october73.opponents.yom_kippur.veteran.stakes import scorer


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
        elif where[unit] in theatre.east or where[unit] >= kit.board.size:
            found["israelis in sinai" if to_crossing[where[unit]] else "israelis on the bank"] += 1
    for unit in _in_play(state, ARAB):
        found["arab strength"] += state.cf(unit)
        found["arabs east"] += where[unit] in theatre.east
    found["bridges"] = len(state.spans)
    found["sams"] = len(state.on_map(kit.sams))
    for side, sign in ((ISRAEL, 1), (ARAB, -1)):
        found["aircraft"] += sign * sum(where[u] != kit.eliminated for u in kit.aircraft[side])
    for hex_, points in stakes.scoring_places(kit).items():
        side = scorer(kit, hex_)
        distance, own = field(state, frozenset([hex_])), state.on_map(kit.brigades[side])
        near = sum(state.cf(u) / (1 + distance[where[u]]) for u in own) / points
        found[f"{side} pressure"] += points * near / (1 + near)
        found[f"{side} places"] += points * any(where[unit] == hex_ for unit in own)
    return found
