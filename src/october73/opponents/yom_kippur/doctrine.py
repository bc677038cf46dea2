"""Hands each of the game's questions to the part of the doctrine that answers it."""

from collections.abc import Callable, Iterator
from random import Random

from october73.engine.decisions import Action, Decision, Question
from october73.engine.terms import Place, Unit
from october73.games.yom_kippur import vocabulary as asks
from october73.games.yom_kippur.advanced import vocabulary as advanced
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import TO
from october73.opponents.yom_kippur import air, air_war, attacks, battle, rear
from october73.opponents.yom_kippur.manoeuvre import Manoeuvre


def _strike_hex(state: State, decision: Decision) -> Iterator[Action]:
    hexes = decision.targets(TO)
    yield decision.action(TO, max(hexes, key=lambda h: air.hex_gain(state, decision.subject, h)))


def _landing_hex(state: State, decision: Decision) -> Iterator[Action]:
    yield decision.action(TO, air.safest_landing(state, decision.side, decision.targets(TO)))


def _set_up_hex(state: State, decision: Decision) -> Iterator[Action]:
    yield nearest(state, decision, state.where[decision.subject])


def nearest(state: State, decision: Decision, aim: Place) -> Action:
    """The choice of hex that strays least from the one that was meant."""
    board = state.kit.board
    map_ = board.map_of(aim)

    def gap(place: Place) -> int:
        return board.distance(place, aim) if board.map_of(place) == map_ is not None else board.size

    return decision.action(TO, min(decision.targets(TO), key=lambda p: (p != aim, gap(p))))


_ANSWERS: dict[Question, Callable[[State, Decision], Iterator[Action]]] = {
    asks.SET_UP: rear.deploy,
    asks.SET_UP_HEX: _set_up_hex,
    advanced.DEPLOYMENT_HEX: _set_up_hex,
    advanced.ISRAELI_DEPLOYMENT_HEX: _set_up_hex,
    asks.RECOVERY: rear.recover,
    asks.STRIKE_HEX: _strike_hex,
    asks.DROP_HEX: _landing_hex,
    asks.LIFT_HEX: _landing_hex,
    asks.IMMEDIATE_ATTACK: attacks.attack_on_landing,
    asks.BOMBING: air.choose_bomb_target,
    asks.COMBAT: attacks.choose_attack,
    asks.ATTACKERS: attacks.finish_declaration,
    asks.OWED_ATTACK: attacks.finish_declaration,
    asks.NEXT_COMBAT: battle.next_combat,
    asks.LATE_SUPPORT: battle.call_for_fire,
    asks.DEFENSIVE_SUPPORT: battle.call_for_fire,
    asks.RETREAT: battle.retreat,
    asks.ADVANCE_UNIT: battle.advance,
    asks.ADVANCE_HEX: battle.advance_hex,
}


class YomKippurDoctrine:
    def __init__(self) -> None:
        self._manoeuvre: Manoeuvre | None = None

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        if decision.question is asks.AIR:
            return air.plan_air_phase(state, decision, chance)
        if decision.question is asks.MOVEMENT:
            if not (self._manoeuvre and self._manoeuvre.still_holds(state, decision)):
                self._manoeuvre = Manoeuvre(state, decision, chance)
            return self._manoeuvre.actions(state, decision)
        if decision.question is asks.DESTINATION:
            unit: Unit = decision.subject.mover.unit
            aim = self._manoeuvre.destination(unit) if self._manoeuvre else None
            return iter([nearest(state, decision, state.where[unit] if aim is None else aim)])
        if isinstance(state, AdvancedState) and decision.question in air_war.ANSWERS:
            return air_war.ANSWERS[decision.question](state, decision)
        return _ANSWERS[decision.question](state, decision)
