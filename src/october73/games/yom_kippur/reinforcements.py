"""B: the calendar's reinforcements."""

from october73.engine.terms import Side, Unit
from october73.games.yom_kippur.counters import PARATROOPS, Kind
from october73.games.yom_kippur.marks import CAME_BY_ROAD, DUE
from october73.games.yom_kippur.state import State


def arrive(state: State, side: Side) -> None:
    kit = state.kit
    for unit in state.at(kit.to_come):
        posting, counter = kit.postings.get(unit), kit.counters[unit]
        if posting and counter.side is side and posting.turn <= state.turn:
            muster(state, unit, may_wait=counter.kind in PARATROOPS)
            state.tell("arrive", f"{counter.name} arrives.", "B.B", [unit])


def muster(state: State, unit: Unit, *, may_wait: bool) -> None:
    counter = state.kit.counters[unit]
    if counter.kind is Kind.AIRCRAFT:
        state.put(unit, state.kit.airfields[counter.side])
    else:
        state.put(unit, state.kit.reserve[counter.side])
        state.marks[unit] = 0 if may_wait else DUE


def may_enter_by_road(state: State, unit: Unit) -> bool:
    """O.1: an Israeli paratroop brigade that first comes by road does so mechanised."""
    on_foot = unit in state.kit.alternates and state.kit.counters[unit].kind is Kind.PARATROOP
    return not on_foot or bool(state.marks[unit] & DUE)


def leave_reserve(state: State, unit: Unit) -> list[Unit]:
    """Commit a unit to the map. Returns its other counter, if that is now set aside."""
    state.marks[unit] &= ~DUE
    if state.kit.counters[unit].kind is Kind.MECHANISED_PARATROOP:
        state.marks[unit] |= CAME_BY_ROAD
    other = state.kit.alternates.get(unit)
    if other is None or state.where[other] != state.where[unit]:
        return []
    state.put(other, state.rules.out_of_play)
    return [other]
