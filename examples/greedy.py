"""A bot that tries a few actions, and takes the one that leaves the best score.

From this folder: october73 simulate yom-kippur/basic --israel greedy:Greedy --arab random
"""

from random import Random

from october73 import Action, Game


class Greedy:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def choose(self, game: Game) -> Action:
        def lead_after(action: Action) -> int:
            trial = game.imagine(side, self.chance.getrandbits(32))  # with dice of its own
            trial.apply(action)
            return trial.lead(side)

        side = str(game.side)
        return max(self.chance.choices(game.legal_actions(), k=4), key=lead_after)
