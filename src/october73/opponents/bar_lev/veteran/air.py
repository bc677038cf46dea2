"""The air turn: what flies, where it strikes, and whether it presses on under fire."""

from collections.abc import Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Side, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import aircraft
from october73.games.bar_lev.air.air_defence import Aborted
from october73.games.bar_lev.air.allocation import Allocation, Tasks
from october73.games.bar_lev.air.placement import Strikes
from october73.games.bar_lev.kit import Wing
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.proposals import air as proposals
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.bar_lev.veteran.strikes import Bombing

_KILLS = 0.2
"""39.2: about what the air-to-air table gives for each multiple of its first column."""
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


def allocate(draft: Allocation, stakes: Mapping[Front, Stakes], chance: Random) -> None:
    """Each aircraft strikes if that promises more than the dogfight does."""
    state, enemy = draft.state, ENEMY[draft.side]
    for front in draft.uncovered:  # 37.4: the weakest meet that duty, so that the best can bounce
        if ready := [term for term in draft.fighters if draft.idle[term]]:
            weakest = min(ready, key=lambda term: _usefulness(draft.wing(term)))
            draft.add(v.ALLOCATE[front, m.SUPERIORITY], weakest)
    for front in draft.fronts:
        if able := draft.open_to(v.ALLOCATE[front, m.SHRIKE]):
            draft.add(v.ALLOCATE[front, m.SHRIKE], able[0])
    prey = {f: _prey(stakes[f], chance) for f in draft.fronts}
    hunting_ground = max(prey, key=prey.__getitem__)
    able = [
        t for t in draft.fighters if draft.side is ISRAEL or proposals.is_fighter(draft.wing(t))
    ]
    fighting = {term: prey[hunting_ground] * _kills(draft.wing(term)) for term in able}
    bombing = {f: Bombing(stakes[f], expected_fighters(state, enemy, f)) for f in draft.fronts}
    for term in sorted(draft.idle, key=lambda term: _usefulness(draft.wing(term)), reverse=True):
        while draft.idle[term]:
            waiting = {term: len(draft.idle[term])}
            found = [(strike, f) for f in bombing if (strike := bombing[f].best(waiting))]
            if not found or max(found)[0].rate <= fighting.get(term, 0):
                break
            strike, front = max(found)
            bombing[front].send(strike)
            for _ in range(strike.aircraft):
                draft.add(v.ALLOCATE[front, m.STRIKE], term)
        while draft.idle[term] and fighting.get(term):
            draft.add(v.ALLOCATE[hunting_ground, m.SUPERIORITY], term)


def _usefulness(wing: Wing) -> tuple[int, float]:
    return wing.type.strike_points, _kills(wing)


def _kills(wing: Wing) -> float:
    """About what each aircraft shoots down in a turn. A fighter will bounce, and so does more."""
    first = min(wing.type.air_combat, default=0)
    return _KILLS / first * (1 + proposals.is_fighter(wing)) if first else 0


def _prey(stakes: Stakes, chance: Random) -> float:
    """What an enemy aircraft is worth, if air superiority should be flown at all."""
    state, side = stakes.state, stakes.side
    enemies, own = (_at_base(state, each, stakes.front) for each in (ENEMY[side], side))
    if not enemies or not own:
        return 0
    worth = stakes.worth(enemies[0])
    if side is ISRAEL:
        return worth * len(enemies) / (len(enemies) + _FEWEST_FIGHTERS * 2)
    # 37.3: fighters that always flew would be met by enough to tie them all to the dogfight.
    odds = stakes.weights.sorties * worth / stakes.worth(own[0])
    flies = chance.random() < odds / (1 + odds)
    return worth * (flies and expected_fighters(state, side, stakes.front) >= _FEWEST_FIGHTERS)


def divide_tasks(draft: Tasks, chance: Random) -> None:
    """Israel bounces with no more than there is prey for, while there is a dogfight to be won."""
    state, enemy, sky = draft.state, ENEMY[draft.side], draft.state.kit.sky[draft.fronts[0]]
    if draft.side is ARAB or not aircraft.flying(state, sky, enemy, m.SUPERIORITY):
        proposals.tasks(draft, chance)
        return
    for _ in aircraft.flying(state, sky, enemy, m.STRIKE):
        if terms := draft.open_to(v.BOUNCE):
            draft.add(v.BOUNCE, max(terms, key=lambda term: _kills(state.kit.wing[term])))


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
