"""Q: recovery points."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import Side, Unit
from october73.games.yom_kippur import reinforcements
from october73.games.yom_kippur.counters import AIRCRAFT
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import END, RECOVER, RECOVERY, RECOVERY_SPENT


def is_open(state: State) -> bool:
    return state.turn >= state.kit.values.recovery_turn


def points_left(state: State, side: Side) -> int:
    return state.kit.recovery_points(side) - state.tracks[RECOVERY_SPENT[side].id]


def cost(state: State, unit: Unit) -> int | None:
    """None if there is nothing to recover, or the unit is of a kind that never recovers."""
    kit, place = state.kit, state.where[unit]
    counter = kit.counters[unit]
    reduced = state.marks[unit] & REDUCED and place != kit.coast_exit
    if counter.kind in AIRCRAFT:
        whole, part = kit.aircraft_costs(unit)
    elif counter.is_brigade:
        whole, part = counter.cf, counter.cf - counter.reduced_cf
    else:
        return None
    return whole if place == kit.eliminated else part if reduced else None


def activation(state: State, side: Side) -> Flow[bool]:
    left = points_left(state, side)
    costs = {
        unit: price
        for unit in state.kit.units[side]
        if (price := cost(state, unit)) is not None and price <= left
    }
    prompt = f"Spend aid from abroad on any reduced or eliminated units. Points left: {left}."
    action: Action = yield state.ask(RECOVERY, side, prompt, bare(END), (RECOVER, list(costs)))
    if action.verb is END:
        return False
    unit = action.unit
    state.tracks[RECOVERY_SPENT[side].id] += costs[unit]
    counters = [unit, *reinforcements.other_counter(state, unit)]
    for counter in counters:
        state.marks[counter] &= ~REDUCED
    if state.where[unit] == state.kit.eliminated:
        reinforcements.muster(state, unit, first_time=False)
    text = f"{state.name(unit)} is recovered, at a cost of {costs[unit]}."
    state.tell("recover", text, "B.Q", counters)
    return True
