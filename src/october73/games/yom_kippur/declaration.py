"""I.1, L.1: declaring a group of attacks, one step at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Verb, bare
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.yom_kippur import artillery, odds
from october73.games.yom_kippur.attack_groups import Combat, Front, Ledger, subsets
from october73.games.yom_kippur.marks import CROSSED, FOUGHT, LANDED, TARGETED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ALSO,
    ATTACK,
    ATTACKERS,
    DECLARE,
    OWED_ATTACK,
    SUPPORT,
    WITH,
)

_QUIET = Front({}, {}, {}, {}, {})


class Draft(NamedTuple):
    """A group of attacks, part declared."""

    front: Front
    ledger: Ledger
    declared: tuple[Combat, ...] = ()
    combat: Combat = Combat(frozenset())


def survey(state: State, side: Side, units: Sequence[Unit], *, with_guns: bool) -> Front:
    """What these units could attack."""
    kit, where = state.kit, state.where
    enemies = state.hexes_of(ENEMY[side])
    contacts: dict[Unit, frozenset[Place]] = {}
    for unit in [u for u in units if not enemies.isdisjoint(kit.theatre.touching[where[u]])]:
        if kit.counters[unit].is_line_unit and not state.marks[unit] & FOUGHT:
            near = enemies.intersection(kit.theatre.touching[where[unit]])
            if targets := frozenset([hex_ for hex_ in near if may_be_attacked(state, hex_)]):
                contacts[unit] = targets
    if not contacts:
        return _QUIET
    hexes = frozenset[Place]().union(*contacts.values())
    guns = artillery.ready(state, side, hexes) if with_guns else []
    return Front(
        contacts,
        stacks={
            unit: frozenset(contacts.keys() & state.at(state.where[unit])) for unit in contacts
        },
        strength={unit: odds.attack_term(state, unit).value for unit in contacts}
        | {gun: artillery.fire(state, gun) for gun in guns},
        defence={h: sum(term.value for term in odds.defence_terms(state, h)) for h in hexes},
        fields_of_fire={gun: artillery.field_of_fire(state, gun) for gun in guns},
        bound=frozenset(state.marked(contacts, CROSSED | LANDED)),
        hampered=_hampered(state, contacts) if state.kit.theatre.obstacles else {},
    )


def _hampered(
    state: State, contacts: dict[Unit, frozenset[Place]]
) -> dict[tuple[Unit, frozenset[Place]], int]:
    obstacles = state.kit.theatre.obstacles
    return {
        (unit, targets): odds.attack_term(state, unit).value
        - odds.attack_term(state, unit, targets).value
        for unit, hexes in contacts.items()
        if any((state.where[unit], hex_) in obstacles for hex_ in hexes)
        for targets in subsets(hexes)
    }


def may_be_attacked(state: State, hex_: Place) -> bool:
    """I.3: not if all its units have been attacked already."""
    counters, marks = state.kit.counters, state.marks
    return any(counters[unit].is_land and not marks[unit] & TARGETED for unit in state.at(hex_))


def open_targets(front: Front) -> list[Place]:
    opening = front.opening()
    return [h for h in sorted(front.defence) if front.completion(opening, Combat(frozenset([h])))]


def spare_guns(state: State, side: Side, guns: list[Unit]) -> list[Unit]:
    """Those of the guns that the units which must still attack can do without."""
    brigades = state.in_front(state.kit.brigades[side])
    if not guns or not state.marked(brigades, CROSSED | LANDED):
        return guns
    front = survey(state, side, brigades, with_guns=True)
    ledger = front.opening()
    return [gun for gun in guns if front.can_close(ledger._replace(guns=ledger.guns - {gun}))]


def declare(state: State, side: Side, draft: Draft, target: Place | None) -> Flow[list[Combat]]:
    """Declare combats, starting with one on `target`, until no attack is owed."""
    while target is not None or draft.ledger.owed_targets:
        if target is None:
            prompt = "Every enemy hex beside an attacker must be attacked. Choose the next."
            offer = ATTACK, sorted(draft.ledger.owed_targets)
            target = (yield state.ask(OWED_ATTACK, side, prompt, offer, subject=draft)).place
        combat = yield from _one_combat(state, side, draft, Combat(frozenset([target])))
        ledger = draft.front.after(draft.ledger, combat)
        assert ledger is not None
        draft, target = Draft(draft.front, ledger, (*draft.declared, combat)), None
    return list(draft.declared)


def _one_combat(state: State, side: Side, draft: Draft, combat: Combat) -> Flow[Combat]:
    front, ledger = draft.front, draft.ledger
    while True:
        able = front.able(ledger, combat.targets)
        nearby = ledger.targets & frozenset[Place]().union(*[front.contacts[u] for u in able])
        candidates = (
            (WITH, able - combat.attackers),
            (SUPPORT, front.in_range(ledger, combat.targets) - combat.guns),
            (ALSO, nearby - combat.targets),
        )
        offers = [
            (verb, [t for t in sorted(targets) if front.completion(ledger, add(combat, verb, t))])
            for verb, targets in candidates
        ]
        action: Action = yield state.ask(
            ATTACKERS,
            side,
            "Choose the attackers and any artillery, then attack.",
            bare(DECLARE, front.can_declare(ledger, combat)),
            *offers,
            subject=draft._replace(combat=combat),
        )
        if action.verb is DECLARE:
            return combat
        combat = add(combat, action.verb, action.target)


def add(combat: Combat, verb: Verb, target: int) -> Combat:
    if verb is WITH:
        return combat._replace(attackers=combat.attackers | {Unit(target)})
    if verb is SUPPORT:
        return combat._replace(guns=combat.guns | {Unit(target)})
    return combat._replace(targets=combat.targets | {Place(target)})
