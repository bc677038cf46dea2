"""The recruit, the veteran and the general. Each plays either side of any scenario."""

import time
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from october73.engine.decisions import Action, Decision
from october73.engine.driver import Driver
from october73.engine.rules import Rules
from october73.engine.terms import Side
from october73.opponents.players import Follower, Opponent, decision_of
from october73.opponents.school import School
from october73.opponents.schools import school_of
from october73.opponents.search import PhaseOnFront, Study, Style
from october73.opponents.weights import Weights

_TEMPERAMENT = 0.1
"""How far a veteran's weights stray from the tuned ones, so that no two games go alike."""


class Recruit:
    """Follows a game's rules of thumb, with no look ahead."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._players: dict[Rules[Any], Opponent] = {}

    def choose(self, game: Driver) -> Action:
        if game.rules not in self._players:
            self._players = {game.rules: Follower(school_of(game.rules).recruit(), self._seed)}
        return self._players[game.rules].choose(game)


class Veteran:
    """Plans each phase as a whole. `weights` replace the tuned ones."""

    def __init__(self, seed: int | None = None, weights: Mapping[Side, Weights] | None = None):
        self._chance, self._weights = Random(seed), weights
        self._rules: Rules[Any] | None = None
        self._styles: dict[Side, Style] = {}
        self._players: dict[Side, Opponent] = {}

    def choose(self, game: Driver) -> Action:
        if game.rules is not self._rules:
            self._take_up(game.rules, school_of(game.rules))
        return self._player(game, decision_of(game)).choose(game)

    def _take_up(self, rules: Rules[Any], school: School) -> None:
        self._rules, chance = rules, self._chance
        for side, weights in (self._weights or school.weights).items():
            style = Style(weights.varied(chance, _TEMPERAMENT), 0, chance.getrandbits(32))
            self._styles[side], self._players[side] = style, style.player(school)

    def _player(self, game: Driver, decision: Decision) -> Opponent:
        return self._players[decision.side]


class General(Veteran):
    """Searches among the plans that veterans of different minds would make.

    `budget` scales its work, so the same seed always plays the same way. A `deadline`, in seconds
    for a phase, may cut that short. `on_progress` is told how much of a phase's study is done.
    """

    def __init__(
        self,
        seed: int | None = None,
        budget: float = 1,
        deadline: float = float("inf"),
        on_progress: Callable[[float], object] = lambda _: None,
    ) -> None:
        super().__init__(seed)
        self._budget, self._deadline, self._on_progress = budget, deadline, on_progress
        self._studied: tuple[PhaseOnFront, Opponent] | None = None

    def _player(self, game: Driver, decision: Decision) -> Opponent:
        school = school_of(game.rules)
        if not self._studied or not self._studied[0].holds(game):
            if decision.question not in school.search.questions:
                return super()._player(game, decision)
            style = self._study(school, game, decision.side)
            self._studied = PhaseOnFront.of(game), style.player(school)
        return self._studied[1]

    def _study(self, school: School, game: Driver, side: Side) -> Style:
        chance, begun = self._chance, time.monotonic()
        allowed = self._budget * school.search.work * school.search.share(game.state)

        def goes_on(work: int) -> bool:
            worked = work / allowed if allowed else 1
            done = min(max(worked, (time.monotonic() - begun) / self._deadline), 1)
            self._on_progress(done)
            return done < 1

        usual = self._styles[side]._replace(seed=chance.getrandbits(32))
        pictured = game.imagine(side, chance.getrandbits(64))
        best = Study(school, pictured, usual, chance).best(goes_on)
        return best._replace(effort=best.effort + school.search.polish(game.state))
