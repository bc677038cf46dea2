"""I.3: reduction and elimination."""

from october73.engine.terms import ISRAEL, Unit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import KILLS


def reduce(state: State, unit: Unit, rule: str) -> None:
    if state.marks[unit] & REDUCED:
        eliminate(state, unit, rule)
    else:
        state.marks[unit] |= REDUCED
        state.tell("loss", f"{state.name(unit)} is reduced.", rule, [unit], [state.where[unit]])


def eliminate(state: State, unit: Unit, rule: str) -> None:
    counter, place = state.kit.counters[unit], state.where[unit]
    if counter.side is ISRAEL and counter.kind is not Kind.STRONGPOINT:
        state.tracks[KILLS.id] += 1
    state.put(unit, state.kit.eliminated)
    state.marks[unit] = 0
    state.tell("loss", f"{counter.name} is eliminated.", rule, [unit], [place])
