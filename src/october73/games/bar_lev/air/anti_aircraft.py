"""7.10, 40.2: one shot by an air defence unit."""

from collections.abc import Sequence

from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air.aircraft import flying
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.state import State

KILLS = {"-": 0, "A": 0, "K/A": 1, "2K/A": 2}
_OUTCOMES = {
    "-": Outcome("-", "no effect", Tone.BAD),
    "A": Outcome("A", "abort", Tone.GOOD),
    "K/A": Outcome("K/A", "one destroyed, and the rest abort", Tone.GOOD),
    "2K/A": Outcome("2K/A", "two destroyed, and the rest abort", Tone.GOOD),
}


def ready(state: State, side: Side, front: Front) -> list[Unit]:
    units = state.on_front(state.kit.air_defence[side], front)
    return state.unmarked(units, m.NEUTRALIZED | m.ON_BRIDGE)


def guns_against(state: State, side: Side, front: Front) -> list[Unit]:
    """43.5: missiles never fire at helicopters."""
    return [unit for unit in ready(state, ENEMY[side], front) if not state.kit.counters[unit].range]


def _modifiers(state: State, unit: Unit, hex_: Place) -> list[Term]:
    counter, values, own = state.kit.counters[unit], state.kit.values, state.where[unit]
    terms = []
    if counter.range and own == hex_:
        terms.append(Term("A missile fired into its own hex", values.own_hex_modifier))
    if counter.range and flying(state, own, ENEMY[counter.side], m.SHRIKE):
        terms.append(Term("Under Shrike attack", values.shrike_modifier))
    return terms


def results(state: State, unit: Unit, hex_: Place) -> Sequence[str]:
    """For each face of the die."""
    table, shift = (
        state.kit.tables.anti_aircraft,
        sum(t.value for t in _modifiers(state, unit, hex_)),
    )
    return table.faces(table.columns.index(state.kit.counters[unit].type), shift)


def forecast(state: State, unit: Unit, hex_: Place, rule: str) -> Forecast:
    faces = tuple([_OUTCOMES[code] for code in results(state, unit, hex_)])
    modifier = Tally("Added to the die", tuple(_modifiers(state, unit, hex_)))
    return Forecast(
        f"{state.name(unit)} fires into {state.label(hex_)}",
        rule,
        faces,
        "",
        (modifier,),
        side=state.kit.counters[unit].side,
    )
