"""The air turn: what flies, where it strikes, and whether it presses on under fire."""

from collections.abc import Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ENEMY, Side, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import aircraft
from october73.games.bar_lev.air.air_defence import Aborted
from october73.games.bar_lev.air.allocation import Allocation
from october73.games.bar_lev.air.placement import Strikes
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.proposals import air as proposals
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.bar_lev.veteran.strikes import Bombing

_FEWEST_FIGHTERS = 3
"""37.3: fewer Arab fighters would all be tied to a dogfight that they cannot win."""


def _at_base(state: State, side: Side, front: Front) -> list[Unit]:
    kit = state.kit
    return [unit for unit in state.at(kit.airfields[army(side, front)]) if unit in kit.wing_of]


def expected_fighters(state: State, side: Side, front: Front) -> int:
    """Before the missions are known. Israel's have two fronts to cover."""
    kit = state.kit
    count = sum(proposals.is_fighter(kit.wing_of[unit]) for unit in _at_base(state, side, front))
    return count if side is ARAB else (count + 1) // 2


def allocate(draft: Allocation, stakes: Mapping[Front, Stakes]) -> None:
    _win_the_air(draft)
    for front in draft.fronts:
        if able := draft.open_to(v.ALLOCATE[front, m.SHRIKE]):
            draft.add(v.ALLOCATE[front, m.SHRIKE], able[0])
    enemy = ENEMY[draft.side]
    bombing = {
        f: Bombing(stakes[f], expected_fighters(draft.state, enemy, f)) for f in draft.fronts
    }
    while True:
        waiting = {term: len(units) for term, units in draft.idle.items()}
        found = [(strike, front) for front in bombing if (strike := bombing[front].best(waiting))]
        if not found or max(found)[0].rate <= 0:
            return
        strike, front = max(found)
        bombing[front].send(strike)
        for _ in range(strike.aircraft):
            draft.add(v.ALLOCATE[front, m.STRIKE], strike.term)


def _win_the_air(draft: Allocation) -> None:
    """Israel's weakest aircraft meet its duty to dogfight (37.4), so that its best can bounce."""
    state, enemy = draft.state, ENEMY[draft.side]
    for front in draft.uncovered:
        if ready := [term for term in draft.fighters if draft.idle[term]]:
            weakest = min(ready, key=lambda term: _usefulness(draft, term))
            draft.add(v.ALLOCATE[front, m.SUPERIORITY], weakest)
    prey = {front: len(_at_base(state, enemy, front)) for front in draft.fronts}
    terms = [term for term in draft.fighters if proposals.is_fighter(draft.wing(term))]
    if draft.side is ARAB and sum(len(draft.idle[term]) for term in terms) < _FEWEST_FIGHTERS:
        return
    front = max(prey, key=prey.__getitem__)
    for term in terms if prey[front] else ():
        while draft.idle[term]:
            draft.add(v.ALLOCATE[front, m.SUPERIORITY], term)


def _usefulness(draft: Allocation, term: int) -> tuple[int, int]:
    type_ = draft.wing(term).type
    return type_.strike_points, -min(type_.air_combat, default=0)


def strike(draft: Strikes, stakes: Stakes, chance: Random) -> None:
    state = draft.state
    bouncers = aircraft.flying(state, draft.sky, ENEMY[draft.side], m.BOUNCE)
    bombing = Bombing(stakes, len(bouncers))
    while best := bombing.best({term: len(units) for term, units in draft.waiting.items()}):
        bombing.send(best)
        for _ in range(best.aircraft):
            draft.add(state.kit.wing[best.term].send, best.hex)
    proposals.strikes(draft, chance)


def buy_off(stakes: Stakes, decision: Decision) -> Action:
    """40.2: press on if the attack of those that are left is worth the others."""
    state, aborted = stakes.state, decision.subject
    assert isinstance(aborted, Aborted)
    bombing, hex_, harm = Bombing(stakes, 0), state.where[aborted.units[0]], 0.0
    left = state.marked(aborted.units[aborted.price :], m.STRIKE)
    for group in aircraft.by_type(state, left).values():
        harm += bombing.harm(state.kit.wing_of[group[0]], hex_, len(group), share=1)
    price = stakes.total(aborted.units[: aborted.price])
    return decision.action(v.PRESS_ON if harm > price else v.ABORT)
