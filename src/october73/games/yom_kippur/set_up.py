"""D: setting up. Every unit starts on the map, and Egypt may move each free one once."""

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur import reinforcements
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import SUGGESTED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import ACCEPT, PLACE, SET_UP, SET_UP_HEX, TO


def lay_out(state: State) -> None:
    for unit, posting in state.kit.postings.items():
        state.put(unit, state.kit.to_come if posting.hex is None else posting.hex)
        state.marks[unit] = SUGGESTED if posting.free else 0
    for side in Side:
        reinforcements.arrive(state, side)


def zone(kit: Kit, unit: Unit) -> frozenset[Place]:
    """Where a free unit may set up."""
    theatre = kit.theatre
    if kit.counters[unit].kind is Kind.SAM:
        return theatre.west - theatre.banks
    if kit.counters[unit].kind is Kind.ARTILLERY:
        return theatre.west & theatre.banks
    depth = kit.values.bridgehead_depth - 1  # a bank hex already lies one hex from the canal
    near = (kit.board.within(bank, depth) for bank in theatre.east & theatre.banks)
    return theatre.east & frozenset().union(*near)


def activation(state: State, side: Side) -> Flow[bool]:
    zones: dict[Kind, frozenset[Place]] = {}
    free = []
    for unit in state.marked(state.kit.units[side], SUGGESTED):
        kind = state.kit.counters[unit].kind
        zones[kind] = zones.get(kind) or zone(state.kit, unit)
        if any(_is_open(state, unit, hex_) for hex_ in zones[kind]):
            free.append(unit)
    prompt = "Accept the suggested set-up, or first choose any unit to set up elsewhere."
    action: Action = yield state.ask(SET_UP, side, prompt, bare(ACCEPT), (PLACE, free))
    if action.verb is ACCEPT:
        state.clear(SUGGESTED)
        return False
    unit = action.unit
    hexes = sorted(h for h in zones[state.kit.counters[unit].kind] if _is_open(state, unit, h))
    prompt = f"Choose where {state.name(unit)} sets up."
    action = yield state.ask(SET_UP_HEX, side, prompt, (TO, hexes), subject=unit)
    _place(state, unit, action.place)
    return True


def _is_open(state: State, unit: Unit, hex_: Place) -> bool:
    if hex_ == state.where[unit] or state.enemy_in(hex_, state.kit.counters[unit].side):
        return False
    return bool(state.with_room(unit, [hex_])) or _displaced(state, unit, hex_) is not None


def _displaced(state: State, unit: Unit, hex_: Place) -> Unit | None:
    """A suggestion gives way to a choice: in a full hex, a unit changes places with this one."""
    counters = state.kit.counters
    rivals = state.marked(state.at(hex_), SUGGESTED)
    return next((r for r in rivals if counters[r].is_brigade == counters[unit].is_brigade), None)


def _place(state: State, unit: Unit, hex_: Place) -> None:
    state.marks[unit] &= ~SUGGESTED
    moves = {unit: hex_}
    if not state.with_room(unit, [hex_]) and (rival := _displaced(state, unit, hex_)) is not None:
        moves[rival] = state.where[unit]
    for moved, place in moves.items():
        state.put(moved, place)
        text = f"{state.name(moved)} sets up in {state.label(place)}."
        state.tell("place", text, "B.D.egy", [moved], [place])
