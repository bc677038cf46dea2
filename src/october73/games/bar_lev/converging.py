"""29.0: three recce companies become a tank battalion, and back again."""

from itertools import combinations

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import ISRAEL, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import stacking
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import BRIGADE, Kind
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.routes import spot_of
from october73.games.bar_lev.state import State

_BARRED = m.NEUTRALIZED | m.MOVED


def _may_swap(state: State, leaving: tuple[Unit, ...], coming: tuple[Unit, ...]) -> bool:
    place = state.where[leaving[0]]
    after = [*(unit for unit in state.at(place) if unit not in leaving), *coming]
    return place >= state.kit.board.size or stacking.fits(state.kit, after, place)


def _present(state: State, units: list[Unit], front: Front) -> list[Unit]:
    fronts = state.kit.front_of
    return [unit for unit in state.unmarked(units, _BARRED) if fronts[state.where[unit]] is front]


def activation(state: State, front: Front) -> Flow[bool]:
    kit = state.kit
    spare = tuple(u for u in state.at(kit.set_aside) if kit.counters[u].kind is Kind.TANK)[:1]
    recce = _present(state, kit.irregulars[ISRAEL], front) if spare else []
    trios = [
        trio
        for spot in dict.fromkeys(spot_of(state, unit) for unit in recce)
        for trio in combinations([unit for unit in recce if spot_of(state, unit) == spot], BRIGADE)
        if _may_swap(state, trio, spare)
    ]
    formed = _present(state, list(state.converged), front)
    formed = [unit for unit in formed if _may_swap(state, (unit,), state.converged[unit])]
    if trios or formed:
        prompt = "Converge any three recce companies, or break a Converged battalion down."
        offers = bare(v.END), (v.CONVERGE, sorted(set().union(*trios))), (v.BREAK_DOWN, formed)
        action: Action = yield state.ask(v.CONVERGING, ISRAEL, prompt, *offers, front=front)
        if action.verb is v.CONVERGE:
            trio = yield from _choose_trio(state, front, trios, action.unit)
            state.converged = {**state.converged, spare[0]: trio}
            _swap(state, trio, spare)
            return True
        if action.verb is v.BREAK_DOWN:
            companies = state.converged[action.unit]
            state.converged = {u: own for u, own in state.converged.items() if u != action.unit}
            _swap(state, (action.unit,), companies)
            return True
    state.clear(m.MOVED)
    return False


def _choose_trio(
    state: State, front: Front, trios: list[tuple[Unit, ...]], first: Unit
) -> Flow[tuple[Unit, ...]]:
    chosen = {first}
    while len(chosen) < BRIGADE:
        trios = [trio for trio in trios if chosen.issubset(trio)]
        offer = v.WITH, sorted(set().union(*trios) - chosen)
        prompt = "Choose the other companies that converge."
        action = yield state.ask(v.COMPANIES, ISRAEL, prompt, offer, subject=chosen, front=front)
        chosen = chosen | {action.unit}
    return tuple(sorted(chosen))


def _swap(state: State, leaving: tuple[Unit, ...], coming: tuple[Unit, ...]) -> None:
    place, marks = state.where[leaving[0]], state.marks[leaving[0]]
    for unit in leaving:
        marks |= state.marks[unit] & ~m.BERTH
        state.send(unit, state.kit.set_aside)
    for unit in coming:
        state.send(unit, place, marks | m.MOVED)
    text = f"In {state.label(place)}, {state.names(leaving)} becomes {state.names(coming)}."
    state.tell("place", text, "29.0", [*leaving, *coming])
