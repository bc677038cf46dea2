"""43.7: vertical envelopment."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.bar_lev import losses, odds
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import helicopters
from october73.games.bar_lev.bombardment import DESTROYED, MISS
from october73.games.bar_lev.extras import Flight
from october73.games.bar_lev.state import State


def activation(state: State) -> Flow[bool]:
    """One assault. Whatever is still aboard by now has an enemy beneath it, or had."""
    if not state.flights:
        return False
    counters, first = state.kit.counters, state.flights[0]
    hex_, side = state.where[first.helicopter], counters[first.cargo].side
    flights = [
        f
        for f in state.flights
        if (state.where[f.helicopter], counters[f.cargo].side) == (hex_, side)
    ]
    troops, machines = [f.cargo for f in flights], [f.helicopter for f in flights]
    won = yield from _fight(state, troops, hex_, side)
    if won:
        for flight in flights:
            helicopters.land(state, flight)
        yield from _after_victory(state, flights, hex_, side)
    elif won is None:
        text = f"The assault on {state.label(hex_)} is called off."
        helicopters.return_to_base(state, machines + troops, state.kit.theatre.front[hex_], text)
    else:
        helicopters.lose(state, machines, "43.7")
    return True


def volleys(
    state: State, troops: list[Unit], defenders: list[Unit]
) -> tuple[Forecast | None, Forecast | None]:
    """The defenders' fire, in which field guns join (7.2), and the assault's."""
    able = state.unmarked(defenders, m.NEUTRALIZED | m.ON_BRIDGE)
    firers = [unit for unit in able if state.kit.counters[unit].attack]
    return odds.forecast(state, firers, troops, "43.7"), odds.forecast(
        state, troops, defenders, "43.7"
    )


def _fight(state: State, troops: list[Unit], hex_: Place, side: Side) -> Flow[bool | None]:
    """Whether the assault wins. None if it cannot be made, or if neither side could ever win."""
    defenders = state.troops(hex_, ENEMY[side])
    fallen = [
        u
        for u in defenders
        if not (state.kit.counters[u].is_headquarters and state.marks[u] & m.NEUTRALIZED)
    ]
    won, lost = not state.unmarked(defenders, m.NEUTRALIZED), False
    if not won:
        defence, assault = volleys(state, troops, defenders)
        if assault is None or not any(r and DESTROYED in r.faces for r in (defence, assault)):
            return None
        lost = yield from _hits(state, defence, hex_)
        won = not lost and (yield from _hits(state, assault, hex_))
        while not (won or lost):
            lost = yield from _hits(state, defence, hex_)
            won = yield from _hits(state, assault, hex_)
    if won:
        losses.destroy(state, fallen, "43.7")
    return not lost


def _hits(state: State, roll: Forecast | None, hex_: Place) -> Flow[bool]:
    return roll is not None and (yield from state.roll(roll, (), [hex_])) is not MISS


def _after_victory(state: State, flights: list[Flight], hex_: Place, side: Side) -> Flow[None]:
    troops, front = [flight.cargo for flight in flights], state.kit.theatre.front[hex_]
    losses.lose_exposed_missiles(state)
    yield from helicopters.note_landing(state, troops[0])
    while troops:
        prompt = f"The troops in {state.label(hex_)} may remain, or go back with their helicopters."
        offers = bare(v.REMAIN), (v.WITHDRAW, troops)
        action: Action = yield state.ask(v.AFTER_ASSAULT, side, prompt, *offers, front=front)
        if action.verb is v.REMAIN:
            return
        troops = [unit for unit in troops if unit != action.unit]
        text = f"{state.name(action.unit)} flies back to base."
        helicopters.return_to_base(state, [action.unit], front, text, m.LANDED)
