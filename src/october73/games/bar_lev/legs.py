"""One leg of a move, and all that it sets off."""

from itertools import pairwise

from october73.engine.decisions import Flow
from october73.engine.flood import bits
from october73.engine.terms import ARAB, Place, Unit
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


def overrun(march: March, hexes: list[Place]) -> list[Unit]:
    """7.10: the lone fixed missiles that a path passes."""
    neighbours, lone = march.state.kit.board.neighbours, march.lone_missiles
    return [lone[site] for site in lone if not set(neighbours[site]).isdisjoint(hexes)]


def make(march: March, leg: Leg, *, starts: bool) -> Flow[None]:
    state, side, unit = march.state, march.side, leg.mover.unit
    kit, counter = state.kit, state.kit.counters[unit]
    places = [kit.ways.place[spot] for spot in leg.spots]
    hexes = [place for place in places if place < kit.board.size]
    start, end, berth = places[0], places[-1], kit.ways.berth.get(leg.spots[-1], 0)
    bridges = crossed(state, leg.spots) if state.bridges else []
    missiles = overrun(march, hexes) if march.lone_missiles else []
    calls_un = march.calls_the_un(unit, end)
    is_plain = not (bridges or missiles or counter.is_headquarters)

    state.mover = None
    losses.destroy(state, missiles, "7.10")
    state.crossings += tuple([(unit, bridge) for bridge in bridges])
    state.tracks[SWIMMERS] += starts and leg.mover.swims
    if due := ops_due(state, leg):
        operations.spend(state, counter.army, due)
        state.tracks[HQ_HEXES[counter.army]] += due
    taken = _take(state, unit, hexes)
    if end < kit.board.size:
        state.send(unit, end, state.marks[unit] & ~m.BERTH | berth | m.MOVED)
        state.mover = None if leg.halts else leg.mover
    else:
        state.send(unit, end, m.MOVED | m.WAITING * (end != kit.west_exit))
    march.ways_out.pop(unit, None)
    if state.events is not None:
        _report(state, unit, places, taken)

    if side is ARAB:
        if start in state.presence and state.presence[start].is_lone_missile:
            losses.lose_exposed_missiles(state)
    elif march.alarms and any(map(march.raises_alarm, leg.spots[1:])):
        is_plain = False
        yield from reserves.answer_alarm(state, march.front, bits(hexes))
    if calls_un and supply.supplied_hexes(state, side) >> hexes[-1] & 1:
        yield from cease_fire.call_the_un(state, unit)
    state._march = march if is_plain else None


def _take(state: State, unit: Unit, hexes: list[Place]) -> list[Place]:
    """3.3. Returns the objectives that change hands."""
    side, objectives = state.kit.counters[unit].side, state.kit.theatre.objectives
    if state.marks[unit] & m.NEUTRALIZED:
        return []
    taken = [hex_ for hex_ in hexes if hex_ in objectives and state.holder(hex_) is not side]
    state.take(side, bits(hexes))
    return taken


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
