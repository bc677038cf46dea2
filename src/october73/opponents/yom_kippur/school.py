"""Yom Kippur's doctrines, with their data and the general's budget."""

from pathlib import Path
from typing import Any

from october73.engine.terms import ARAB
from october73.games.yom_kippur import movement, vocabulary
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import GOLAN
from october73.games.yom_kippur.rules import YomKippur
from october73.games.yom_kippur.state import State
from october73.opponents.appraisal import Appraisal
from october73.opponents.school import Posture, School, Search
from october73.opponents.yom_kippur.doctrine import YomKippurDoctrine
from october73.opponents.yom_kippur.stakes import turns_left
from october73.opponents.yom_kippur.veteran.doctrine import VeteranDoctrine
from october73.opponents.yom_kippur.veteran.features import features
from october73.opponents.yom_kippur.veteran.weights import Weights

_DATA = Path(__file__).parent / "veteran"
_WORK = {"basic": 8500, "advanced": 4800}
"""For a player turn in the Sinai."""
_GOLAN_SHARE = 1 / 3
_ISRAELI_MOVES = {1: (0.15, 0.85), 0: (0.3, 0.05)}
"""Their shares, by the turns left. The second move of turn 8 decides who can cross on turn 9."""
_POSTURES: dict[str, Posture] = {
    "bold": {"caution": 0.5},
    "wary": {"caution": 1.8},
    "for the objectives": {"offensive": 2.5, "pull": 1.5, "early_prize": 0.5},
    "for the enemy": {"hunt": 2.5, "pull": 1.5},
    "on guard": {"guard": 2, "denial": 2, "watch": 2},
    "at the landings": {"blocking": 2, "watching": 3, "watch": 2.5},
    "on both banks": {"blocking": 1.5, "watching": 2, "watch": 1.5, "denial": 1.8, "caution": 1.4},
    "for the canal": {"opening": 3, "canal": 2},
}


def school(rules: YomKippur[Any]) -> School:
    game = "advanced" if isinstance(rules.kit, AdvancedKit) else "basic"
    return School(
        YomKippurDoctrine,
        VeteranDoctrine,
        Weights,
        _DATA / f"weights-{game}.csv",
        Appraisal(features, _DATA / f"appraisal-{game}.csv", _outcome),
        Search(
            questions=[vocabulary.MOVEMENT],
            work=_WORK[game],
            effort=50,
            trials=12,
            horizon=_is_next_turn,
            postures=_POSTURES,
            share=_share,
            endgame=2,
        ),
    )


def _share(state: State) -> float:
    """Only the last turn scores, so trials tell plans apart best towards the end."""
    phase, left = state.rules.sequence[state.phase], turns_left(state)
    is_golan = isinstance(state, AdvancedState) and state.front == GOLAN
    share = (_GOLAN_SHARE if is_golan else 1) / max(left, 1)
    if phase.side is ARAB:
        return share
    first, second = _ISRAELI_MOVES.get(left, (0.5, 0.5))
    return share * (second if phase.activation is movement.second_move else first)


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
