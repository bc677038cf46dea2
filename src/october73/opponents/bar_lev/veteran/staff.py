"""Spending operation points, on bridges, reserves and headquarters."""

from collections.abc import Iterable, Sequence

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import bridges, reserves
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.nations import SUEZ, Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import HQ_HEXES
from october73.opponents.bar_lev.veteran.forces import powers
from october73.opponents.bar_lev.veteran.stakes import Stakes

_AT_HAND = 3
"""A unit this many hexes from a bridge is taken to be waiting for it."""


def _home_bank(state: State, side: Side) -> list[Place]:
    """The hex of each fighting unit that has yet to cross."""
    kit = state.kit
    bank = kit.theatre.west if side is ARAB else kit.theatre.east
    troops = (
        u for u in kit.ground[side] if kit.counters[u].bulk and not kit.counters[u].amphibious
    )
    return [state.where[unit] for unit in troops if state.where[unit] in bank]


def _queue(state: State, waiting: list[Place], hex_: Place) -> float:
    """How many counters would wait for a bridge here, sharing them with the bridges near by."""
    disc = state.kit.theatre.disc
    return sum(
        1 / (1 + sum([disc(bridge, _AT_HAND) >> place & 1 for bridge in state.bridges]))
        for place in waiting
        if disc(hex_, _AT_HAND) >> place & 1
    )


def _wanted(stakes: Stakes, sites: Sequence[Place]) -> dict[Place, float]:
    """The sites that are worth a bridge, and by how much."""
    state, side, weights = stakes.state, stakes.side, stakes.weights
    if not sites or not bridges.can_afford(state, side):
        return {}
    is_first, waiting = not state.bridges, _home_bank(state, side)
    queues = {hex_: _queue(state, waiting, hex_) for hex_ in sites}
    disc = state.kit.theatre.disc
    return {
        hex_: queue
        for hex_, queue in queues.items()
        if queue >= weights.queue / 2
        or (queue and (is_first or not any(disc(hex_, _AT_HAND) >> b & 1 for b in state.bridges)))
    }


def bridge_sites(march: March, stakes: Stakes) -> dict[Place, float]:
    """What it is worth to gain the far bank beside each canal hex."""
    state, side = march.state, march.side
    if march.front is not SUEZ or (side is ISRAEL and state.bridges):
        return {}
    home = m.WEST if side is ARAB else m.EAST
    unbridged = sorted(state.kit.theatre.canal - state.bridges)
    sites = [hex_ for hex_ in unbridged if bridges.banks_held(state, side, hex_) & home]
    return dict.fromkeys(_wanted(stakes, sites), stakes.weights.bridge)


def bridge_to_build(stakes: Stakes, sites: Sequence[Place]) -> Place | None:
    wanted = _wanted(stakes, sites)
    return max(wanted, key=wanted.__getitem__, default=None)


def first_order(stakes: Stakes, decision: Decision, pace: Pace) -> Action | None:
    """Whatever should be done before any more units move."""
    state = stakes.state
    if brigades := decision.targets(v.REFORM):
        return decision.action(v.REFORM, brigades[0])
    if pace is Pace.IRREGULAR and stakes.side is ARAB:
        return None  # the commandos may yet open better sites
    if decision.targets(v.EFFORT) and state.on_front(state.kit.markers, SUEZ):
        return decision.action(v.EFFORT)
    if (site := bridge_to_build(stakes, decision.targets(v.BUILD))) is not None:
        return decision.action(v.BUILD, site)
    markers = [marker for marker in decision.targets(v.RELEASE) if _is_wanted(stakes, marker)]
    if not markers:
        return None

    def bargain(marker: Unit) -> float:
        power, marker_of = powers(state.kit), state.kit.marker_of
        strength = sum(power[unit] for unit, own in marker_of.items() if own == marker)
        markers_bought = 2 if state.kit.counters[marker].size == "brigade" else 1
        return markers_bought * strength / (reserves.cost(state, marker) + 0.1)

    return decision.action(v.RELEASE, max(markers, key=bargain))


def _is_wanted(stakes: Stakes, marker: Unit) -> bool:
    """Egypt's reserves would only lengthen the queues, until those have shortened."""
    state, army = stakes.state, stakes.state.kit.counters[marker].army
    if army is not Nation.EGYPT or not reserves.cost(state, marker):
        return True
    is_short = len(_home_bank(state, ARAB)) < stakes.weights.queue * len(state.bridges)
    return state.turn > 1 and is_short


def command_posts(stakes: Stakes, hq: Unit, spots: Iterable[Spot]) -> dict[Spot, float]:
    """20.0: what an HQ would command from each spot that no other does, less the points to pay."""
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    theatre, radius, here = kit.theatre, kit.values.command_radius, state.where[hq]
    others = theatre.always_commanded
    for other in state.unmarked(state.on_map(kit.headquarters), m.NEUTRALIZED):
        others |= theatre.disc(state.where[other], radius) if other != hq else 0
    troops = state.on_front(kit.ground[ARAB], stakes.front)
    line = bits(state.where[unit] for unit in troops if kit.counters[unit].bulk)
    in_reach = theatre.adjacency.flood(line, limit=_AT_HAND) & ~theatre.arab_home
    wards = [(hex_, prize) for hex_, prize in stakes.prizes.items() if in_reach >> hex_ & 1]
    wards += [(state.where[u], weights.command * stakes.worth(u)) for u in troops if u != hq]
    wards = [(hex_, worth) for hex_, worth in wards if not others >> hex_ & 1]
    paid = (
        radius if state.marks[hq] & m.NEUTRALIZED else state.tracks[HQ_HEXES[kit.counters[hq].army]]
    )

    def value(hex_: Place) -> float:
        if hex_ >= kit.board.size:
            return 0
        # Room to advance counts for a little.
        inner, outer = theatre.disc(hex_, radius - 1), theatre.disc(hex_, radius)
        gain = sum([w * (3 * (outer >> h & 1) + (inner >> h & 1)) / 4 for h, w in wards])
        return gain - weights.operation_point * max(kit.board.distance(here, hex_) - paid, 0)

    return {spot: value(kit.ways.place[spot]) for spot in spots}
