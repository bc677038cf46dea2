"""Opponents that go wrong. Israel's player in game n has seed 2n."""

import os
import time
from pathlib import Path

from october73.opponents.players import RandomPlayer


def least(game):
    """Ends the phase if it may, or else takes another action that needs no target, or the last."""
    decision = game.decision
    bare = [decision.action(v) for v, open_ in decision.offers if open_ and v.takes == "nothing"]
    return next((a for a in bare if str(a) == "end"), bare[0] if bare else decision[-1])


class Hasty(RandomPlayer):
    """Makes for a short game."""

    def __init__(self, seed):
        super().__init__(seed)
        self.game_seed = seed // 2

    def choose(self, game):
        return least(game) if self._chance.random() < 0.7 else super().choose(game)


class Blunderer(Hasty):
    def choose(self, game):
        if self.game_seed == 1 and game.turn == 3:
            print("Here goes.")
            return "retreat <b>"
        return super().choose(game)


class Meddler(Hasty):
    """Plays on in the game that it is shown."""

    def choose(self, game):
        action = super().choose(game)
        game.apply(game.legal_actions()[0])
        return action


class Crasher(Hasty):
    def choose(self, game):
        if self.game_seed == 1:
            os._exit(1)
        return super().choose(game)


class Waiter(Hasty):
    """Says which process plays game 3, and holds that game up until a file `go` exists."""

    def __init__(self, seed):
        super().__init__(seed)
        folder = Path(os.environ["WAITING_ROOM"])
        if self.game_seed == 3 and not (folder / "go").exists():
            (folder / f"{os.getpid()}.pid").touch()
            until(lambda: (folder / "go").exists())


class Seedless:
    def choose(self, game):
        return game.legal_actions()[0]


def until(found):
    deadline = time.monotonic() + 60
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def waiting_process(folder):
    return int(until(lambda: next(folder.glob("*.pid"), None)).stem)
