"""The hexes that are worth standing on or beside, for what that keeps the enemy from."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from math import exp

from october73.engine.paths import OCCUPIED, SIXTHS, path, search
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur import airborne
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.state import State
from october73.opponents.travel import FAR
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.outlook import crossings
from october73.opponents.yom_kippur.veteran import fronts
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, scorer

_NEAR = 6
"""The movement points over which a brigade's threat to a place fades."""
_FORCE = 6
"""So much strength close by makes a way half as urgent as any."""
_WAYS = 4
_GATES = 2
"""Ways to one place may share the hexes this near it."""
_FEINT_TURNS = 6
"""With more turns left than this, Israel has too few brigades to spare any for the bank."""

Stretch = frozenset[Place]
"""Hexes along a way. A zone of control over any of them bars it."""


def _at_stake(state: State, stakes: VeteranStakes) -> float:
    """In stopping one brigade's crossing now, when it may yet cross later."""
    never = (1 + stakes.weights.crossing_odds) ** -stakes.turns[ARAB]
    return float(never * state.kit.values.west_of_canal_points)


def landings(state: State, stakes: VeteranStakes) -> dict[Place, float]:
    """G.4.b, G.5.b: each hex where an Israeli brigade could land next, and its share of the stake.

    No brigade lands on an enemy, and one that lands beside an enemy must attack it or die.
    """
    kit, found, stake = state.kit, defaultdict[Place, float](float), _at_stake(state, stakes)
    for unit in state.in_front(kit.brigades[ISRAEL]):
        for hex_ in (hexes := crossings(kit, kit.counters[unit].mf).get(state.where[unit], ())):
            found[hex_] += stake / len(hexes)
    return found


def bridge_traffic(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]]
) -> dict[Place, float]:
    """G.4.b: an open bridge lets any number across."""
    east = [hexes for unit, hexes in moves.items() if state.where[unit] in state.kit.theatre.east]
    comers = {bridge: sum(far_bank in hexes for hexes in east) for bridge, far_bank in state.spans}
    return {
        bridge: number * _at_stake(state, stakes) for bridge, number in comers.items() if number
    }


def openness(state: State) -> dict[Place, float]:
    """For each crossing, from 1 to 0 as Egypt has more brigades near it than it has landings."""
    kit, blockers = state.kit, Counter[Place]()
    on_bridges = recruit.bridge_hexes(state)
    for unit in state.on_map(state.in_front(kit.brigades[ARAB])):
        here, mf = state.where[unit], kit.counters[unit].mf
        hexes = 2 * mf if here in kit.theatre.west else mf  # by road, or after a bridge
        if airborne.flies_by_helicopter(state, unit):
            hexes = kit.values.helicopter_range
        blockers.update(() if here in on_bridges else kit.board.within(here, hexes))
    return {
        bank: 1 / (1 + (sum([blockers[hex_] for hex_ in landings]) / len(landings) ** 2) ** 2)
        for bank, landings in _widest_crossings(kit).items()
        if not state.enemy_in(bank, ISRAEL)
    }


def _widest_crossings(kit: Kit) -> dict[Place, frozenset[Place]]:
    return crossings(kit, max((kit.counters[unit].mf for unit in kit.brigades[ISRAEL]), default=0))


def openings(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]]
) -> dict[Place, float]:
    """The landings that Israel could threaten. Egypt must fill each, and cannot reach some."""
    kit, weights, left = state.kit, stakes.weights, stakes.turns[ISRAEL]
    if not 0 < left <= _FEINT_TURNS or fronts.present(state).isdisjoint(kit.theatre.west):
        return {}
    points = kit.values.west_of_canal_points / left**1.5  # the last try counts most
    blockers = Counter(hex_ for hexes in moves.values() for hex_ in kit.theatre.west & hexes)
    return {
        hex_: points * (weights.watching + weights.blocking / (1 + blockers[hex_]) ** 2)
        for hex_ in frozenset[Place]().union(*_widest_crossings(kit).values())
        if not state.enemy_in(hex_, ISRAEL)
    }


def open_bridges(state: State, stakes: VeteranStakes) -> dict[Place, float]:
    """K: a brigade on or beside an unguarded bridge destroys it."""
    unguarded = (h for h in recruit.bridge_hexes(state) if not state.enemy_in(h, ISRAEL))
    return {hex_: stakes.prize(state, hex_) for hex_ in unguarded}


def enemy_roads(
    state: State, stakes: VeteranStakes, moves: Mapping[Unit, Set[Place]]
) -> dict[Stretch, float]:
    """H.1: the ways to where the Arabs score. Each is worth barring, and more so far forward."""
    kit, found = state.kit, defaultdict[Stretch, float](float)
    goals = {h: n for h, n in recruit.scoring_places(kit).items() if scorer(kit, h) is ARAB}
    goals |= dict.fromkeys(kit.theatre.exits, kit.values.exit_points)
    in_reach = set[Place]().union(*moves.values())
    for goal in sorted(goals.keys() & fronts.present(state)):
        for way, urgency in _ways(state, goal, list(moves)):
            soon = [hex_ for hex_ in way if hex_ in in_reach]
            for stretch in (soon, soon[: len(soon) // 2]):
                found[frozenset(stretch)] += stakes.weights.line * goals[goal] * urgency
    return found


def _ways(state: State, goal: Place, enemies: list[Unit]) -> Iterator[tuple[list[Place], float]]:
    """The shortest way from any enemy to a goal, then the shortest that avoids it, and so on."""
    steps, used = state.steps()[Going.LAND], [0] * len(state.kit.board.labels)
    gates, starts = state.kit.board.within(goal, _GATES), {state.where[unit] for unit in enemies}
    for _ in range(_WAYS):
        reach = search(steps, goal, 2 * _NEAR * SIXTHS, used, zoc_halts=False)
        gaps = {hex_: reach[hex_][0] / SIXTHS for hex_ in starts if hex_ in reach}
        if not gaps:
            return
        start = min(gaps, key=lambda hex_: (gaps[hex_], hex_))
        way = [hex_ for hex_ in path(reach, start)[-2::-1] if hex_ not in gates]
        near = sum(state.cf(u) * exp(-gaps.get(state.where[u], FAR) / _NEAR) for u in enemies)
        yield way, near / (near + _FORCE)
        if not way:  # it is at the gates already
            starts.remove(start)
        for hex_ in way:
            used[hex_] = OCCUPIED
