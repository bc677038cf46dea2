"""Which rule of thumb answers each kind of decision."""

from collections.abc import Callable, Iterator
from random import Random

from october73.engine.decisions import Action, Decision, Question
from october73.games.shock_troop import proposals
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop import arab, fire, israel, reactions


def _refit(state: State, decision: Decision) -> Action:
    units = decision.targets(v.REFIT)
    best = max(units, key=lambda unit: state.kit.counters[unit].front.armour, default=None)
    return decision[0] if best is None else decision.action(v.REFIT, best)


def _reinforce(state: State, decision: Decision) -> Iterator[Action]:
    yield from proposals.entries(state, decision) or [decision[0]]


_ANSWERS: dict[Question, Callable[[State, Decision], Action]] = {
    **dict.fromkeys((v.AIR, v.STRIKE_HEX), fire.choose_strike),
    **dict.fromkeys((v.COMBAT, v.COUNTERATTACK), fire.choose_target),
    **dict.fromkeys((v.ATTACKERS, v.RESERVES_CALLED), fire.gather),
    **dict.fromkeys((v.LOSS, v.STAND_FAST), reactions.loss),
    **dict.fromkeys((v.RETREAT, v.DISPLACEMENT_HEX), reactions.refuge),
    v.BARRAGES: fire.choose_barrage,
    v.BATTERIES: fire.gather_batteries,
    v.FORCE: israel.destination,
    v.ROUTE: reactions.refuge,
    v.LANDING_HEX: israel.landing_hex,
    v.REFITTING: _refit,
    v.DOMINANT_TYPE: reactions.dominant_type,
    v.DEFENSIVE_SUPPORT: reactions.defensive_support,
    v.ADVANCE_UNIT: reactions.advance,
    v.ADVANCE_HEX: reactions.advance_hex,
}


class ShockTroopDoctrine:
    def __init__(self) -> None:
        spearhead, defence = israel.Spearhead(), arab.Defence()
        self._plans: dict[Question, Callable[[State, Decision], Iterator[Action]]] = {
            v.REINFORCEMENTS: _reinforce,
            v.OPERATIONS: spearhead.operate,
            v.MOVEMENT: defence.move,
            v.DESTINATION: defence.destination,
        }

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        """Any other decision lists first the answer that is wanted: accept, or roll."""
        if plan := self._plans.get(decision.question):
            return plan(state, decision)
        answer = _ANSWERS.get(decision.question)
        return iter([answer(state, decision) if answer else decision[0]])
