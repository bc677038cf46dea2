"""The attack that a player most likely means by pointing at a hex."""

from october73.engine.decisions import Decision
from october73.games.yom_kippur.attack_groups import Combat, Front, Ledger
from october73.games.yom_kippur.declaration import Draft, add
from october73.games.yom_kippur.vocabulary import ALSO, ATTACK, SUPPORT, WITH


def propose(decision: Decision, draft: Draft) -> list[str]:
    """The steps that fill in a combat not yet begun. Artillery joins only if it is needed."""
    front, ledger, _, begun = draft
    if begun.attackers or begun.guns or len(begun.targets) > 1:
        return []
    steps = []
    if not begun.targets:
        begun = Combat(frozenset([min(ledger.owed_targets)]))
        steps.append(decision.action(ATTACK, min(ledger.owed_targets)))
    combat = _fill(front, ledger, begun)
    for verb, targets in (
        (ALSO, combat.targets - begun.targets),
        (WITH, combat.attackers),
        (SUPPORT, combat.guns),
    ):
        steps += [decision.action(verb, target) for target in sorted(targets)]
    return [str(step) for step in steps]


def _fill(front: Front, ledger: Ledger, begun: Combat) -> Combat:
    """A legal combat, then every other unit that can join without owing any more attacks."""
    combat = front.completion(ledger, begun)
    assert combat is not None
    involved = combat.targets.union(*(front.contacts[unit] for unit in combat.attackers))
    for unit in sorted(front.able(ledger, combat.targets) - combat.attackers):
        larger = add(combat, WITH, unit)
        adds_no_duty = front.contacts[unit] & ledger.targets <= involved | ledger.owed_targets
        if adds_no_duty and front.can_declare(ledger, larger):
            combat = larger
    return combat
