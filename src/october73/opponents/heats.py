"""Finding the best of many rivals from few noisy trials: successive halving, at any budget."""

from collections.abc import Hashable
from itertools import pairwise
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

_FIELD = 4
"""The fewest rivals of whom the better half go on, since a trial of one alone compares nothing."""


class Heats(Generic[T]):
    """Each rival has one trial. The better half of a heat go on to the next, with twice as many.

    Rivals are compared only on the same trials, and of equals the first to enter is preferred.
    """

    def __init__(self, most_trials: int) -> None:
        self._lengths = sorted({min(2**heat, most_trials) for heat in range(most_trials)})
        self.results: dict[T, list[float]] = {}

    def enter(self, rival: T) -> None:
        self.results[rival] = []

    def next_up(self) -> T | None:
        """Who has earned another trial. If nobody has, it is time for a new rival."""
        for done, due in reversed(list(pairwise(self._lengths))):
            ranked = self._ranked(done)
            for rival in ranked[: len(ranked) // 2] if len(ranked) >= _FIELD else ():
                if len(self.results[rival]) < due:
                    return rival
        return None

    def leader(self) -> T | None:
        """The best of the last heat that was a contest. A single trial proves nothing."""
        heats = (self._ranked(length) for length in self._lengths[:0:-1])
        return next((ranked[0] for ranked in heats if len(ranked) > 1), None)

    def _ranked(self, trials: int) -> list[T]:
        results = self.results
        finishers = (rival for rival in results if len(results[rival]) >= trials)
        return sorted(finishers, key=lambda rival: -sum(results[rival][:trials]))
