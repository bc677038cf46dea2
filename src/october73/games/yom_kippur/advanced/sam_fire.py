"""K: SAM fire, at Israel's raids or at its interceptors."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.terms import ISRAEL, Side, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.advanced import sky
from october73.games.yom_kippur.advanced.kit import SAM_COLUMNS
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import AT, FIRE, REST, SAM_FIRE, SAM_TARGETS
from october73.games.yom_kippur.marks import FIRED, REDUCED
from october73.games.yom_kippur.vocabulary import END, ROLL


class Shot(NamedTuple):
    sam: Unit
    targets: tuple[Unit, ...]


class Battery(NamedTuple):
    """A SAM that may fire now."""

    flights: list[list[Unit]]
    """The Israeli counters in each hex within its range."""
    bombers: tuple[Unit, ...]
    """Those over its own hex, at which it must fire."""


def batteries(state: AdvancedState) -> dict[Unit, Battery]:
    """If any SAM has bombers over it, only those that have."""
    kit, flights, found = state.kit, sorted(sky.flights(state, ISRAEL).items()), {}
    for sam in state.in_front(sams.active(state)) if flights else ():
        near = kit.board.within(state.where[sam], kit.values.sam_range)
        in_range = [units for hex_, units in flights if hex_ in near]
        if in_range and not state.marks[sam] & FIRED:
            overhead = tuple(u for u in state.at(state.where[sam]) if _is_attacker(state, u))
            found[sam] = Battery(in_range, overhead)
    return {sam: battery for sam, battery in found.items() if battery.bombers} or found


def _is_attacker(state: AdvancedState, unit: Unit) -> bool:
    return state.kit.counters[unit].side is ISRAEL and sky.is_bombing(state, unit)


def _codes(state: AdvancedState, shot: Shot) -> tuple[list[str], Tally]:
    jammed = state.turn >= state.kit.values.countermeasures_turn
    penalties = ("Reduced", state.marks[shot.sam] & REDUCED), ("Electronic countermeasures", jammed)
    modifier = Tally("Die", tuple(Term(label, -1) for label, applies in penalties if applies))
    column, shift = min(len(shot.targets), len(SAM_COLUMNS)) - 1, modifier.total
    return [state.kit.sam_table.result(column, die + shift) for die in range(1, 7)], modifier


def forecast(state: AdvancedState, shot: Shot) -> Forecast:
    codes, modifier = _codes(state, shot)
    title = f"{state.name(shot.sam)} fires on {' and '.join(map(state.name, shot.targets))}"
    faces = tuple(sky.OUTCOMES[code] for code in codes)
    return Forecast(
        title,
        "A.K.sam",
        faces,
        tallies=(modifier,) if modifier.terms else (),
        side=state.kit.counters[shot.sam].side,
    )


def suggested(state: AdvancedState, sam: Unit, battery: Battery) -> Shot:
    """The shot that can be expected to do most harm."""
    shots = (
        Shot(sam, targets)
        for units in battery.flights
        for size in range(1, len(units) + 1)
        for targets in combinations(units, size)
        if set(battery.bombers) <= set(targets)
    )
    return max(shots, key=lambda shot: sky.harm(state, shot.targets, _codes(state, shot)[0]))


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    ready = batteries(state)
    if not ready:
        return False
    must = any(battery.bombers for battery in ready.values())
    prompt = "A SAM with bombers over it must fire first." if must else "Choose any SAM to fire."
    offers = bare(REST), bare(END, not must), (FIRE, list(ready))
    action: Action = yield state.ask(SAM_FIRE, side, prompt, *offers, subject=ready)
    if action.verb is FIRE:
        shot = yield from _aim(state, side, action.unit, ready[action.unit])
        yield from _fire(state, shot)
    elif action.verb is REST:
        while ready := batteries(state):
            yield from _fire(state, suggested(state, *next(iter(ready.items()))))
    return action.verb is FIRE


def _aim(state: AdvancedState, side: Side, sam: Unit, battery: Battery) -> Flow[Shot]:
    shot = Shot(sam, battery.bombers)
    while True:
        flights: Sequence[list[Unit]] = [f for f in battery.flights if set(shot.targets) <= set(f)]
        others = [unit for units in flights for unit in units if unit not in shot.targets]
        prompt = f"Choose the targets of {state.name(sam)}, all in one hex, then roll."
        offers = bare(ROLL, bool(shot.targets)), (AT, others)
        action: Action = yield state.ask(SAM_TARGETS, side, prompt, *offers, subject=shot)
        if action.verb is ROLL:
            return shot
        shot = Shot(sam, (*shot.targets, action.unit))


def _fire(state: AdvancedState, shot: Shot) -> Flow[None]:
    state.marks[shot.sam] |= FIRED
    hex_ = state.where[shot.targets[0]]
    outcome = yield from state.roll(forecast(state, shot), [shot.sam], [hex_])
    sky.suffer(state, shot.targets, outcome, "A.K.sam")
