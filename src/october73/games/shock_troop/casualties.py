"""7.7.1, 7.7.4, 10.2: steps lost, units eliminated, and the command post suppressed."""

from october73.engine.terms import Place, Unit
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.marks import REDUCED, SUPPRESSED
from october73.games.shock_troop.state import State


def lose_step(state: State, unit: Unit, rule: str) -> None:
    if state.marks[unit] & REDUCED or not state.kit.counters[unit].back:
        eliminate(state, unit, rule)
        return
    state.marks[unit] |= REDUCED
    state.tell("reduce", f"{state.name(unit)} loses a step.", rule, [unit], [state.where[unit]])


def eliminate(state: State, unit: Unit, rule: str) -> None:
    """Tank hunters and the command post come back, if the game lasts long enough."""
    kit, hex_ = state.kit, state.where[unit]
    absences = {Kind.TANK_HUNTER: kit.values.tank_hunter_absence, Kind.COMMAND_POST: 1}
    absence = absences.get(kit.counters[unit].kind)
    back_on = 0 if absence is None else state.turn + absence
    lost = [unit, *state.tows_of([unit])]
    state.put(unit, kit.turn_track.get(back_on, kit.eliminated))
    state.hosts = {tow: host for tow, host in state.hosts.items() if host != unit}
    for each in lost:
        state.marks[each] = 0
    text = f"{state.name(*lost)} {'are' if len(lost) > 1 else 'is'} eliminated"
    text += f", and may return on turn {back_on}." if back_on in kit.turn_track else "."
    state.tell("eliminate", text, rule, lost, [hex_])


def suppress(state: State, hex_: Place) -> None:
    for post in state.unmarked(state.kit.command_posts, SUPPRESSED):
        if state.where[post] == hex_:
            state.marks[post] |= SUPPRESSED
            state.tell("suppress", f"{state.name(post)} is suppressed.", "7.7.4", [post], [hex_])
