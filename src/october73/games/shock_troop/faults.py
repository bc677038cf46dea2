"""Positions that play can never lead to. These guard saved games, puzzles and the test suite.

Overstacking is not among them: the limits bind only at the end of a phase (4.0).
"""

from collections.abc import Iterator

from october73.engine.flood import members
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop.counters import AIRCRAFT, Kind
from october73.games.shock_troop.features import MORALE, RETAKEN
from october73.games.shock_troop.marks import LANDED, REDUCED, SUGGESTED, SUPPRESSED
from october73.games.shock_troop.state import State

_RESTRICTED = REDUCED | SUGGESTED | SUPPRESSED | LANDED


def faults(state: State) -> Iterator[str]:
    kit = state.kit
    for hex_ in members(state.contested):
        yield f"both sides hold {state.label(hex_)}"
    for place, stack in state.stacks.items():
        for unit in stack:
            if not _belongs(state, unit, place):
                yield f"{kit.counters[unit].id} cannot be in {state.label(place)}"
            if state.marks[unit] & _RESTRICTED and not _marks_fit(state, unit):
                yield f"{kit.counters[unit].id} has a mark that it cannot have"
    if sorted(state.hosts) != state.on_map(kit.tows) or not all(
        host in kit.troops[ISRAEL] and state.where[host] == state.where[tow]
        for tow, host in state.hosts.items()
    ):
        yield "a TOW must be with the Israeli unit that it is assigned to"
    for track, value in state.tracks.items():
        if value < 0 or (value > RETAKEN and track != MORALE):
            yield f"{track} cannot be {value}"
    if state.force and not _can_be_moving(state, state.force.units):
        yield "a force is part way through a move that it cannot make"


def _belongs(state: State, unit: Unit, place: Place) -> bool:
    kit = state.kit
    counter = kit.counters[unit]
    if place < kit.board.size:
        return bool(kit.theatre.standing[counter.gait] >> place & 1)
    if counter.kind in AIRCRAFT:
        return place in (
            state.rules.out_of_play,
            kit.ready[counter.side],
            kit.grounded[counter.side],
        )
    waiting = place == kit.arrivals[counter.side] or place in kit.turn_track.values()
    return waiting or place in (state.rules.out_of_play, kit.eliminated)


def _marks_fit(state: State, unit: Unit) -> bool:
    marks, counter = state.marks[unit], state.kit.counters[unit]
    on_map = state.where[unit] < state.kit.board.size
    return (
        (not marks & REDUCED or counter.back is not None)
        and (not marks & SUGGESTED or (counter.is_troops and on_map))
        and (not marks & SUPPRESSED or (counter.kind is Kind.COMMAND_POST and on_map))
        and (not marks & LANDED or (counter.kind is Kind.AIRBORNE and state.kit.has_landings))
    )


def _can_be_moving(state: State, units: tuple[Unit, ...]) -> bool:
    troops = state.on_map(state.kit.troops[state.rules.sequence[state.phase].side])
    return set(units) <= set(troops) and len({state.where[unit] for unit in units}) == 1
