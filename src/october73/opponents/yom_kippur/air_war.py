"""The advanced game's air phase and bridges: mostly the plans that the game itself suggests."""

from collections.abc import Callable, Iterator

from october73.engine.decisions import Action, Decision, Question
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ISRAEL, Place
from october73.games.yom_kippur.advanced import advice, airlift
from october73.games.yom_kippur.advanced import vocabulary as asks
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import CARRY, DONE, REMAIN, REST
from october73.games.yom_kippur.vocabulary import ACCEPT, DROP, END, LIFT, ROLL, TO
from october73.opponents.yom_kippur import stakes

Answer = Callable[[AdvancedState, Decision], Iterator[Action]]


def _raids(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    """One landing at a time, since each changes the next; then all the bombers."""
    if not stakes.turns_left(state) and (steps := next(_landings(state, decision), None)):
        yield from steps
        if LIFT is steps[0].verb:
            yield decision.action(REMAIN)
        return
    yield from advice.raids(state, decision)
    yield decision.action(END)


def _prizes(air: airlift.Airspace) -> list[Place]:
    """The hexes where a landing would score and need not fight, the best first."""
    state, kit, theatre = air.state, air.state.kit, air.state.kit.theatre
    held = {state.where[unit] for unit in kit.brigades[air.side]}
    if air.side is ISRAEL:
        wanted = [theatre.damascus - held, theatre.cities - held]
        wanted += [theatre.west] if held & theatre.west else []
    else:
        east = sum(state.where[unit] in theatre.east for unit in kit.brigades[ARAB])
        wanted = [theatre.israeli_towns - held]
        wanted += [theatre.east] if east < kit.values.army_size else []
    return [
        hex_
        for hexes in wanted
        for hex_ in sorted(air.zones(hexes), key=lambda h: _under_fire(air, h))
        if not any(state.enemy_in(near, air.side) for near in theatre.touching[hex_])
    ]


def _under_fire(air: airlift.Airspace, hex_: Place) -> bool:
    return bool(advice.covering(air.state, hex_)) == (air.side is ISRAEL)


def _landings(state: AdvancedState, decision: Decision) -> Iterator[list[Action]]:
    air, theatre = airlift.Airspace(state, decision.side), state.kit.theatre
    prizes = _prizes(air)
    for unit in decision.targets(DROP) if prizes else ():
        yield [decision.action(DROP, unit), decision.action(TO, prizes[0])]
    scoring = theatre.towns | (theatre.west if decision.side is ISRAEL else theatre.east)
    for helicopter in decision.targets(LIFT) if prizes else ():
        mf = state.kit.counters[helicopter].mf
        reach = air.fly(state.where[helicopter], mf)
        for unit in air.passengers(helicopter, reach):
            here = state.where[unit]
            onward = air.fly(here, mf - reach[here][0] // SIXTHS)
            for hex_ in (h for h in prizes if h in onward and here not in scoring):
                steps = (LIFT, helicopter), (CARRY, unit), (TO, hex_)
                yield [decision.action(*step) for step in steps]


def _as_advised(plan: Callable[[AdvancedState, Decision], list[Action]]) -> Answer:
    """Follow the advice, then finish. A choice begun by someone else is finished step by step."""

    def answer(state: AdvancedState, decision: Decision) -> Iterator[Action]:
        steps = plan(state, decision)
        yield from steps
        for verb in (END, DONE, ROLL):
            if decision.targets(verb) or (steps and any(verb is v for v, _ in decision.offers)):
                yield decision.action(verb)
                return
        yield decision[-1]

    return answer


def _first(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision[0]


def _accept(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision.action(ACCEPT)


def _the_rest(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    yield decision.action(REST)


def _safest_hex(state: AdvancedState, decision: Decision) -> Iterator[Action]:
    """For a flight that is already ordered."""
    hazard, hexes = state.hazard[decision.side], decision.targets(TO)
    yield decision.action(TO, min(hexes, key=lambda hex_: hazard[hex_]))


ANSWERS: dict[Question, Answer] = {
    **dict.fromkeys((asks.DEPLOYMENT, asks.ISRAELI_DEPLOYMENT), _accept),
    **dict.fromkeys((asks.MISSION_HEX, asks.DROP_ZONE, asks.FLIGHT, asks.SET_DOWN), _safest_hex),
    **dict.fromkeys((asks.ONWARD, asks.INTERCEPTION_HEX, asks.BOMBER, asks.BRIDGE_SPAN), _first),
    **dict.fromkeys((asks.SAM_FIRE, asks.BOMB_TARGET), _the_rest),
    asks.RAIDS: _raids,
    asks.INTERCEPTION: _as_advised(advice.interceptions),
    asks.SAM_TARGETS: _as_advised(advice.shot),
    asks.AIR_COMBAT: _as_advised(advice.dogfight),
    asks.BRIDGES: _as_advised(advice.bridges),
}
