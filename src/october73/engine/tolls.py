"""Movement as a flood, for games whose units go far over ground that has few different costs.

`paths.search` visits hexes one at a time; here all those of equal cost advance together.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Self

from october73.engine.flood import bits, members
from october73.engine.terms import Place

Waves = dict[int, int]
"""For each cost, the set of the places that it is the least cost of reaching."""


class Tolls:
    """The cost of every step, for one way of moving."""

    def __init__(self, into: Sequence[Mapping[Place, int]]) -> None:
        """`into` gives, for each place, the cost of entering it from each place that one may."""
        self.into = into
        ends = defaultdict[tuple[int, int], list[Place]](list)
        for end, costs in enumerate(into):
            for start, cost in costs.items():
                ends[cost, end - start].append(Place(end))
        self._file({step: bits(places) for step, places in ends.items()})

    def _file(self, ends: Mapping[tuple[int, int], int]) -> None:
        self._ends = ends
        self._shifts = sorted({shift for _, shift in ends})
        self._out: dict[Place, dict[Place, int]] = {}
        # Shifting up by the longest step first lets every step be one shift down.
        self._lift = lift = max((abs(shift) for _, shift in ends), default=0)
        costs = sorted({cost for cost, _ in ends})
        steps = [
            [(s, mask) for (c, s), mask in ends.items() if c == cost and mask] for cost in costs
        ]
        self._forward = [
            _Band(cost, [(lift - shift, mask) for shift, mask in band])
            for cost, band in zip(costs, steps, strict=True)
        ]
        self._backward = [
            _Band(cost, [(lift + shift, mask << lift >> lift + shift) for shift, mask in band])
            for cost, band in zip(costs, steps, strict=True)
        ]

    def out_of(self, start: Place) -> Mapping[Place, int]:
        """The cost of each step from a place."""
        if start not in self._out:
            into, ends = self.into, [Place(start + shift) for shift in self._shifts]
            self._out[start] = {
                end: into[end][start] for end in ends if 0 <= end < len(into) and start in into[end]
            }
        return self._out[start]

    def patched(self, other: Self, places: int) -> Self:
        """These tolls, but with those of `other` for entering some places."""
        twin = object.__new__(type(self))
        twin.into = into = list(self.into)
        for place in members(places):
            into[place] = other.into[place]
        ends = {step: mask & ~places for step, mask in self._ends.items()}
        for step, mask in other._ends.items():
            ends[step] = ends.get(step, 0) | mask & places
        twin._file(ends)
        return twin

    def spread(
        self, seeds: Waves, budget: int, barred: int, halts: int, *, backward: bool = False
    ) -> Waves:
        """Go on from the seeds, never into a barred place nor out of a halt.

        Backward, the costs are those of reaching a seed.
        """
        pending, waves, lift = dict(seeds), {}, self._lift
        bands = self._backward if backward else self._forward
        everywhere = (1 << len(self.into)) - 1  # negative integers are slower to mask with
        open_, onward = everywhere & ~barred, everywhere & ~halts
        while pending:
            spent = min(pending)
            if not (wave := pending.pop(spent) & open_):
                continue
            waves[spent] = wave
            open_ ^= wave
            front = (wave & onward) << lift
            for band in bands:
                if (total := spent + band.cost) > budget:
                    break
                if near := front & band.starts:
                    reached = pending.get(total, 0)
                    for shift, mask in band.steps:
                        reached |= near >> shift & mask
                    pending[total] = reached
        return waves

    def trace(self, waves: Waves, end: Place, halts: int) -> list[Place]:
        """A cheapest path from one of the seeds of a forward spread to `end`, both included."""
        path, spent = [end], cost_of(waves, end)
        while True:
            for before, cost in self.into[path[-1]].items():
                if waves.get(spent - cost, 0) >> before & 1 and not halts >> before & 1:
                    path.append(before)
                    spent -= cost
                    break
            else:
                return path[::-1]


class _Band:
    """All the steps of one cost, as shifts and the places that each may lead to."""

    __slots__ = ("cost", "starts", "steps")

    def __init__(self, cost: int, steps: list[tuple[int, int]]) -> None:
        self.cost = cost
        self.steps = steps
        self.starts = 0
        for shift, mask in steps:
            self.starts |= mask << shift


def cost_of(waves: Waves, place: Place) -> int:
    bit = 1 << place
    return next(cost for cost in reversed(waves) if waves[cost] & bit)  # most places lie far out


def within(waves: Waves, budget: int) -> int:
    """The set of the places that cost no more than this."""
    return sum([wave for cost, wave in waves.items() if cost <= budget])
