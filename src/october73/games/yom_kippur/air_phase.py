"""E.1a, E.2a: placing aircraft, and declaring drops and helicopter flights."""

from collections.abc import Callable

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur import airborne, aviation
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    AIR,
    DROP,
    DROP_HEX,
    END,
    FLY,
    LIFT,
    LIFT_HEX,
    STRIKE,
    STRIKE_HEX,
    TO,
)


def activation(state: State, side: Side) -> Flow[bool]:
    ready = aviation.ready(state, side)
    targets = aviation.open_hexes(state, side) if ready else []
    paratroops, lifted = airborne.able_to_drop(state, side), airborne.able_to_lift(state, side)
    action: Action = yield state.ask(
        AIR,
        side,
        _prompt(bombs=bool(targets), troops=bool(paratroops or lifted)),
        bare(END),
        (STRIKE, targets),
        (FLY, ready if targets else []),
        (DROP, paratroops),
        (LIFT, lifted),
    )
    if action.verb is END:
        yield from airborne.land(state)
        return False
    if action.verb is STRIKE:
        aviation.send(state, ready[0], action.place)
        return True

    unit = action.unit
    carry_out: Callable[[State, Unit, Place], None]
    if action.verb is FLY:
        question, hexes, does, carry_out = STRIKE_HEX, targets, "bombs", aviation.send
    elif action.verb is DROP:
        hexes = airborne.drop_zones(state, unit)
        question, does, carry_out = DROP_HEX, "drops", airborne.drop
    else:
        hexes = airborne.landing_zones(state, unit)
        question, does, carry_out = LIFT_HEX, "lands", airborne.lift
    prompt = f"Choose where {state.name(unit)} {does}."
    action = yield state.ask(question, side, prompt, (TO, hexes), subject=unit)
    carry_out(state, unit, action.place)
    return True


def _prompt(*, bombs: bool, troops: bool) -> str:
    if bombs:
        also = ", and any troops to send by air" if troops else ""
        return f"Choose enemy hexes to bomb{also}. Bombs fall after movement."
    return "Choose any troops to send by air." if troops else "Nothing is left to send."
