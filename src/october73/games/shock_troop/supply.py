"""6.0: supply."""

from october73.engine.terms import ISRAEL, Side, Unit
from october73.games.shock_troop.counters import ON_FOOT
from october73.games.shock_troop.marks import ENTERED
from october73.games.shock_troop.state import State


def supplied_hexes(state: State, side: Side) -> int:
    """The hexes in which a unit that is already there has a supply line."""
    theatre, values = state.kit.theatre, state.kit.values
    free_turns = values.israeli_supplied_turns if side is ISRAEL else values.arab_supplied_turns
    if state.turn <= free_turns:
        return theatre.standing[ON_FOOT]
    return state.supply_lines(side)


def in_supply(state: State, unit: Unit) -> bool:
    unit = state.hosts.get(unit, unit)
    if state.marks[unit] & ENTERED:
        return True
    return bool(supplied_hexes(state, state.side(unit)) >> state.where[unit] & 1)
