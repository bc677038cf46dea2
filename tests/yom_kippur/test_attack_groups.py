"""I.1: the search for legal groups of attacks, against a brute force written from the rules."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from october73.games.yom_kippur.attack_groups import Combat, Front
from october73.games.yom_kippur.declaration import open_targets


def make_front(stacks, defence, guns=(), bound=(), kind=Front):
    """A stack is (the hexes it touches, its units' strengths); a gun is (its hexes, its fire)."""
    contacts, mates, strength = {}, {}, {}
    for hexes, strengths in stacks:
        units = range(len(contacts), len(contacts) + len(strengths))
        contacts |= dict.fromkeys(units, frozenset(hexes))
        mates |= dict.fromkeys(units, frozenset(units))
        strength |= dict(zip(units, strengths, strict=True))
    fields = {gun: frozenset(hexes) for gun, (hexes, _) in enumerate(guns, len(contacts))}
    strength |= {gun: fire for gun, (_, fire) in enumerate(guns, len(contacts))}
    touched = {hex_: defence[hex_] for hexes, _ in stacks for hex_ in hexes}
    return kind(contacts, mates, strength, touched, fields, frozenset(contacts.keys() & bound))


@st.composite
def fronts(draw):
    hexes = st.sets(st.integers(0, 2), min_size=1)
    stack = st.tuples(hexes, st.lists(st.integers(1, 3), min_size=1, max_size=2))
    stacks = st.lists(stack, min_size=2, max_size=4).filter(lambda s: sum(len(u) for _, u in s) < 6)
    return make_front(
        draw(stacks),
        draw(st.lists(st.integers(1, 12), min_size=3, max_size=3)),
        draw(st.lists(st.tuples(hexes, st.integers(1, 2)), max_size=2)),
        draw(st.sets(st.integers(0, 4), max_size=2)),
    )


def every_plan(front):
    """Each way of sorting some of the hexes, units and guns into combats of at least 1 to 3."""
    hexes, pieces = sorted(front.defence), {**front.contacts, **front.fields_of_fire}
    numbered = product([None, *range(len(hexes))], repeat=len(hexes))
    partitions = {
        frozenset(
            frozenset(hex_ for hex_, n in zip(hexes, numbers, strict=True) if n == number)
            for number in set(numbers) - {None}
        )
        for numbers in numbered
    }
    for partition in partitions - {frozenset()}:
        choices = [
            [None, *(t for t in partition if (t <= own if piece in front.contacts else t & own))]
            for piece, own in pieces.items()
        ]
        for chosen in product(*choices):
            plan = []
            for targets in partition:
                sent = frozenset(p for p, t in zip(pieces, chosen, strict=True) if t == targets)
                attack = sum(front.strength[piece] for piece in sent)
                if 3 * attack >= sum(front.defence[hex_] for hex_ in targets):
                    guns = sent.intersection(front.fields_of_fire)
                    plan.append(Combat(targets, sent - guns, guns))
            if len(plan) == len(partition) and all(combat.attackers for combat in plan):
                yield frozenset(plan)


def used(plan, part):
    return {item for combat in plan for item in getattr(combat, part)}


def meets_its_duties(front, plan):
    attackers, targets = used(plan, "attackers"), used(plan, "targets")
    return all(
        front.stacks[unit] <= attackers and front.contacts[unit] <= targets for unit in attackers
    ) and all(unit in attackers or front.contacts[unit] - targets for unit in front.bound)


def all_owed_from(front, plan, first):
    """Whether the first combat draws in all the others, so that they are one group."""
    drawn = {first}
    for _ in plan:
        touched = set().union(*(front.contacts[unit] for unit in used(drawn, "attackers")))
        drawn |= {combat for combat in plan if combat.targets & touched}
    return drawn == plan


def by_brute_force(front):
    """Every legal group, with the combat that it is declared from."""
    plans = {plan for plan in every_plan(front) if meets_its_duties(front, plan)}
    served = {front.bound & used(plan, "attackers") for plan in plans}
    fullest = {units for units in served if not any(units < more for more in served)}
    dutiful = [plan for plan in plans if front.bound & used(plan, "attackers") in fullest]
    return {
        (first, plan)
        for plan in plans
        for first in plan
        if all_owed_from(front, plan, first)
        and (plan in dutiful or any(plan < whole for whole in dutiful))
    }


def declarable(front, ledger, target):
    """Every combat on this hex that the search lets a player build, one step at a time."""
    start = Combat(frozenset([target]))
    pending = [start] if front.completion(ledger, start) else []
    seen = set(pending)
    for draft in pending:
        targets, attackers, guns = draft
        steps = {
            *(Combat(targets | {hex_}, attackers, guns) for hex_ in ledger.targets),
            *(Combat(targets, attackers | {u}, guns) for u in front.able(ledger, targets)),
            *(Combat(targets, attackers, guns | {g}) for g in front.in_range(ledger, targets)),
        }
        offered = {step for step in steps - {draft} if front.completion(ledger, step)}
        assert offered or front.can_declare(ledger, draft), "a dead end"
        pending += offered - seen
        seen |= offered
    return [combat for combat in pending if front.can_declare(ledger, combat)]


def closures(front, ledger, declared):
    if not ledger.owed_targets:
        yield frozenset(declared)
    for target in ledger.owed_targets:
        combats = declarable(front, ledger, target)
        assert combats, "an owed attack cannot be declared"
        for combat in combats:
            yield from closures(front, front.after(ledger, combat), [*declared, combat])


@pytest.mark.rule("yom-kippur", "B.I.1", "B.I.1.a", "B.I.1.b", "B.I.1.split", "B.I.2")
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(fronts())
def test_the_steps_on_offer_lead_to_every_legal_group_and_to_no_other(front):
    opening = front.opening()
    built = {
        (first, plan)
        for target in open_targets(front)
        for first in declarable(front, opening, target)
        for plan in closures(front, front.after(opening, first), [first])
    }
    assert built == by_brute_force(front)


class CountingFront(Front):
    """Counts the combats that its search weighs, and gives up rather than run for ever."""

    weighed = 0

    def after(self, ledger, combat):
        self.weighed += 1
        assert self.weighed < 100_000
        return super().after(ledger, combat)


def long_line(seed, tightness, bound, length=14):
    """28 attackers in full stacks, each touching two or three hexes, and five guns.

    Each hex defends at about `tightness` times the stack before it, so that near 3 hardly a unit
    can be spared. The hexes are numbered out of order, as those of a winding front are.
    """
    chance = Random(seed)
    hexes = chance.sample(range(length + 2), length + 2)
    strengths = [chance.choices([2, 3, 4, 5], k=2) for _ in hexes]
    stacks = [(hexes[n : n + chance.choice([2, 2, 3])], strengths[n]) for n in range(length)]
    guns = [(hexes[n : n + 7], 2) for n in chance.sample(range(length - 5), 5)]
    defence = {h: round(tightness * sum(s)) for h, s in zip(hexes, strengths, strict=True)}
    return make_front(stacks, defence, guns, chance.sample(range(28), bound), CountingFront)


@pytest.mark.rule("yom-kippur", "B.I.1.b")
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("tightness", [1, 3, 4])
@pytest.mark.parametrize("bound", [0, 3])
def test_a_long_dense_front_is_searched_without_blowing_up(seed, tightness, bound):
    front = long_line(seed, tightness, bound)
    open_targets(front)
    assert 0 < front.weighed < 25_000
