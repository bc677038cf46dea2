"""I.1: which sets of attacks are legal together.

A unit that attacks draws in the rest of its hex, and every enemy hex it touches. So attacks come in
groups that are closed under those duties, with no combat worse than 1 to 3. A player builds a group
one step at a time, and this module says whether a part-built group can still be closed.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, combinations
from typing import NamedTuple, TypeVar

from october73.engine.terms import Place, Unit
from october73.games.yom_kippur.kit import WORST_ODDS

T = TypeVar("T", Place, Unit)


class Combat(NamedTuple):
    """One ratio and one roll. Every attacker touches every target."""

    targets: frozenset[Place]
    attackers: frozenset[Unit] = frozenset()
    guns: frozenset[Unit] = frozenset()


class Ledger(NamedTuple):
    """What is left once some combats are declared. It omits all that can no longer matter,
    so that different ways of covering one stretch of front share their search of the next."""

    targets: frozenset[Place]
    units: frozenset[Unit]
    guns: frozenset[Unit]
    owed_targets: frozenset[Place] = frozenset()
    owed_units: frozenset[Unit] = frozenset()


@dataclass(frozen=True)
class Front:
    contacts: Mapping[Unit, frozenset[Place]]
    """For each unit that may attack, the enemy hexes it could attack."""
    stacks: Mapping[Unit, frozenset[Unit]]
    """For each of those units, all of them that share its hex."""
    strength: Mapping[Unit, int]
    """Of each attacker and each gun."""
    defence: Mapping[Place, int]
    fields_of_fire: Mapping[Unit, frozenset[Place]]
    bound: frozenset[Unit] = frozenset()
    """Units that must attack this phase. No group may use up their last target, or their help."""
    hampered: Mapping[tuple[Unit, frozenset[Place]], int] = field(default_factory=dict)
    """The strength that a unit loses against these hexes, for the hexsides between."""
    _payable: dict[Ledger, bool] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def duties(self) -> list[frozenset[Unit]]:
        """Each fullest set of bound units that could all attack. One set must stay possible."""
        found = self._without_clashes(self.bound)
        return [units for units in found if not any(units < more for more in found)]

    @cached_property
    def owing(self) -> list[Unit]:
        """The bound units that are able to attack. The phase cannot end while there are any."""
        return sorted(frozenset[Unit]().union(*self.duties))

    def opening(self) -> Ledger:
        targets, units, guns = self.defence, self.contacts, self.fields_of_fire
        return Ledger(frozenset(targets), frozenset(units), frozenset(guns))

    def able(self, ledger: Ledger, targets: frozenset[Place]) -> frozenset[Unit]:
        return frozenset([unit for unit in ledger.units if targets <= self.contacts[unit]])

    def in_range(self, ledger: Ledger, targets: frozenset[Place]) -> frozenset[Unit]:
        return frozenset([gun for gun in ledger.guns if targets & self.fields_of_fire[gun]])

    def shortfall(self, combat: Combat) -> int:
        """How much more strength it takes to reach 1 to 3."""
        defence = sum([self.defence[target] for target in combat.targets])
        return -(-defence // WORST_ODDS) - self.attack(combat)

    def attack(self, combat: Combat) -> int:
        total = self._total(combat.attackers | combat.guns)
        if self.hampered:
            total -= sum([self.hampered.get((u, combat.targets), 0) for u in combat.attackers])
        return total

    def after(self, ledger: Ledger, combat: Combat) -> Ledger | None:
        """None if this combat leaves a unit that must attack with nothing to attack."""
        targets, unused = ledger.targets - combat.targets, ledger.units - combat.attackers
        units = frozenset([unit for unit in unused if not targets.isdisjoint(self.contacts[unit])])
        owed_units = ledger.owed_units.union(*[self.stacks[unit] for unit in combat.attackers])
        if (unused - units) & (owed_units | self.bound):
            return None
        owed = ledger.owed_targets.union(*[self.contacts[unit] for unit in combat.attackers])
        guns = self.in_range(ledger, targets) - combat.guns
        return Ledger(targets, units, guns, owed & targets, owed_units & units)

    def can_declare(self, ledger: Ledger, combat: Combat) -> bool:
        """Whether this combat is legal just as it stands, and the group can then be closed."""
        if not combat.attackers or self.shortfall(combat) > 0:
            return False
        rest = self.after(ledger, combat)
        return rest is not None and self.can_close(rest)

    def can_close(self, ledger: Ledger) -> bool:
        return any(self._can_pay(self._with_duty(ledger, units)) for units in self.duties)

    def completion(self, ledger: Ledger, draft: Combat) -> Combat | None:
        """A combat that can be declared and that includes the whole draft, if there is one."""
        candidates = self._enlargements(ledger, draft)
        return next((combat for combat in candidates if self.can_declare(ledger, combat)), None)

    def _with_duty(self, ledger: Ledger, units: frozenset[Unit]) -> Ledger:
        if not (waiting := units & ledger.units):
            return ledger
        owed = ledger.owed_targets.union(*[self.contacts[unit] for unit in waiting])
        return ledger._replace(owed_targets=owed & ledger.targets)

    def _without_clashes(self, units: frozenset[Unit]) -> set[frozenset[Unit]]:
        """If these cannot all attack, find a few that clash, and leave out each in turn."""
        opening = self.opening()
        if self._can_pay(self._with_duty(opening, units)):
            return {units}
        clash = units
        for unit in sorted(units):
            if not self._can_pay(self._with_duty(opening, clash - {unit})):
                clash -= {unit}
        return {rest for unit in clash for rest in self._without_clashes(units - {unit})}

    def _can_pay(self, ledger: Ledger) -> bool:
        """Whether every attack that is owed can be made, with all those that they owe in turn."""
        if not ledger.owed_targets:
            return True
        if ledger not in self._payable:
            self._payable[ledger] = self._search(ledger)
        return self._payable[ledger]

    def _search(self, ledger: Ledger) -> bool:
        # Searched together, the ways of covering separate stretches would multiply.
        stretches = sorted(self._stretches(ledger), key=lambda stretch: len(stretch.targets))
        if stretches != [ledger]:
            if not all(map(self._can_pay, stretches)):
                return False
            if all(a.guns.isdisjoint(b.guns) for a, b in combinations(stretches, 2)):
                return True
        first = Combat(frozenset([min(stretches[0].owed_targets)]))
        rests = (self.after(ledger, combat) for combat in self._enlargements(ledger, first))
        return any(rest and self._can_pay(rest) for rest in rests)

    def _stretches(self, ledger: Ledger) -> Iterator[Ledger]:
        """The parts of the front where attacks are owed. No unit touches two of them."""
        owed = ledger.owed_targets
        while owed:
            targets, units = frozenset([min(owed)]), frozenset[Unit]()
            while more := [u for u in ledger.units - units if self.contacts[u] & targets]:
                units = units.union(more)
                targets = targets.union(*[self.contacts[u] for u in more]) & ledger.targets
            guns = self.in_range(ledger, targets)
            yield Ledger(targets, units, guns, owed & targets, ledger.owed_units & units)
            owed -= targets

    def _enlargements(self, ledger: Ledger, draft: Combat) -> Iterator[Combat]:
        for targets in self._target_sets(ledger, draft):
            able, others = self.able(ledger, targets), ledger.targets - targets
            # A unit with no other target costs nothing to add, and more strength never hurts.
            sure = draft.attackers | {u for u in able if others.isdisjoint(self.contacts[u])}
            spare_guns = self.in_range(ledger, targets) - draft.guns
            for extra in subsets(able - sure):
                combat = Combat(targets, sure | extra, draft.guns)
                if combat.attackers:
                    for guns in self._just_enough(spare_guns, self.shortfall(combat)):
                        yield combat._replace(guns=draft.guns | guns)

    def _target_sets(self, ledger: Ledger, draft: Combat) -> list[frozenset[Place]]:
        """Each set of hexes, with the draft's among them, that some one unit touches in full."""
        shared = ledger.targets.intersection(*[self.contacts[unit] for unit in draft.attackers])
        if not draft.targets <= shared:
            return []
        reaches = {self.contacts[unit] & shared for unit in self.able(ledger, draft.targets)}
        sets = {
            draft.targets | more for reach in reaches for more in subsets(reach - draft.targets)
        }
        return sorted(sets, key=lambda targets: (len(targets), sorted(targets)))

    def _just_enough(self, guns: frozenset[Unit], shortfall: int) -> Iterator[frozenset[Unit]]:
        """Each set of guns that makes up the shortfall with none to spare."""
        if shortfall <= 0:
            yield frozenset()
        elif self._total(guns) >= shortfall:
            for some in subsets(guns):
                surplus = self._total(some) - shortfall
                if surplus >= 0 and all(self.strength[gun] > surplus for gun in some):
                    yield some

    def _total(self, units: Iterable[Unit]) -> int:
        return sum([self.strength[unit] for unit in units])


def subsets(items: frozenset[T]) -> Iterator[frozenset[T]]:
    """Smallest first, in a fixed order."""
    ordered = sorted(items)
    sizes = range(len(ordered) + 1)
    return map(frozenset, chain.from_iterable(combinations(ordered, size) for size in sizes))
