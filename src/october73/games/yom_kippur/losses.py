"""I.3, N.2: reduction, shock and elimination."""

from october73.engine.terms import ISRAEL, Unit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import REDUCED, SHOCKED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import KILLS

_ONE_SIDED = (Kind.HELICOPTER, Kind.BRIDGE)


def reduce(state: State, unit: Unit, rule: str, why: str = "") -> None:
    """`why` is for a loss that the last roll does not explain, such as "cannot retreat"."""
    if state.marks[unit] & REDUCED:
        eliminate(state, unit, rule, why or "is hit a second time")
    elif state.kit.counters[unit].kind in _ONE_SIDED:
        eliminate(state, unit, rule, why)
    else:
        state.marks[unit] |= REDUCED
        state.tell("loss", _loss(state, unit, "reduced", why), rule, [unit], [state.where[unit]])


def shock(state: State, unit: Unit, rule: str) -> None:
    state.marks[unit] |= SHOCKED
    text = f"{state.name(unit)} is shocked, and loses its next move."
    state.tell("mark", text, rule, [unit], [state.where[unit]])


def eliminate(state: State, unit: Unit, rule: str, why: str = "") -> None:
    counter, place = state.kit.counters[unit], state.where[unit]
    if counter.side is ISRAEL and counter.kind not in (Kind.STRONGPOINT, Kind.HELICOPTER):
        state.tracks[KILLS.id] += 1
    state.put(unit, state.kit.eliminated)
    state.marks[unit] = 0
    state.tell("loss", _loss(state, unit, "eliminated", why), rule, [unit], [place])
    state.after_move(unit, (place, state.kit.eliminated))


def _loss(state: State, unit: Unit, fate: str, why: str) -> str:
    return f"{state.name(unit)} {why}, and is {fate}." if why else f"{state.name(unit)} is {fate}."
