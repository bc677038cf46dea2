"""Why a unit cannot shell, or fire at, that target."""

from october73.engine.decisions import Action, Decision
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.bar_lev import artillery, bombardment
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.direct_fire import SimultaneousFire, can_be_hit
from october73.games.bar_lev.nations import GOLAN
from october73.games.bar_lev.refusals.table import Table, always
from october73.games.bar_lev.state import State


def silenced(state: State, unit: Unit) -> Reasons:
    name, marks = state.name(unit), state.marks[unit]
    if not state.on_map([unit]):
        yield Refusal(f"{name} is not on the map.", "12.1")
    if marks & m.NEUTRALIZED:
        yield Refusal(f"{name} is neutralized.", "7.7")
    if marks & m.ON_BRIDGE:
        yield Refusal(f"{name} cannot fire from a bridge.", "9.2")
    if marks & m.FIRED:
        yield Refusal(f"{name} has already fired.", "12.1")


def _cannot_shell(state: State, gun: Unit, hex_: Place) -> Reasons:
    side = state.kit.counters[gun].side
    if gun not in state.kit.guns[side]:
        yield Refusal(f"{state.name(gun)} is not field artillery.", "7.1")
    yield from silenced(state, gun)
    if state.marks[gun] & m.LIMBERED:
        yield Refusal(f"{state.name(gun)} is towed, and began the turn in an enemy zone.", "7.8")
    if not artillery.covered(state, gun) >> hex_ & 1:
        yield Refusal(f"{state.label(hex_)} is out of range of {state.name(gun)}.", "7.4")
    if side is ARAB and not artillery.sees_across_jordan(state, gun, hex_):
        yield Refusal("Across the Jordan, Arab guns need a spotter on the far bank.", "26.0")


def _shell(state: State, decision: Decision, action: Action) -> Reasons:
    hex_, side = action.place, decision.side
    front = state.kit.theatre.front[hex_]
    if not bombardment.exposed(state, hex_, ENEMY[side]):
        rule = "20.2" if state.troops(hex_, ENEMY[side]) else "7.5"
        yield Refusal(f"{state.label(hex_)} holds no enemy that can be shelled.", rule)
    if hex_ in state.shelled:
        yield Refusal(f"{state.label(hex_)} has already been shelled in this phase.", "7.5")
    if not artillery.spotted(state, side, front) >> hex_ & 1:
        yield Refusal(f"{state.label(hex_)} is not spotted: you have no unit beside it.", "7.3")
    spent = artillery.SILENCED & ~m.LIMBERED  # a limbered gun has a reason of its own
    guns = state.unmarked(state.on_front(state.kit.guns[side], front), spent)
    guns = [gun for gun in guns if artillery.covered(state, gun) >> hex_ & 1]
    if not guns:
        yield Refusal(f"No gun that can still fire has {state.label(hex_)} in range.", "7.4")
    yield from _cannot_shell(state, guns[0], hex_)
    yield Refusal("The guns that bear fall short of the table's first column.", "7.5")


def _with_gun(state: State, decision: Decision, action: Action) -> Reasons:
    hex_, guns = decision.subject
    if action.unit in guns:
        yield Refusal(f"{state.name(action.unit)} is already firing.", "7.5")
    yield from _cannot_shell(state, action.unit, hex_)
    yield Refusal("Jordanian guns never fire together with other Arab guns.", "7.5")


def _target(state: State, decision: Decision, action: Action) -> Reasons:
    draft: SimultaneousFire = decision.subject
    unit, name = action.unit, state.name(action.unit)
    if state.kit.counters[unit].side is decision.side:
        yield from _cannot_fire(draft, unit)
        yield Refusal(f"{name} is your own. Choose its target first.", "12.1")
    if action.verb is v.ATTACK and not draft.is_whole:
        yield Refusal("First bring the last attack up to 1 to 2.", "12.0")
    if state.marks[unit] & m.SCREENED:
        yield Refusal(f"{name} is screened.", "13.0")
    if state.kit.counters[unit].is_headquarters and state.marks[unit] & m.NEUTRALIZED:
        yield Refusal(f"{name} is neutralized, and an HQ can suffer no more.", "20.2")
    if unit in draft.used or not can_be_hit(state, unit):
        yield Refusal(f"{name} can be fired on only once in a phase.", "12.1")
    if unit not in draft.bearing:
        if decision.side is ARAB and draft.front is GOLAN and state.where[unit] in _banks(state):
            yield Refusal("Arab units fire across the Jordan only at a bridge.", "26.0")
        option = " with the option of first fire" * draft.is_first
        yield Refusal(f"You have no unit{option} able to fire at {name}.", decision.question.rule)
    if action.verb is v.ALSO:
        yield Refusal("Every firer must adjoin every target, at 1 to 2 or better.", "12.1")
    yield Refusal(f"The units left to fire at {name} cannot reach 1 to 2.", "12.0")


def _banks(state: State) -> set[Place]:
    return {far for near, far in state.kit.theatre.river if state.occupant(near) is ARAB}


def _cannot_fire(draft: SimultaneousFire, unit: Unit) -> Reasons:
    state, counter = draft.state, draft.state.kit.counters[unit]
    if counter.is_artillery:
        yield Refusal("Artillery takes no part in direct fire.", "7.9")
    if not counter.attack:
        yield Refusal(f"{counter.name} has no attack factor.", "12.0")
    yield from silenced(state, unit)
    if unit in draft.used:
        yield Refusal(f"{counter.name} already fires in this plan.", "12.1")
    if any(unit in firers for firers in draft.bearing.values()):
        return
    if draft.is_first:
        why = "That takes higher ground or a town or, for Israel, the ditch or a canal fort."
        yield Refusal(f"{counter.name} has no target that it may fire at first. {why}", "12.2.1")
    yield Refusal(f"{counter.name} has no target beside it.", "12.1")


def _with_firer(state: State, decision: Decision, action: Action) -> Reasons:
    draft: SimultaneousFire = decision.subject
    yield from _cannot_fire(draft, action.unit)
    name = state.name(action.unit)
    option = ", with the option of first fire on each" * draft.is_first
    rule = "12.2.1" if draft.is_first else "12.1"
    yield Refusal(f"{name} must adjoin every target of the last attack{option}.", rule)


_SHORT = always("The last attack has yet to reach 1 to 2.", "12.0")
REASONS: Table = {
    v.SHELL: _shell,
    (v.GUNS, v.WITH): _with_gun,
    v.FIRE: always("The guns chosen fall short of the table's first column.", "7.5"),
    v.SCREEN: always(
        "Only artillery near the enemy, stacked with other troops, is screened.", "13.0"
    ),
    v.ATTACK: _target,
    v.ALSO: _target,
    (v.FIRST_FIRE, v.WITH): _with_firer,
    (v.SIMULTANEOUS_FIRE, v.WITH): _with_firer,
    (v.FIRST_FIRE, v.SEAL): _SHORT,
    (v.SIMULTANEOUS_FIRE, v.SEAL): _SHORT,
}
