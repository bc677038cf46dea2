"""7.2: Israeli fire support."""

from collections.abc import Collection, Sequence

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import command, odds
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.marks import FIRED, FOUGHT, SPENT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.state import State


def _spotting(state: State, hex_: Place, side: Side) -> set[str]:
    return {state.kit.counters[unit].formation for unit in state.troops_beside(hex_, side)}


def is_spotted(state: State, unit: Unit, hex_: Place) -> bool:
    """7.2.2.A, 8.4: a unit of its formation, itself perhaps, is adjacent to the hex."""
    counter = state.kit.counters[unit]
    return counter.formation in _spotting(state, hex_, counter.side)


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
    guns = state.unmarked(kit.sps, FIRED | SPENT)
    able = set()
    for hex_ in targets if guns else ():
        spotting = _spotting(state, hex_, ISRAEL)
        spotted = [gun for gun in guns if kit.counters[gun].formation in spotting]
        able.update([gun for gun in spotted if in_range(state, gun, hex_)])
    for hex_ in targets if Type.ARMOUR in types else ():
        near = [tow for tow in state.hosts if state.where[tow] in kit.board.within(hex_, 2)]
        able.update([tow for tow in near if is_ready(state, tow) and in_range(state, tow, hex_)])
    return sorted(able)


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
