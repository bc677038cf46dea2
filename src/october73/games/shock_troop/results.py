"""7.7, 7.8.6: applying a result, whether of a combat, a barrage or an air strike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import capture, casualties, retreats
from october73.games.shock_troop.counters import Counter, Kind
from october73.games.shock_troop.features import EMPLACEMENT_LOST, FORT_LOST
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import Result
from october73.games.shock_troop.vocabulary import (
    LOSE,
    LOSE_EMPLACEMENT,
    LOSE_FORT,
    LOSS,
    STAND_FAST,
)


@dataclass(frozen=True)
class Blow:
    """A result, and who it falls on."""

    result: Result
    side: Side
    hex: Place
    units: Sequence[Unit]
    on_emplacement: bool = True
    on_each: bool = False
    """7.3.D: whether every defender loses the steps."""
    saggers_last: bool = False


class Aftermath(NamedTuple):
    told: bool
    """Whether any defender had to lose a step or retreat."""
    refuges: int
    advance: int
    """7.9.2: how far the attackers may follow."""


def shrugs_off(counter: Counter, result: Result) -> bool:
    """7.7.2."""
    return counter.side is ISRAEL and counter.is_battalion and not result.red


def apply(state: State, blow: Blow) -> Flow[Aftermath]:
    result, counters = blow.result, state.kit.counters
    units = [unit for unit in blow.units if not shrugs_off(counters[unit], result)]
    if not (result.steps or result.retreat) or not (units or _emplacement_exposed(state, blow)):
        return Aftermath(False, 0, 0)
    casualties.suppress(state, blow.hex)
    lengths: dict[Unit, int] = {}
    for step in range(result.steps):
        lengths |= {unit: retreats.length(state, unit) for unit in state.on_map(units)}
        yield from _lose_step(state, blow, state.on_map(units), first=step == 0)
    units = state.on_map(units)
    lengths |= {unit: retreats.length(state, unit) for unit in units}
    if not result.retreat:
        return Aftermath(True, 0, 1)
    works = state.features.forts | state.features.emplacements
    refuges = 0
    if blow.side is ISRAEL or not works >> blow.hex & 1:
        refuges = yield from retreats.retreat(state, units)
    elif units or _emplacement_exposed(state, blow):
        yield from _stand_fast(state, blow, units)
    return Aftermath(True, refuges, max(lengths.values(), default=1))


def _emplacement_exposed(state: State, blow: Blow) -> bool:
    stands = state.features.emplacements >> blow.hex & 1
    return bool(stands) and blow.on_emplacement and blow.side is ARAB


def _in_line(state: State, blow: Blow, units: Sequence[Unit], *, emplaced: bool) -> list[Unit]:
    """7.1.C, 7.7.4: the units that may take a step. Saggers may come late, and the CP is last."""

    def turn(unit: Unit) -> int:
        counter = state.kit.counters[unit]
        if counter.kind is Kind.COMMAND_POST:
            return 2
        return blow.saggers_last and counter.is_anti_tank and not counter.front.leg

    first = 0 if emplaced else min(map(turn, units), default=0)
    return [unit for unit in units if turn(unit) == first]


def _lose_step(state: State, blow: Blow, units: list[Unit], *, first: bool) -> Flow[None]:
    emplaced = _emplacement_exposed(state, blow)
    if blow.on_each:
        for unit in units:
            casualties.lose_step(state, unit, "7.3")
        if emplaced:
            capture.destroy(state, EMPLACEMENT_LOST, blow.hex)
    elif units or emplaced:
        if first and blow.result.red and blow.side is ISRAEL:
            units = [unit for unit in units if state.kit.counters[unit].is_battalion] or units
        offers: list[Offer] = [(LOSE, _in_line(state, blow, units, emplaced=emplaced))]
        offers += [bare(LOSE_EMPLACEMENT)] * emplaced
        prompt = f"Choose what loses a step in {state.label(blow.hex)}."
        action = yield from state.choose(LOSS, blow.side, prompt, *offers, subject=blow)
        _pay(state, blow.hex, action, "7.7.1")


def _stand_fast(state: State, blow: Blow, units: list[Unit]) -> Flow[None]:
    """7.8.6: nobody retreats from a fort or an emplacement."""
    offers: list[Offer] = [(LOSE, _in_line(state, blow, units, emplaced=False))]
    offers += [bare(LOSE_EMPLACEMENT)] * (state.features.emplacements >> blow.hex & 1)
    offers += [bare(LOSE_FORT)] * (bool(units) and state.features.forts >> blow.hex & 1)
    text = f"The defenders of {state.label(blow.hex)} keep to their works, and take a loss instead."
    state.tell("hold", text, "7.8.6", places=[blow.hex])
    prompt = f"Nobody retreats from the works in {state.label(blow.hex)}. Choose a loss instead."
    action = yield from state.choose(STAND_FAST, ARAB, prompt, *offers, subject=blow)
    _pay(state, blow.hex, action, "7.8.6")


def _pay(state: State, hex_: Place, action: Action, rule: str) -> None:
    if action.verb is LOSE:
        casualties.lose_step(state, action.unit, rule)
    else:
        capture.destroy(state, FORT_LOST if action.verb is LOSE_FORT else EMPLACEMENT_LOST, hex_)
