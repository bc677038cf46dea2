"""The cheapest-path search, a hex at a time. `tolls` is its counterpart for sets of hexes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from october73.engine.terms import Place

SIXTHS = 6
"""Costs count sixths of a movement point, which keeps halves and thirds exact."""

NEVER = 1 << 20
"""The cost of a step that no budget covers."""

OCCUPIED = 1 << 8
"""What an enemy counter adds to a hex's hazard. Each zone of control adds 1."""

Step = tuple[Place, int, int]
"""Where a step leads, its cost, and its cost (never less) if that hex is in an enemy zone."""

Steps = Sequence[Sequence[Step]]
"""The steps out of each place, for one way of moving."""

Reach = dict[Place, tuple[int, Place]]
"""For each place reached: the least cost, and the place before it on that path."""


class Roadmap(NamedTuple):
    """The ground as one unit would find it, were there no enemy."""

    steps: Steps
    start: Place
    places: Sequence[Place] = ()
    """If a game's steps join parts of hexes, such as the banks of a canal: the place of each."""


_blanks: dict[tuple[int, int], list[int]] = {}
"""Tables of best costs, wiped after use: a new one costs as much as a short search."""


def packed(table: Iterable[Iterable[Step]]) -> Steps:
    """The same table with equal steps shared, so that it fits the processor's cache."""
    shared: dict[Any, Any] = {}
    return tuple([tuple([shared.setdefault(step, step) for step in row]) for row in table])


def patched(table: Steps, rows: Mapping[Place, Iterable[Step]]) -> Steps:
    """With other steps out of some places. Tuples, unlike lists, cost the collector nothing."""
    copy = list(table)
    for place, row in rows.items():
        copy[place] = tuple(row)
    return tuple(copy)


def extended(table: Steps, more: Iterable[tuple[Place, Step]]) -> Steps:
    """With more steps, each out of its place."""
    rows: dict[Place, list[Step]] = {}
    for place, step in more:
        rows.setdefault(place, list(table[place])).append(step)
    return patched(table, rows)


def search(
    steps: Steps, start: Place, budget: int, hazard: Sequence[int], *, zoc_halts: bool
) -> Reach:
    """Every place within `budget` of `start`, never through the enemy.

    A bucket queue: costs are small integers, and it measures twice as fast as a heap.
    """
    reach: Reach = {start: (0, start)}
    too_dear, shape = budget + 1, (len(steps), budget)
    best = _blanks.pop(shape, None) or [too_dear] * len(steps)
    best[start] = 0
    buckets: dict[int, list[Place]] = {0: [start]}
    while buckets:
        spent = min(buckets)
        for here in buckets.pop(spent):
            if best[here] < spent:
                continue
            for there, cost, cost_in_zoc in steps[here]:
                if spent + cost >= best[there]:  # most steps stop here, so it comes first
                    continue
                danger = hazard[there]
                total = spent + (cost_in_zoc if danger else cost)
                if danger and (danger >= OCCUPIED or total >= best[there]):
                    continue
                best[there] = total
                reach[there] = total, here
                if danger and zoc_halts:
                    continue
                if total in buckets:
                    buckets[total].append(there)
                elif total < budget:
                    buckets[total] = [there]
    for place in reach:
        best[place] = too_dear
    _blanks[shape] = best
    return reach


def path(reach: Reach, end: Place) -> list[Place]:
    """From the start of a search to `end`, both included."""
    places = [end]
    while (before := reach[end][1]) != end:
        places.append(end := before)
    return places[::-1]


def points(sixths: int) -> str:
    """A cost as a player would write it: 15 sixths are 2½."""
    whole, part = divmod(sixths, SIXTHS)
    return f"{whole if whole or not part else ''}{('', '⅙', '⅓', '½', '⅔', '⅚')[part]}"
