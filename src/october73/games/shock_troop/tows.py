"""10.1, 15.4: assigning TOW units, and their arrival."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ISRAEL, Side, Unit
from october73.games.shock_troop import supply
from october73.games.shock_troop.marks import ASSIGNED
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import ACCEPT, ON, TOW_HOST, TOW_SET_UP, TRANSFER

ARRIVES = Outcome("Y", "it arrives", Tone.GOOD)
DELAYED = Outcome("N", "it is delayed", Tone.BAD)


def supplied_hosts(state: State) -> list[Unit]:
    return [u for u in state.on_map(state.kit.troops[ISRAEL]) if supply.in_supply(state, u)]


def transfers(state: State) -> dict[Unit, list[Unit]]:
    """10.1.3: for each TOW that may be transferred, the units that could take it."""
    counters, supplied, found = state.kit.counters, supplied_hosts(state), {}
    for tow in state.unmarked(state.kit.tows, ASSIGNED):
        host = state.hosts[tow]
        own = [u for u in supplied if counters[u].formation == counters[host].formation]
        if host in own and len(own) > 1:
            found[tow] = [unit for unit in own if unit != host]
    return found


def assign(state: State, tow: Unit, hosts: Sequence[Unit]) -> Flow[None]:
    prompt = f"Choose the unit that {state.name(tow)} goes with."
    action: Action = yield state.ask(TOW_HOST, ISRAEL, prompt, (ON, hosts), subject=tow)
    attach(state, tow, action.unit)
    state.marks[tow] |= ASSIGNED
    text = f"{state.name(tow)} is assigned to {state.name(action.unit)}."
    state.tell("place", text, "10.1", [tow], [state.where[tow]])


def attach(state: State, tow: Unit, host: Unit) -> None:
    state.hosts = {**state.hosts, tow: host}
    state.put(tow, state.where[host])


def set_up(state: State, side: Side) -> Flow[bool]:
    troops = state.on_map(state.kit.troops[ISRAEL])
    tows = state.unmarked(state.kit.tows, ASSIGNED) if len(troops) > 1 else []
    pairs = [
        f"{state.name(tow)} with {state.name(host)}" for tow, host in sorted(state.hosts.items())
    ]
    prompt = "Each TOW, an anti-tank missile, rides with another unit. "
    prompt += f"Accept {' and '.join(pairs) or 'no TOWs'}, or assign one elsewhere."
    action: Action = yield state.ask(TOW_SET_UP, side, prompt, bare(ACCEPT), (TRANSFER, tows))
    if action.verb is ACCEPT:
        state.clear(ASSIGNED)
        return False
    yield from assign(state, action.unit, [u for u in troops if u != state.hosts[action.unit]])
    return True


def deliveries(state: State, side: Side) -> Flow[bool]:
    """15.4. A natural 1 always fails."""
    kit = state.kit
    least = max(kit.campaign.options.tow_arrives_on[: state.turn][-1], 2)
    faces = tuple(ARRIVES if die >= least else DELAYED for die in range(1, 7))
    for tow in [tow for tow in kit.tows if state.where[tow] == kit.turn_track[state.turn]]:
        forecast = Forecast(f"{state.name(tow)} is due", "15.4", faces, side=side)
        if (yield from state.roll(forecast)) is DELAYED:
            state.put(tow, kit.turn_track.get(state.turn + 1, state.rules.out_of_play))
            state.tell("box", "", "15.4", [tow])
    return False
