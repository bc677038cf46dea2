"""12.0, 21.0: the odds of direct fire."""

from collections.abc import Sequence
from dataclasses import replace

from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.terms import Unit
from october73.games.bar_lev import factors, losses
from october73.games.bar_lev.bombardment import DESTROYED, MISS
from october73.games.bar_lev.marks import ON_BRIDGE, UNCONTROLLED, UNSUPPLIED
from october73.games.bar_lev.state import State

_HQ_HIT = replace(DESTROYED, meaning="neutralized")
"""20.2: an HQ is never destroyed."""
_WEAKNESSES = (
    (UNSUPPLIED, ", out of supply"),
    (UNCONTROLLED, ", out of command"),
    (ON_BRIDGE, ", on a bridge"),
)


def column(state: State, attack: int, defence: int) -> int | None:
    """Rounded for the defender. None is worse than 1 to 2, the first column."""
    return min(attack // defence, state.kit.tables.best_odds) if attack * 2 >= defence else None


def strength(state: State, unit: Unit, *, rockets: bool) -> int:
    """21.0: rockets are used whenever they are allowed and stronger."""
    attack = factors.attack(state, unit)
    if rockets and state.kit.counters[unit].has_rockets:
        return max(attack, factors.bare_defence(state, unit))
    return attack


def _named(state: State, unit: Unit) -> str:
    """With the reasons why it counts for less than its counter shows."""
    name, marks = state.name(unit), state.marks[unit]
    return name + "".join([why for mark, why in _WEAKNESSES if marks & mark])


def forecast(
    state: State,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    rule: str,
    *,
    rockets: bool = False,
) -> Forecast | None:
    attack, defence = [], []
    for unit in firers:
        value = strength(state, unit, rockets=rockets)
        armed = rockets and value > factors.attack(state, unit)
        attack.append(Term(_named(state, unit) + ", with anti-tank rockets" * armed, value))
    for unit in targets:
        value, bare = factors.defence(state, unit), factors.bare_defence(state, unit)
        defence.append(Term(_named(state, unit), bare))
        defence += [Term("Its terrain", value - bare)] * (value > bare)
    tallies = [
        Tally("Attack", tuple(attack), factors.QUARTERS),
        Tally("Defence", tuple(defence), factors.QUARTERS),
    ]
    if (index := column(state, tallies[0].total, tallies[1].total)) is None:
        return None
    shift = 0
    if any(losses.is_shaken(state, unit) for unit in firers):
        shift = state.kit.values.broken_morale_modifier
        tallies.append(Tally("Added to the die", (Term("Broken morale", shift),)))
    table = state.kit.tables.direct_fire
    codes = table.faces(index, shift)
    counters = state.kit.counters
    hit = _HQ_HIT if all(counters[unit].is_headquarters for unit in targets) else DESTROYED
    faces = tuple([hit if code == hit.code else MISS for code in codes])
    return Forecast(
        f"Fire at {state.names(targets)}",
        rule,
        faces,
        table.columns[index],
        tuple(tallies),
        side=counters[firers[0]].side,
    )
