"""9.0: air strikes. All are assigned, and then they are resolved in the owner's order."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Flow, bare
from october73.engine.flood import Places
from october73.engine.forecast import Forecast
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.shock_troop import odds, results
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import RESULTS


def ready(state: State, side: Side) -> list[Unit]:
    """The strongest first."""
    return sorted(state.at(state.kit.ready[side]), key=lambda unit: -state.factors(unit).armour)


def over(state: State, side: Side, hex_: Place) -> list[Unit]:
    return [unit for unit in state.kit.aircraft[side] if state.where[unit] == hex_]


def assignment(state: State, side: Side) -> Flow[bool]:
    aircraft = ready(state, side)
    targets = Places(state.barred(side) & ~state.kit.theatre.cities if aircraft else 0)
    offers = bare(v.END), (v.STRIKE, targets), (v.FLY, sorted(aircraft) if targets else [])
    prompt = f"Choose an enemy hex for each aircraft: {len(aircraft)} left. Those on a hex add up."
    if not aircraft:
        prompt = "Every aircraft has its target. End the phase to make the strikes."
    action: Action = yield state.ask(v.AIR, side, prompt, *offers)
    if action.verb is v.END:
        return False
    unit = aircraft[0]
    if action.verb is v.FLY:
        unit, prompt = action.unit, f"Choose the hex that {state.name(action.unit)} strikes."
        action = yield state.ask(v.STRIKE_HEX, side, prompt, (v.TO, targets), subject=unit)
    state.put(unit, action.place)
    text = f"{state.name(unit)} will strike {state.label(action.place)}."
    state.tell("fly", text, "9.0", [unit], [action.place])
    return True


def forecast(state: State, hex_: Place, aircraft: Sequence[Unit]) -> Forecast:
    """9.1.B: only a manned fort gives any cover."""
    parts = odds.printed(state, aircraft, Type.ARMOUR)
    return odds.bombardment(state, "Air strike", "9.2", hex_, parts, odds.fort(state, hex_))


def resolution(state: State, side: Side) -> Flow[bool]:
    hexes = sorted({state.where[unit] for unit in state.on_map(state.kit.aircraft[side])})
    if len(hexes) > 1:
        prompt = "Roll for every strike, or choose the one to resolve first."
        offers = bare(v.RESOLVE_ALL), (v.RESOLVE, hexes)
        action: Action = yield state.ask(v.NEXT_STRIKE, side, prompt, *offers)
        if action.verb is v.RESOLVE:
            yield from _strike(state, side, action.place)
            return True
    for hex_ in hexes:
        yield from _strike(state, side, hex_)
    return False


def _strike(state: State, side: Side, hex_: Place) -> Flow[None]:
    aircraft = over(state, side, hex_)
    if state.barred(side) >> hex_ & 1:
        outcome = yield from state.roll(forecast(state, hex_, aircraft), aircraft, [hex_])
        blow = results.Blow(RESULTS[outcome.code], ENEMY[side], hex_, state.troops(hex_))
        yield from results.apply(state, blow)
    _return(state, aircraft, state.kit.grounded[side], "9.0")


def make_ready(state: State) -> None:
    for side in Side:
        _return(state, state.at(state.kit.grounded[side]), state.kit.ready[side], "2.6")


def _return(state: State, aircraft: Sequence[Unit], box: Place, rule: str) -> None:
    for unit in aircraft:
        state.put(unit, box)
    if aircraft:
        state.tell("box", "", rule, aircraft)
