"""Whom a change favours, judged on pairs of games that share a seed."""

from collections.abc import Mapping

from october73.engine.terms import ARAB, ISRAEL, Json, Side
from october73.lab.matches import Failed
from october73.lab.measures import Played
from october73.lab.statistics import Sample

_ISRAELS_SHARE = {ISRAEL: 1, None: 0.5, ARAB: 0}
_ENOUGH = 6
"""Fewer differences than this all go one way, by chance alone, more than once in twenty."""


class Comparison:
    def __init__(self, side_names: Mapping[Side, str]) -> None:
        self._names = side_names
        self.margin = Sample()
        """What the change adds to the margin, pair by pair."""
        self.win_rate = Sample()
        """What it adds to Israel's share of wins, a draw counting half."""

    def add(self, before: Played | Failed, after: Played | Failed) -> None:
        if isinstance(before, Played) and isinstance(after, Played):
            self.margin.add(after.margin - before.margin)
            self.win_rate.add(_ISRAELS_SHARE[after.winner] - _ISRAELS_SHARE[before.winner])

    @property
    def favours(self) -> Side | None:
        """Wins come first, since a change may move the margin that a side needs."""
        return _leaning(self.win_rate) or _leaning(self.margin)

    @property
    def verdict(self) -> str:
        if self.margin.counts.total() < _ENOUGH:
            return "There are too few games to compare."
        if not (_differences(self.margin) or _differences(self.win_rate)):
            return "The change made no difference to any game's result."
        if self.favours is None:
            return "The change favours neither side clearly."
        gains = {
            self.margin: f"{abs(self.margin.mean().value):.1f} points a game",
            self.win_rate: f"{abs(self.win_rate.mean().value):.0%} of the wins",
        }
        clear = (gain for sample, gain in gains.items() if _leaning(sample) is self.favours)
        side = self._names[self.favours].replace("The ", "the ")
        return f"The change favours {side}, by {' and '.join(clear)}."

    def summary(self) -> Json:
        return {
            "pairs": self.margin.counts.total(),
            "favours": self.favours,
            "verdict": self.verdict,
            "margin": self.margin.mean()._asdict(),
            "win_rate": self.win_rate.mean()._asdict(),
        }


def _differences(changes: Sample) -> int:
    return changes.counts.total() - changes.counts[0]


def _leaning(changes: Sample) -> Side | None:
    """The side that the whole interval favours, if any."""
    _, low, high = changes.mean()
    if _differences(changes) < _ENOUGH or low is None or high is None or low <= 0 <= high:
        return None
    return ISRAEL if low > 0 else ARAB
