"""Shares firers out among targets, each of which pays only at the steps of a table."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from heapq import heappop, heappush

from october73.engine.terms import Place, Unit

Ladder = Sequence[tuple[int, float]]
"""The strength that reaches each column, and what that is expected to gain."""


@dataclass(eq=False)
class Target:
    hex: Place
    units: Sequence[Unit]
    """Each may be fired on only once."""
    bearing: Mapping[Unit, int]
    """The strength of each unit that could fire."""
    ladder: Ladder
    firers: list[Unit] = field(default_factory=list)
    gain: float = 0


def allot_fire(targets: Sequence[Target]) -> list[Target]:
    """Climb next whichever step gains most for the strength that it takes."""
    choices = Counter(unit for _, unit in {(t.hex, unit) for t in targets for unit in t.bearing})
    queues = [sorted(t.bearing, key=lambda u: (choices[u], -t.bearing[u])) for t in targets]
    prices = Counter[Unit]()  # 21.0: a unit may be stronger against one target than another
    for unit, strength in {pair for target in targets for pair in target.bearing.items()}:
        prices[unit] = max(prices[unit], strength)
    used = set[Unit]()
    bids = [(-float("inf"), index) for index in range(len(targets))]
    while bids:
        _, index = heappop(bids)
        target = targets[index]
        if not target.firers and not used.isdisjoint(target.units):
            continue
        rate, gain, firers = _best_step(target, queues[index], used, prices)
        if not firers:
            continue
        if not bids or -rate <= bids[0][0]:  # bids seldom rise, so this one is the best
            target.firers += firers
            target.gain = gain
            used.update(firers, target.units)
        heappush(bids, (-rate, index))
    return [target for target in targets if target.firers]


def _best_step(
    target: Target, queue: Sequence[Unit], used: Set[Unit], prices: Mapping[Unit, int]
) -> tuple[float, float, list[Unit]]:
    strengths, free = target.bearing, [unit for unit in queue if unit not in used]
    had, best = sum([strengths[unit] for unit in target.firers]), (0.0, 0.0, list[Unit]())
    for needed, gain in target.ladder:
        if gain > target.gain:
            if not (firers := _muster(free, strengths, needed - had)):
                break
            rate = (gain - target.gain) / sum([prices[unit] for unit in firers])
            if rate >= best[0]:
                best = rate, gain, firers
    return best


def _muster(free: Sequence[Unit], strengths: Mapping[Unit, int], needed: int) -> list[Unit]:
    """In order, but for the last, which is the weakest that will do."""
    for count, unit in enumerate(free):
        if strengths[unit] >= needed:
            enough = [other for other in free[count:] if strengths[other] >= needed]
            return [*free[:count], min(enough, key=strengths.__getitem__)]
        needed -= strengths[unit]
    return []
