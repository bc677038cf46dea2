"""Why a strike, a barrage or an attack cannot be made as asked."""

from october73.engine.decisions import Action, Decision
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ARAB, Unit
from october73.games.shock_troop import command, supply, support
from october73.games.shock_troop.barrage import Barrage
from october73.games.shock_troop.counters import SYRIA
from october73.games.shock_troop.declaration import Draft
from october73.games.shock_troop.marks import FIRED, FOUGHT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.refused_moves import absent, immobile
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import RESERVE, SUPPORT


def _no_enemy(state: State, decision: Decision, action: Action) -> Reasons:
    if not state.barred(decision.side) >> action.place & 1:
        yield Refusal(f"There is no enemy in {action.name}.", decision.question.rule)


def strike(state: State, decision: Decision, action: Action) -> Reasons:
    yield from _no_enemy(state, decision, action)
    if state.kit.theatre.cities >> action.place & 1:
        yield Refusal("Barrages and air strikes have no effect on a city.", "3.3.4")


def fly(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal("Only an aircraft that is ready, and has a target, may fly.", "9.0")


def barrage(state: State, decision: Decision, action: Action) -> Reasons:
    yield from strike(state, decision, action)
    if state.attacked >> action.place & 1:
        yield Refusal(f"{action.name} has already been barraged in this phase.", "8.0")
    for gun in state.unmarked(state.kit.artillery, FOUGHT):
        if support.in_range(state, gun, action.place):
            yield from _cannot_fire(state, gun, Barrage(action.place, ()))
    yield Refusal(f"No artillery that has yet to fire is in range of {action.name}.", "8.2")


def _cannot_fire(state: State, gun: Unit, plan: Barrage) -> Reasons:
    counters, name = state.kit.counters, state.name(gun)
    if not supply.in_supply(state, gun):
        yield Refusal(f"{name} is out of supply, and cannot fire.", "8.1")
    if plan.guns and counters[gun].army != counters[plan.guns[0]].army:
        yield Refusal("Only artillery of one nation may fire together.", "8.0")
    if not support.in_range(state, gun, plan.hex):
        yield Refusal(f"{name} is out of range.", "8.2")
    if counters[gun].nation == SYRIA:
        reach = state.kit.values.undirected_range
        yield Refusal(f"Without a command post on a tel, Syrian guns reach {reach} hexes.", "8.3")
    yield Refusal(f"{name} needs a unit of its formation beside the target.", "8.4")


def battery(state: State, decision: Decision, action: Action) -> Reasons:
    plan: Barrage = decision.subject
    if action.unit not in state.unmarked(state.kit.artillery, FOUGHT) or action.unit in plan.guns:
        yield Refusal("Only artillery that has yet to fire may join a barrage.", "8.0")
    yield from _cannot_fire(state, action.unit, plan)


def _held_back(state: State, unit: Unit) -> Reasons:
    if state.hosts.get(unit, unit) in command.held_back(state):
        yield Refusal(f"{state.name(unit)} may not attack this turn.", "14.2")


def attack(state: State, decision: Decision, action: Action) -> Reasons:
    hex_, arab = action.place, decision.side is ARAB
    yield from _no_enemy(state, decision, action)
    if not arab and state.attacked & (state.second_attack | state.pursuit) & 1 << hex_:
        rule = "3.4" if state.pursuit >> hex_ & 1 else "3.1.7"
        yield Refusal(f"A fresh force must move next to {action.name} to attack it again.", rule)
    if (state.attacked & ~state.pursuit) >> hex_ & 1:
        yield Refusal(f"{action.name} cannot be attacked again now.", "3.2.4" if arab else "3.1.7")
    fresh = state.unmarked(state.troops_beside(hex_, decision.side), FOUGHT)
    if not fresh:
        yield Refusal(f"No unit beside {action.name} is still able to attack.", "7.0")
    if arab:
        yield Refusal(f"The units beside {action.name} have no strength against it.", "7.4")
    yield from _held_back(state, fresh[0])
    yield Refusal("Only a fresh force, or the one that has just moved, begins an attack.", "3.1.5")


def counterattack(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal("A counterattack needs some strength, and strikes an attacking hex.", "7.7.3")


def _busy(state: State, battle: Battle, unit: Unit) -> Reasons:
    if unit in (*battle.attackers, *battle.support, *battle.defenders):
        yield Refusal(f"{state.name(unit)} already has a part in this combat.", "7.0")


def _cannot_help(state: State, decision: Decision, action: Action) -> Reasons:
    """A unit that is not beside the target was most likely meant as support or as a reserve."""
    draft: Draft = decision.subject
    unit, beside = action.unit, state.troops_beside(draft.battle.hex, decision.side)
    offered = (*decision.targets(SUPPORT), *decision.targets(RESERVE))
    if draft.reserves and draft.battle.attackers and unit not in (*beside, *offered):
        fires = unit in state.kit.sps + state.kit.tows
        yield from (give_support if fires else reserve)(state, decision, action)


def join(state: State, decision: Decision, action: Action) -> Reasons:
    draft: Draft = decision.subject
    unit, battle, name = action.unit, draft.battle, state.name(action.unit)
    yield from _busy(state, battle, unit)
    yield from _cannot_help(state, decision, action)
    yield from absent(state, unit, "7.0")
    if battle.is_counterattack:
        yield Refusal("Only the units that were attacked may counterattack.", "7.7.3")
    if state.where[unit] not in state.kit.board.neighbours[battle.hex]:
        yield Refusal(f"{name} is not beside {state.label(battle.hex)}.", "7.0")
    if state.marks[unit] & FOUGHT:
        rule = "2.5" if battle.side is ARAB else "3.1.5"
        yield Refusal(f"{name} cannot attack again in this phase.", rule)
    if battle.side is ARAB:
        yield Refusal("One nation attacks at a time, and it must have some strength.", "3.2.1")
    yield from _held_back(state, unit)
    yield Refusal(f"{name} may join once a unit of the attacking force has been named.", "3.1.5")


def reserve(state: State, decision: Decision, action: Action) -> Reasons:
    draft: Draft = decision.subject
    yield from _busy(state, draft.battle, action.unit)
    yield from immobile(state, action.unit, "3.1.6")
    yield from _held_back(state, action.unit)
    if not draft.battle.attackers:
        yield Refusal("Name an attacker before calling reserves.", "3.1.6")
    yield Refusal(f"{state.name(action.unit)} cannot reach a hex with room by the target.", "3.1.6")


def give_support(state: State, decision: Decision, action: Action) -> Reasons:
    attacking = isinstance(decision.subject, Draft)
    battle: Battle = decision.subject.battle if attacking else decision.subject[0]
    unit, name = action.unit, state.name(action.unit)
    targets = [battle.hex] if attacking else [state.where[u] for u in battle.attackers]
    yield from _busy(state, battle, unit)
    if unit not in state.on_map(state.kit.sps + state.kit.tows):
        yield Refusal("Only SP and TOW units on the map give support.", "7.2.1")
    if state.marks[unit] & FIRED:
        yield Refusal(f"{name} has already given support this turn.", "7.2.4")
    if not support.is_ready(state, unit):
        yield Refusal(f"{name} has moved or attacked in this phase.", "7.2.1")
    if attacking:
        yield from _held_back(state, unit)
    if not battle.attackers:
        yield Refusal("Name an attacker before adding support.", "7.2.1")
    if unit in state.hosts:
        yield Refusal("A TOW fires at armour, from next door or over one empty clear hex.", "7.2.3")
    if not any(support.in_range(state, unit, hex_) for hex_ in targets):
        yield Refusal(f"{name} is out of range.", "7.2.2")
    yield Refusal(f"{name} needs a unit of its formation beside the target.", "7.2.2")


def roll(state: State, decision: Decision, action: Action) -> Reasons:
    if isinstance(decision.subject, Draft) and decision.subject.battle.attackers:
        yield Refusal("These units have no strength against this defence.", "7.4")
    yield Refusal("Choose at least one unit first.", decision.question.rule)
