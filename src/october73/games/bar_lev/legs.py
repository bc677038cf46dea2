"""One leg of a move, and all that it sets off."""

from itertools import pairwise

from october73.engine.decisions import Flow
from october73.engine.flood import bits, members
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.bar_lev import cease_fire, losses, operations, reserves, supply
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March
from october73.games.bar_lev.routes import Leg, needs_ops
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import HQ_HEXES, SWIMMERS


def crossed(state: State, spots: list[Spot]) -> list[Place]:
    """9.1: the bridges that a path takes from one bank to the other."""
    ways = state.kit.ways
    return [
        ways.place[here]
        for here, there in pairwise(spots)
        if ways.berth.get(here, 0) & m.ON_BRIDGE and ways.bank(there) != ways.bank(here)
    ]


def ops_due(state: State, leg: Leg) -> int:
    """22.1: each point moves every HQ of its nation one hex, so it is paid only once."""
    unit = leg.mover.unit
    if not needs_ops(state, unit):
        return 0
    return max(leg.mover.hexes - state.tracks[HQ_HEXES[state.kit.counters[unit].army]], 0)


def overrun(march: March, trail: int) -> list[Unit]:
    """7.10: the lone fixed missiles that a path through this set of hexes passes."""
    around = march.state.kit.theatre.zone_bits[ISRAEL]
    return [unit for site, unit in march.lone_missiles.items() if around[site] & trail]


def make(march: March, leg: Leg, *, starts: bool) -> Flow[None]:
    state, side, unit = march.state, march.side, leg.mover.unit
    kit, counter = state.kit, state.kit.counters[unit]
    is_simple = max(leg.spots) < kit.board.size  # no berth and no box
    places = leg.spots if is_simple else [kit.ways.place[spot] for spot in leg.spots]
    hexes = places if is_simple else [place for place in places if place < kit.board.size]
    trail = bits(hexes)
    start, end, berth = places[0], places[-1], kit.ways.berth.get(leg.spots[-1], 0)
    bridges = [] if is_simple else crossed(state, leg.spots)
    missiles = overrun(march, trail) if march.lone_missiles else []
    calls_un = march.calls_the_un(unit, end)
    is_plain = not (bridges or missiles or counter.is_headquarters)

    state.mover = None
    if not is_plain:
        losses.destroy(state, missiles, "7.10")
        state.crossings += tuple([(unit, bridge) for bridge in bridges])
        _pay(state, leg)
    if starts and leg.mover.swims:
        state.tracks[SWIMMERS] += 1
    taken = _take(state, unit, trail)
    if end < kit.board.size:
        state.send(unit, end, state.marks[unit] & ~m.BERTH | berth | m.MOVED)
        is_spent = leg.mover.spent >= counter.move * SIXTHS
        state.mover = None if leg.halts or is_spent else leg.mover
    else:
        state.send(unit, end, m.MOVED | m.WAITING * (end != kit.west_exit))
    march.roster.moved(unit, end)
    if march.swimmers:
        march.swimming_roster.moved(unit, end)
    if not is_simple or start in kit.ways.waterside or end in kit.ways.waterside:
        march.works = None
    if state.events is not None:
        _report(state, unit, places, taken)

    if side is ARAB:
        if start in state.presence and state.presence[start].is_lone_missile:
            losses.lose_exposed_missiles(state)
    elif march.alarms & trail and any(map(march.raises_alarm, leg.spots[1:])):
        is_plain = False
        yield from reserves.answer_alarm(state, march.front, trail)
    if calls_un and supply.supplied_hexes(state, side) >> hexes[-1] & 1:
        yield from cease_fire.call_the_un(state, unit)
    state._march = march if is_plain else None


def _pay(state: State, leg: Leg) -> None:
    if due := ops_due(state, leg):
        army = state.kit.counters[leg.mover.unit].army
        operations.spend(state, army, due)
        state.tracks[HQ_HEXES[army]] += due


def _take(state: State, unit: Unit, trail: int) -> list[Place]:
    """3.3. Returns the objectives that change hands."""
    if state.marks[unit] & m.NEUTRALIZED:
        return []
    before = state.arab_held
    state.take(state.kit.counters[unit].side, trail)
    taken = (before ^ state.arab_held) & state.kit.theatre.objective_bits
    return list(members(taken)) if taken else []


def _report(state: State, unit: Unit, places: list[Place], taken: list[Place]) -> None:
    size, start, end = state.kit.board.size, places[0], places[-1]
    if end == state.kit.west_exit:
        text, rule = "leaves by the west edge", "3.0"
    elif end >= size:
        text, rule = f"goes to the {state.label(end)}", "25.0"
    elif start >= size:
        text, rule = f"enters at {state.label(places[1])} and moves to {state.label(end)}", "24.0"
    else:
        text, rule = f"moves from {state.label(start)} to {state.label(end)}", "8.0"
    if taken:
        text += f", taking {', '.join(map(state.label, taken))}"
    state.tell("move", f"{state.name(unit)} {text}.", rule, [unit], places)
