"""All that the computer players know of one scenario."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from october73.engine.decisions import Question
from october73.engine.driver import Driver
from october73.engine.forecast import Forecast
from october73.engine.state import State
from october73.engine.terms import Side
from october73.opponents.appraisal import Appraisal
from october73.opponents.players import Doctrine
from october73.opponents.weights import Weights

Posture = Mapping[str, float]
"""Another way to fight a phase, as factors on some of the weights."""
Luck = Callable[[Any, Forecast, int], float]
"""For a state, its roll and the die: what that adds to the appraisal, beyond what was expected."""


@dataclass(frozen=True)
class Search:
    """How the general studies a phase."""

    questions: Collection[Question]
    """It studies each phase in which it is asked one of these."""
    work: int
    """Its budget for a phase: one for each decision that it plays out, or round of effort."""
    effort: int
    """The rounds of improvement that each of its plans is given."""
    trials: int
    """The most times that a plan is played out. Six show each face of every die."""
    horizon: Callable[[Any, Any], bool]
    """Given the state that was planned for and a later one, whether to stop and appraise."""
    postures: Mapping[str, Posture] = field(default_factory=dict)
    share: Callable[[Any], float] = lambda _: 1
    """How much of the budget a state's phase deserves."""
    polish: Callable[[Any], int] = lambda _: 0
    """More rounds of improvement, for the plan that wins. They are not tried out."""
    endgame: int = 0
    """In this many last turns a plan is played out to the end of the game, past any horizon."""
    ignores: Callable[[Driver, Driver], bool] = lambda start, now: False
    """Whether a later decision has so little to do with the plan that a trial can decline it."""
    luck: Luck | None = None
    """A trial takes this off its result, so that fewer are needed."""


@dataclass(frozen=True)
class School:
    recruit: Callable[[], Doctrine]
    veteran: Callable[[Any, int], Doctrine]
    """From one side's weights and the rounds of effort. It is made often, so must be cheap."""
    weights_kind: type[Weights]
    weights_file: Path
    appraisal: Appraisal
    search: Search

    @cached_property
    def weights(self) -> Mapping[Side, Weights]:
        return self.weights_kind.read(self.weights_file)


def next_own_turn(start: State, now: State) -> bool:
    """A horizon: the enemy has had its say, and a new turn has reached the planner's phases."""
    sequence: Sequence[Any] = now.rules.sequence
    return now.turn > start.turn and sequence[now.phase].side is sequence[start.phase].side
