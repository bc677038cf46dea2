"""Why an air unit cannot fly that mission, or be fired at."""

from october73.engine.decisions import Action, Decision
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.games.bar_lev import artillery
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air.allocation import Allocation
from october73.games.bar_lev.nations import FRONTS
from october73.games.bar_lev.refusals.fire import silenced
from october73.games.bar_lev.refusals.table import Table, always
from october73.games.bar_lev.state import State


def _mission(state: State, decision: Decision, action: Action) -> Reasons:
    draft: Allocation = decision.subject
    if not draft.lifts.is_whole:
        yield Refusal(draft.prompt(), "43.3")
    if action.verb is not v.SEAL:
        if not draft.idle.get(action.target):
            yield Refusal("You have no such aircraft left to allocate here.", "37.1")
        if action.target not in draft.fighters:
            yield Refusal("Bombers fly only ground attack.", "37.2")
        shrikes = [v.ALLOCATE[front, m.SHRIKE] for front in draft.fronts]
        if action.verb in shrikes and not draft.wing(action.target).type.shrike:
            yield Refusal("That type cannot carry Shrikes.", "42.0")
    fronts = " and the ".join(FRONTS[front] for front in draft.uncovered)
    yield Refusal(f"If Israel flies at all, it needs a fighter over the {fronts} front.", "37.4")


def _lift(state: State, decision: Decision, action: Action) -> Reasons:
    draft: Allocation = decision.subject
    unit, name = action.unit, state.name(action.unit)
    if unit not in state.kit.cargo[draft.side]:
        yield Refusal("Helicopters carry only paratroops and commandos.", "43.1")
    if state.marks[unit] & m.NEUTRALIZED:
        yield Refusal(f"{name} is neutralized, and cannot board.", "43.0")
    if not draft.lifts.is_whole:
        yield Refusal(f"{name} cannot bring that assault up to 1 to 2.", "43.7")
    yield Refusal(f"No free helicopter can fetch {name} and land it.", "43.3")


def _land(state: State, decision: Decision, action: Action) -> Reasons:
    lifts, hex_ = decision.subject.lifts, action.place
    cargo = lifts.lifts[-1].loads[0][1]
    if not state.kit.airspace.landable >> hex_ & 1:
        yield Refusal("Helicopters land on dry, open ground, or a road beside the canal.", "43.3")
    if not lifts.reach(cargo) >> hex_ & 1:
        yield Refusal(f"{state.label(hex_)} is beyond the helicopter's range.", "43.3")
    if not lifts.fits([*lifts.bound_for(hex_), cargo], hex_):
        yield Refusal(f"{state.label(hex_)} has no room for {state.name(cargo)}.", "6.0")
    yield Refusal(f"No assault on {state.label(hex_)} could reach 1 to 2.", "43.7")


def _aim(state: State, decision: Decision, action: Action) -> Reasons:
    if action.unit not in state.kit.air_defence[decision.side]:
        yield Refusal(f"{state.name(action.unit)} is not an air defence unit.", "7.1")
    yield from silenced(state, action.unit)
    yield Refusal(f"{state.name(action.unit)} is already aimed, or has no target in range.", "40.2")


def _at(state: State, decision: Decision, action: Action) -> Reasons:
    if not artillery.covered(state, decision.subject.aiming) >> action.place & 1:
        yield Refusal(f"{state.label(action.place)} is out of range.", "40.2")
    yield Refusal("It needs aircraft there that are neither Shrikes nor bouncing yours.", "40.2")


_UNPLACED = always("Every aircraft must be placed first.", "38.0")
REASONS: Table = {
    v.ALLOCATION: _mission,
    v.LIFT: _lift,
    v.LAND: _land,
    v.AVOID: always("The last lift passes no guns there, or has no way round them.", "43.3"),
    v.FERRY: always("It takes a free helicopter, and any cargo in the same Front Box.", "43.2"),
    v.BOUNCE: always("There is no such fighter to spare from the dogfight.", "37.3"),
    v.STRIKES: always("A ground attack goes on enemy units other than HQs.", "38.0"),
    v.SHRIKE: always("A Shrike goes on a hex with surface-to-air missiles.", "42.0"),
    (v.STRIKES, v.SEAL): _UNPLACED,
    (v.BOUNCES, v.SEAL): _UNPLACED,
    v.BOUNCES: always("Only detected helicopters are bounced, and never over a neutral.", "43.4"),
    v.RAID: always("It takes a bouncing fighter, and enemy aircraft on the ground.", "44.1"),
    v.AIM: _aim,
    v.AT: _at,
    (v.AIR_DEFENCE, v.SEAL): always("First choose a target for the unit being aimed.", "40.2"),
}
