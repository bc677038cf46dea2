"""Why a loss, a retreat, a displacement or an advance cannot be taken as asked."""

from october73.engine.decisions import Action, Decision
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import advance, displacement, results, retreats
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.refused_moves import absent, barred
from october73.games.shock_troop.state import State


def lose(state: State, decision: Decision, action: Action) -> Reasons:
    blow: results.Blow = decision.subject
    counter = state.kit.counters[action.unit]
    if action.unit not in state.on_map(blow.units):
        yield Refusal(f"The result does not fall on {counter.name}.", "7.7.1")
    if results.shrugs_off(counter, blow.result):
        yield Refusal("Only a red result touches an Israeli battalion.", "7.7.2")
    if blow.side is ISRAEL:
        yield Refusal("A battalion takes the first step of a red result.", "7.7.2")
    if counter.kind is Kind.COMMAND_POST:
        yield Refusal("The command post takes a step only when nothing else can.", "7.7.4")
    yield Refusal("In leg combat, a Sagger battalion is the last to take losses.", "7.1.C")


def hold(state: State, decision: Decision, action: Action) -> Reasons:
    if state.kit.counters[decision.subject.unit].kind is Kind.COMMAND_POST:
        yield Refusal("The command post must retreat if it can.", "7.7.4")
    yield Refusal("While Syrian morale is broken, a unit rated C must retreat if it can.", "11.3")


def _closed(state: State, unit: Unit, hex_: Place) -> Reasons:
    """Tank hunters and the command post do not bar a hex to a retreat or an advance."""
    side = state.side(unit)
    if not (state.barred(side) >> hex_ & 1 and displacement.yields(state, hex_, side)):
        yield from barred(state, [unit], hex_)


def _no_refuge(state: State, unit: Unit, hex_: Place) -> Reasons:
    side = state.side(unit)
    yield from _closed(state, unit, hex_)
    if (state.enemy_zone(side) & ~state.held(side)) >> hex_ & 1:
        yield Refusal(f"{state.label(hex_)} is in an enemy zone, with no friend in it.", "5.3")
    if side is ISRAEL and state.features.mines >> hex_ & 1:
        yield Refusal("A minefield is entered only when there is no other way.", "7.8.7")


def retreat_hex(state: State, decision: Decision, action: Action) -> Reasons:
    unit, _, fled = decision.subject
    yield from _no_refuge(state, unit, action.place)
    friends = state.troops(action.place)
    if state.enemy_zone(decision.side) >> action.place & 1 and set(friends) <= set(fled):
        yield Refusal("A friend that has just retreated does not open an enemy zone.", "5.3")
    length, edge = retreats.length(state, unit), "west" if decision.side is ISRAEL else "east"
    far = f"{length} hexes" if length > 1 else "one hex"
    yield Refusal(f"{state.name(unit)} retreats {far}, as directly {edge} as it can.", "7.8.4")


def displace(state: State, decision: Decision, action: Action) -> Reasons:
    yield Refusal("Displace a unit that was there first, is one too many, and can leave.", "7.8.5")


def displacement_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from _no_refuge(state, decision.subject, action.place)
    yield Refusal("A unit is displaced one hex, and never back along the chain.", "7.8.5")


def _no_advance(state: State, unit: Unit, hex_: Place) -> Reasons:
    side, kit = state.side(unit), state.kit
    yield from _closed(state, unit, hex_)
    if side is ISRAEL and state.features.mines >> hex_ & 1:
        yield Refusal("No Israeli unit advances into a minefield.", "7.9.5")
    for other in advance.comrades(state, unit):
        far = kit.board.distance(state.where[other], hex_) > kit.values.advance_distance
        if far and kit.counters[other].kind is not Kind.ARTILLERY:
            yield Refusal(f"That would be too far from {state.name(other)}.", "7.9.4")


def advance_unit(state: State, decision: Decision, action: Action) -> Reasons:
    yield from absent(state, action.unit, "7.9")
    if state.kit.counters[action.unit].kind is Kind.ARTILLERY:
        yield Refusal("Towed artillery never advances.", "7.9")
    yield from _no_advance(state, action.unit, decision.subject.vacated)
    yield Refusal("Only an attacker advances, and only once.", "7.9")


def advance_hex(state: State, decision: Decision, action: Action) -> Reasons:
    vacated, length, unit = decision.subject
    yield from _no_advance(state, unit, action.place)
    yield Refusal(f"The advance starts with {state.label(vacated)}, for {length} hexes.", "7.9.2")
