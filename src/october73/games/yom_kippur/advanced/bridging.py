"""E: laying and lifting the bridges over the canal."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import ARAB, Place, Side, Unit
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import BRIDGE_SPAN, BRIDGES, LAY, REMOVE
from october73.games.yom_kippur.marks import MOVED, SHOCKED
from october73.games.yom_kippur.vocabulary import END, TO


def clear_sites(state: AdvancedState) -> list[Place]:
    """The east-bank hexes free of the enemy and its zones. Here strongpoints have one too."""
    theatre = state.kit.theatre
    watched = {h for fort in state.kit.strongpoints for h in theatre.zone[state.where[fort]]}
    return [h for h in theatre.far_banks if not state.hazard[ARAB][h] and h not in watched]


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    kit, sites = state.kit, clear_sites(state)
    standing = {state.where[bridge]: bridge for bridge in state.on_map(kit.bridges)}
    vacant = [hex_ for hex_ in sites if hex_ not in standing]
    movable = [standing[hex_] for hex_ in sites if hex_ in standing]
    action: Action = yield state.ask(
        BRIDGES,
        side,
        "Lay any bridges on the east bank, or lift any that stand.",
        bare(END),
        (LAY, vacant if state.at(kit.bridge_train) else []),
        (REMOVE, [bridge for bridge in movable if not state.marks[bridge] & (MOVED | SHOCKED)]),
    )
    if action.verb is REMOVE:
        hex_ = state.where[action.unit]
        state.put(action.unit, kit.bridge_train)
        state.tell("place", f"{state.name(action.unit)} is lifted.", "A.E", [action.unit], [hex_])
    elif action.verb is LAY:
        yield from _lay(state, side, action.place)
    return action.verb is not END


def _lay(state: AdvancedState, side: Side, east: Place) -> Flow[None]:
    far_banks = state.kit.theatre.far_banks[east]
    west, bridge = far_banks[0], _nearest_bridge(state, east)
    if len(far_banks) > 1:
        prompt = "Choose the hex on the west bank that the bridge leads to."
        west = (yield state.ask(BRIDGE_SPAN, side, prompt, (TO, far_banks), subject=east)).place
    state.put(bridge, east)
    state.turn_bridge(east, west)
    state.marks[bridge] |= MOVED
    text = f"{state.name(bridge)} is laid from {state.label(west)} to {state.label(east)}."
    state.tell("place", text, "A.E", [bridge], [east])


def _nearest_bridge(state: AdvancedState, hex_: Place) -> Unit:
    """The counters are alike. Taking the one suggested for here leaves the other suggestions."""
    kit = state.kit
    return min(
        state.at(kit.bridge_train),
        key=lambda bridge: kit.board.distance(hex_, kit.spans.get(bridge, (hex_,))[0]),
    )
