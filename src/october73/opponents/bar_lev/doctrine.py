"""Answers each kind of decision. Fire and air plans are the ones that the game proposes."""

from collections.abc import Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.proposals import fire, plans, repairs
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev import fronts
from october73.opponents.bar_lev.advance import Advance
from october73.opponents.bar_lev.roads import roads


class BarLevDoctrine:
    def __init__(self, rules: BarLev) -> None:
        self._roads = roads(rules.kit)

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        question, subject = decision.question, decision.subject
        if question is v.ALLOCATION and (ferry := fronts.ferry(state, decision)):
            yield ferry
        elif isinstance(subject, Draft):
            yield from plans.completion(subject, chance)
            yield decision.action(subject.closing)
        elif question is v.MOVEMENT:
            march = getattr(subject, "march", subject)
            yield from Advance(march, self._roads, decision, chance).whole_phase()
        elif question is v.DESTINATION:
            yield from Advance(subject.march, self._roads, decision, chance).finish(subject)
        elif question in (v.ARTILLERY, v.GUNS):
            yield from _shell(state, decision)
        elif question in (v.REFITTING, v.SCRAPPING, v.MISSILE_SITE):
            yield repairs.answer(state, decision)
        elif question is v.FRONT_BOXES:
            yield fronts.choose_box(state, decision)
        else:  # the first action accepts what is suggested, or leaves well alone
            yield decision[0]


def _shell(state: State, decision: Decision) -> Iterator[Action]:
    if decision.question is v.ARTILLERY:
        hex_, guns = fire.best_shoot(state, decision.subject)
        yield decision.action(v.SHELL, hex_) if guns else decision.action(v.END)
        if not guns:
            return
    else:
        (hex_, chosen), able = decision.subject, decision.targets(v.WITH)
        guns = fire.best_guns(state, hex_, chosen, able)[1][len(chosen) :] or able[:1]
    yield from (decision.action(v.WITH, gun) for gun in guns)
    yield decision.action(v.FIRE)
