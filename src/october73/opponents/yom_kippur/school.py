"""Yom Kippur's doctrines, with their data and the general's budget."""

from pathlib import Path
from typing import Any

from october73.engine.terms import ARAB
from october73.games.yom_kippur import vocabulary
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.rules import YomKippur
from october73.games.yom_kippur.state import State
from october73.opponents.appraisal import Appraisal
from october73.opponents.school import School, Search
from october73.opponents.yom_kippur.doctrine import YomKippurDoctrine
from october73.opponents.yom_kippur.veteran.doctrine import VeteranDoctrine
from october73.opponents.yom_kippur.veteran.features import features
from october73.opponents.yom_kippur.veteran.weights import Weights

_DATA = Path(__file__).parent / "veteran"
_WORK = {"basic": 3200, "advanced": 2000}
"""Israel has two movement phases a turn on each map."""
_POSTURES = {
    "bold": {"caution": 0.5},
    "wary": {"caution": 1.8},
    "for the objectives": {"offensive": 2.5, "pull": 1.5, "early_prize": 0.5},
    "for the enemy": {"hunt": 2.5, "pull": 1.5},
    "on guard": {"guard": 2, "denial": 1.5, "watch": 2, "blocking": 2},
    "for the canal": {"crossing_odds": 0.3},
}


def school(rules: YomKippur[Any]) -> School:
    game = "advanced" if isinstance(rules.kit, AdvancedKit) else "basic"
    return School(
        YomKippurDoctrine,
        VeteranDoctrine,
        Weights,
        _DATA / f"weights-{game}.csv",
        Appraisal(features, _DATA / f"appraisal-{game}.csv", _outcome),
        Search([vocabulary.MOVEMENT], _WORK[game], 150, 6, _is_next_turn, _POSTURES),
    )


def _outcome(state: State) -> float:
    """A.M: losing a front outweighs any points."""
    result = state.rules.score(state).result
    is_sudden = result.winner is ARAB and state.turn < len(state.rules.dates)
    return -50 if is_sudden else -abs(result.margin) if result.winner is ARAB else result.margin


def _is_next_turn(start: State, now: State) -> bool:
    """At the planner's first phase of the next turn, apart from those in the enemy's air phase."""
    sequence = now.rules.sequence
    phase = sequence[now.phase]
    is_own = phase.side is sequence[start.phase].side and phase.rule in ("B.N.1", "A.K.raid")
    return now.turn > start.turn and is_own
