"""Finds the sentence that explains why an action was not offered."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic

from october73.engine.decisions import Action, Decision, Question, Takes, Verb
from october73.engine.refusals import Refusal
from october73.engine.rules import S

Reasons = Iterator[Refusal]
"""The possible reasons that hold, the most telling first."""


@dataclass(frozen=True)
class Explanations(Generic[S]):
    """For games in which a verb names only the decider's own units, and only hexes."""

    reasons: Mapping[Verb | tuple[Question, Verb], Callable[[S, Decision, Action], Reasons]]
    """By a question and verb together or, failing that, by the verb."""

    def why_not(self, state: S, decision: Decision, action: Action) -> Refusal | None:
        verb, rule = action.verb, decision.question.rule
        if verb.takes is Takes.UNIT:
            counter = state.rules.counters[action.unit]
            if counter.side is not decision.side:
                return Refusal(f"{counter.name} is not yours.", rule)
        if verb.takes is Takes.PLACE and action.place >= state.rules.board.size:
            return Refusal("That is not a hex of the map.", rule)
        reasons = self.reasons.get((decision.question, verb)) or self.reasons.get(verb)
        return next(reasons(state, decision, action), None) if reasons else None
