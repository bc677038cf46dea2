"""Whom a change favours, judged on pairs of games that share a seed."""

from collections.abc import Mapping

from october73.engine.terms import ARAB, ISRAEL, Json, Side
from october73.lab.matches import Failed
from october73.lab.measures import Played
from october73.lab.statistics import Sample

_ISRAELS_SHARE = {ISRAEL: 1, None: 0.5, ARAB: 0}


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
        """None unless the margin's whole interval lies on one side of zero."""
        _, low, high = self.margin.mean()
        if low is None or high is None or low <= 0 <= high:
            return None
        return ISRAEL if low > 0 else ARAB

    @property
    def verdict(self) -> str:
        value, low, high = self.margin.mean()
        if low is None or high is None:
            return "There are too few games to compare."
        if self.favours is None:
            shift = f"{value:+.1f} points (95% interval {low:+.1f} to {high:+.1f})"
            return f"The change favours neither side clearly: it moves the margin by {shift}."
        least, most = sorted((abs(low), abs(high)))
        gain = f"{abs(value):.1f} points (95% interval {least:.1f} to {most:.1f})"
        side = self._names[self.favours].replace("The ", "the ")
        return f"The change favours {side}, by {gain}."

    def summary(self) -> Json:
        return {
            "pairs": self.margin.counts.total(),
            "favours": self.favours,
            "verdict": self.verdict,
            "margin": self.margin.mean()._asdict(),
            "win_rate": self.win_rate.mean()._asdict(),
        }
