"""What fire is expected to do, read from the game's own tables."""

from collections.abc import Callable
from functools import lru_cache

from october73.engine.terms import Unit
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tables import Graded

_GRAIN = 16
_ROUNDING = 0.9
"""About what is left of a ratio once it is rounded for the defender."""

Curve = Callable[[float, float], float]
"""From the attack and the defence, the share of a stack that is destroyed."""


@lru_cache(maxsize=16)
def kill_chances(kit: Kit, shaken: bool) -> list[float]:
    """For each column of odds."""
    table, shift = kit.tables.direct_fire, shaken * kit.values.broken_morale_modifier
    return [table.faces(column, shift).count("D") / 6 for column in range(len(table.columns))]


@lru_cache(maxsize=16)
def curve(kit: Kit, shaken: bool) -> Curve:
    """The table without its steps, since fire can be divided among the units of a stack."""
    points = [
        (0.0, 0.0),
        *zip((0.5, *range(1, kit.tables.best_odds + 1)), kill_chances(kit, shaken), strict=True),
    ]

    def share(ratio: float) -> float:
        return max(
            low + (high - low) * (ratio - a) / (b - a)
            for a, low in points
            for b, high in points
            if a <= ratio <= b and a < b
        )

    last = int(kit.tables.best_odds * _GRAIN / _ROUNDING)
    shares = [share(_ROUNDING * step / _GRAIN) for step in range(last)] + [points[-1][1]]

    def destroyed(attack: float, defence: float) -> float:
        step = int(_GRAIN * attack / defence + 0.5)
        return shares[step if step < last else last]

    return destroyed


def hit_chances(state: State, table: Graded, column: int, target: Unit) -> tuple[float, float]:
    """7.5, 41.0: that shells or bombs destroy a unit, and that they neutralize it."""
    kit, counter = state.kit, state.kit.counters[target]
    shift = kit.theatre.cover[counter.side][state.where[target]].against_shells.die_modifier
    if counter.is_tank and table is not kit.tables.ground_attack:
        shift += kit.values.artillery_modifier_against_tanks
    faces = table.table.faces(column, shift)
    return faces.count("D") / 6, faces.count("N") / 6
