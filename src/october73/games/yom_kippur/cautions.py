"""Where a result of the combat table will not do what its name says, told before the roll."""

from collections.abc import Iterator

from october73.engine.terms import Unit
from october73.games.yom_kippur.attack_groups import Combat
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import CROSSED, REDUCED
from october73.games.yom_kippur.retreats import retreat_paths
from october73.games.yom_kippur.state import State

_RETREATS = 1, 2, 3


def before(state: State, combat: Combat) -> Iterator[str]:
    for hex_ in sorted(combat.targets):
        for unit in state.land_units(hex_):
            yield from _for_defender(state, unit)
    if state.marked(combat.attackers, CROSSED):
        yield "Any result against the attacker eliminates the units that crossed."


def _for_defender(state: State, unit: Unit) -> Iterator[str]:
    name, kind = state.name(unit), state.kit.counters[unit].kind
    if kind not in (Kind.STRONGPOINT, Kind.SAM, Kind.HELICOPTER) and _has_a_way_out(state, unit):
        return
    if state.marks[unit] & REDUCED or kind is Kind.HELICOPTER:
        yield f"{name} cannot retreat: any result against it eliminates it."
    elif kind is Kind.STRONGPOINT:
        yield f"{name} is reduced by a retreat, and eliminated by a reduction."
    else:
        yield f"{name} cannot retreat, and would be reduced instead."


def _has_a_way_out(state: State, unit: Unit) -> bool:
    return any(retreat_paths(state, unit, length) for length in _RETREATS)
