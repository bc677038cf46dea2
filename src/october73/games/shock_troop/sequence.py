"""2.0: the sequence of play. An operations phase is split where its steps must come in order."""

from october73.engine.rules import Phase
from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.shock_troop import (
    air,
    arab_operations,
    barrage,
    israeli_operations,
    reinforcements,
    tows,
)
from october73.games.shock_troop.marks import FIRED, FOR_THE_PHASE, MOVED, SUPPRESSED
from october73.games.shock_troop.options import TOWS_DELAYED
from october73.games.shock_troop.set_up import SetUp
from october73.games.shock_troop.state import State


def _at_the_start(state: State) -> bool:
    return state.turn == 1


def _tows_are_delayed(state: State) -> bool:
    return TOWS_DELAYED in state.kit.options


def _forget_attacks(state: State, side: Side) -> None:
    state.attacked, state.under_way = 0, False


def _end_movement(state: State, side: Side) -> None:
    state.clear(MOVED)


def _end_operations(state: State, side: Side) -> None:
    state.clear(FOR_THE_PHASE)
    _forget_attacks(state, side)


def _end_turn(state: State, side: Side) -> None:
    """2.6."""
    recovered = state.marked(state.kit.command_posts, SUPPRESSED)
    state.clear(SUPPRESSED | FIRED)
    for post in recovered:
        state.tell("recover", f"{state.name(post)} recovers.", "2.6", [post], [state.where[post]])
    air.make_ready(state)


def sequence(set_up: SetUp) -> tuple[Phase[State], ...]:
    arrive, due = reinforcements.activation, [reinforcements.fall_due]
    operate = israeli_operations.activation
    return (
        Phase("Arab set-up", ARAB, "14.0", set_up.arab_activation, _at_the_start),
        Phase("Israeli set-up", ISRAEL, "14.0", set_up.activation, _at_the_start),
        Phase("TOW set-up", ISRAEL, "10.1", tows.set_up, _at_the_start),
        Phase("Israeli air", ISRAEL, "2.1", air.assignment, in_the_air=True),
        Phase("Israeli air strikes", ISRAEL, "2.1", air.resolution),
        Phase("TOW deliveries", ISRAEL, "15.4", tows.deliveries, _tows_are_delayed),
        Phase("Israeli reinforcements", ISRAEL, "12.2", arrive, opening=due),
        Phase("Israeli operations", ISRAEL, "2.2", operate, closing=[_end_operations]),
        Phase("Arab barrage", ARAB, "2.3", barrage.activation, closing=[_forget_attacks]),
        Phase("Arab air", ARAB, "2.4", air.assignment, in_the_air=True),
        Phase("Arab air strikes", ARAB, "2.4", air.resolution),
        Phase("Arab reinforcements", ARAB, "12.2", arrive, opening=due),
        Phase("Arab refit", ARAB, "3.2.5", arab_operations.refit),
        Phase("Arab movement", ARAB, "2.5", arab_operations.movement, closing=[_end_movement]),
        Phase(
            "Arab combat",
            ARAB,
            "2.5",
            arab_operations.attacks,
            closing=[_end_operations, _end_turn],
        ),
    )
