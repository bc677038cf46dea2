"""3.1 to 3.3: victory on each front, and overall."""

from collections.abc import Collection

from october73.engine.forecast import Tally, Term
from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev.nations import FRONTS, GOLAN, Front
from october73.games.bar_lev.state import State

_LEVELS = "no victory", "victory", "decisive victory"


def level(state: State, side: Side, front: Front) -> int:
    """The points that a side earns on a front: 2 for a decisive victory, 1 for a victory."""
    theatre, values = state.kit.theatre, state.kit.values
    towns, villages, forts, fortifications = (
        frozenset(hex_ for hex_ in hexes if theatre.front[hex_] is front)
        for hexes in (theatre.towns, theatre.villages, theatre.forts, theatre.fortifications)
    )

    def held(hexes: Collection[Place]) -> int:
        return sum(state.holder(hex_) is side for hex_ in hexes)

    def holds(hexes: Collection[Place]) -> bool:
        return held(hexes) == len(hexes)

    places, syria = towns | villages, theatre.syria
    if (front, side) == (GOLAN, ARAB):
        decisive = holds(places)
        gains = held((towns - syria) | forts) >= values.israeli_places_for_syrian_victory
        plain = holds(places & syria) and gains
    elif front is GOLAN:
        decisive = holds(places | fortifications)
        gains = held(fortifications) >= values.fortifications_for_israeli_victory
        plain = holds(places - syria) and gains
    elif side is ARAB:
        decisive, plain = holds(towns | forts), holds(forts)
    else:
        decisive = (
            held(forts) >= values.forts_for_israeli_decisive_victory
            and holds(villages & theatre.east)
            and held(towns & theatre.west) >= values.west_bank_towns_for_israeli_decisive_victory
        )
        plain = holds(forts | (villages & theatre.east))
    return 2 if decisive else int(plain)


def score(state: State) -> Score:
    names, points = state.rules.side_names, {}
    for side in (ISRAEL, ARAB):
        levels = {front: level(state, side, front) for front in state.kit.fronts}
        terms = (Term(f"{FRONTS[front]} front: {_LEVELS[n]}", n) for front, n in levels.items())
        points[side] = Tally(names[side], tuple(terms))
    israel, arab = points[ISRAEL].total, points[ARAB].total
    winner = ISRAEL if israel > arab else ARAB if arab > israel else None
    tally = f"{max(israel, arab)} to {min(israel, arab)}"
    verdict = f"Victory for {names[winner]}, {tally}" if winner else "A draw"
    return Score(points, Result(winner, israel - arab, verdict), "3.3")
