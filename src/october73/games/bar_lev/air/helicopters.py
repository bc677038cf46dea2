"""43.2 to 43.6: helicopters fly, are fired on and detected, land their troops and go home."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import cease_fire, losses, reserves, supply
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import anti_aircraft
from october73.games.bar_lev.air.lifts import Lifts, route
from october73.games.bar_lev.extras import Flight
from october73.games.bar_lev.nations import HOSTS, OTHER, SUEZ, Front
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import UN_ROLLS

_SEEN = Outcome("!", "detected", Tone.BAD)
_UNSEEN = Outcome("-", "not detected", Tone.GOOD)


def fly(state: State, plans: Sequence[Lifts]) -> Flow[None]:
    """The Arabs' plans come first."""
    for plan in plans:
        for helicopter, cargo, _ in plan.ferries:
            _ferry(state, helicopter, cargo)
        for lift in plan.lifts:
            for helicopter, cargo in lift.loads:
                if lift.hex is not None and state.kit.front_of[state.where[cargo]] is lift.front:
                    path = route(state, cargo, lift.hex, lift.shunned)
                    yield from _fly(state, Flight(helicopter, cargo, lift.bank), path)
    highest = state.kit.values.highest_die_to_detect
    faces = tuple(_SEEN if die <= highest else _UNSEEN for die in range(1, 7))
    for helicopter, _, _ in state.flights:
        roll = Forecast(
            f"Detection of {state.name(helicopter)}",
            "43.4",
            faces,
            side=state.kit.counters[helicopter].side,
        )
        if (yield from state.roll(roll, [helicopter], [state.where[helicopter]])) is _SEEN:
            state.marks[helicopter] |= m.DETECTED
            state.tell("status", "", "43.4", [helicopter])


def _ferry(state: State, helicopter: Unit, cargo: Unit | None) -> None:
    kit, units = state.kit, [helicopter] if cargo is None else [helicopter, cargo]
    box = kit.front_box[OTHER[kit.front_of[state.where[helicopter]] or SUEZ]]
    for unit in units:
        state.send(unit, box, m.FLOWN * (unit == helicopter))
    state.tell("flight", f"Flown to the {state.label(box)}: {state.names(units)}.", "43.2", units)


def _fly(state: State, flight: Flight, path: list[Place]) -> Flow[None]:
    kit, (helicopter, cargo, _), end = state.kit, flight, path[-1]
    side, front, pickup = kit.counters[cargo].side, kit.theatre.front[end], state.where[cargo]
    guns = anti_aircraft.guns_against(state, side, front)
    for index, hex_ in enumerate(path):
        for gun in [gun for gun in guns if state.where[gun] == hex_]:
            if not (yield from _opens_fire(state, gun, flight, end)):
                continue
            guns.remove(gun)
            roll = anti_aircraft.forecast(state, gun, hex_, "43.5")
            outcome = yield from state.roll(roll, [gun, helicopter], path[: index + 1])
            if outcome.code != "-":
                loaded = pickup >= kit.board.size or pickup in path[:index]
                units = [helicopter, cargo] if loaded else [helicopter]
                if anti_aircraft.KILLS[outcome.code]:
                    losses.destroy(state, units, "43.5")
                else:
                    return_to_base(state, units, front, f"{state.name(helicopter)} turns back.")
                losses.lose_exposed_missiles(state)
                return
    state.send(helicopter, end)
    state.send(cargo, kit.aboard, state.marks[cargo] & ~m.BERTH)
    state.flights += (flight,)
    text = f"{state.name(helicopter)} carries {state.name(cargo)} to {state.label(end)}."
    state.tell("flight", text, "43.3", [helicopter, cargo], path)
    losses.lose_exposed_missiles(state)


def _opens_fire(state: State, gun: Unit, flight: Flight, end: Place) -> Flow[bool]:
    """7.10: an abort saves troops who might have been destroyed on landing."""
    prompt = (
        f"{state.name(gun)} may fire at the helicopter that is taking "
        f"{state.name(flight.cargo)} to {state.label(end)}."
    )
    side, front = state.kit.counters[gun].side, state.kit.theatre.front[end]
    offers = bare(v.FIRE), bare(v.HOLD_FIRE)
    action: Action = yield state.ask(v.GROUND_FIRE, side, prompt, *offers, subject=gun, front=front)
    return action.verb is v.FIRE


def return_to_base(
    state: State, units: Sequence[Unit], front: Front, text: str = "", marks: int = 0
) -> None:
    """43.6: helicopters, and any troops that go back with them."""
    kit = state.kit
    for unit in units:
        side = kit.counters[unit].side
        at_airfield = unit in kit.helicopters[ARAB]
        base = kit.airfields[HOSTS[front]] if at_airfield else kit.base(side, front)
        state.send(unit, base, marks)
    state.flights = tuple(flight for flight in state.flights if flight.helicopter not in units)
    state.tell("flight", text, "43.6", units)


def lose(state: State, helicopters: Sequence[Unit], rule: str) -> None:
    """7.10, 43.4: the cargo is lost too."""
    lost = [flight for flight in state.flights if flight.helicopter in helicopters]
    state.flights = tuple(flight for flight in state.flights if flight not in lost)
    losses.destroy(state, [unit for flight in lost for unit in flight[:2]], rule)


def land(state: State, flight: Flight) -> None:
    helicopter, cargo, bank = flight
    hex_, side = state.where[helicopter], state.kit.counters[cargo].side
    state.send(cargo, hex_, state.marks[cargo] | m.LANDED | bank)
    state.take(side, 1 << hex_)
    state.flights = tuple(other for other in state.flights if other != flight)
    state.tell(
        "move", f"{state.name(cargo)} lands in {state.label(hex_)}.", "43.3", [cargo], [hex_]
    )


def unload(state: State) -> Flow[None]:
    """All but the assaults land. Any Israeli arrival may free reserves (22.3.2)."""
    kit, flights = state.kit, state.flights
    for flight in flights:
        enemy = ENEMY[kit.counters[flight.cargo].side]
        if state.occupant(state.where[flight.helicopter]) is not enemy:
            land(state, flight)
    if flights:
        losses.lose_exposed_missiles(state)
    for helicopter, cargo, bank in flights:
        hex_ = state.where[helicopter]
        if kit.counters[cargo].side is ISRAEL and bank != m.EAST:
            yield from reserves.answer_alarm(state, kit.theatre.front[hex_], 1 << hex_)
            yield from note_landing(state, cargo)


def note_landing(state: State, unit: Unit) -> Flow[None]:
    """3.0, 43.2: a landing in Damascus counts only with a supply line by land."""
    hex_, side = state.where[unit], state.kit.counters[unit].side
    counts = side is ISRAEL and hex_ in state.kit.theatre.damascus and not state.tracks[UN_ROLLS]
    if counts and supply.supplied_hexes(state, side) >> hex_ & 1:
        yield from cease_fire.call_the_un(state, unit)


def fly_home(state: State) -> None:
    """43.6. One that was ferried may stay or go back, which `choose_boxes` asks."""
    kit = state.kit
    for side in Side:
        for front in kit.fronts:
            if airborne := state.on_front(kit.helicopters[side], front):
                return_to_base(state, airborne, front)
    for helicopter in state.marked(kit.helicopters[ISRAEL], m.FLOWN):
        state.marks[helicopter] = m.SUGGESTED
