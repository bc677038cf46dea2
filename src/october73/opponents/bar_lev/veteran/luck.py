"""How much better or worse a die was than its odds."""

from october73.engine.forecast import Forecast
from october73.engine.rules import GameOver
from october73.games.bar_lev import losses
from october73.games.bar_lev.bombardment import DESTROYED
from october73.games.bar_lev.state import State
from october73.opponents.appraisal import Appraisal


def luck(appraisal: Appraisal, state: State, roll: Forecast, die: int) -> float:
    """Only for fire that can destroy ground units, which is most of the luck that there is."""
    if not (deadly := roll.faces.count(DESTROYED)):
        return 0
    after, counters = state.copy(), state.kit.counters
    targets = [unit for unit in state.rolling_for if counters[unit].side is not roll.side]
    try:
        losses.destroy(after, targets, roll.rule)
    except GameOver:
        after.is_over = True
    surprise = (roll.faces[die - 1] == DESTROYED) - deadly / len(roll.faces)
    return surprise * (appraisal(after) - appraisal(state))
