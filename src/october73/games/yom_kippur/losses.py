"""I.3, N.2: reduction, shock and elimination."""

from october73.engine.terms import ISRAEL, Unit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import REDUCED, SHOCKED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import KILLS

_ONE_SIDED = (Kind.HELICOPTER, Kind.BRIDGE)


def reduce(state: State, unit: Unit, rule: str) -> None:
    if state.marks[unit] & REDUCED or state.kit.counters[unit].kind in _ONE_SIDED:
        eliminate(state, unit, rule)
    else:
        state.marks[unit] |= REDUCED
        state.tell("loss", f"{state.name(unit)} is reduced.", rule, [unit], [state.where[unit]])


def shock(state: State, unit: Unit, rule: str) -> None:
    state.marks[unit] |= SHOCKED
    state.tell("mark", f"{state.name(unit)} is shocked.", rule, [unit], [state.where[unit]])


def eliminate(state: State, unit: Unit, rule: str) -> None:
    counter, place = state.kit.counters[unit], state.where[unit]
    if counter.side is ISRAEL and counter.kind not in (Kind.STRONGPOINT, Kind.HELICOPTER):
        state.tracks[KILLS.id] += 1
    state.put(unit, state.kit.eliminated)
    state.marks[unit] = 0
    state.tell("loss", f"{counter.name} is eliminated.", rule, [unit], [place])
    state.after_move(unit, (place, state.kit.eliminated))
