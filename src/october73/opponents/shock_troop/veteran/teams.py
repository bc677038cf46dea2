"""Israel's companies are planned for as the forces that they would move in."""

from collections.abc import Iterable

from october73.engine.terms import ISRAEL, Unit
from october73.games.shock_troop import stacking
from october73.games.shock_troop.marks import SPENT
from october73.games.shock_troop.state import State

Team = tuple[Unit, ...]


def teams(state: State, units: Iterable[Unit], *, singly: bool = False) -> dict[Unit, Team]:
    """By its first unit: like companies in a hex, as many as may stack. Arab units go singly."""
    kit, groups = state.kit, dict[object, list[Team]]()
    for unit in state.on_map(units):
        counter = kit.counters[unit]
        if singly or counter.side is not ISRAEL:
            groups[unit] = [(unit,)]
            continue
        kind = state.where[unit], counter.gait, counter.range, state.marks[unit] & SPENT
        parts = groups.setdefault(kind, [()])
        if stacking.misfits(kit, (*parts[-1], unit)):
            parts.append(())
        parts[-1] += (unit,)
    return {team[0]: team for parts in groups.values() for team in parts}
