"""The shape of each chapter's table of explanations."""

from collections.abc import Callable

from october73.engine.decisions import Action, Decision, Question, Verb
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.games.bar_lev.state import State

Explain = Callable[[State, Decision, Action], Reasons]
Table = dict[tuple[Question, Verb] | Verb | Question, Explain]
"""The most particular key is tried first."""


def always(reason: str, rule: str) -> Explain:
    return lambda *_: iter([Refusal(reason, rule)])
