"""Bar-Lev's doctrines, with their data and the general's budget."""

from functools import partial
from pathlib import Path

from october73.games.bar_lev import vocabulary
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.state import State
from october73.opponents.appraisal import Appraisal
from october73.opponents.bar_lev.doctrine import BarLevDoctrine
from october73.opponents.bar_lev.veteran.doctrine import VeteranDoctrine
from october73.opponents.bar_lev.veteran.features import features, outcome, progress
from october73.opponents.bar_lev.veteran.forces import days_in_hand
from october73.opponents.bar_lev.veteran.weights import Weights
from october73.opponents.school import School, Search

_DATA = Path(__file__).parent / "veteran"
_IRREGULARS, _ARTILLERY = "11.0", "7.2"
_POSTURES = {
    "bold": {"caution": 0.5, "aggression": 1.3},
    "wary": {"caution": 1.6, "aggression": 0.8},
    "for the objectives": {"victory": 2, "ground": 2, "pull": 1.5},
    "on guard": {"guard": 2, "denial": 1.5, "march": 0.5},
}


def school(rules: BarLev) -> School:
    return School(
        partial(BarLevDoctrine, rules),
        partial(VeteranDoctrine, BarLevDoctrine(rules)),
        Weights,
        _DATA / "weights.csv",
        Appraisal(features, _DATA / "appraisal.csv", outcome, progress),
        Search([vocabulary.MOVEMENT], 8000, 800, 2, _is_next_turn, _POSTURES, _share),
    )


def _share(state: State) -> float:
    """A trial is too dear and too noisy to tell plans apart, until any turn may be the last.

    Before then, and for the few irregulars, a plan is improved but not played out.
    """
    is_irregular = state.rules.sequence[state.phase].rule == _IRREGULARS
    return 0.01 if is_irregular or days_in_hand(state) else 1


def _is_next_turn(start: State, now: State) -> bool:
    """The planner's next player turn has begun: it opens with the phase before its artillery's."""
    sequence = now.rules.sequence
    artillery = (_ARTILLERY, sequence[start.phase].side)
    opening = [(phase.rule, phase.side) for phase in sequence].index(artillery) - 1
    return (now.turn, now.phase) >= (start.turn + 1, opening)
