"""Who stands better: the outcome to expect, as a weighted sum of a position's features."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from october73.engine.state import State
from october73.opponents.weights import read_numbers


def margin(state: State) -> float:
    return state.rules.score(state).result.margin


def share_of_turns(state: State) -> float:
    return (state.turn - 1) / max(len(state.rules.dates) - 1, 1)


@dataclass(frozen=True)
class Appraisal:
    """It is for the start of a player turn, and like the margin it is positive for Israel."""

    features: Callable[[Any], Mapping[str, float]]
    file: Path
    """A row for each feature. Its columns are evenly spaced stages, from first turn to last."""
    outcome: Callable[[Any], float] = margin
    """How a finished game counts."""
    progress: Callable[[Any], float] = share_of_turns
    par: float = 0
    """The outcome that favours neither side."""

    @cached_property
    def coefficients(self) -> dict[str, list[float]]:
        return {name: list(row.values()) for name, row in read_numbers(self.file).items()}

    def stages(self, state: State) -> list[float]:
        """How much each column counts at this point of the game."""
        last = len(next(iter(self.coefficients.values()))) - 1
        at = min(self.progress(state), 1) * last
        return [max(1 - abs(at - stage), 0) for stage in range(last + 1)]

    def __call__(self, state: State) -> float:
        if state.is_over:
            return self.outcome(state)
        stages = self.stages(state)
        return sum(
            value * share * coefficient
            for name, value in self.features(state).items()
            for share, coefficient in zip(stages, self.coefficients[name], strict=True)
        )
