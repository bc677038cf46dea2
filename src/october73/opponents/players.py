"""What every computer player has in common."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, Protocol

from october73.engine.decisions import Action, Decision
from october73.engine.driver import Driver
from october73.engine.refusals import IllegalAction
from october73.engine.rules import Rules


class Opponent(Protocol):
    def choose(self, game: Driver) -> Action:
        """One of the game's legal actions. The game is left as it is."""


class Doctrine(Protocol):
    """How to play one game sensibly."""

    def plan(self, state: Any, decision: Decision, chance: Random) -> Iterator[Action]:
        """At least a legal answer to this decision, and perhaps the actions that should follow.

        A plan is dropped as soon as the game takes another course, or an action is refused.
        """


def _decision(game: Driver) -> Decision:
    if game.decision is None:
        raise ValueError("The game is over, so there is nothing to choose.")
    return game.decision


class RandomPlayer:
    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(seed)

    def choose(self, game: Driver) -> Action:
        return self._chance.choice(_decision(game))


class Recruit:
    """Follows a game's doctrine, with no look ahead."""

    def __init__(
        self, doctrines: Mapping[str, Callable[[Rules[Any]], Doctrine]], seed: int | None = None
    ) -> None:
        self._doctrines = doctrines
        self._chance = Random(seed)
        self._studied: tuple[Rules[Any], Doctrine] | None = None
        self._plan: Iterator[Action] = iter(())
        self._expected: object = None

    def choose(self, game: Driver) -> Action:
        decision, answers = _decision(game), game.chapters[-1].answers
        moment = game.rules, game.turn, game.phase, decision.side
        action = None
        if self._expected == (moment, len(answers), answers[-1:]):
            action = self._next_step(game)
        if action is None:
            pictured = game.imagine(decision.side, self._chance.getrandbits(64))
            doctrine = self._doctrine(game.rules)
            self._plan = doctrine.plan(pictured.state, _decision(pictured), self._chance)
            action = game.check(next(self._plan))
        self._expected = moment, len(answers) + 1, [action]
        return action

    def _next_step(self, game: Driver) -> Action | None:
        try:
            return game.check(next(self._plan))
        except (StopIteration, IllegalAction):
            return None

    def _doctrine(self, rules: Rules[Any]) -> Doctrine:
        if self._studied is None or self._studied[0] is not rules:
            game = rules.setting.scenario.partition("/")[0]
            self._studied = rules, self._doctrines[game](rules)
        return self._studied[1]
