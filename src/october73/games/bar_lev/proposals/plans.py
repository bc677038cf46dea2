"""A proposal for any draft. It also stands in for a sealed plan that must be guessed."""

from collections.abc import Callable
from random import Random
from typing import Any

from october73.engine.decisions import Action
from october73.games.bar_lev.air.air_defence import AirDefence
from october73.games.bar_lev.air.allocation import Allocation, Tasks
from october73.games.bar_lev.air.placement import Bounces, Strikes
from october73.games.bar_lev.direct_fire import FirstFire, SimultaneousFire
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.extras import Plan
from october73.games.bar_lev.proposals import air, fire
from october73.games.bar_lev.screening import Screens
from october73.games.bar_lev.state import State

_COMPLETIONS: dict[type[Draft], Callable[[Any, Random], None]] = {
    Allocation: air.allocation,
    Tasks: air.tasks,
    Strikes: air.strikes,
    Bounces: air.bounces,
    AirDefence: air.air_defences,
    Screens: fire.screens,
    FirstFire: fire.attacks,
    SimultaneousFire: fire.attacks,
}
DRAFTS = {kind.question: kind for kind in _COMPLETIONS}


def completion(draft: Draft, chance: Random) -> list[Action]:
    """The further steps that make a whole, sensible plan of a draft, short of closing it."""
    twin = draft.copy()
    _COMPLETIONS[type(draft)](twin, chance)
    return twin.actions[len(draft.actions) :]


def guess(state: State, plan: Plan, chance: Random) -> Plan:
    """Made without a look at the real one."""
    blank = DRAFTS[plan.question](state, plan.side, plan.front)
    return plan._replace(actions=tuple(completion(blank, chance)))
