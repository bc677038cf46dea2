"""3.0: the cease-fire that the United Nations imposes."""

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.rules import GameOver
from october73.engine.terms import Unit
from october73.games.bar_lev.options import FIRM_END
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import UN_ROLLS

_IMPOSED = Outcome("C", "a cease-fire is imposed", Tone.NEUTRAL)
_NOT_YET = Outcome("-", "the fighting goes on", Tone.NEUTRAL)


def _roll(state: State) -> Flow[None]:
    lowest = state.kit.values.lowest_die_for_cease_fire
    faces = tuple(_IMPOSED if die >= lowest else _NOT_YET for die in range(1, 7))
    if (yield from state.roll(Forecast("The United Nations", "3.0", faces))) is _IMPOSED:
        raise GameOver


def at_start_of_turn(state: State) -> Flow[None]:
    kit = state.kit
    is_late = state.turn >= kit.values.cease_fire_turn and FIRM_END.id not in kit.options
    if is_late or state.tracks[UN_ROLLS]:
        yield from _roll(state)


def call_the_un(state: State, unit: Unit) -> Flow[None]:
    state.tracks[UN_ROLLS] = 1
    text = f"The advance of {state.name(unit)} brings the United Nations in."
    state.tell("cease-fire", text, "3.0")
    yield from _roll(state)
