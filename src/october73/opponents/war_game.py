"""Playing a plan out on an imagined game, to see what comes of it."""

from collections import Counter
from collections.abc import Callable
from zlib import crc32

from october73.engine.driver import Driver
from october73.engine.forecast import Forecast
from october73.opponents.players import Opponent
from october73.opponents.school import Luck

_STRATA = 3


class EvenDice:
    """Dice that tell plans apart with few trials.

    In one trial, the same combat gets the same die whatever the plan. Each second trial mirrors
    the one before, and over six each combat meets every face.
    """

    def __init__(self, salt: int, trial: int, judge: Luck | None = None) -> None:
        self.luck, self._judge = 0.0, judge
        round_, rest = divmod(trial, 2 * _STRATA)
        self._salt = f"{salt} {round_}"
        self._stratum, self._mirrored = divmod(rest, 2)
        self._rolled = Counter[str]()

    def roll(self, game: Driver, forecast: Forecast) -> int:
        key = f"{self._salt} {game.turn} {game.phase} {forecast.title}"
        self._rolled[key] += 1
        draw = crc32(f"{key} {self._rolled[key]}".encode()) * 0.6180339887
        sides = len(forecast.faces)
        face = int((draw + self._stratum / _STRATA) % 1 * sides)
        die = sides - face if self._mirrored else face + 1
        self.luck += self._judge(game.state, forecast, die) if self._judge else 0
        return die


def play_on(
    game: Driver, player_for: Callable[[Driver], Opponent | None], dice: EvenDice | None
) -> int:
    """Play until no player is named, or without dice until one is needed. Returns the work done."""
    work = 0
    while (request := game.request) is not None:
        if game.decision is None:
            if dice is None:
                break
            game.answer(dice.roll(game, request) if isinstance(request, Forecast) else None)
        elif player := player_for(game):
            game.answer(player.choose(game))
            work += 1
        else:
            break
        game.settle(rolling=False)
    return work
