"""22.0, 32.0: Arab operation points."""

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Outcome, Tone
from october73.engine.terms import ARAB
from october73.games.bar_lev.nations import ADJECTIVES, Nation
from october73.games.bar_lev.options import VARIABLE_OPS
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import EFFORT_MADE, EXTRA_OPS, OPS


def available(state: State, army: Nation) -> int:
    return state.tracks[OPS[army]] + state.tracks[EXTRA_OPS[army]]


def spend(state: State, army: Nation, count: int) -> None:
    """Those that would lapse go first."""
    extra = min(count, state.tracks[EXTRA_OPS[army]])
    state.tracks[EXTRA_OPS[army]] -= extra
    state.tracks[OPS[army]] -= count - extra


def written(count: int) -> str:
    return f"{count} operation point{'s' * (count != 1)}"


def receive(state: State, army: Nation) -> Flow[None]:
    """Those of turn 1 are on the scale from the start."""
    kit, own = state.kit, ADJECTIVES[army]
    if VARIABLE_OPS.id in kit.options and state.turn >= kit.values.first_turn_of_rolled_ops:
        codes = [kit.tables.operation_points.result(0, die) for die in range(1, 7)]
        faces = (Outcome(n, written(int(n)), Tone.GOOD if int(n) else Tone.BAD) for n in codes)
        outcome = yield from state.roll(
            Forecast(f"{own} staff work", "32.0", tuple(faces), side=ARAB)
        )
        state.tracks[OPS[army]] += int(outcome.code)
    elif state.turn > 1 and (count := kit.tables.scheduled_ops(army, state.turn)):
        state.tracks[OPS[army]] += count
        state.tell("points", f"The {own} command receives {written(count)}.", "22.0")


def may_make_effort(state: State) -> bool:
    kit = state.kit
    in_time = VARIABLE_OPS.id in kit.options and state.turn >= kit.values.first_turn_of_effort
    return in_time and not state.tracks[EFFORT_MADE]


def make_effort(state: State) -> None:
    count = state.kit.values.effort_ops
    state.tracks[EFFORT_MADE] = 1
    state.tracks[EXTRA_OPS[Nation.EGYPT]] += count
    text = f"Egypt declares its Special Operations Effort: {written(count)} for this turn."
    state.tell("points", text, "32.0")
