"""The general's study of one phase: a contest among plans, each played out against a veteran."""

from collections.abc import Callable, Iterator
from itertools import chain, count
from random import Random
from typing import Any, NamedTuple, Self

from october73.engine.driver import Driver
from october73.engine.rules import Rules
from october73.engine.terms import ISRAEL, Side
from october73.opponents.heats import Heats
from october73.opponents.players import Bystander, Follower, Opponent, decision_of
from october73.opponents.school import School
from october73.opponents.war_game import EvenDice, play_on
from october73.opponents.weights import Weights

_SPREAD = 0.35
"""How far a new plan's weights stray from those of the best so far."""


class Style(NamedTuple):
    """All that decides how a veteran plays a phase."""

    weights: Weights
    effort: int
    seed: int

    def player(self, school: School) -> Opponent:
        return Follower(school.veteran(self.weights, self.effort), self.seed)


class PhaseOnFront(NamedTuple):
    """What one plan is for."""

    rules: Rules[Any]
    turn: int
    phase: str
    side: Side | None
    front: str | None

    @classmethod
    def of(cls, game: Driver) -> Self:
        return cls(game.rules, game.turn, game.phase, game.side, decision_of(game).front)

    def holds(self, game: Driver) -> bool:
        """Whether a game's decision is a part of it."""
        now = self.of(game)
        return now._replace(front=now.front or self.front) == self


class _Candidate(NamedTuple):
    style: Style
    opening: Driver
    """The game as its plan leaves it, at the first die or the end of the phase."""


class Study:
    def __init__(self, school: School, pictured: Driver, usual: Style, chance: Random) -> None:
        assert pictured.side is not None
        self._school, self._game, self._side, self._chance = school, pictured, pictured.side, chance
        self._salt = chance.getrandbits(32)
        self._usual, self._phase = usual, PhaseOnFront.of(pictured)
        self.work = 0

    def best(self, goes_on: Callable[[int], bool]) -> Style:
        """`goes_on` is told the work done so far. The veteran's own plan is the first rival.

        Its improved form is played if there is no time to tell the plans apart.
        """
        improved = self._usual._replace(effort=self._school.search.effort)
        if not goes_on(improved.effort):
            return improved
        heats = Heats[_Candidate](self._school.search.trials)

        def leading() -> Style:
            return leader.style if (leader := heats.leader()) else improved

        styles = chain(dict.fromkeys([improved, self._usual]), self._styles(leading))
        while goes_on(self.work):
            if (candidate := heats.next_up()) is None:
                heats.enter(candidate := self._candidate(next(styles)))
            results = heats.results[candidate]
            results.append(self._trial(candidate, len(results)))
        return leading()

    def _styles(self, leading: Callable[[], Style]) -> Iterator[Style]:
        chance, postures = self._chance, list(self._school.search.postures.values())
        chance.shuffle(postures)
        for number in count():
            weights = leading().weights
            if postures and number % 2 == 0:
                weights = weights.scaled(postures[number // 2 % len(postures)])
            else:
                weights = weights.varied(chance, _SPREAD)
            yield Style(weights, self._school.search.effort, chance.getrandbits(32))

    def _candidate(self, style: Style) -> _Candidate:
        opening, player = self._game.copy(), style.player(self._school)
        played = play_on(opening, lambda game: player if self._phase.holds(game) else None, None)
        self.work += played + style.effort
        return _Candidate(style, opening)

    def _trial(self, candidate: _Candidate, number: int) -> float:
        school, start, game = self._school, self._game.state, candidate.opening.copy()
        planner = candidate.style._replace(effort=0).player(school)
        veterans = {
            side: Style(school.weights[side], 0, self._salt + number).player(school)
            for side in Side
        }
        is_endgame = len(start.rules.dates) - start.turn < school.search.endgame

        def player_for(now: Driver) -> Opponent | None:
            if now.side is None or (not is_endgame and school.search.horizon(start, now.state)):
                return None
            if self._phase.holds(now):
                return planner
            return Bystander() if school.search.ignores(self._game, now) else veterans[now.side]

        dice = EvenDice(self._salt, number, school.search.luck)
        self.work += 1 + play_on(game, player_for, dice)
        return (school.appraisal(game.state) - dice.luck) * (1 if self._side is ISRAEL else -1)
