"""12.0, 10.2, 15.5: reinforcements. Whatever is not brought on waits, which is a delay (12.3)."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.flood import Places
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ISRAEL, Place, Side, Unit
from october73.games.shock_troop import capture, stacking, tows
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.marks import ENTERED, LANDED, SLOWED
from october73.games.shock_troop.options import SOUTHERN_PLAN
from october73.games.shock_troop.state import State

ON_TIME = Outcome("MA", "it has its full movement allowance", Tone.GOOD)


def fall_due(state: State, side: Side) -> None:
    kit = state.kit
    due = [unit for unit in state.at(kit.turn_track[state.turn]) if state.side(unit) is side]
    for unit in due:
        state.put(unit, kit.arrivals[side])
    if due:
        state.tell("arrive", f"Due now: {state.name(*due)}.", "14.3", due)


def area(state: State, unit: Unit) -> str:
    posting = state.kit.postings.get(unit)
    return posting.area if posting else ""


def entry_hexes(state: State, unit: Unit) -> int:
    kit, counter = state.kit, state.kit.counters[unit]
    hexes = kit.theatre.areas.get(area(state, unit), kit.theatre.cities * counter.is_slight)
    southern = kit.campaign.options.southern_reinforcements
    if SOUTHERN_PLAN in kit.options and counter.formation == southern:
        hexes |= kit.theatre.southern_entry
    taken = state.barred(counter.side) | stacking.foreign(state, unit)
    return hexes & kit.theatre.standing[counter.gait] & ~taken


def activation(state: State, side: Side) -> Flow[bool]:
    counters, waiting = state.kit.counters, state.at(state.kit.arrivals[side])
    missiles = [unit for unit in waiting if unit in state.kit.tows]
    hosts = tows.supplied_hosts(state) if missiles else []
    able = [u for u in waiting if (hosts if u in missiles else entry_hexes(state, u))]
    owed = any(counters[unit].kind is Kind.TANK_HUNTER for unit in able)
    prompt = "Bring on reinforcements. Any that you leave will wait for a later turn."
    action: Action = yield state.ask(
        v.REINFORCEMENTS, side, prompt, bare(v.END, not owed), (v.ENTER, able)
    )
    if action.verb is v.END:
        yield from _roll_for_pace(state, side)
        return False
    unit = action.unit
    if unit in missiles:
        yield from tows.assign(state, unit, hosts)
        return True
    prompt, hexes = f"Choose where {state.name(unit)} enters.", Places(entry_hexes(state, unit))
    action = yield from state.choose(v.ENTRY_HEX, side, prompt, (v.TO, hexes), subject=unit)
    _place(state, unit, action.place, "enters at", "12.2")
    return True


def _place(state: State, unit: Unit, hex_: Place, verb: str, rule: str) -> None:
    state.put(unit, hex_)
    state.marks[unit] |= ENTERED
    state.tell("place", f"{state.name(unit)} {verb} {state.label(hex_)}.", rule, [unit], [hex_])
    capture.enter(state, [unit], hex_)


def _roll_for_pace(state: State, side: Side) -> Flow[None]:
    """12.1.C."""
    values = state.kit.values
    short = values.slow_entry_ma
    late = Outcome(str(short), f"it has only {short} movement points", Tone.BAD)
    faces = tuple(late if die <= values.slow_entry_up_to else ON_TIME for die in range(1, 7))
    for unit in state.marked(state.kit.troops[side], ENTERED):
        if area(state, unit) in state.kit.campaign.slow_areas:
            forecast = Forecast(f"{state.name(unit)} comes on", "12.1", faces, side=side)
            if (yield from state.roll(forecast, [unit], [state.where[unit]])) is late:
                state.marks[unit] |= SLOWED
                state.tell("mark", "", "12.1", [unit])


def landing_hexes(state: State) -> int:
    kit = state.kit
    near = kit.theatre.near(state.held(ISRAEL), kit.values.landing_distance)
    return near & ~state.barred(ISRAEL)


def able_to_land(state: State) -> list[Unit]:
    kit = state.kit
    if not kit.has_landings:
        return []
    return [
        unit
        for unit in state.at(kit.arrivals[ISRAEL])
        if kit.counters[unit].kind is Kind.AIRBORNE
        and (hexes := landing_hexes(state))
        and (hexes & ~state.held(ISRAEL) or stacking.with_room(state, unit, hexes))
    ]


def land(state: State, unit: Unit) -> Flow[None]:
    hexes = Places(stacking.with_room(state, unit, landing_hexes(state)))
    prompt = f"Choose where {state.name(unit)} lands."
    action: Action = yield state.ask(v.LANDING_HEX, ISRAEL, prompt, (v.TO, hexes), subject=unit)
    state.marks[unit] |= LANDED
    _place(state, unit, action.place, "lands in", "15.5")
