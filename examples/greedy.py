"""A bot that tries a few actions, and takes the one that leaves the best score.

From this folder: october73 simulate yom-kippur/basic --israel greedy:Greedy --arab random
"""

from random import Random

from october73 import Action, Game


class Greedy:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def choose(self, game: Game) -> Action:
        candidates = self.chance.choices(game.legal_actions(), k=4)
        return max(candidates, key=lambda action: self.lead_after(game, action))

    def lead_after(self, game: Game, action: Action) -> int:
        side = str(game.side)
        trial = game.imagine(side, self.chance.getrandbits(32))  # with dice of its own
        trial.apply(action)
        margin = trial.rules.score(trial.state).result.margin
        return margin if side == "israel" else -margin
