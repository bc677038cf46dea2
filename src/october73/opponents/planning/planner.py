"""Finds a good plan for a whole phase, and with more effort a better one."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from october73.engine.terms import Place, Unit
from october73.opponents.planning.ground import BARRED, Ground
from october73.opponents.planning.plan import Order, Plan

_LARGEST_FORCE = 8
_TROUBLE = 0.2
"""Added to what any unit costs an operation, so that of two idle units the stronger is asked."""
_SLIGHT = 1e-3
_UPSET = 4
"""How many units a round of improvement starts by freeing, and how many operations it tries."""

Operation = dict[Unit, list[Order]]
"""An assault, or the holding of a prize: the orders by which each unit could take part."""


class _Study(NamedTuple):
    gain: float
    orders: dict[Unit, Order]

    @property
    def merit(self) -> float:
        """Between the gain in all and the gain for each unit."""
        return float(self.gain / (1 + len(self.orders)) ** 0.5)


def plan_phase(ground: Ground, chance: Random, effort: int) -> "Planner":
    planner = Planner(ground, chance)
    planner.draft()
    for _ in range(effort):
        planner.improve()
    return planner


class Planner:
    """One unit at a time cannot start an attack or a defence that takes several: operations do."""

    def __init__(self, ground: Ground, chance: Random) -> None:
        self.plan = Plan(ground)
        self._ground, self._chance = ground, chance
        self._ranked = cache(self._rank)
        self._costs: dict[Unit, float] = {}
        choices = [[Order(p, target) for p in ways] for target, ways in ground.approaches.items()]
        choices += [[Order(place)] for place in ground.prizes]
        self._operations = [found for orders in choices if (found := self._operation(orders))]

    def draft(self) -> None:
        units = list(self.plan.orders)
        self._chance.shuffle(units)
        self._settle(units)
        self._mount_the_best()
        self._settle(units)

    def improve(self) -> None:
        """Undo a part of the plan and make it afresh, keeping the result only if it is better."""
        plan, chance = self.plan, self._chance
        if not plan.orders:
            return
        kept, value = plan.orders.copy(), plan.value
        freed = self._upset()
        for unit in freed:
            plan.withdraw(unit)
        for unit in freed:
            plan.give(unit, self._best_order(unit))
        near = [each for each in self._operations if not each.keys().isdisjoint(freed)]
        for operation in chance.sample(near, min(len(near), _UPSET)):
            self._costs.clear()
            plan.adopt(self._study(operation, shuffled=True).orders)
        self._settle([unit for unit in kept if unit in freed or plan.orders[unit] != kept[unit]])
        if plan.value < value + _SLIGHT:
            plan.adopt(kept)

    def reconsider(self, unit: Unit, posts: dict[Place, float]) -> None:
        """Add to a unit's posts, once the rest of the plan shows where it could help."""
        plan = self.plan
        plan.withdraw(unit)
        places = self._ground.posts[unit]
        plan.give(unit, Order(max(places, key=lambda p: plan.gain(unit, p) + posts.get(p, 0))))

    def _operation(self, orders: Sequence[Order]) -> Operation:
        ground = self._ground
        return {
            unit: open_
            for unit, posts in ground.posts.items()
            if (open_ := [order for order in orders if order.place in posts])
            and ground.strength(unit)
        }

    def _upset(self) -> list[Unit]:
        """A few units that could take one unit's place, and all who share an assault with them."""
        plan, posts, chance = self.plan, self._ground.posts, self._chance
        place = plan.orders[chance.choice(list(plan.orders))].place
        near = [unit for unit in posts if place in posts[unit] and unit not in plan.stacks[place]]
        freed = {*plan.stacks[place], *chance.sample(near, min(len(near), _UPSET - 1))}
        for attackers in plan.assaults.values():
            if any(unit in freed for unit, _ in attackers):
                freed.update(unit for unit, _ in attackers)
        return chance.sample(sorted(freed), len(freed))

    def _settle(self, units: Iterable[Unit]) -> None:
        for unit in units:
            target = self.plan.withdraw(unit).target
            self.plan.give(unit, self._best_order(unit, target))

    def _rank(self, unit: Unit) -> list[tuple[float, Place]]:
        """A unit's places, each with about the most that it could gain there."""
        ground, screen = self._ground, self._ground.screen
        promises = dict(ground.posts[unit])
        for place in promises.keys() & ground.prizes.keys():
            promises[place] += ground.prizes[place]
        for place in promises if screen else ():
            for hex_ in ground.zone(unit, place):
                promises[place] += screen.get(hex_, 0)
        return sorted(zip(promises.values(), promises, strict=True), reverse=True)

    def _best_order(self, unit: Unit, own_target: Place | None = None) -> Order:
        """It may join any assault, or take up again one that it was making alone."""
        ground, gain_of, ranked = self._ground, self.plan.gain, self._ranked(unit)
        most, best, has_company = -float("inf"), Order(ranked[0][1]), self.plan.has_company
        for promise, place in ranked:
            if promise + ground.comradeship <= most:
                break
            if (promise > most or has_company(place)) and (gain := gain_of(unit, place)) > most:
                most, best = gain, Order(place)
        posts, targets = ground.posts[unit], list(self.plan.assaults)
        if own_target is not None and own_target not in targets:
            targets.append(own_target)
        for target in targets if ground.strength(unit) else ():
            for place in ground.approaches[target]:
                if place in posts and (gain := gain_of(unit, place, target)) > most + _SLIGHT:
                    most, best = gain, Order(place, target)
        return best

    def _mount_the_best(self) -> None:
        """The best operation, then the best for the units that are left, and so on."""
        studies = dict(enumerate(map(self._study, self._operations)))
        stale: set[int] = set()
        while studies := {key: study for key, study in studies.items() if study.orders}:
            best = max(studies, key=lambda key: studies[key].merit)
            if best in stale:
                stale.remove(best)
                studies[best] = self._study(self._operations[best])
            else:
                self.plan.adopt(studies.pop(best).orders)
                self._costs.clear()
                stale = set(studies)

    def _study(self, operation: Operation, *, shuffled: bool = False) -> _Study:
        """Bring up one unit after another, the cheapest first, and see how many it pays to use."""
        plan, ground = self.plan, self._ground

        def price(unit: Unit) -> float:
            if unit not in self._costs:
                self._costs[unit] = plan.contribution(unit)
            there = max([ground.posts[unit][order.place] for order in operation[unit]])
            whim = self._chance.uniform(0.5, 2) if shuffled else 1
            return whim * (max(self._costs[unit] - there, 0) + _TROUBLE) / ground.strength(unit)

        others = [unit for unit, orders in operation.items() if plan.orders[unit] not in orders]
        start, best, before = plan.value, _Study(_SLIGHT, {}), dict[Unit, Order]()
        for unit in sorted(others, key=price)[:_LARGEST_FORCE]:
            order = plan.withdraw(unit)
            gain, new = max([(plan.gain(unit, *each), each) for each in operation[unit]])
            if gain > BARRED / 2:
                before[unit], order = order, new
            plan.give(unit, order)
            if plan.value - start > best.gain:
                best = _Study(plan.value - start, {each: plan.orders[each] for each in before})
        plan.adopt(before)
        return best
