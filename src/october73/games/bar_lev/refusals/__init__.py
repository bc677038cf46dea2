"""Why an action was not offered. Nothing here decides what is legal; it only explains."""

from october73.engine.decisions import Action, Decision, Takes
from october73.engine.refusals import Refusal
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.nations import FRONTS, Front
from october73.games.bar_lev.refusals import air, fire, moves, repairs
from october73.games.bar_lev.state import State

_REASONS = moves.REASONS | fire.REASONS | air.REASONS | repairs.REASONS


def why_not(state: State, decision: Decision, action: Action) -> Refusal | None:
    kit, verb, rule = state.kit, action.verb, decision.question.rule
    front = None
    if verb.takes is Takes.UNIT:
        counter, front = kit.counters[action.unit], kit.front_of[state.where[action.unit]]
        is_own = counter.side is decision.side
        if not is_own and verb not in (v.ATTACK, v.ALSO):
            return Refusal(f"{counter.name} is not yours.", rule)
    elif verb.takes is Takes.PLACE:
        front = kit.front_of[action.place] if action.place < kit.board.size else None
        if front is None and decision.question not in (v.MOVEMENT, v.DESTINATION):
            return Refusal("That is not a hex of the map.", rule)
    if front and decision.front not in (None, front):
        return Refusal(
            f"This choice is for the {FRONTS[Front(decision.front or front)]} front.", rule
        )
    keys = (decision.question, verb), verb, decision.question
    reasons = next((_REASONS[key] for key in keys if key in _REASONS), None)
    return next(reasons(state, decision, action), None) if reasons else None
