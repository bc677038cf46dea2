"""Hands each question to the veteran's part that answers it, and the routine to the recruit."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from october73.engine.decisions import Action, Decision, Question
from october73.games.yom_kippur import vocabulary as asks
from october73.games.yom_kippur.advanced import vocabulary as advanced
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import air, rear
from october73.opponents.yom_kippur.doctrine import YomKippurDoctrine, nearest
from october73.opponents.yom_kippur.veteran import air_war, airborne, battle
from october73.opponents.yom_kippur.veteran.manoeuvre import Manoeuvre
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes
from october73.opponents.yom_kippur.veteran.weights import Weights

_ANSWERS: dict[Question, Callable[[Any, Decision, VeteranStakes], Iterator[Action]]] = {
    asks.COMBAT: battle.choose_attack,
    asks.RETREAT: battle.retreat,
    asks.RECOVERY: rear.recover,
    asks.BOMBING: air.choose_bomb_target,
    advanced.RAIDS: air_war.raids,
    advanced.BOMB_TARGET: air_war.bomb,
    advanced.BRIDGES: air_war.bridges,
}


class VeteranDoctrine:
    def __init__(self, weights: Weights, effort: int) -> None:
        self._weights, self._effort, self._routine = weights, effort, YomKippurDoctrine()
        self._manoeuvre: Manoeuvre | None = None

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        question, stakes = decision.question, VeteranStakes(state, self._weights)
        planned = self._manoeuvre
        if planned and not planned.still_holds(state, decision):
            planned = None
        if question is asks.MOVEMENT:
            self._manoeuvre = planned or Manoeuvre(state, decision, stakes, chance, self._effort)
            return self._manoeuvre.actions(state, decision)
        if question is asks.DESTINATION and planned:
            unit = decision.subject.mover.unit
            return iter([nearest(state, decision, planned.orders.get(unit, state.where[unit]))])
        if question is asks.AIR:
            return airborne.plan_air_phase(state, decision, chance, stakes)
        if answer := _ANSWERS.get(question):
            return answer(state, decision, stakes)
        return self._routine.plan(state, decision, chance)
