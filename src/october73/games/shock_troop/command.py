"""3.2.2, 14.2: who may not move, and who may not attack."""

from october73.engine.terms import ISRAEL, Unit
from october73.games.shock_troop.counters import ON_TRACKS
from october73.games.shock_troop.marks import SUPPRESSED
from october73.games.shock_troop.state import State


def is_lost(state: State) -> bool:
    return not state.on_map(state.kit.command_posts)


def directs(state: State) -> bool:
    """Whether the command post is unsuppressed and on a tel."""
    posts = state.unmarked(state.kit.command_posts, SUPPRESSED)
    return any(state.kit.theatre.tels >> state.where[post] & 1 for post in posts)


def without_orders(state: State) -> list[Unit]:
    """The Syrian units that the state of the command post keeps from moving."""
    if directs(state):
        return []
    kit = state.kit
    units = [unit for formation in state.features.commanded for unit in formation.units]
    if is_lost(state):
        return units
    alert = kit.theatre.near(state.held(ISRAEL), kit.values.alert_distance)
    return [
        u for u in units if kit.counters[u].gait == ON_TRACKS and not alert >> state.where[u] & 1
    ]


def frozen(state: State) -> frozenset[Unit]:
    """14.2.1.A."""
    return state.kit.frozen if state.turn <= state.kit.values.frozen_turns else frozenset()


def held_back(state: State) -> frozenset[Unit]:
    """14.2.2.B."""
    return state.kit.held if state.turn <= state.kit.values.held_turns else frozenset()
