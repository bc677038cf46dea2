"""18, 20: supply, and Arab command control."""

from collections.abc import Iterable

from october73.engine.flood import bits
from october73.engine.terms import ARAB, ENEMY, Place, Side, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.nations import SUEZ
from october73.games.bar_lev.state import State


def supplied_hexes(state: State, side: Side) -> int:
    """18.1 to 18.3: the set of the hexes from which a line reaches a friendly entry hex."""
    theatre = state.kit.theatre
    zones, lines = theatre.zone_bits[ENEMY[side]], theatre.supply_lines
    own = enemy = controlled = 0
    for hex_, presence in state.presence.items():
        if presence.side is side:
            own |= 1 << hex_
        else:
            enemy |= 1 << hex_
            controlled |= zones[hex_] if presence.has_zone else 0
    barred = enemy | controlled & ~own
    blocked = barred | bits(theatre.canal - state.bridges)
    sources = bits(hex_ for front in state.kit.fronts for hex_ in theatre.entries[side, front])
    # A line may run along one bank of an unbridged canal hex.
    shores = [shore for hex_, shore in theatre.shores if not barred >> hex_ & 1]
    reached = 0
    while sources := sources & ~(blocked | reached):
        reached |= lines.flood(sources, blocked | reached)
        for shore in shores:
            sources |= shore if shore & reached else 0
    return reached


def can_trace(state: State, supplied: int, hex_: Place, marks: int) -> bool:
    theatre = state.kit.theatre
    if hex_ in theatre.canal and hex_ not in state.bridges:
        return any(supplied >> shore & 1 for shore in theatre.shore(hex_, marks & m.BANKS))
    return bool(supplied >> hex_ & 1)


def check_supply(state: State, side: Side, units: Iterable[Unit] | None = None) -> None:
    """18.4."""
    supplied, where, marks = supplied_hexes(state, side), state.where, state.marks
    tested = state.on_map(state.kit.ground[side] if units is None else units)
    cut_off = [u for u in tested if not can_trace(state, supplied, where[u], marks[u])]
    _mark(state, tested, cut_off, m.UNSUPPLIED, "Out of supply", "18.4")


def commanded_hexes(state: State) -> int:
    """20.0, 20.2."""
    kit = state.kit
    hexes = kit.theatre.always_commanded
    for hq in state.unmarked(state.on_map(kit.headquarters), m.NEUTRALIZED):
        hexes |= kit.theatre.disc(state.where[hq], kit.values.command_radius)
    return hexes


def check_command(state: State, units: Iterable[Unit] | None = None) -> None:
    kit, commanded = state.kit, commanded_hexes(state)
    tested = state.on_map(kit.ground[ARAB] if units is None else units)

    def is_controlled(unit: Unit) -> bool:
        hex_, berth = state.where[unit], state.marks[unit] & m.BERTH
        if state.turn == 1 and kit.front_of[hex_] is SUEZ:
            return True
        if state.marks[unit] & m.STRANDED:
            return False
        if berth & m.ON_BRIDGE:  # it ended the turn before this one there
            return state.turn <= 2 and bool(commanded >> hex_ & 1)
        return bool(berth & m.WEST or commanded >> hex_ & 1)

    lost = [unit for unit in tested if not is_controlled(unit)]
    _mark(state, tested, lost, m.UNCONTROLLED, "Out of command control", "20.0")
    _mark(state, tested, [], m.STRANDED, "", "20.0")


def lose_control_on_bridges(state: State, units: Iterable[Unit]) -> None:
    """20.0: from turn 2, as soon as a move ends on a bridge."""
    if state.turn > 1 and state.bridges:
        stranded = state.marked(units, m.ON_BRIDGE)
        _mark(state, stranded, stranded, m.UNCONTROLLED, "Out of command control", "20.0")
        _mark(state, stranded, stranded, m.STRANDED, "", "20.0")


def _mark(
    state: State, tested: list[Unit], now: list[Unit], mark: int, what: str, rule: str
) -> None:
    changed = sorted(set(state.marked(tested, mark)).symmetric_difference(now))
    for unit in changed:
        state.marks[unit] ^= mark
    if changed and state.events is not None:
        worse = state.marked(changed, mark)
        state.tell(
            "status", f"{what}: {state.names(worse)}." if what and worse else "", rule, changed
        )
