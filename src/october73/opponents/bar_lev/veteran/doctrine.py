"""Hands each question to the veteran's part that answers it, and the routine to the recruit."""

from collections.abc import Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air.allocation import Allocation, Tasks
from october73.games.bar_lev.air.placement import Bounces, Strikes
from october73.games.bar_lev.direct_fire import SimultaneousFire
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.proposals.air import bounces
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.doctrine import BarLevDoctrine
from october73.opponents.bar_lev.veteran import (
    air,
    airborne,
    fire,
    fronts,
    repairs,
    staff,
)
from october73.opponents.bar_lev.veteran.allotment import Target
from october73.opponents.bar_lev.veteran.manoeuvre import Manoeuvre, march_of, situation
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.bar_lev.veteran.weights import Weights

_PLANNED = Allocation, Tasks, Strikes, Bounces, SimultaneousFire


class VeteranDoctrine:
    def __init__(self, routine: BarLevDoctrine, weights: Weights, effort: int) -> None:
        self._routine, self._weights, self._effort = routine, weights, effort
        self._manoeuvre: Manoeuvre | None = None
        self._shoots: tuple[object, list[Target]] = None, []

    def plan(self, state: State, decision: Decision, chance: Random) -> Iterator[Action]:
        question, subject, planned = decision.question, decision.subject, self._manoeuvre
        front = Front(decision.front or state.kit.fronts[0])
        stakes = Stakes(state, decision.side, front, self._weights)
        action = None
        if isinstance(subject, _PLANNED) and not subject.actions:
            return self._draft(subject.copy(), stakes, decision, chance)
        if question is v.MOVEMENT:
            return self._move(stakes, decision, chance)
        if question is v.ARTILLERY:
            return self._shell(stakes, decision)
        if question is v.DESTINATION and planned and planned.situation == situation(subject.march):
            action = planned.instead(decision)
        elif question is v.BERTH and planned:
            action = planned.berth(state, decision)
        elif question is v.REFITTING:
            action = repairs.answer(stakes, decision)
        elif question is v.BUY_OFF:
            action = air.buy_off(stakes, decision)
        elif question is v.AFTER_ASSAULT:
            action = airborne.after_assault(stakes, decision)
        elif question is v.FRONT_BOXES:
            action = fronts.choose_box(state, decision, self._weights)
        elif question is v.CONVERGING and (companies := decision.targets(v.CONVERGE)):
            action = decision.action(v.CONVERGE, companies[0])
        return iter([action]) if action else self._routine.plan(state, decision, chance)

    def _draft(
        self, draft: Draft, stakes: Stakes, decision: Decision, chance: Random
    ) -> Iterator[Action]:
        if isinstance(draft, Allocation):
            each = {f: Stakes(draft.state, draft.side, f, self._weights) for f in draft.fronts}
            air.allocate(draft, each, chance)
            fronts.ferry(draft, self._weights)
            for front in draft.fronts:
                airborne.lift(draft, each[front])
        elif isinstance(draft, Strikes):
            air.strike(draft, stakes, chance)
        elif isinstance(draft, Tasks):
            air.divide_tasks(draft, chance)
        elif isinstance(draft, Bounces):
            bounces(draft, chance, raids=False)  # 44.2: a raid loses more than it destroys
        elif isinstance(draft, SimultaneousFire):
            fire.attacks(draft, stakes)
        return iter([*draft.actions, decision.action(draft.closing)])

    def _move(self, stakes: Stakes, decision: Decision, chance: Random) -> Iterator[Action]:
        march = march_of(decision)
        if order := staff.first_order(stakes, decision, march.pace):
            return iter([order])
        if not self._manoeuvre or self._manoeuvre.situation != situation(march):
            if not decision.targets(v.MOVE) and not decision.targets(v.TO):
                return iter([decision.action(v.END)])
            self._manoeuvre = Manoeuvre(decision, stakes, chance, self._effort)
        return self._manoeuvre.actions(stakes.state.copy(), decision)

    def _shell(self, stakes: Stakes, decision: Decision) -> Iterator[Action]:
        """The shoots fall on different hexes, so one plan serves the whole phase."""
        state, bearing = stakes.state, decision.subject
        if self._shoots[0] != (moment := (state.turn, state.phase, decision.front)):
            self._shoots = moment, fire.shoots(stakes, bearing)
        for shoot in self._shoots[1]:
            if set(shoot.firers) <= set(bearing.get(shoot.hex, ())):
                yield decision.action(v.SHELL, shoot.hex)
                yield from (decision.action(v.WITH, gun) for gun in shoot.firers)
                yield decision.action(v.FIRE)
                return
        yield decision.action(v.END)
