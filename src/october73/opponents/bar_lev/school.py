"""Bar-Lev's doctrines, with their data and the general's budget."""

from functools import partial
from pathlib import Path
from typing import cast

from october73.engine.driver import Driver
from october73.games.bar_lev import vocabulary
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.state import State
from october73.opponents.appraisal import Appraisal
from october73.opponents.bar_lev.doctrine import BarLevDoctrine
from october73.opponents.bar_lev.veteran.doctrine import VeteranDoctrine
from october73.opponents.bar_lev.veteran.features import features, outcome, progress
from october73.opponents.bar_lev.veteran.forces import days_in_hand
from october73.opponents.bar_lev.veteran.luck import luck
from october73.opponents.bar_lev.veteran.weights import Weights
from october73.opponents.players import decision_of
from october73.opponents.school import School, Search

_DATA = Path(__file__).parent / "veteran"
_IRREGULARS, _ARTILLERY = "11.0", "7.2"
_DECISIVE_DAYS = 2
"""With so few days in hand, one hex may decide a front."""
_EARLY_SHARE, _POLISH = 0.55, 120
_POSTURES = {
    "bold": {"caution": 0.5, "aggression": 1.3},
    "eager": {"aggression": 1.6, "worthwhile": 0.5, "early_prize": 0.5},
    "for the objectives": {"victory": 2, "ground": 2, "pull": 1.5},
    "on guard": {"guard": 2, "denial": 1.5, "march": 0.5},
}


def school(rules: BarLev) -> School:
    appraisal = Appraisal(features, _DATA / "appraisal.csv", outcome, progress)
    return School(
        partial(BarLevDoctrine, rules),
        partial(VeteranDoctrine, BarLevDoctrine(rules)),
        Weights,
        _DATA / "weights.csv",
        appraisal,
        Search(
            questions=[vocabulary.MOVEMENT],
            work=3200,
            effort=0,
            trials=4,
            horizon=_is_next_turn,
            postures=_POSTURES,
            share=_share,
            polish=_polish,
            ignores=_is_elsewhere,
            luck=partial(luck, appraisal),
        ),
    )


def _is_irregular(state: State) -> bool:
    return state.rules.sequence[state.phase].rule == _IRREGULARS


def _is_decisive(state: State) -> bool:
    return days_in_hand(state) <= _DECISIVE_DAYS


def _share(state: State) -> float:
    """The few irregulars are not worth a trial."""
    return 0 if _is_irregular(state) else 1 if _is_decisive(state) else _EARLY_SHARE


def _polish(state: State) -> int:
    """In the last days a plan is played just as it was tried."""
    return 0 if _is_irregular(state) or _is_decisive(state) else _POLISH


def _is_elsewhere(start: Driver, now: Driver) -> bool:
    """On the other front. Aircraft and irregulars, too, until a raid could decide the game."""
    if decision_of(now).front not in (None, decision_of(start).front):
        return True
    phase = now.rules.sequence[now.state.phase]
    could_raid = phase.in_the_air or phase.rule == _IRREGULARS
    return could_raid and days_in_hand(cast(State, start.state)) > 0


def _is_next_turn(start: State, now: State) -> bool:
    """The planner's next player turn has begun: it opens with the phase before its artillery's."""
    sequence = now.rules.sequence
    artillery = (_ARTILLERY, sequence[start.phase].side)
    opening = [(phase.rule, phase.side) for phase in sequence].index(artillery) - 1
    return (now.turn, now.phase) >= (start.turn + 1, opening)
