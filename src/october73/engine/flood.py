"""Floods for supply lines: a set of hexes is one big integer, in which bit n is place n.

Neighbours differ in number by one of a few constants, so a whole front advances with a few shifts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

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
        rest = found & (found - 1)
        yield Place((found ^ rest).bit_length() - 1)
        found = rest


class Around(dict[Place, int]):
    """For each hex, a set of others. All at once would grow with the square of the map."""

    def __init__(self, others: Sequence[Iterable[Place]]) -> None:
        self._others = others

    def __missing__(self, hex_: Place) -> int:
        found = self[hex_] = bits(self._others[hex_])
        return found


class Places(Sequence[Place]):
    """A set as the targets of a verb, in order. Its places are listed only on demand."""

    __slots__ = ("found",)

    def __init__(self, found: int) -> None:
        self.found = found

    def __len__(self) -> int:
        return self.found.bit_count()

    def __contains__(self, place: object) -> bool:
        return isinstance(place, int) and place >= 0 and bool(self.found >> place & 1)

    def __iter__(self) -> Iterator[Place]:
        return members(self.found)

    @overload
    def __getitem__(self, index: int) -> Place: ...
    @overload
    def __getitem__(self, index: slice) -> list[Place]: ...
    def __getitem__(self, index: int | slice) -> Place | list[Place]:
        if isinstance(index, slice):
            return list(self)[index]
        found = self.found
        count = found.bit_count()
        from_here_up = count - range(count)[index]
        low, high = 0, found.bit_length()
        while high - low > 1:
            middle = (low + high) >> 1
            if (found >> middle).bit_count() >= from_here_up:
                low = middle
            else:
                high = middle
        return Place(low)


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
