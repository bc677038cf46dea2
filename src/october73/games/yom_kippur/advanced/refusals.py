"""Why an action of the advanced game was not offered. Whatever is left, the basic rules explain."""

from collections.abc import Callable
from itertools import chain

from october73.engine.decisions import Action, Decision, Question, Takes
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Unit
from october73.games.yom_kippur import marks as m
from october73.games.yom_kippur import refusals as shared
from october73.games.yom_kippur import vocabulary as basic
from october73.games.yom_kippur.advanced import airlift, bridging, sky
from october73.games.yom_kippur.advanced import vocabulary as v
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.counters import Kind


def why_not(state: AdvancedState, decision: Decision, action: Action) -> Refusal | None:
    explain = _BY_QUESTION.get(decision.question)
    reasons = chain(
        _astray(state, decision, action), explain(state, decision, action) if explain else ()
    )
    return next(reasons, None) or shared.why_not(state, decision, action)


def _astray(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    """The wrong side's counter, the wrong map, or no map at all."""
    takes, rule = action.verb.takes, decision.question.rule
    if takes is Takes.NOTHING:
        return
    if takes is Takes.UNIT:
        owner = ENEMY[decision.side] if action.verb in (basic.BOMB, v.AT) else decision.side
        if state.kit.counters[action.unit].side is not owner:
            whose = "not yours" if owner is decision.side else "your own"
            yield Refusal(f"{state.name(action.unit)} is {whose}.", rule)
    place = state.where[action.unit] if takes is Takes.UNIT else action.place
    map_ = state.kit.board.map_of(place)
    if map_ and state.front and map_ != state.front:
        yield Refusal(f"This step concerns the {state.front.capitalize()} map alone.", "A.seats")
    if takes is Takes.PLACE and place == state.kit.in_transit:
        yield Refusal(
            "Only an Israeli unit on the map may leave, by a road on its own edge.", "A.H"
        )
    if takes is Takes.PLACE and not map_ and place != state.kit.coast_exit:
        yield Refusal("That is not a hex of the map.", rule)


def _closed_ground(state: AdvancedState, decision: Decision, hex_: Place) -> Reasons:
    theatre = state.kit.theatre
    if hex_ in theatre.hexes[v.GOLAN] - theatre.land - theatre.water:
        yield Refusal("Mountains are impassable.", "A.F.2")
    if hex_ in theatre.jordan:
        yield Refusal("Jordan is closed, but to an Arab unit with no other retreat.", "A.F.5")
    if hex_ in state.off_limits(decision.side):
        yield Refusal("Israel may enter Lebanon only once the Arabs have.", "A.F.4")


def _by_land(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    if action.verb is basic.MOVE and state.kit.counters[action.unit].kind is Kind.HELICOPTER:
        yield Refusal("Helicopters fly in the air phase.", "A.K.heli")
    if action.verb is not basic.TO:
        return
    theatre, subject = state.kit.theatre, decision.subject
    unit: Unit = subject.unit if decision.question is basic.RETREAT else subject.mover.unit
    side = state.where[unit], action.place
    yield from _closed_ground(state, decision, action.place)
    if side in theatre.lava:
        yield Refusal("Lava cannot be crossed.", "A.F.2")
    if side in theatre.canal - theatre.crossable:
        yield Refusal("The red stretch of the canal cannot be crossed.", "A.E.5")
    if side in theatre.unbridged_river:
        yield from shared.cannot_stop(state, unit, action.place)
        reason = "Fording is a whole move, for a unit that began the turn in this hex."
        yield Refusal(reason, "A.F.3")


def _deployment(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    posting, name = state.kit.postings.get(action.unit), state.name(action.unit)
    if posting and posting.zone:
        yield Refusal(f"{name} has been set up. Undo to change your mind.", decision.question.rule)
    yield Refusal(f"The force sheet leaves no choice over {name}.", decision.question.rule)


def _deployment_hex(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    unit, kit = decision.subject, state.kit
    if action.place in kit.postings[unit].zone:
        yield from shared.cannot_stop(state, unit, action.place)
    is_sam = kit.counters[unit].kind is Kind.SAM
    limits = {
        (ISRAEL, v.SINAI): f"more than {kit.more.canal_clearance} hexes east of the canal",
        (ISRAEL, v.GOLAN): "behind the cease-fire line, and outside Lebanon and Jordan",
        (ARAB, v.SINAI): "west of the canal, "
        + ("and not on its bank" if is_sam else "on its army's side of the red road"),
        (ARAB, v.GOLAN): "east of the second fortified line"
        if is_sam
        else "in its division's hexes",
    }
    limit = limits[decision.side, kit.postings[unit].front]
    yield Refusal(f"{state.name(unit)} sets up {limit}.", decision.question.rule)


def _bridges(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    theatre = state.kit.theatre
    if decision.question is v.BRIDGE_SPAN:
        yield Refusal("A bridge spans one canal side of its hex, and never a red one.", "A.E")
    if action.verb is v.REMOVE and action.unit not in state.on_map(state.kit.bridges):
        yield Refusal("Only a standing bridge can be lifted.", "A.E")
    hex_ = action.place if action.verb is v.LAY else state.where[action.unit]
    if hex_ not in theatre.east & theatre.banks:
        yield Refusal("A bridge is laid in a hex on the east bank of the canal.", "A.E")
    if hex_ not in theatre.far_banks:
        yield Refusal("The red stretch of the canal cannot be bridged.", "A.E.5")
    if hex_ not in bridging.clear_sites(state):
        yield Refusal("An enemy unit or strongpoint is in that hex, or beside it.", "A.E")
    if action.verb is v.REMOVE:
        yield Refusal("That bridge has only just been laid. Undo to change your mind.", "A.E")
    if state.at(state.kit.bridge_train):
        yield Refusal("That hex has a bridge already.", "A.E")
    yield Refusal("No bridge is left to lay.", "A.E")


def _full(state: AdvancedState, decision: Decision, hex_: Place) -> Reasons:
    if hex_ in airlift.Airspace(state, decision.side).full:
        yield Refusal(f"A raid has at most {state.kit.more.raid_limit} counters.", "A.K.raid")


def _raids(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    if action.verb.takes is Takes.PLACE:
        yield from _full(state, decision, action.place)
        if not decision.targets(basic.FLY if action.verb is basic.STRIKE else v.ESCORT):
            yield Refusal("No aircraft is left for that.", "A.K.raid")
        yield Refusal("That hex has nothing to bomb, or no raid to escort.", "A.K.raid")
    counter = state.kit.counters[action.unit]
    if action.verb is basic.DROP:
        reason = "Only foot paratroops that have yet to enter play may drop, on their own front."
        yield Refusal(reason, "A.K.para")
    if counter.kind is Kind.HELICOPTER and action.verb is basic.LIFT:
        yield Refusal(f"{counter.name} has flown, is shocked, or is not at hand.", "A.K.heli")
    if counter.kind in airlift.PASSENGERS:
        yield Refusal(f"Choose a helicopter first, and then {counter.name}.", "A.K.heli")
    if counter.is_land:
        yield Refusal(f"{counter.name} cannot do that in the air phase.", "A.K.raid")
    yield Refusal(
        f"{counter.name} is not on this front's airfields, or not fit for that role.", "A.K.ib"
    )


def _landing(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    rule = decision.question.rule
    if action.verb is v.CARRY:
        reason = "A helicopter takes one unshocked paratroop or commando unit, within its range."
        yield Refusal(reason, rule)
    yield from _closed_ground(state, decision, action.place)
    if action.place not in state.kit.theatre.land or state.enemy_in(action.place, decision.side):
        yield Refusal("A landing needs dry ground that is free of the enemy.", rule)
    if decision.question is not v.DROP_ZONE and action.place not in decision.subject.reach:
        yield Refusal("That is out of range, by any route that does not pass over the enemy.", rule)
    if decision.question is not v.ONWARD:
        yield from _full(state, decision, action.place)
    if decision.question in (v.FLIGHT, v.ONWARD):
        yield Refusal("The helicopter is there already.", rule)
    yield Refusal(
        "Troops need a new hex with room, counting any that may be sent back to it.", "B.G.1"
    )


def _interception(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    if action.verb is v.SCRAMBLE or not sky.ready(state, decision.side, sky.FIGHTERS):
        yield Refusal("That needs an interceptor on the ground, and a raid open to it.", "A.K.int")
    if not state.marked(state.at(action.place), m.SPOTTED):
        yield Refusal("No raid has been spotted there.", "A.K.recon")
    yield Refusal(
        f"At most {state.kit.more.interceptor_limit} interceptors go to a hex.", "A.K.int"
    )


def _sam_fire(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    if action.verb is basic.END or any(battery.bombers for battery in decision.subject.values()):
        yield Refusal("A SAM with bombers over it must fire at them first.", "A.K.sam")
    yield Refusal("A SAM at its post fires once, at Israeli counters in its range.", "A.K.sam")


def _air_combat(state: AdvancedState, decision: Decision, action: Action) -> Reasons:
    own, enemies, attacks = decision.subject
    if action.verb is v.AT and action.unit not in enemies:
        yield Refusal("That counter is not in this round. Escorts are fought first.", "A.K.air.c-d")
    if action.verb is basic.WITH and action.unit not in own:
        yield Refusal("That counter cannot attack in this round.", "A.K.air")
    if action.verb is not v.DONE and any(
        action.unit in (*a.targets, *a.attackers) for a in attacks
    ):
        yield Refusal("A counter attacks once in a round, and is attacked once.", "A.K.air")
    if action.verb is basic.WITH:
        yield Refusal("Choose a target first.", "A.K.air")
    yield Refusal("Every attack needs attackers enough for odds of 1 to 3.", "A.K.air")


def _because(reason: str) -> Callable[[AdvancedState, Decision, Action], Reasons]:
    return lambda _, decision, __: iter([Refusal(reason, decision.question.rule)])


_BY_QUESTION: dict[Question, Callable[[AdvancedState, Decision, Action], Reasons]] = {
    **dict.fromkeys((basic.MOVEMENT, basic.DESTINATION, basic.RETREAT), _by_land),
    **dict.fromkeys((v.DEPLOYMENT, v.ISRAELI_DEPLOYMENT), _deployment),
    **dict.fromkeys((v.DEPLOYMENT_HEX, v.ISRAELI_DEPLOYMENT_HEX), _deployment_hex),
    **dict.fromkeys((v.BRIDGES, v.BRIDGE_SPAN), _bridges),
    **dict.fromkeys((v.DROP_ZONE, v.PASSENGER, v.FLIGHT, v.SET_DOWN, v.ONWARD), _landing),
    **dict.fromkeys((v.INTERCEPTION, v.INTERCEPTION_HEX), _interception),
    v.RAIDS: _raids,
    v.MISSION_HEX: _because("That hex has all the raiders that it may have."),
    v.SAM_FIRE: _sam_fire,
    v.SAM_TARGETS: _because("A shot needs one or more Israeli counters, in one hex within range."),
    v.AIR_COMBAT: _air_combat,
    v.BOMB_TARGET: _because(
        "Only an enemy counter under a bomber that has yet to bomb is a target."
    ),
    v.BOMBER: _because("Only a bomber over the target, which has yet to bomb, may do so."),
}
