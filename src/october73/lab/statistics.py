"""Estimates with 95% confidence intervals."""

from collections import Counter
from itertools import accumulate
from math import fsum, sqrt
from typing import NamedTuple

_Z = 1.959964
_T_OF_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None
    """The bounds are None when there is too little to go on."""


def share(count: float, total: int) -> Estimate:
    """Wilson's score interval, which stays sound near none and near all."""
    if not total:
        return Estimate(0, None, None)
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(middle - reach, 0), min(middle + reach, 1))


class Sample:
    """Counts each value, so that it does not grow with the number of games."""

    def __init__(self) -> None:
        self.counts = Counter[float]()

    def add(self, value: float) -> None:
        self.counts[value] += 1

    def mean(self) -> Estimate:
        """With Student's t interval."""
        size, counts = self.counts.total(), self.counts.items()
        mean = fsum(value * count for value, count in counts) / max(size, 1)
        if size < 2:
            return Estimate(mean, None, None)
        variance = fsum((value - mean) ** 2 * count for value, count in counts) / (size - 1)
        reach = _t(size - 1) * sqrt(variance / size)
        return Estimate(mean, mean - reach, mean + reach)

    def quantile(self, part: float, out_of: int | None = None) -> float | None:
        """The least value that at least this part of the sample, or of so many, does not exceed."""
        values, wanted = sorted(self.counts), part * (out_of or self.counts.total())
        reached = zip(values, accumulate(self.counts[value] for value in values), strict=True)
        return next((value for value, count in reached if count >= wanted), None)


def _t(freedom: int) -> float:
    """Abramowitz and Stegun 26.7.5, which needs more than five degrees of freedom."""
    if freedom <= len(_T_OF_FEW):
        return _T_OF_FEW[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + fsum(term / freedom**power for power, term in enumerate(terms, 1))
