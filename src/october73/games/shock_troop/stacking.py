"""4.0: stacking."""

from collections.abc import Iterable

from october73.engine.flood import bits, members
from october73.engine.terms import Place, Side, Unit
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.state import State


def misfits(kit: Kit, units: Iterable[Unit]) -> list[Unit]:
    """Those of the units that would be party to a violation, if they all shared a hex."""
    counters, limit = kit.counters, kit.values.companies_in_a_hex
    troops = [unit for unit in units if counters[unit].is_troops]
    if len(troops) < 2:
        return []
    if len({counters[unit].army for unit in troops}) > 1:
        return troops
    anti_tank = [unit for unit in troops if counters[unit].is_anti_tank]
    others = [u for u in troops if not (counters[u].is_anti_tank or counters[u].is_slight)]
    load = sum([limit if counters[unit].is_battalion else 1 for unit in others])
    return sorted(anti_tank * (len(anti_tank) > 1) + others * (load > limit))


def with_room(state: State, unit: Unit, hexes: int) -> int:
    """Those of the hexes where this unit could stand within the limits."""
    full = (
        hex_
        for hex_ in members(hexes & state.held(state.side(unit)))
        if misfits(state.kit, {*state.at(hex_), unit})
    )
    return hexes & ~bits(full)


def overstacked(state: State, side: Side) -> list[Place]:
    return [hex_ for hex_ in members(state.held(side)) if misfits(state.kit, state.at(hex_))]


def foreign(state: State, unit: Unit) -> int:
    """3.2.1, 4.3: the hexes that the other Arab nations hold."""
    where, size = state.where, state.kit.board.size
    allies = state.kit.allies[state.kit.counters[unit].army]
    return bits([where[ally] for ally in allies if where[ally] < size])
