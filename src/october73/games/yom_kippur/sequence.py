"""E: the sequence of play of the basic game."""

from collections.abc import Callable

from october73.engine.rules import Phase
from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.yom_kippur import (
    air_phase,
    airborne,
    aviation,
    bridges,
    combat,
    movement,
    recovery,
    reinforcements,
    set_up,
)
from october73.games.yom_kippur.marks import LANDED, SHOCKED, UNPACKING
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import ADJECTIVES

Duty = Callable[[State, Side], None]


def end_player_turn(state: State, side: Side) -> None:
    for unit in state.kit.units[side]:
        state.marks[unit] &= ~(LANDED | SHOCKED)


def end_game_turn(state: State, side: Side) -> None:
    state.clear(UNPACKING)


def _player_turn(side: Side, first_turn: int, *after_combat: Duty) -> list[Phase[State]]:
    def plays(state: State) -> bool:
        return state.turn >= first_turn

    def recovers(state: State) -> bool:
        return plays(state) and recovery.is_open(state)

    own, arrivals, tidy = ADJECTIVES[side], [reinforcements.arrive], [combat.close, *after_combat]
    return [
        Phase(f"{own} recovery", side, "B.Q", recovery.activation, recovers),
        Phase(
            f"{own} air",
            side,
            "B.N.1",
            air_phase.activation,
            plays,
            opening=arrivals,
            in_the_air=True,
        ),
        Phase(f"{own} landings", side, "B.O.1.att", airborne.immediate_attack, plays),
        Phase(f"{own} movement", side, "B.F", movement.first_move, plays, closing=[movement.close]),
        Phase(f"{own} bombing", side, "B.N.1", aviation.activation, plays, in_the_air=True),
        Phase(f"{own} combat", side, "B.I.1", combat.activation, plays, closing=tidy),
    ]


SEQUENCE = (
    Phase("Egyptian set-up", ARAB, "B.D.egy", set_up.activation, lambda state: state.turn == 1),
    # D: the crossing of the canal, Egypt's first player turn, has already been played.
    *_player_turn(ARAB, 2, aviation.lose_exposed_aircraft, end_player_turn),
    *_player_turn(ISRAEL, 1, bridges.capture),
    Phase(
        "Israeli second movement",
        ISRAEL,
        "B.E",
        movement.second_move,
        closing=[movement.close, end_player_turn, end_game_turn],
    ),
)
