"""K: spotting the enemy's raids, and sending interceptors against them."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ENEMY, Place, Side
from october73.games.yom_kippur.advanced import sky
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import (
    INTERCEPT,
    INTERCEPTION,
    INTERCEPTION_HEX,
    SCRAMBLE,
)
from october73.games.yom_kippur.marks import SPOTTED
from october73.games.yom_kippur.vocabulary import END, TO

SEEN = Outcome("seen", "spotted", Tone.GOOD)
UNSEEN = Outcome("unseen", "not spotted", Tone.NEUTRAL)


def spotting(state: AdvancedState, side: Side, hex_: Place, counters: int) -> Forecast:
    more = state.kit.more
    highest = {1: more.one_spotted_on, 2: more.two_spotted_on}.get(counters, 6)
    faces = tuple(SEEN if die <= highest else UNSEEN for die in range(1, 7))
    size = "1 counter" if counters == 1 else f"{counters} counters"
    return Forecast(f"The raid of {size} on {state.label(hex_)}", "A.K.recon", faces, side=side)


def spot(state: AdvancedState, side: Side) -> Flow[bool]:
    for hex_, units in sorted(sky.flights(state, ENEMY[side]).items()):
        forecast = spotting(state, side, hex_, len(units))
        is_sure = UNSEEN not in forecast.faces
        if is_sure or (yield from state.roll(forecast, units, [hex_])) is SEEN:
            for unit in units:
                state.marks[unit] |= SPOTTED
            text = f"{forecast.title} is too large to miss." if is_sure else ""
            state.tell("mark", text, forecast.rule, units, [hex_])
    return False


def open_hexes(state: AdvancedState, side: Side) -> list[Place]:
    sent, limit = sky.flights(state, side), state.kit.more.interceptor_limit
    return [
        hex_
        for hex_, units in sorted(sky.flights(state, ENEMY[side]).items())
        if state.marked(units, SPOTTED) and len(sent.get(hex_, ())) < limit
    ]


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    fighters = sky.ready(state, side, sky.FIGHTERS)
    hexes = open_hexes(state, side) if fighters else []
    prompt = (
        "Send any interceptors (I) against the spotted raids: choose a raid for each."
        + sky.reminder(state, side)
    )
    offers = bare(END), (INTERCEPT, hexes), (SCRAMBLE, fighters if hexes else [])
    action: Action = yield state.ask(INTERCEPTION, side, prompt, *offers)
    if action.verb is END:
        return False
    aircraft = fighters[0]
    if action.verb is SCRAMBLE:
        aircraft = action.unit
        prompt = f"Choose the raid that {state.name(aircraft)} intercepts."
        action = yield state.ask(INTERCEPTION_HEX, side, prompt, (TO, hexes), subject=aircraft)
    sky.send(state, aircraft, action.place, "intercept", "A.K.int")
    return True
