"""Sharing a side's units out among its objectives, and its choices among rivals."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from math import exp
from typing import NamedTuple, TypeVar

from october73.engine.terms import Unit
from october73.opponents.travel import Field

T = TypeVar("T")

_OPTIONS_WEIGHED = 24


@dataclass(frozen=True, eq=False)
class Objective:
    value: float
    need: float
    """The strength that would win about two thirds of its value. More adds less and less."""
    distance: Field
    suits: Callable[[Unit], bool] = lambda _: True


class Mission(NamedTuple):
    objective: Objective
    stake: float
    """What the unit's getting there is worth."""


def allot(
    strengths: Mapping[Unit, float],
    objectives: Sequence[Objective],
    timeliness: Callable[[Unit, Objective], float],
) -> dict[Unit, Mission]:
    """Send next whichever unit does most for its strength. A unit that can do nothing gets none.

    `timeliness` falls from 1, for a unit that is there already, to 0 for one that comes too late.
    """
    sent, missions = [0.0] * len(objectives), dict[Unit, Mission]()

    def stake(unit: Unit, index: int) -> float:
        value, need = objectives[index].value, objectives[index].need
        return value * exp(-sent[index] / need) * (1 - exp(-strengths[unit] / need))

    bids = [
        (-stake(unit, index) * share / strengths[unit], unit, index, share, 0.0)
        for index, objective in enumerate(objectives)
        for unit in strengths
        if objective.suits(unit) and (share := timeliness(unit, objective)) > 0
    ]
    heapify(bids)
    while bids and len(missions) < len(strengths):
        _, unit, index, share, had = heappop(bids)
        if unit in missions:
            continue
        if had == sent[index]:
            missions[unit] = Mission(objectives[index], stake(unit, index))
            sent[index] += strengths[unit]
        else:  # bids only fall, so a stale one is put right when it comes to the top
            bid = -stake(unit, index) * share / strengths[unit]
            heappush(bids, (bid, unit, index, share, sent[index]))
    return missions


def best_together(options: Sequence[tuple[float, Set[Hashable], T]]) -> list[T]:
    """The choices that gain most in all, best first, if no two may use the same thing.

    Each option is its gain, what it uses up, and the choice itself.
    """
    ranked = sorted((each for each in options if each[0] > 0), key=lambda each: -each[0])

    def best(rest: Sequence[tuple[float, Set[Hashable], T]]) -> tuple[float, list[T]]:
        if not rest:
            return 0, []
        (gain, uses, choice), *others = rest
        compatible = [each for each in others if uses.isdisjoint(each[1])]
        more, chosen = best(compatible)
        taken = gain + more, [choice, *chosen]
        if len(compatible) == len(others):
            return taken
        return max(taken, best(others), key=lambda each: each[0])

    return best(ranked[:_OPTIONS_WEIGHED])[1]
