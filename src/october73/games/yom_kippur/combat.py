"""I, L: the combat phase, and the resolution of each combat."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Question, bare
from october73.engine.terms import ENEMY, Side, Unit
from october73.games.yom_kippur import artillery, declaration, odds, retreats
from october73.games.yom_kippur.attack_groups import Combat
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.losses import eliminate, reduce
from october73.games.yom_kippur.marks import CROSSED, FIRED, FOUGHT, RETREATED, TARGETED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ATTACK,
    COMBAT,
    DEFENSIVE_SUPPORT,
    END,
    LATE_SUPPORT,
    NEXT_COMBAT,
    RESOLVE,
    ROLL,
    SUPPORT,
)


class Battle(NamedTuple):
    """A combat that is about to be rolled."""

    side: Side
    combat: Combat
    defending_guns: frozenset[Unit] = frozenset()


def activation(state: State, side: Side) -> Flow[bool]:
    front = declaration.survey(
        state, side, state.in_front(state.kit.brigades[side]), with_guns=True
    )
    targets = declaration.open_targets(front)
    prompt = "Choose an enemy hex to attack." if targets else "No attack is left to make."
    if front.bound and not front.owing:
        prompt += f" {state.name(min(front.bound))} cannot reach 1 to 3, and will suffer for it."
    offers = bare(END, not front.owing), (ATTACK, targets)
    action: Action = yield state.ask(COMBAT, side, prompt, *offers, subject=front)
    if action.verb is END:
        for unit in sorted(front.bound):
            text = f"{state.name(unit)} must attack, but cannot reach odds of 1 to 3."
            state.tell("note", text, "B.I.2", [unit], [state.where[unit]])
            _attacker_loss(state, unit)
        return False
    draft = declaration.Draft(front, front.opening())
    combats = yield from declaration.declare(state, side, draft, action.place)
    yield from fight(state, side, combats, with_guns=True)
    return True


def fight(state: State, side: Side, combats: list[Combat], *, with_guns: bool) -> Flow[None]:
    """Resolve a declared group, in the order the attacker chooses."""
    for combat in combats:
        _commit(state, combat)
    for fought in range(len(combats)):
        combat = combats[0]
        if len(combats) > 1:
            offer = RESOLVE, sorted(hex_ for combat in combats for hex_ in combat.targets)
            prompt = "Choose the combat to fight next."
            action: Action = yield state.ask(NEXT_COMBAT, side, prompt, offer, subject=combats)
            combat = next(combat for combat in combats if action.place in combat.targets)
        combats = [other for other in combats if other is not combat]
        battle = Battle(side, combat)
        if not _overrun_helicopters(state, combat):
            yield from retreats.advance(
                state, side, sorted(combat.attackers), sorted(combat.targets)
            )
            continue
        if with_guns:
            if fought:  # guns that were held back may join, now that earlier results are known
                battle = yield from _call_for_fire(state, battle, side, LATE_SUPPORT)
            battle = yield from _call_for_fire(state, battle, ENEMY[side], DEFENSIVE_SUPPORT)
        yield from _resolve(state, battle)


def _commit(state: State, combat: Combat) -> None:
    defenders = [unit for hex_ in combat.targets for unit in state.land_units(hex_)]
    for units, mark in ((combat.attackers, FOUGHT), (combat.guns, FIRED), (defenders, TARGETED)):
        for unit in units:
            state.marks[unit] |= mark


def _overrun_helicopters(state: State, combat: Combat) -> bool:
    """A.I: helicopters alone in a hex are lost with no roll. Returns whether others defend."""
    alone = [hex_ for hex_ in sorted(combat.targets) if odds.is_defenceless(state, hex_)]
    for hex_ in alone:
        for helicopter in state.land_units(hex_):
            eliminate(state, helicopter, "A.I")
    return len(alone) < len(combat.targets)


def _call_for_fire(state: State, battle: Battle, side: Side, question: Question) -> Flow[Battle]:
    def at_hand() -> list[Unit]:
        guns = artillery.ready(state, side, battle.combat.targets)
        return declaration.spare_guns(state, side, guns) if side is battle.side else guns

    if not at_hand():
        return battle
    while True:
        role, guns = "attack" if side is battle.side else "defence", at_hand()
        prompt = (
            f"Choose any artillery to support your {role}, then roll."
            if guns
            else "No more artillery can fire."
        )
        offers = bare(ROLL), (SUPPORT, guns)
        action: Action = yield state.ask(question, side, prompt, *offers, subject=battle)
        if action.verb is ROLL:
            return battle
        gun, combat = action.unit, battle.combat
        state.marks[gun] |= FIRED
        if side is battle.side:
            battle = battle._replace(combat=declaration.add(combat, SUPPORT, gun))
        else:
            battle = battle._replace(defending_guns=battle.defending_guns | {gun})


def _resolve(state: State, battle: Battle) -> Flow[None]:
    side, combat, _ = battle
    attackers, targets = sorted(combat.attackers), sorted(combat.targets)
    outcome = yield from state.roll(odds.forecast(state, *battle), attackers, targets)
    sufferer, effect = outcome.code[0], outcome.code[1:]
    if sufferer == "A":
        yield from _attackers_suffer(state, side, attackers, effect)
    elif sufferer == "D":
        defenders = [unit for hex_ in targets for unit in state.land_units(hex_)]
        yield from _defenders_suffer(state, ENEMY[side], defenders, effect)
    if sufferer != "A":
        yield from retreats.advance(state, side, attackers, targets)


def _attackers_suffer(state: State, side: Side, units: Sequence[Unit], effect: str) -> Flow[None]:
    # I.3.e: a unit that retreated into an attacker's hex shares its fate.
    hexes = {state.where[unit] for unit in units}
    guests = [unit for hex_ in hexes for unit in state.marked(state.at(hex_), RETREATED)]
    for unit in [unit for hex_ in sorted(hexes) for unit in state.at(hex_)]:
        if state.kit.counters[unit].kind is Kind.HELICOPTER:
            eliminate(state, unit, "A.I")
    retreating = []
    for unit in sorted({*units, *guests}):
        if effect == "E":
            eliminate(state, unit, "B.I.3")
        elif effect == "R" or state.marks[unit] & CROSSED:
            _attacker_loss(state, unit)
        else:
            retreating.append(unit)
    if retreating:
        yield from retreats.retreat(state, side, retreating, int(effect))


def _attacker_loss(state: State, unit: Unit) -> None:
    if state.marks[unit] & CROSSED:
        eliminate(state, unit, "B.G.4.b", "fails in its crossing")
    else:
        reduce(state, unit, "B.I.3")


def _defenders_suffer(state: State, side: Side, units: Sequence[Unit], effect: str) -> Flow[None]:
    retreating = []
    for unit in units:
        kind = state.kit.counters[unit].kind
        if effect == "E":
            eliminate(state, unit, "B.I.3")
        elif kind is Kind.HELICOPTER:
            eliminate(state, unit, "A.I")
        elif kind is Kind.STRONGPOINT and effect == "R":
            eliminate(state, unit, "B.P", "falls to a reduction")
        elif kind is Kind.STRONGPOINT:
            reduce(state, unit, "B.P", "cannot retreat")
        elif effect == "R":
            reduce(state, unit, "B.I.3")
        elif kind is Kind.SAM:
            reduce(state, unit, "B.M.3", "cannot retreat")
        else:
            retreating.append(unit)
    if retreating:
        yield from retreats.retreat(state, side, retreating, int(effect))


def close(state: State, side: Side) -> None:
    state.clear(FOUGHT | FIRED | TARGETED | RETREATED | CROSSED)
