"""Limits on how often something may be done."""

import time
from collections import OrderedDict

_REMEMBERED = 10_000


class RateLimit:
    """A token bucket for each key."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, key: str) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        allowed = left >= 1
        self._buckets[key] = left - allowed, now
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return allowed
