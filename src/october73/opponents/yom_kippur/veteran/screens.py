"""The hexes that are worth standing on or beside, for what that keeps the enemy from."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set

from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.state import State
from october73.opponents.travel import Field
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.outlook import crossings, field
from october73.opponents.yom_kippur.veteran import fronts
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, scorer

_NEAR = 10
"""A brigade this many movement points from a place is half as worth stopping."""


def landings(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]], weight: float
) -> dict[Place, float]:
    """G.4.b, G.5.b: each hex where an Israeli brigade could land next, and its share of the stake.

    No brigade lands on an enemy, and one that lands beside an enemy must attack it or die.
    """
    kit, found = state.kit, defaultdict[Place, float](float)
    never = (1 + stakes.weights.crossing_odds) ** -stakes.turns[ARAB]
    stake = weight * never * kit.values.west_of_canal_points
    for unit in kit.brigades[ISRAEL]:
        for hex_ in (hexes := crossings(kit).get(state.where[unit], ())):
            found[hex_] += stake / len(hexes)
    for bridge, far_bank in state.spans:  # an open bridge lets any number across
        comers = (
            u
            for u, hexes in moves.items()
            if state.where[u] in kit.theatre.east and far_bank in hexes
        )
        found[bridge] += stake * len(list(comers))
    return {hex_: stake for hex_, stake in found.items() if stake and hex_ in fronts.present(state)}


def openings(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]]
) -> dict[Place, float]:
    """The landings that Israel could threaten. Egypt must fill each, and cannot reach some."""
    kit, weights, left = state.kit, stakes.weights, stakes.turns[ISRAEL]
    if not left or fronts.present(state).isdisjoint(kit.theatre.west):
        return {}
    points = kit.values.west_of_canal_points * (1 + weights.crossing_odds) ** (1 - left)
    blockers = Counter(hex_ for hexes in moves.values() for hex_ in kit.theatre.west & hexes)
    return {
        hex_: points * (weights.watching + weights.blocking / (1 + blockers[hex_]) ** 2)
        for hex_ in frozenset[Place]().union(*crossings(kit).values())
        if not state.enemy_in(hex_, ISRAEL)
    }


def open_bridges(state: State, stakes: VeteranStakes) -> dict[Place, float]:
    """K: a brigade on or beside an unguarded bridge destroys it."""
    unguarded = (h for h in recruit.bridge_hexes(state) if not state.enemy_in(h, ISRAEL))
    return {hex_: stakes.prize(state, hex_) for hex_ in unguarded}


def enemy_roads(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]]
) -> dict[Place, float]:
    """H.1: the way that each Arab brigade would take towards each place where it scores."""
    kit, found = state.kit, defaultdict[Place, float](float)
    goals = {h for h in recruit.scoring_places(kit) if scorer(kit, h) is ARAB} | kit.theatre.exits
    for goal in sorted(fronts.present(state) & goals):
        distance = field(state, frozenset([goal]))
        for unit, hexes in moves.items():
            share = (
                stakes.weights.line
                * state.cf(unit)
                / (1 + (distance[state.where[unit]] / _NEAR) ** 2)
            )
            for hex_ in _downhill(state, distance, state.where[unit], hexes):
                found[hex_] += share
    return found


def _downhill(state: State, distance: Field, here: Place, within: Set[Place]) -> Iterator[Place]:
    steps = state.steps()[Going.LAND]
    while here in within:
        there = min([step[0] for step in steps[here]], key=distance.__getitem__, default=here)
        if distance[there] >= distance[here]:
            return
        yield (here := there)
