"""9: bridges over the Suez Canal."""

from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side
from october73.games.bar_lev import operations
from october73.games.bar_lev.counters import BRIGADE
from october73.games.bar_lev.marks import BANKS, EAST, ON_BRIDGE, WEST
from october73.games.bar_lev.nations import Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BRIDGES_BUILT


def can_afford(state: State, side: Side) -> bool:
    """9.1, 22.2."""
    values = state.kit.values
    if side is ISRAEL:
        return state.tracks[BRIDGES_BUILT] < values.israeli_bridges_a_turn
    return operations.available(state, Nation.EGYPT) >= values.bridge_ops


def banks_held(state: State, side: Side, hex_: Place) -> int:
    """The banks on which a side has a unit adjacent to this canal hex."""
    theatre, held = state.kit.theatre, 0
    for beside in theatre.board.neighbours[hex_]:
        if state.occupant(beside) is side:
            held |= theatre.bank.get(beside, 0)
            for unit in state.unmarked(state.troops(beside, side), ON_BRIDGE) * (
                beside in theatre.canal
            ):
                held |= state.marks[unit] & BANKS
    return held


def sites(state: State, side: Side) -> list[Place]:
    """9.0. A side has few units on the far bank, so the search starts from those."""
    theatre, presence = state.kit.theatre, state.presence
    beside = theatre.canal_beside[EAST if side is ARAB else WEST]
    held = [hex_ for hex_ in beside if hex_ in presence and presence[hex_].side is side]
    near = {site for hex_ in held for site in beside[hex_]}
    return [
        hex_
        for hex_ in sorted(near - state.bridges)
        if state.occupant(hex_) is not ENEMY[side] and banks_held(state, side, hex_) == BANKS
    ]


def build(state: State, side: Side, hex_: Place) -> None:
    if side is ISRAEL:
        state.tracks[BRIDGES_BUILT] += 1
    else:
        operations.spend(state, Nation.EGYPT, state.kit.values.bridge_ops)
    state.bridges |= {hex_}
    builder = "Israel" if side is ISRAEL else "Egypt"
    state.tell("bridge", f"{builder} builds a bridge in {state.label(hex_)}.", "9.0", (), [hex_])


def full(state: State, side: Side, *, for_company: bool) -> set[Place]:
    """9.1: the bridges that can take no more across in this player turn."""
    load: dict[Place, int] = {}
    for unit, hex_ in state.crossings:
        counter = state.kit.counters[unit]
        if counter.side is side:
            load[hex_] = load.get(hex_, 0) + (1 if counter.is_company else BRIGADE)
    return {hex_ for hex_ in load if load[hex_] >= BRIGADE or not for_company}
