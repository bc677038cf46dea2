"""What every computer player has in common."""

from collections.abc import Iterator
from random import Random
from typing import Any, Protocol

from october73.engine.decisions import Action, Decision
from october73.engine.driver import Driver
from october73.engine.refusals import IllegalAction


class Opponent(Protocol):
    def choose(self, game: Driver) -> Action:
        """One of the game's legal actions. The game is left as it is."""


class Doctrine(Protocol):
    """How to play one game sensibly."""

    def plan(self, state: Any, decision: Decision, chance: Random) -> Iterator[Action]:
        """At least a legal answer to this decision, and perhaps the actions that should follow.

        A plan is dropped as soon as the game takes another course, or an action is refused.
        """


def decision_of(game: Driver) -> Decision:
    if game.decision is None:
        raise ValueError("The game is over, so there is nothing to choose.")
    return game.decision


class RandomPlayer:
    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(seed)

    def choose(self, game: Driver) -> Action:
        return self._chance.choice(decision_of(game))


class Bystander:
    """Declines whatever it may."""

    def choose(self, game: Driver) -> Action:
        decision = decision_of(game)
        return decision.declining() or decision[0]


class Follower:
    """Does what a doctrine says. The doctrine is shown only an imagined game."""

    def __init__(self, doctrine: Doctrine, seed: int | None = None) -> None:
        self._doctrine = doctrine
        self._chance = Random(seed)
        self._plan: Iterator[Action] = iter(())
        self._expected: object = None

    def choose(self, game: Driver) -> Action:
        decision, answers = decision_of(game), game.chapters[-1].answers
        moment = game.turn, game.phase, decision.side
        action = None
        if self._expected == (moment, len(answers), answers[-1:]):
            action = self._next_step(game)
        if action is None:
            pictured = game.imagine(decision.side, self._chance.getrandbits(64))
            self._plan = self._doctrine.plan(pictured.state, decision_of(pictured), self._chance)
            action = game.check(next(self._plan))
        self._expected = moment, len(answers) + 1, [action]
        return action

    def _next_step(self, game: Driver) -> Action | None:
        try:
            return game.check(next(self._plan))
        except (StopIteration, IllegalAction):
            return None
