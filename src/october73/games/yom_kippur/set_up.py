"""D: setting up. Every unit starts on the map, and its side may move each free one once."""

from october73.engine.decisions import Action, Flow, Question, bare
from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur import reinforcements
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import SUGGESTED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import ACCEPT, PLACE, SET_UP, SET_UP_HEX, TO


def lay_out(state: State) -> None:
    for unit, posting in state.kit.postings.items():
        state.put(unit, state.kit.to_come if posting.hex is None else posting.hex)
        state.marks[unit] = posting.marks | (SUGGESTED if posting.zone else 0)
    for side in Side:
        reinforcements.arrive(state, side)


def activation(
    state: State, side: Side, which: Question = SET_UP, where: Question = SET_UP_HEX
) -> Flow[bool]:
    postings = state.kit.postings
    suggested = state.marked(state.in_front(state.kit.units[side]), SUGGESTED)
    free = [
        unit
        for unit in suggested
        if len(postings[unit].zone) > len(state.stacks)  # so it has an empty hex
        or any(_is_open(state, unit, hex_) for hex_ in postings[unit].zone)
    ]
    prompt = "Accept the suggested set-up, or first choose any unit to set up elsewhere."
    action: Action = yield state.ask(which, side, prompt, bare(ACCEPT), (PLACE, free))
    if action.verb is ACCEPT:
        for unit in suggested:
            state.marks[unit] &= ~SUGGESTED
        return False
    unit, zone = action.unit, postings[action.unit].zone
    shut = {hex_ for hex_ in zone.intersection(state.stacks) if not _is_open(state, unit, hex_)}
    prompt = f"Choose where {state.name(unit)} sets up."
    action = yield state.ask(where, side, prompt, (TO, sorted(zone - shut)), subject=unit)
    _place(state, unit, action.place, where.rule)
    return True


def _is_open(state: State, unit: Unit, hex_: Place) -> bool:
    if hex_ == state.where[unit] or state.enemy_in(hex_, state.kit.counters[unit].side):
        return False
    return bool(state.with_room(unit, [hex_])) or _displaced(state, unit, hex_) is not None


def _displaced(state: State, unit: Unit, hex_: Place) -> Unit | None:
    """A suggestion gives way to a choice: in a full hex, a unit changes places with this one."""
    counters = state.kit.counters
    rivals = [
        r
        for r in state.marked(state.at(hex_), SUGGESTED)
        if counters[r].kind is not Kind.HELICOPTER
    ]
    return next((r for r in rivals if counters[r].is_brigade == counters[unit].is_brigade), None)


def _place(state: State, unit: Unit, hex_: Place, rule: str) -> None:
    state.marks[unit] &= ~SUGGESTED
    moves = {unit: hex_}
    if not state.with_room(unit, [hex_]) and (rival := _displaced(state, unit, hex_)) is not None:
        moves[rival] = state.where[unit]
    for moved, place in moves.items():
        state.put(moved, place)
        text = f"{state.name(moved)} sets up in {state.label(place)}."
        state.tell("place", text, rule, [moved], [place])
