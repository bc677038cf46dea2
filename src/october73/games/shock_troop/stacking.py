"""4.0: stacking."""

from collections.abc import Collection

from october73.engine.flood import members
from october73.engine.terms import Place, Side, Unit
from october73.games.shock_troop.counters import ANTI_TANK, BATTALION, COMPANY
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.state import State


def misfits(kit: Kit, units: Collection[Unit]) -> list[Unit]:
    """Those of the units that would be party to a violation, if they all shared a hex."""
    counters, armies, bulk = kit.counters, set(), 0
    for unit in units:
        counter = counters[unit]
        if counter.is_troops:
            armies.add(counter.army)
            bulk += counter.bulk
    load = bulk % ANTI_TANK
    overloaded = load > kit.values.companies_in_a_hex and load != BATTALION
    if len(armies) > 1:
        return [unit for unit in units if counters[unit].is_troops]
    if not overloaded and bulk < 2 * ANTI_TANK:
        return []
    excess = (COMPANY, BATTALION) * overloaded + (ANTI_TANK,) * (bulk >= 2 * ANTI_TANK)
    return [unit for unit in units if counters[unit].bulk in excess]


def with_room(state: State, unit: Unit, hexes: int) -> int:
    """Those of the hexes where this unit could stand within the limits."""
    for hex_ in members(hexes & state.held(state.side(unit))):
        stack = state.stacks[hex_]
        if misfits(state.kit, stack if unit in stack else (*stack, unit)):
            hexes ^= 1 << hex_
    return hexes


def overstacked(state: State, side: Side) -> list[Place]:
    return [hex_ for hex_ in members(state.held(side)) if misfits(state.kit, state.at(hex_))]


def foreign(state: State, unit: Unit) -> int:
    """3.2.1, 4.3: the hexes that the other Arab nations hold."""
    counter = state.kit.counters[unit]
    return state.held(counter.side) ^ state.armies[counter.army]
