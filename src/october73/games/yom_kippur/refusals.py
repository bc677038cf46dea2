"""Why an action was not offered. Nothing here decides what is legal; it only explains."""

from dataclasses import replace

from october73.engine.decisions import Action, Decision
from october73.engine.paths import NEVER, SIXTHS, points, search
from october73.engine.reasons import Explanations, Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import airborne, artillery, declaration, recovery, reinforcements
from october73.games.yom_kippur import marks as m
from october73.games.yom_kippur import vocabulary as v
from october73.games.yom_kippur.attack_groups import Combat, Front, Ledger
from october73.games.yom_kippur.counters import AIRCRAFT, Going, Kind
from october73.games.yom_kippur.retreats import Retreat
from october73.games.yom_kippur.routes import Routes
from october73.games.yom_kippur.state import State

_HINDERED = "must attack, and this would leave it without a target or the help that it needs"


def why_not(state: State, decision: Decision, action: Action) -> Refusal | None:
    if action.verb is v.BOMB:
        return Refusal("Only an enemy unit beneath one of your aircraft can be bombed.", "B.N.1")
    leaving = action.verb is v.TO and action.place == state.kit.coast_exit
    if leaving and isinstance(decision.subject, Routes):
        return Refusal("Only an Egyptian brigade that can reach the coast road may leave.", "B.R.2")
    return _EXPLANATIONS.why_not(state, decision, action)


def held(state: State, unit: Unit) -> Reasons:
    name, marks = state.name(unit), state.marks[unit]
    if marks & m.SHOCKED:
        yield Refusal(f"{name} is shocked, and cannot move this turn.", "B.N.2.b")
    if marks & m.GARRISON:
        yield Refusal(f"{name} stays until the Arabs enter Lebanon or cross the Jordan.", "A.C.ks")
    if marks & m.LANDED:
        yield Refusal(f"{name} came by air this turn, and cannot move again.", "B.O.1")
    if marks & m.MOVED and marks & (m.PACKED | m.UNPACKING):
        yield Refusal(f"{name} may pack, move or unpack in a turn, but only one of them.", "B.M.2")
    if marks & m.MOVED:
        yield Refusal(f"{name} has already moved in this phase.", "B.F")


def cannot_stop(state: State, unit: Unit, hex_: Place) -> Reasons:
    counter, theatre, label = state.kit.counters[unit], state.kit.theatre, state.label(hex_)
    if hex_ == state.where[unit]:
        yield Refusal(f"{counter.name} is already in {label}.", "B.F")
    if state.enemy_in(hex_, counter.side):
        yield Refusal(f"{label} is held by the enemy.", "B.F")
    if hex_ not in theatre.land and hex_ not in theatre.water:
        yield Refusal("No unit may enter the open sea.", "B.G.2")
    if hex_ in theatre.water and counter.going is not Going.MARINE:
        rule = "B.G.5.b" if counter.side is ISRAEL else "B.G.5.a"
        yield Refusal("Only the marines may stop on the water.", rule)
    if not state.with_room(unit, [hex_]):
        if counter.kind is Kind.SAM:
            yield Refusal("Two SAMs may never share a hex.", "B.M.1")
        yield Refusal(f"{label} already holds {state.crowd[hex_]} brigades.", "B.G.1")


def _place(state: State, decision: Decision, action: Action) -> Reasons:
    posting, name = state.kit.postings.get(action.unit), state.name(action.unit)
    if posting and posting.zone:
        yield Refusal(f"{name} has been set up. Undo to change your mind.", "B.D.egy")
    yield Refusal(f"The force sheet leaves no choice over {name}.", "B.D.egy")


def _set_up_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from cannot_stop(state, decision.subject, action.place)
    depth = state.kit.values.bridgehead_depth
    zones = {
        Kind.SAM: "A SAM sets up west of the canal, and not on its bank.",
        Kind.ARTILLERY: "Artillery sets up on the west bank of the canal.",
    }
    other = f"This unit sets up east of the canal, within {depth} hexes of it."
    yield Refusal(zones.get(state.kit.counters[decision.subject].kind, other), "B.D.egy")


def _recover(state: State, decision: Decision, action: Action) -> Reasons:
    counter, cost = state.kit.counters[action.unit], recovery.cost(state, action.unit)
    if not counter.is_brigade and counter.kind not in AIRCRAFT:
        yield Refusal("Only brigades and aircraft recover.", "B.Q")
    if cost is None:
        yield Refusal(f"{counter.name} has nothing to recover.", "B.Q")
    left = recovery.points_left(state, decision.side)
    yield Refusal(f"{counter.name} costs {cost}, and you have {left} left.", "B.Q")


def _strike(state: State, decision: Decision, action: Action) -> Reasons:
    if not state.enemy_in(action.place, decision.side):
        yield Refusal("Aircraft go to hexes that hold enemy units, never to bridges.", "B.N.1")
    if not state.at(state.kit.airfields[decision.side]):
        yield Refusal("Every aircraft has been placed.", "B.N.1")
    yield Refusal("Only one aircraft may go to each hex.", "B.N.1")


def _by_air(state: State, decision: Decision, action: Action) -> Reasons:
    name, kind = state.name(action.unit), state.kit.counters[action.unit].kind
    if kind is Kind.AIRCRAFT and action.verb is v.FLY:
        if state.on_map([action.unit]):
            hex_ = state.label(state.where[action.unit])
            yield Refusal(f"{name} is over {hex_}, and a hex takes only one aircraft.", "B.N.1")
        yield Refusal(f"{name} has no mission left to fly.", "B.N.1")
    if airborne.flies_by_helicopter(state, action.unit) and action.verb is not v.DROP:
        yield from held(state, action.unit)
    if action.verb is v.DROP:
        yield Refusal("Only foot paratroops that have yet to enter play may drop.", "B.O.1")
    if action.verb is v.LIFT:
        reason = "Helicopters lift commandos on the map, and Israeli paratroops that came by road."
        yield Refusal(reason, "B.O.2")
    yield Refusal(f"{name} is no aircraft; land units move once the air phase is ended.", "B.E")


def _landing_hex(state: State, decision: Decision, action: Action) -> Reasons:
    yield from cannot_stop(state, decision.subject, action.place)
    reach = state.kit.values.helicopter_range
    yield Refusal(f"Helicopters fly up to {reach} hexes, and never over the enemy.", "B.O.2")


def _assault(state: State, decision: Decision, action: Action) -> Reasons:
    reason = "Only a unit that has just landed beside the enemy, with odds of 1 to 3, attacks now."
    yield Refusal(reason, "B.O.1.att")


def _move(state: State, decision: Decision, action: Action) -> Reasons:
    unit, counter = action.unit, state.kit.counters[action.unit]
    waiting = state.where[unit] == state.kit.base(unit)
    if not counter.mf:
        yield Refusal(f"{counter.name} has no movement factor.", "B.F")
    if state.where[unit] == state.kit.coast_exit:
        yield Refusal(f"{counter.name} has left by the coast road, and never returns.", "B.R.2")
    if state.where[unit] in (state.kit.eliminated, state.rules.out_of_play):
        yield Refusal(f"{counter.name} is not in play.", "B.F")
    yield from held(state, unit)
    if waiting and not reinforcements.may_enter_by_road(state, unit):
        yield Refusal("To enter by road, this brigade uses its mechanised counter.", "B.O.1")
    if not state.on_map([unit]):
        yield Refusal(
            "Reserves enter in their turn's first movement phase, by an open road.", "B.B"
        )
    if counter.kind is Kind.SAM and not state.marks[unit] & m.PACKED:
        yield Refusal("A SAM must pack up, and may move from the turn after.", "B.M.2")
    yield Refusal(f"{counter.name} has nowhere to go.", "B.F")


def _packing(state: State, decision: Decision, action: Action) -> Reasons:
    yield from held(state, action.unit)
    yield Refusal("Only a SAM at its post packs up, and only a packed one unpacks.", "B.M.2")


def _destination(state: State, decision: Decision, action: Action) -> Reasons:
    routes: Routes = decision.subject
    unit, hex_, theatre = routes.mover.unit, action.place, state.kit.theatre
    yield from cannot_stop(state, unit, hex_)
    counter, start = state.kit.counters[unit], state.where[unit]
    steps, hazard = state.steps()[counter.going], state.hazard[counter.side]
    unhindered = search(steps, start, NEVER - 1, hazard, zoc_halts=False)
    if (start in theatre.west) != (hex_ in theatre.west) and {start, hex_} <= theatre.land:
        if counter.side is ISRAEL:
            yield from _no_crossing(state, start)
        if (start, hex_) in theatre.canal or hex_ not in unhindered:
            yield Refusal("Egyptian units cross the canal only by a bridge.", "B.G.4.a")
    if hex_ not in unhindered:
        yield Refusal(f"No way leads to {action.name} past the enemy and the water.", "B.F")
    cost = routes.mover.spent + unhindered[hex_][0]
    if counter.side is ARAB and cost <= counter.mf * SIXTHS:
        yield Refusal("The unit would have to stop in an Israeli zone of control.", "B.H.1")
    takes = f"It takes {points(cost)} points to reach {action.name}"
    by_road = search(state.column_steps()[counter.going], start, NEVER - 1, hazard, zoc_halts=False)
    if hex_ in by_road:
        in_column = (routes.mover.in_column or 0) + by_road[hex_][0]
        if routes.by_column:
            takes += f", or {points(in_column)} in column"
        elif in_column <= counter.mf * SIXTHS:
            reason = "A column keeps to the road and out of enemy zones, and is never a second move"
            yield Refusal(f"{takes}. {reason}.", "B.G.3.col")
    yield Refusal(f"{takes}; {counter.name} has {counter.mf}.", "B.F")


def _no_crossing(state: State, start: Place) -> Reasons:
    theatre = state.kit.theatre
    if start not in theatre.banks and not theatre.water.isdisjoint(theatre.touching[start]):
        reason = "Rafts serve only in the first move, within the unit's MF, and to the first land."
        yield Refusal(reason, "B.G.5.b")
    reason = "Without a bridge, crossing the canal is a whole first move, from bank to bank."
    yield Refusal(reason, "B.G.4.b")


def _end(state: State, decision: Decision, action: Action) -> Reasons:
    if decision.question is v.MOVEMENT:
        due = state.marked(decision.targets(v.MOVE), m.DUE)
        yield Refusal(f"Reserves must enter: {', '.join(map(state.name, due))}.", "B.B")
    yield from _duty(state, decision.subject, "must attack")


def _duty(state: State, front: Front, complaint: str) -> Reasons:
    for unit in front.owing:
        rule = "B.G.4.b" if state.marks[unit] & m.CROSSED else "B.O.1.att"
        yield Refusal(f"{state.name(unit)} {complaint}.", rule)


def _not_a_target(state: State, side: Side, front: Front, hex_: Place) -> Reasons:
    if not state.enemy_in(hex_, side):
        yield Refusal(f"There is no enemy unit in {state.label(hex_)}.", "B.I.1")
    if not declaration.may_be_attacked(state, hex_):
        yield Refusal("These units have been attacked already.", "B.I.3.once")
    if hex_ in front.defence:
        return
    beside = state.kit.board.neighbours[hex_]
    near = [unit for unit in state.kit.brigades[side] if state.where[unit] in beside]
    for unit in near:
        yield from _not_an_attacker(state, unit, frozenset([hex_]))
    yield Refusal(f"No unit of yours that can attack is beside {state.label(hex_)}.", "B.I.1")


def _not_an_attacker(state: State, unit: Unit, targets: frozenset[Place]) -> Reasons:
    counter, here = state.kit.counters[unit], state.where[unit]
    if counter.kind is Kind.ARTILLERY:
        yield Refusal("Artillery only fires in support of other units.", "B.L")
    if not counter.is_line_unit:
        yield Refusal(f"{counter.name} never attacks.", "B.M.3" if counter.mf else "B.P")
    if state.marks[unit] & m.FOUGHT:
        yield Refusal(f"{counter.name} has attacked already.", "B.I.3.once")
    if any((here, hex_) in state.kit.theatre.canal for hex_ in targets):
        yield Refusal("No attack crosses the canal.", "B.J.1")
    if not targets <= set(state.kit.theatre.touching[here]):
        rule = "B.I.1" if len(targets) == 1 else "B.I.1.split"
        yield Refusal(f"{counter.name} is not beside every hex under attack.", rule)


def _too_weak(front: Front, combat: Combat) -> Reasons:
    if front.shortfall(combat) > 0:
        attack = front.attack(combat)
        defence = sum(front.defence[hex_] for hex_ in combat.targets)
        yield Refusal(f"{attack} against {defence} is worse than 1 to 3.", "B.I.2")


def _unclosable(state: State, front: Front, ledger: Ledger, combat: Combat) -> Reasons:
    able = front.able(ledger, combat.targets)
    if not able or not combat.attackers <= able:
        yield Refusal("Each attacker must be beside every hex that it attacks.", "B.I.1.split")
    yield from _too_weak(
        front, Combat(combat.targets, able, front.in_range(ledger, combat.targets))
    )
    if replace(front, bound=frozenset()).completion(ledger, combat):
        yield from _duty(state, front, _HINDERED)
    reason = "Every enemy hex beside an attacker must be attacked, and not all could be at 1 to 3."
    yield Refusal(reason, "B.I.1.b")


def _attack(state: State, decision: Decision, action: Action) -> Reasons:
    if decision.question is v.OWED_ATTACK:
        yield Refusal("First declare the attacks that are owed.", "B.I.1.b")
    front: Front = decision.subject
    yield from _not_a_target(state, decision.side, front, action.place)
    yield from _unclosable(state, front, front.opening(), Combat(frozenset([action.place])))


def _join(state: State, decision: Decision, action: Action) -> Reasons:
    front, ledger, _, combat = decision.subject
    if action.verb is v.ALSO:
        yield from _not_a_target(state, decision.side, front, action.place)
        taken = action.place in combat.targets or action.place not in ledger.targets
    else:
        yield from _not_an_attacker(state, action.unit, combat.targets)
        if action.unit not in front.contacts:
            yield Refusal("Units that attack on landing do so alone.", "B.O.1.att")
        taken = action.unit in combat.attackers or action.unit not in ledger.units
    if taken:
        yield Refusal("That is already part of an attack.", "B.I.3.once")
    larger = declaration.add(combat, action.verb, action.target)
    yield from _unclosable(state, front, ledger, larger)


def _support(state: State, decision: Decision, action: Action) -> Reasons:
    gun, name = action.unit, state.name(action.unit)
    if state.kit.counters[gun].kind is not Kind.ARTILLERY:
        yield Refusal(f"{name} is not artillery.", "B.L")
    if state.marks[gun] & m.TARGETED:
        yield Refusal(f"{name} has been attacked, and cannot give support.", "B.L")
    if artillery.field_of_fire(state, gun).isdisjoint(decision.subject.combat.targets):
        yield Refusal(f"{name} is more than {state.kit.values.artillery_range} hexes away.", "B.L")
    if decision.question is v.ATTACKERS and not state.marks[gun] & m.FIRED:
        front, ledger, _, combat = decision.subject
        if gun not in front.fields_of_fire:
            yield Refusal("Units that attack on landing do so alone.", "B.O.1.att")
        if gun in ledger.guns - combat.guns:
            yield Refusal(f"Another attack needs {name} to reach 1 to 3.", "B.I.1.b")
    if decision.question is v.LATE_SUPPORT and not state.marks[gun] & m.FIRED:
        yield Refusal(f"A unit that must attack needs {name} to reach 1 to 3.", "B.L.1")
    yield Refusal(f"{name} fires only once in a phase.", "B.L")


def _declare(state: State, decision: Decision, action: Action) -> Reasons:
    front, ledger, _, combat = decision.subject
    if not combat.attackers:
        yield Refusal("Choose at least one attacker.", "B.I.1")
    yield from _too_weak(front, combat)
    by_choice = replace(front, bound=frozenset())
    if by_choice.after(ledger, combat) is None:
        yield Refusal("If one unit in a hex attacks, they all must.", "B.I.1.a")
    if by_choice.can_declare(ledger, combat):
        yield from _duty(state, front, _HINDERED)
    yield Refusal("The other enemy hexes beside these attackers would go unattacked.", "B.I.1.b")


def _retreat_hex(state: State, decision: Decision, action: Action) -> Reasons:
    retreat: Retreat = decision.subject
    if state.kit.board.distance(state.where[retreat.unit], action.place) != retreat.length:
        yield Refusal(f"The retreat must end exactly {retreat.length} away.", "B.I.3.a-d")
    yield from cannot_stop(state, retreat.unit, action.place)
    reason = "A retreat crosses no unbridged canal, and enters an enemy zone only among friends."
    yield Refusal(reason, "B.H.3")


def _advance(state: State, decision: Decision, action: Action) -> Reasons:
    if action.verb is v.ADVANCE and state.marks[action.unit] & (m.SHOCKED | m.GARRISON):
        yield from held(state, action.unit)
    yield Refusal("Only the attackers advance: one hex, into one that was vacated.", "B.I.3.g")


_EXPLANATIONS = Explanations[State](
    {
        v.PLACE: _place,
        v.RECOVER: _recover,
        v.STRIKE: _strike,
        v.FLY: _by_air,
        v.DROP: _by_air,
        v.LIFT: _by_air,
        v.ASSAULT: _assault,
        v.MOVE: _move,
        v.PACK: _packing,
        v.UNPACK: _packing,
        v.END: _end,
        v.ATTACK: _attack,
        v.ALSO: _join,
        v.WITH: _join,
        v.SUPPORT: _support,
        v.DECLARE: _declare,
        v.ADVANCE: _advance,
        (v.SET_UP_HEX, v.TO): _set_up_hex,
        (v.STRIKE_HEX, v.TO): _strike,
        (v.DROP_HEX, v.TO): _landing_hex,
        (v.LIFT_HEX, v.TO): _landing_hex,
        (v.MOVEMENT, v.TO): _destination,
        (v.DESTINATION, v.TO): _destination,
        (v.RETREAT, v.TO): _retreat_hex,
        (v.ADVANCE_HEX, v.TO): _advance,
    }
)
