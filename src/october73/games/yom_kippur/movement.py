"""F, G: the movement phases. A move is a series of legs, and ends when another unit is chosen."""

from functools import partial

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.paths import SIXTHS
from october73.engine.roster import Roster
from october73.engine.terms import ARAB, Side, Unit
from october73.games.yom_kippur import reinforcements, sams
from october73.games.yom_kippur.marks import CROSSED, DUE, GARRISON, LANDED, MOVED, PACKED, SHOCKED
from october73.games.yom_kippur.routes import Leg, Routes, fresh, way_out
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    DESTINATION,
    END,
    MOVE,
    MOVEMENT,
    PACK,
    TO,
    UNPACK,
)

HELD = MOVED | LANDED | SHOCKED | GARRISON


def first_move(state: State, side: Side) -> Flow[bool]:
    return _activation(state, side, second_move=False)


def second_move(state: State, side: Side) -> Flow[bool]:
    """E.2e: no column movement, no crossing without a bridge, and no reinforcements."""
    return _activation(state, side, second_move=True)


def _activation(state: State, side: Side, *, second_move: bool) -> Flow[bool]:
    roster, state._roster = state._roster or Roster(_unmoved(state, side, second_move)), None
    ready = roster.able(partial(way_out, state, second_move))
    due = state.marked(ready, DUE)
    routes = Routes(state, state.mover, second_move=second_move) if state.mover else None
    offers: list[Offer] = [bare(END, not due), (MOVE, ready)]
    if side is ARAB:
        offers += [(PACK, sams.able_to_pack(state)), (UNPACK, sams.able_to_unpack(state))]
    if routes and routes.destinations:
        offers.append((TO, routes.destinations))
    prompt = _prompt(state, side, ready, due, second_move)
    action: Action = yield state.ask(MOVEMENT, side, prompt, *offers, subject=routes)

    if action.verb is MOVE:
        routes = Routes(state, fresh(action.unit), second_move=second_move)
        prompt = f"Choose where {state.name(action.unit)} goes."
        offer = TO, routes.destinations
        action = yield state.ask(DESTINATION, side, prompt, offer, subject=routes)
    state.mover = None
    if routes and action.verb is TO:
        _make(state, roster, routes.leg(action.place), side)
    elif action.verb is PACK:
        sams.pack(state, action.unit)
    elif action.verb is UNPACK:
        sams.unpack(state, action.unit)
        roster.strike(action.unit)
    else:
        return False
    state._roster = roster
    return True


def _prompt(state: State, side: Side, ready: list[Unit], due: list[Unit], second_move: bool) -> str:
    if due:
        return "Bring on the reserves, and move any other units."
    if second_move:
        return "Move any units a second time. No combat follows."
    # Reserves are listed last.
    if side in state.kit.delaying_sides and ready and not state.on_map(ready[-1:]):
        return "Move any units. Reserves may enter here, on the other map, or on a later turn."
    return "Move any units."


def _unmoved(state: State, side: Side, second_move: bool) -> list[Unit]:
    kit, marks, where = state.kit, state.marks, state.where
    size, counters = kit.board.size, kit.counters
    units = [u for u in kit.brigades[side] if where[u] < size and not marks[u] & HELD]
    if side is ARAB:
        units += [u for u in kit.sams if marks[u] & (PACKED | HELD) == PACKED]
    units = state.in_front(units)
    if not second_move:
        waiting = state.reserves(side)
        units += [unit for unit in waiting if reinforcements.may_enter_by_road(state, unit)]
    return [unit for unit in units if counters[unit].mf]


def _make(state: State, roster: Roster, leg: Leg, side: Side) -> None:
    kit, unit, start, end = state.kit, leg.mover.unit, leg.path[0], leg.path[-1]
    entering = start >= kit.board.size
    set_aside = reinforcements.leave_reserve(state, unit) if entering else []
    state.put(unit, end)
    roster.moved(unit, end)
    for other in set_aside:
        roster.strike(other)
    state.marks[unit] |= MOVED | (CROSSED if leg.crossing else 0)
    halted = side is ARAB and state.in_enemy_zoc(end, side)
    spent = leg.mover.spent if leg.mover.in_column is None else leg.mover.in_column
    exhausted = spent >= kit.counters[unit].mf * SIXTHS
    if not (halted or exhausted or leg.crossing or end >= kit.board.size):
        state.mover = leg.mover
    if state.events is not None:
        text, rule = _report(state, leg, entering)
        state.tell("move", f"{state.name(unit)} {text}.", rule, [unit, *set_aside], leg.path)
    state.after_move(unit, leg.path)


def _report(state: State, leg: Leg, entering: bool) -> tuple[str, str]:
    start, end = state.label(leg.path[0]), state.label(leg.path[-1])
    if leg.path[-1] == state.kit.coast_exit:
        return "leaves the map by the coast road", "B.R.2"
    if leg.path[-1] >= state.kit.board.size:
        return "leaves the map, to return on either front", "A.H"
    if (leg.path[0], leg.path[1]) in state.kit.theatre.unbridged_river:
        return f"fords the river from {start} to {end}", "A.F.3"
    if entering:
        return f"enters at {state.label(leg.path[1])} and moves to {end}", "B.B"
    if leg.crossing and len(leg.path) == 2:
        return f"crosses the canal from {start} to {end}", "B.G.4.b"
    if leg.crossing:
        return f"crosses by raft from {start} to {end}", "B.G.5.b"
    return f"moves from {start} to {end}", "B.F" if leg.mover.in_column is None else "B.G.3.col"


def close(state: State, side: Side) -> None:
    state.clear(MOVED)
