"""An order for each unit, and the plan's value, kept up to date as orders change."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from october73.engine.terms import Place, Unit
from october73.opponents.planning.ground import FLANKS, Attackers, Ground, Stack

T = TypeVar("T", bound=Unit | tuple[Unit, Place])


class Order(NamedTuple):
    place: Place
    target: Place | None = None


class Plan:
    def __init__(self, ground: Ground) -> None:
        """Every unit stays where it is."""
        self.ground = ground
        self.orders: dict[Unit, Order] = {}
        self.stacks: dict[Place, Stack] = {}
        self.assaults: dict[Place, Attackers] = {}
        self.value = 0.0
        self._flanks = defaultdict[Place, int](int)
        self._watchers = defaultdict[Hashable, int](int)
        self._hold, self._strike = cache(ground.hold), cache(ground.strike)
        for unit, posts in ground.posts.items():
            self.give(unit, Order(next(iter(posts))))

    def gain(self, unit: Unit, place: Place, target: Place | None = None) -> float:
        """What an order would add, for a unit that has none."""
        ground, hold, stacks, flanks = self.ground, self._hold, self.stacks, self._flanks
        gain, beside = ground.posts[unit][place], min(flanks[place], FLANKS)
        if stack := stacks.get(place):
            gain += hold(place, _with(stack, unit), beside) - hold(place, stack, beside)
        else:
            gain += hold(place, (unit,), beside)
            for near in ground.neighbours[place] if beside else ():
                if near in stacks and (had := flanks[near]) < FLANKS:
                    gain += hold(near, stacks[near], had + 1) - hold(near, stacks[near], had)
        if screen := ground.screen:
            for hex_ in ground.zone(unit, place):
                if hex_ in screen and not self._watchers[hex_]:
                    gain += screen[hex_]
        if target is not None:
            attackers = self.assaults.get(target, ())
            gain += self._strike(target, _with(attackers, (unit, place)))
            gain -= self._strike(target, attackers) if attackers else 0
        return gain

    def give(self, unit: Unit, order: Order) -> None:
        """In place of any order that the unit has."""
        if unit in self.orders:
            self.withdraw(unit)
        place, target = self.orders[unit] = order
        self.value += self.gain(unit, place, target)
        self._count(unit, place, 1)
        self.stacks[place] = _with(self.stacks.get(place, ()), unit)
        if target is not None:
            self.assaults[target] = _with(self.assaults.get(target, ()), (unit, place))

    def withdraw(self, unit: Unit) -> Order:
        place, target = order = self.orders.pop(unit)
        _remove(self.stacks, place, unit)
        if target is not None:
            _remove(self.assaults, target, (unit, place))
        self._count(unit, place, -1)
        self.value -= self.gain(unit, place, target)
        return order

    def adopt(self, orders: Mapping[Unit, Order]) -> None:
        for unit, order in orders.items():
            if self.orders.get(unit) != order:
                self.give(unit, order)

    def has_company(self, place: Place) -> bool:
        return place in self.stacks or self._flanks[place] > 0

    def contribution(self, unit: Unit) -> float:
        """What the plan would lose without the unit."""
        whole, order = self.value, self.withdraw(unit)
        rest = self.value
        self.give(unit, order)
        return whole - rest

    def _count(self, unit: Unit, place: Place, change: int) -> None:
        """Called while the unit is not in its stack."""
        if place not in self.stacks:
            for near in self.ground.neighbours[place]:
                self._flanks[near] += change
        if self.ground.screen:
            for hex_ in self.ground.zone(unit, place):
                self._watchers[hex_] += change


def _with(members: tuple[T, ...], member: T) -> tuple[T, ...]:
    return tuple(sorted((*members, member))) if members else (member,)


def _remove(groups: dict[Place, tuple[T, ...]], place: Place, member: T) -> None:
    if rest := tuple([other for other in groups.pop(place) if other != member]):
        groups[place] = rest
