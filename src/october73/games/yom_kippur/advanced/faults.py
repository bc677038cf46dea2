"""Positions that play of the advanced game can never lead to."""

from collections.abc import Iterator

from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.yom_kippur import faults as shared
from october73.games.yom_kippur.advanced.airlift import PASSENGERS
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.counters import Kind


def faults(state: AdvancedState) -> Iterator[str]:
    yield from shared.faults(state)
    yield from _borders(state)
    yield from _flights(state)
    if len(state.spans) < len(state.on_map(state.kit.bridges)):
        yield "two bridges share a hex"
    if not state.spans <= state.kit.theatre.crossable:
        yield "a bridge spans a hexside that cannot be bridged"


def _borders(state: AdvancedState) -> Iterator[str]:
    kit, closed = state.kit, state.off_limits(ISRAEL)
    for unit in state.on_map(kit.units[ISRAEL]):
        if state.where[unit] in closed and kit.counters[unit].is_land:
            yield f"{kit.counters[unit].id} is beyond a border that is closed to Israel"
    for unit in state.on_map(kit.units[ARAB]):
        if unit in kit.postings and kit.board.map_of(state.where[unit]) != kit.postings[unit].front:
            yield f"{kit.counters[unit].id} is not on its own front"


def _flights(state: AdvancedState) -> Iterator[str]:
    kit, limits = state.kit, (state.kit.more.raid_limit, state.kit.more.interceptor_limit)
    for side in Side:
        hexes = [state.where[unit] for unit in state.on_map(kit.aircraft[side])]
        if any(hexes.count(hex_) > max(limits) for hex_ in hexes):
            yield "too many aircraft share a hex"
    for unit, (_, _, carrier) in state.journeys.items():
        can_fly = kit.counters[unit].kind in (*PASSENGERS, Kind.HELICOPTER) and state.on_map([unit])
        if not state.is_over and not (can_fly and carrier in (None, *state.journeys)):
            yield f"{kit.counters[unit].id} is part way through a flight that it cannot make"
