"""8.0: Arab artillery barrages."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.flood import Places, bits, members
from october73.engine.forecast import Forecast
from october73.engine.terms import ISRAEL, Place, Side, Unit
from october73.games.shock_troop import combat, command, odds, results, supply, support
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import SYRIA, Type
from october73.games.shock_troop.marks import FOUGHT
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import RESULTS


class Barrage(NamedTuple):
    hex: Place
    guns: Sequence[Unit]


def fields_of_fire(state: State) -> dict[Unit, int]:
    """For each artillery unit that may fire, the set of the hexes that it may fire on."""
    kit, directed, fields = state.kit, command.directs(state), {}
    open_ = state.held(ISRAEL) & ~kit.theatre.cities & ~state.attacked
    for gun in state.unmarked(kit.artillery, FOUGHT):
        syrian, reach = kit.counters[gun].nation == SYRIA, kit.counters[gun].range
        if syrian and not directed:
            reach = kit.values.undirected_range
        hexes = open_ & kit.theatre.near(1 << state.where[gun], reach)
        if not syrian:
            hexes = bits(hex_ for hex_ in members(hexes) if support.is_spotted(state, gun, hex_))
        if hexes and supply.in_supply(state, gun):
            fields[gun] = hexes
    return fields


def forecast(state: State, barrage: Barrage, type_: Type) -> Forecast:
    parts, cover = odds.printed(state, barrage.guns, type_), odds.cover(state, barrage.hex)
    return odds.bombardment(state, "Barrage", "8.5", barrage.hex, parts, cover)


def activation(state: State, side: Side) -> Flow[bool]:
    fields, targets = fields_of_fire(state), 0
    for field in fields.values():
        targets |= field
    prompt = f"Choose a hex to barrage. Artillery units able to fire: {len(fields)}. "
    prompt += "Those that do cannot move or attack this turn."
    offers = bare(v.END), (v.BARRAGE, Places(targets))
    action: Action = yield state.ask(v.BARRAGES, side, prompt, *offers, subject=fields)
    if action.verb is v.END:
        return False
    hex_ = action.place
    able = [gun for gun, field in fields.items() if field >> hex_ & 1]
    barrage = yield from _gather(state, side, hex_, able)
    state.mark(barrage.guns, FOUGHT)
    state.attacked |= 1 << hex_
    defenders, preview = state.troops(hex_), partial(forecast, state, barrage)
    types = odds.dominant_types(state, hex_, defenders)
    type_ = yield from combat.choose_type(state, hex_, types, preview)
    outcome = yield from state.roll(preview(type_), barrage.guns, [hex_])
    yield from results.apply(state, results.Blow(RESULTS[outcome.code], ISRAEL, hex_, defenders))
    return True


def _gather(state: State, side: Side, hex_: Place, able: list[Unit]) -> Flow[Barrage]:
    counters, barrage = state.kit.counters, Barrage(hex_, ())
    prompt = f"Choose the artillery that fires on {state.label(hex_)}, then roll."
    while True:
        offers = bare(v.ROLL, bool(barrage.guns)), (v.WITH, able)
        action: Action = yield state.ask(v.BATTERIES, side, prompt, *offers, subject=barrage)
        if action.verb is v.ROLL:
            return barrage
        gun = action.unit
        barrage = Barrage(hex_, (*barrage.guns, gun))
        able = [
            other for other in able if other != gun and counters[other].army == counters[gun].army
        ]
