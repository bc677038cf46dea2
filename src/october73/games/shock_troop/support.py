"""7.2: Israeli fire support."""

from collections.abc import Collection, Sequence

from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.shock_troop import command, odds
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.marks import FIRED, FOUGHT, SPENT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.state import State


def is_spotted(state: State, unit: Unit, hex_: Place) -> bool:
    """7.2.2.A, 8.4: a unit of its formation, itself perhaps, is adjacent to the hex."""
    counters = state.kit.counters
    beside = state.troops_beside(hex_, counters[unit].side)
    return any(counters[other].formation == counters[unit].formation for other in beside)


def in_range(state: State, unit: Unit, hex_: Place) -> bool:
    kit, own = state.kit, state.where[unit]
    if unit not in state.hosts:
        return kit.board.distance(own, hex_) <= kit.counters[unit].range
    ring = kit.theatre.ring
    empty = kit.theatre.clear & ~(state.held(ISRAEL) | state.barred(ISRAEL))
    return bool(ring[own] >> hex_ & 1 or ring[own] & ring[hex_] & empty)


def is_ready(state: State, unit: Unit) -> bool:
    """7.2.1, 10.1.2: a TOW has moved or attacked if its parent has."""
    marks = state.marks
    return not (marks[unit] & FIRED or marks[state.hosts.get(unit, unit)] & SPENT)


def _able(state: State, targets: Collection[Place], types: Sequence[Type]) -> list[Unit]:
    kit = state.kit
    return [
        unit
        for unit in state.on_map(kit.sps + kit.tows if Type.ARMOUR in types else kit.sps)
        if is_ready(state, unit)
        and any(
            in_range(state, unit, hex_) and (unit in state.hosts or is_spotted(state, unit, hex_))
            for hex_ in targets
        )
    ]


def for_attack(state: State, battle: Battle) -> list[Unit]:
    """The units that could support this attack, including any that already do."""
    if battle.side is ARAB:
        return []
    held = command.held_back(state)
    return [
        unit
        for unit in _able(state, [battle.hex], odds.types(state, battle))
        if unit not in battle.attackers and state.hosts.get(unit, unit) not in held
    ]


def for_defence(state: State, battle: Battle, type_: Type) -> list[Unit]:
    if battle.side is ISRAEL:
        return []
    targets = {state.where[unit] for unit in battle.attackers}
    return [unit for unit in _able(state, targets, [type_]) if unit not in battle.defenders]


def spend(state: State, units: Sequence[Unit]) -> None:
    """7.2.4.E. Firing also ends an SP unit's phase, but not that of a TOW's parent."""
    state.mark(units, FIRED)
    state.mark([unit for unit in units if unit not in state.hosts], FOUGHT)
