"""Hands each question to the veteran's part that answers it, and the routine to the recruit."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ISRAEL
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.doctrine import ShockTroopDoctrine
from october73.opponents.shock_troop.veteran import battle, bombardment
from october73.opponents.shock_troop.veteran.manoeuvre import manoeuvre
from october73.opponents.shock_troop.veteran.offensive import Offensive
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.weights import Weights

_PLANS = {
    v.AIR: bombardment.strikes,
    v.BARRAGES: bombardment.barrage,
    v.COMBAT: battle.choose_attack,
    v.COUNTERATTACK: battle.choose_attack,
}
_GATHERING = v.ATTACKERS, v.RESERVES_CALLED
_ANSWERS = {v.LOSS: battle.loss, v.STAND_FAST: battle.loss, v.RETREAT: battle.retreat}


class VeteranDoctrine:
    def __init__(self, weights: Weights, effort: int) -> None:
        self._weights, self._effort, self._routine = weights, effort, ShockTroopDoctrine()
        self._offensive: Offensive | None = None

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        question, stakes = decision.question, Stakes(state, decision.side, self._weights)
        offensive = self._offensive
        if not (offensive and offensive.turn == state.turn and state.under_way):
            offensive = None
        if question is v.OPERATIONS and not decision.targets(v.LAND):
            self._offensive = offensive or Offensive(stakes, decision, chance, self._effort)
            return self._offensive.actions(stakes, decision)
        if question is v.MOVEMENT:
            return manoeuvre(stakes, decision, chance, self._effort)
        offensive = offensive if decision.side is ISRAEL else None
        if question in _GATHERING and offensive and not decision.subject.battle.is_counterattack:
            cost = cache(partial(offensive.cost_of_firing, stakes))
            return battle.gather(stakes, decision, offensive.attackers, offensive.reserves, cost)
        if question is v.ROUTE and offensive:
            post = offensive.reserves.get(decision.subject.unit)
            if post is not None and post in decision.targets(v.TO):
                return iter([decision.action(v.TO, post)])
        if question in (v.ADVANCE_UNIT, v.ADVANCE_HEX):
            return battle.advance(stakes, decision, offensive.ground if offensive else None)
        if question in _PLANS:
            return _PLANS[question](stakes, decision)
        if question in _ANSWERS:
            return iter([_ANSWERS[question](stakes, decision)])
        return self._routine.plan(state, decision, chance)
