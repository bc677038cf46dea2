"""Floods for supply lines: a set of hexes is one big integer, in which bit n is place n.

Neighbours differ in number by one of a few constants, so a whole front advances with a few shifts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from october73.engine.terms import Place


def bits(places: Iterable[Place]) -> int:
    """The set of these places. `found >> place & 1` tests for one."""
    found = 0
    for place in places:
        found |= 1 << place
    return found


def members(found: int) -> Iterator[Place]:
    """The places in a set, in order."""
    while found:
        lowest = found & -found
        yield Place(lowest.bit_length() - 1)
        found ^= lowest


class Network:
    """The steps that a flood may take, such as all those along roads, on any number of maps."""

    def __init__(self, steps: Iterable[tuple[Place, Place]]) -> None:
        """Each step leads one way, from its first place to its second."""
        starts = defaultdict[int, int](int)
        for start, end in steps:
            starts[end - start] |= 1 << start
        self._up = [(mask, shift) for shift, mask in starts.items() if shift > 0]
        self._down = [(mask, -shift) for shift, mask in starts.items() if shift < 0]

    def beside(self, found: int) -> int:
        """Every place that is one step from some place in the set."""
        reached = 0
        for mask, shift in self._up:
            reached |= (found & mask) << shift
        for mask, shift in self._down:
            reached |= (found & mask) >> shift
        return reached

    def flood(self, sources: int, blocked: int = 0, limit: int | None = None) -> int:
        """All within `limit` steps of a source. No blocked place is entered, or is a source."""
        front = reached = sources & ~blocked
        steps = 0
        while front and steps != limit:
            front = self.beside(front) & ~(reached | blocked)
            reached |= front
            steps += 1
        return reached
