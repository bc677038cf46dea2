"""B: the calendar's reinforcements."""

from october73.engine.terms import Side, Unit
from october73.games.yom_kippur.counters import PARATROOPS, Kind
from october73.games.yom_kippur.marks import CAME_BY_ROAD, DUE, MOVED, RETURNING
from october73.games.yom_kippur.state import State


def arrive(state: State, side: Side) -> None:
    kit = state.kit
    for unit in state.at(kit.to_come):
        posting, counter = kit.postings.get(unit), kit.counters[unit]
        if posting and counter.side is side and posting.turn <= state.turn:
            muster(state, unit, first_time=True)
            state.tell("arrive", f"{counter.name} arrives.", "B.B", [unit])


def muster(state: State, unit: Unit, *, first_time: bool) -> None:
    kit, counter = state.kit, state.kit.counters[unit]
    state.put(unit, kit.base(unit))
    if not counter.is_brigade or (first_time and counter.kind in PARATROOPS):
        return
    if counter.side not in kit.delaying_sides:
        state.marks[unit] |= DUE
    elif not first_time:
        state.marks[unit] |= RETURNING


def may_enter_by_road(state: State, unit: Unit) -> bool:
    """O.1: an Israeli paratroop brigade that first comes by road does so mechanised."""
    counter, marks = state.kit.counters[unit], state.marks[unit]
    if marks & MOVED or counter.kind is Kind.HELICOPTER:
        return False
    on_foot = unit in state.kit.alternates and counter.kind is Kind.PARATROOP
    return not on_foot or bool(marks & (DUE | RETURNING))


def may_drop(state: State, unit: Unit) -> bool:
    """O.1: whether a unit in reserve is a foot paratroop brigade that has never been in play."""
    kind = state.kit.counters[unit].kind
    return kind is Kind.PARATROOP and not state.marks[unit] & (DUE | RETURNING)


def leave_reserve(state: State, unit: Unit) -> list[Unit]:
    """Commit a unit to the map. Returns its other counter, if that is now set aside."""
    state.marks[unit] &= ~(DUE | RETURNING)
    if state.kit.counters[unit].kind is Kind.MECHANISED_PARATROOP:
        state.marks[unit] |= CAME_BY_ROAD
    set_aside = other_counter(state, unit)
    for other in set_aside:
        state.put(other, state.rules.out_of_play)
        state.marks[other] = 0
    return set_aside


def other_counter(state: State, unit: Unit) -> list[Unit]:
    """O.1: a paratroop brigade's second counter, for as long as both wait in the reserve."""
    other = state.kit.alternates.get(unit)
    return [other] if other is not None and state.where[other] == state.where[unit] else []
