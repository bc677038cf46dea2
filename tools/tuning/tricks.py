"""Cheap ways to play, which a good opponent must beat. The recruit does all but their marching."""

from collections.abc import Callable, Sequence

import october73
from october73 import Action, Opponent
from october73.components.overlays import Theme
from october73.engine.decisions import Decision
from october73.engine.driver import Driver
from october73.engine.terms import Place
from october73.opponents.players import decision_of
from october73.server.aids.situation import overlays_of


def _offered(decision: Decision, word: str) -> list[Action]:
    offers = ((verb, targets) for verb, targets in decision.offers if verb.word == word)
    return [decision.action(verb, target) for verb, targets in offers for target in targets]


class Sitter:
    """Ends each of its phases as soon as it may."""

    def __init__(self, seed: int) -> None:
        self._recruit = october73.opponent("recruit", seed)

    def choose(self, game: Driver) -> Action:
        return next(iter(_offered(decision_of(game), "end")), None) or self._recruit.choose(game)


class Rusher:
    """Sends every unit straight at the nearest of its objectives."""

    def __init__(self, seed: int) -> None:
        self._recruit, self._seed = october73.opponent("recruit", seed), seed
        self._moment: object = None
        self._goals: Sequence[Place] = ()
        self._tried: set[Action] = set()
        self._onward: Action | None = None

    def choose(self, game: Driver) -> Action:
        decision, onward, self._onward = decision_of(game), self._onward, None
        if onward and onward in _offered(decision, "to"):
            return onward
        advice = self._recruit.choose(game)
        if advice.verb.word not in ("move", "end") or not (moves := _offered(decision, "move")):
            return advice
        if self._moment != (moment := (game.turn, game.phase)):
            self._moment, self._goals, self._tried = moment, self.goals(game), set()
        for move in moves:
            if move not in self._tried:
                self._tried.add(move)
                if self._leads_nearer(game, move):
                    return move
        return next(iter(_offered(decision, "attack") + _offered(decision, "end")), advice)

    def goals(self, game: Driver) -> list[Place]:
        """The side's own objectives, or if it has none left, the enemy's."""
        overlays = [each for each in overlays_of(game.rules) if each.theme is Theme.OBJECTIVES]
        overlays.sort(key=lambda overlay: overlay.side is not game.side)
        return next(filter(None, (list(overlay.hexes(game.state)) for overlay in overlays)), [])

    def _leads_nearer(self, game: Driver, move: Action) -> bool:
        board, trial = game.rules.board, game.copy()
        trial.answer(move)
        ends = _offered(trial.decision, "to") if trial.decision else []

        def gap(place: Place) -> int:
            return min((board.distance(place, goal) for goal in nearest), default=0)

        ends = [end for end in ends if end.place < board.size]
        if not ends:
            return False
        start = ends[0].place
        goals = [goal for goal in self._goals if board.map_of(goal) == board.map_of(start)]
        nearest = sorted(goals, key=lambda goal: board.distance(start, goal))[:3]
        best, here = min(ends, key=lambda end: gap(end.place)), game.state.where[move.unit]
        if here >= board.size or gap(best.place) < gap(here):
            self._onward = best
        return self._onward is not None


class Flanker(Rusher):
    """Sends everything at the objectives in the northern third of each map, or in the southern."""

    def goals(self, game: Driver) -> list[Place]:
        board, found = game.rules.board, []
        for map_ in board.grids:
            own = [goal for goal in super().goals(game) if board.map_of(goal) == map_]
            own.sort(key=board.row, reverse=bool(self._seed // 2 % 2))
            found += own[: (len(own) + 2) // 3]
        return found


TRICKS: dict[str, Callable[[int], Opponent]] = {"still": Sitter, "rush": Rusher, "flank": Flanker}
