"""Why a unit cannot set up, enter, refit or move as asked."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Decision
from october73.engine.paths import points
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import command, routes, stacking, supply
from october73.games.shock_troop import marks as m
from october73.games.shock_troop.counters import ON_TRACKS, SYRIA, Type
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State


def absent(state: State, unit: Unit, rule: str) -> Reasons:
    if unit in state.hosts:
        yield Refusal(f"{state.name(unit)} goes with {state.name(state.hosts[unit])}.", "10.1")
    if not (state.on_map([unit]) and state.kit.counters[unit].is_troops):
        yield Refusal(f"{state.name(unit)} is not a ground unit on the map.", rule)


def immobile(state: State, unit: Unit, rule: str) -> Reasons:
    name, marks, israeli = state.name(unit), state.marks[unit], state.side(unit) is ISRAEL
    yield from absent(state, unit, rule)
    if marks & m.FOUGHT and not israeli:
        yield Refusal(f"{name} has fired a barrage, and cannot move this turn.", "8.0")
    if marks & m.SPENT:
        yield Refusal(f"{name} has had its turn to move in this phase.", rule)
    if marks & m.LANDED:
        yield Refusal(f"{name} has just landed, and cannot leave its hex.", "15.5")
    if marks & m.SUPPRESSED:
        yield Refusal(f"{name} cannot move while it is suppressed.", "3.2.2")
    if unit in command.frozen(state):
        yield Refusal(f"{name} cannot move until turn {state.kit.values.frozen_turns + 1}.", "14.2")
    if unit in command.without_orders(state):
        why = "is lost" if command.is_lost(state) else "is suppressed or off a tel"
        yield Refusal(f"{name} has no orders, since the command post {why}.", "3.2.2")


def barred(state: State, units: Sequence[Unit], hex_: Place) -> Reasons:
    """What forbids a hex however it is approached, or from next door."""
    theatre, start, label = state.kit.theatre, state.where[units[0]], state.label(hex_)
    if hex_ == start:
        yield Refusal(f"That is where {state.name(units[0])} is already.", "3.0")
    if state.barred(state.side(units[0])) >> hex_ & 1:
        yield Refusal(f"{label} is held by the enemy.", "4.2")
    on_tracks = any(state.kit.counters[unit].gait == ON_TRACKS for unit in units)
    adjacent = start < state.kit.board.size and theatre.ring[start] >> hex_ & 1
    closed = adjacent and start not in routes.tolls(state, units).into[hex_]
    if closed and (start, hex_) in theatre.boundary and state.side(units[0]) is ISRAEL:
        yield Refusal("Israeli units may not cross the operational boundary.", "3.3.5")
    if closed or (on_tracks and not theatre.standing[ON_TRACKS] >> hex_ & 1):
        yield Refusal("Mechanised units enter and leave lava only by road.", "3.3.1")


def _foreign(state: State, unit: Unit, hex_: Place) -> Reasons:
    if stacking.foreign(state, unit) >> hex_ & 1:
        yield Refusal(f"{state.label(hex_)} is held by another Arab nation.", "3.2.1")


def _full(state: State, unit: Unit, hex_: Place) -> Reasons:
    if not stacking.with_room(state, unit, 1 << hex_):
        yield Refusal(f"{state.label(hex_)} has no room for {state.name(unit)}.", "4.1")


def withdraw(state: State, decision: Decision, action: Action) -> Reasons:
    formation = state.kit.campaign.options.committed_formation
    yield Refusal(f"Only a kind of unit that {formation} has too many of is left out.", "15.7")


def place(state: State, decision: Decision, action: Action) -> Reasons:
    yield from absent(state, action.unit, "14.1")
    if not state.marks[action.unit] & m.SUGGESTED:
        yield Refusal(f"{state.name(action.unit)} has been set up. Undo to change it.", "14.1")
    yield Refusal(f"{state.name(action.unit)} has no other hex to set up in.", "14.1")


def set_up_hex(state: State, decision: Decision, action: Action) -> Reasons:
    if not state.kit.theatre.home[decision.side] >> action.place & 1:
        yield Refusal("That hex is on the other side of the set-up line.", "14.1")
    yield from _foreign(state, decision.subject, action.place)
    yield from _full(state, decision.subject, action.place)
    yield Refusal(f"{state.name(decision.subject)} may not set up in that hex.", "14.1")


def enter(state: State, decision: Decision, action: Action) -> Reasons:
    name = state.name(action.unit)
    if state.where[action.unit] != state.kit.arrivals[decision.side]:
        yield Refusal(f"{name} is not due to enter now.", "14.3")
    yield Refusal(f"{name} has nowhere to enter, and must wait.", "12.3")


def delay(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal("The tank hunters that are due must first be placed in Damascus.", "10.2")


def entry_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from barred(state, [decision.subject], action.place)
    yield from _foreign(state, decision.subject, action.place)
    yield Refusal(f"That hex is not in the entry area of {state.name(decision.subject)}.", "12.1")


def land(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal("Only an airborne unit that is due, and not yet on the map, may land.", "15.5")


def landing_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from barred(state, [decision.subject], action.place)
    yield from _full(state, decision.subject, action.place)
    distance = state.kit.values.landing_distance
    yield Refusal(f"A landing must be within {distance} hexes of an Israeli unit.", "15.5")


def transfer(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal(
        "A TOW is transferred once, from a unit in supply, before anything moves.", "10.1"
    )


def host(state: State, decision: Decision, action: Action) -> Reasons:
    yield from absent(state, action.unit, "10.1")
    if not supply.in_supply(state, action.unit):
        yield Refusal(f"{state.name(action.unit)} is out of supply.", "10.1")
    yield Refusal("A TOW may pass only to another unit of the same formation.", "10.1")


def refit(state: State, decision: Decision, action: Action) -> Reasons:
    unit, kit = action.unit, state.kit
    yield from absent(state, unit, "3.2.5")
    counter = kit.counters[unit]
    if (counter.nation, counter.type) != (SYRIA, Type.ARMOUR) or not state.marks[unit] & m.REDUCED:
        yield Refusal("Only Syrian armour on its weak side refits.", "3.2.5")
    if not supply.in_supply(state, unit):
        yield Refusal(f"{counter.name} is out of supply.", "3.2.5")
    if state.is_broken(unit) and not kit.theatre.cities >> state.where[unit] & 1:
        yield Refusal("While Syrian morale is broken, units refit only in Damascus.", "3.2.5")
    distance = kit.values.refit_distance
    yield Refusal(f"A unit refits only {distance} or more hexes from the enemy.", "3.2.5")


def move(state: State, decision: Decision, action: Action) -> Reasons:
    yield from immobile(state, action.unit, decision.question.rule)
    yield Refusal(f"{state.name(action.unit)} has no hex that it may move to.", "5.2")


def join_force(state: State, decision: Decision, action: Action) -> Reasons:
    ways: Routes = decision.subject
    yield from immobile(state, action.unit, "2.2")
    if state.where[action.unit] != ways.start or action.unit in ways.force.units:
        yield Refusal("Only another unit in the same hex may join a force.", "3.1")
    yield Refusal("Together these units would have no hex to move to.", "3.1.1")


def destination(state: State, decision: Decision, action: Action) -> Reasons:
    ways: Routes = decision.subject
    (units, allowance, spent, _), hex_ = ways.force, action.place
    yield from barred(state, units, hex_)
    yield from _foreign(state, units[0], hex_)
    zone = state.enemy_zone(decision.side)
    if zone >> ways.start & 1 and (zone & state.kit.theatre.ring[ways.start]) >> hex_ & 1:
        yield Refusal("A unit may not move straight from one enemy zone to another.", "5.2")
    if _unopposed(ways) >> hex_ & 1:
        yield Refusal("The enemy would stop the move before it got there.", "3.0")
    left = "" if allowance == routes.UNLIMITED else f" with {points(allowance - spent)} points"
    yield Refusal(f"{state.label(hex_)} cannot be reached{left}.", "3.0")


def _unopposed(ways: Routes) -> int:
    _, allowance, spent, _ = ways.force
    return sum(ways.tolls.spread({spent: 1 << ways.start}, allowance, 0, 0).values())


def reserve_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from barred(state, [decision.subject.unit], action.place)
    yield from _full(state, decision.subject.unit, action.place)
    yield Refusal("A reserve must reach a hex beside the one that is attacked.", "3.1.6")


def drop(state: State, decision: Decision, action: Action) -> Reasons:
    units = decision.subject.force.units
    if action.unit not in units or len(units) == 1:
        yield Refusal("Only one of several units in the moving force can be dropped off.", "3.1.2")
    yield Refusal(f"This hex has no room for {state.name(action.unit)}.", "3.1.2")
