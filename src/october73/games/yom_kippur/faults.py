"""Positions that play can never lead to. These guard saved games, puzzles and the test suite."""

from collections.abc import Iterator

from october73.engine.terms import Place, Unit
from october73.games.yom_kippur.counters import AIRCRAFT, Going, Kind
from october73.games.yom_kippur.marks import CAME_BY_ROAD, LANDED, PACKED, SUGGESTED
from october73.games.yom_kippur.state import State


def faults(state: State) -> Iterator[str]:
    kit = state.kit
    for place, stack in state.stacks.items():
        if place < kit.board.size:
            yield from _stacking(state, place)
        for unit in stack:
            if not _belongs(state, unit, place):
                yield f"{kit.counters[unit].id} cannot be in {state.label(place)}"
            if state.marks[unit] and not _marks_fit(state, unit):
                yield f"{kit.counters[unit].id} has a mark that it cannot have"
    for unit, other in kit.alternates.items():
        if unit < other and len(state.on_map([unit, other])) == 2:
            yield f"both counters of {state.name(unit)} are on the map"
    moving = [unit for unit, _ in state.flights] + ([state.mover.unit] if state.mover else [])
    if state.on_map(moving) != moving or not all(kit.counters[unit].mf for unit in moving):
        yield "a unit is part way through a move that it cannot make"


def _stacking(state: State, hex_: Place) -> Iterator[str]:
    counters = [state.kit.counters[unit] for unit in state.land_units(hex_)]
    label, limit = state.label(hex_), state.kit.values.stacking_limit
    if len({counter.side for counter in counters}) > 1:
        yield f"both sides have units in {label}"
    if sum(counter.is_brigade for counter in counters) > limit:
        yield f"{label} holds more than {limit} brigades"
    if sum(counter.kind is Kind.SAM for counter in counters) > 1:
        yield f"{label} holds two SAMs"


def _belongs(state: State, unit: Unit, place: Place) -> bool:
    kit = state.kit
    counter = kit.counters[unit]
    if place in (state.rules.out_of_play, kit.to_come, kit.eliminated):
        return True
    if place == kit.base(unit):
        return True
    if counter.kind in AIRCRAFT:
        return place < kit.board.size
    if counter.kind is Kind.BRIDGE:
        return kit.span(unit, place) is not None
    if state.marks[unit] & SUGGESTED:
        return unit in kit.postings and place in kit.postings[unit].zone
    return (
        place in kit.theatre.land
        or place in kit.theatre.ways_out(counter.going)
        or (place in kit.theatre.water and counter.going is Going.MARINE)
    )


def _marks_fit(state: State, unit: Unit) -> bool:
    marks, counter = state.marks[unit], state.kit.counters[unit]
    on_map = bool(state.on_map([unit]))
    return (
        (not marks & PACKED or (counter.kind is Kind.SAM and on_map))
        and (not marks & (LANDED | SUGGESTED) or (counter.is_land and on_map))
        and (not marks & CAME_BY_ROAD or unit in state.kit.alternates)
    )
