"""K: placing the raids, and bringing them home."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import ENEMY, Side
from october73.games.yom_kippur.advanced import airlift, sky
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import COVER, ESCORT, MISSION_HEX, RAIDS
from october73.games.yom_kippur.marks import FIRED
from october73.games.yom_kippur.vocabulary import DROP, END, FLY, LIFT, STRIKE, TO


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    air = airlift.Airspace(state, side)
    bombers, fighters = sky.ready(state, side, sky.BOMBERS), sky.ready(state, side, sky.FIGHTERS)
    enemies = air.hexes & {state.where[u] for u in state.kit.units[ENEMY[side]] if bombers}
    action: Action = yield state.ask(
        RAIDS,
        side,
        "Choose hexes to bomb, or any bomber (B), escort (I), helicopter or paratroops to send."
        + sky.reminder(state, side),
        bare(END),
        (STRIKE, sorted(enemies - air.full)),
        (COVER, sorted(air.raids.keys() - air.full) if fighters else []),
        (FLY, bombers),
        (ESCORT, fighters),
        (DROP, air.paratroops()),
        (LIFT, air.helicopters()),
        subject=air,
    )
    role = "bomb" if action.verb in (STRIKE, FLY) else "escort"
    if action.verb in (STRIKE, COVER):
        aircraft = (bombers if action.verb is STRIKE else fighters)[0]
        sky.send(state, aircraft, action.place, role, "A.K.raid")
    elif action.verb in (FLY, ESCORT):
        prompt = f"Choose where {state.name(action.unit)} flies, to {role}."
        offer = TO, sorted(air.hexes - air.full)
        hex_ = (yield state.ask(MISSION_HEX, side, prompt, offer, subject=action)).place
        sky.send(state, action.unit, hex_, role, "A.K.raid")
    elif action.verb is DROP:
        yield from airlift.drop(air, action.unit)
    elif action.verb is LIFT:
        yield from airlift.lift(air, action.unit)
    return action.verb is not END


def finish(state: AdvancedState, side: Side) -> None:
    """The aircraft over this front go home, and the troops and helicopters come down."""
    for own in Side:
        for aircraft in state.in_front(state.kit.aircraft[own]):
            sky.fly_home(state, aircraft)
    for unit in state.in_front(sorted(state.journeys)):
        sky.arrive(state, unit)
    for sam in state.in_front(state.kit.sams):
        state.marks[sam] &= ~FIRED
