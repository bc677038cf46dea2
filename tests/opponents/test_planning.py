from itertools import product
from random import Random

import pytest

from october73.opponents.planning.ground import BARRED, Ground
from october73.opponents.planning.objectives import Objective, allot, best_together
from october73.opponents.planning.plan import Order, Plan
from october73.opponents.planning.planner import plan_phase

PLACES, TARGET = range(6), 9


class Row(Ground):
    """Six places in a row, two units to a place. An attack from the last two needs three units."""

    def __init__(self, seed, units=4):
        chance = Random(seed)
        self.posts = {
            unit: {place: chance.random() for place in (unit, *PLACES)} for unit in range(units)
        }
        self.neighbours = [[near for near in PLACES if abs(near - place) == 1] for place in PLACES]
        self.approaches = {TARGET: [4, 5]}
        self.prizes = {0: 2}
        self.screen = {2: 0.7}

    def strength(self, unit):
        return 1

    def hold(self, place, stack, flanks):
        return BARRED if len(stack) > 2 else 2 * (place == 0 and len(stack) == 2) + flanks / 10

    def strike(self, target, attackers):
        return 9 if len(attackers) >= 3 else len(attackers) - 3

    def zone(self, unit, place):
        return place, *self.neighbours[place]

    def value(self, orders):
        """The plan's value, worked out afresh."""
        stacks = {p: [u for u in orders if orders[u].place == p] for p in PLACES}
        held = {place: stack for place, stack in stacks.items() if stack}
        attackers = [unit for unit in orders if orders[unit].target]
        watched = {h for unit, order in orders.items() for h in self.zone(unit, order.place)}
        return (
            sum(self.posts[unit][order.place] for unit, order in orders.items())
            + sum(self.hold(p, s, len(held.keys() & self.neighbours[p])) for p, s in held.items())
            + (self.strike(TARGET, attackers) if attackers else 0)
            + sum(self.screen.get(hex_, 0) for hex_ in watched)
        )


ORDERS = [*map(Order, PLACES), Order(4, TARGET), Order(5, TARGET)]


def test_a_plan_keeps_its_value_up_to_date():
    ground, chance = Row(1), Random(1)
    plan = Plan(ground)
    for _ in range(300):
        plan.give(chance.randrange(4), chance.choice(ORDERS))
        assert plan.value == pytest.approx(ground.value(plan.orders))


@pytest.mark.parametrize("seed", range(5))
def test_the_draft_mounts_an_attack_that_no_unit_would_start_alone(seed):
    plan = plan_phase(Row(seed), Random(seed), 0).plan
    assert len(plan.assaults[TARGET]) >= 3


def test_the_draft_keeps_an_attack_that_one_unit_makes_alone():
    ground = Row(1, units=1)
    ground.strike = lambda target, attackers: 5
    assert TARGET in plan_phase(ground, Random(1), 0).plan.assaults


@pytest.mark.parametrize("seed", range(3))
def test_with_effort_the_planner_finds_the_best_of_all_plans(seed):
    ground = Row(seed)
    best = max(ground.value(dict(enumerate(orders))) for orders in product(ORDERS, repeat=4))
    assert plan_phase(ground, Random(seed), 200).plan.value == pytest.approx(best)


def test_an_objective_that_has_enough_leaves_units_to_a_lesser_one():
    great, lesser = Objective(10, 1, []), Objective(4, 1, [])
    missions = allot(dict.fromkeys(range(3), 1), [great, lesser], lambda unit, objective: 1)
    assert [mission.objective for mission in missions.values()] == [great, lesser, great]


def test_a_unit_that_would_come_too_late_gets_no_mission():
    missions = allot({0: 1, 1: 1}, [Objective(10, 1, [])], lambda unit, objective: unit)
    assert list(missions) == [1]


def test_two_lesser_attacks_beat_the_one_that_would_use_all_their_units():
    options = [(5, {1, 2}, "both"), (3, {1}, "left"), (4, {2}, "right"), (-1, {3}, "hopeless")]
    assert best_together(options) == ["right", "left"]
