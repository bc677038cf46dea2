"""A scenario as an OpenSpiel game, in which every die is a chance node."""

import hashlib
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, Self

import numpy as np
import pyspiel

from october73.engine import positions
from october73.engine.decisions import Action, Reveal
from october73.engine.dice import Dice
from october73.engine.driver import Answer, Chapter, Checkpoint, Driver
from october73.engine.forecast import Forecast
from october73.engine.terms import Side
from october73.games import SCENARIOS
from october73.lab.encoding import SIDES, Floats, Observations, encodings, rewards
from october73.lab.matches import MAX_MOVES
from october73.lab.set_ups import SetUp

_MAX_FACES = 1000
_DEFAULTS = {
    "scenario": next(iter(SCENARIOS)),
    "options": "",
    "components": "",
    "max_moves": MAX_MOVES,
}
_TYPE = pyspiel.GameType(
    short_name="october73",
    long_name="October 73",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class _Play:
    """A game that waits at each die. OpenSpiel clones it by deep copy, and saves it by pickle."""

    def __init__(self, set_up: SetUp) -> None:
        self._set_up = set_up
        start = set_up.rules().start()
        self.game = Driver(Checkpoint(start, 0, 0, 0, 0), [Chapter(start)], Dice(b""))
        self.moves = 0
        self.memories = dict.fromkeys(SIDES, "")
        """A digest of all that each side has done and seen, since the whole would be megabytes."""
        self._text = ""

    def text(self, side: Side | None = None) -> str:
        """The position, whole or as a side sees it. OpenSpiel asks for it many times a move."""
        state = self.game.state
        if side and (seen := self.game.rules.seen_by(state, side)) is not state:
            return positions.write(seen)
        self._text = self._text or positions.write(state)
        return self._text

    def move(self, answer: Answer) -> None:
        game, mover = self.game, self.game.side
        chapter, told = len(game.chapters) - 1, len(game.chapters[-1].events)
        game.answer(answer)
        self.settle()
        self.moves, self._text = self.moves + 1, ""
        events = [event for each in game.chapters[chapter:] for event in each.events][told:]
        for side, memory in self.memories.items():
            news = [str(answer)] * (side is mover)
            news += [
                repr((event.text, event.units, event.places, event.die))
                for event in events
                if event.only_for in (None, side)
            ]
            for item in news:
                memory = hashlib.blake2b((memory + item).encode(), digest_size=16).hexdigest()
            self.memories[side] = memory

    def settle(self) -> Self:
        self.game.settle(rolling=False)
        while isinstance(self.game.request, Reveal):
            self.game.answer(None)
            self.game.settle(rolling=False)
        return self

    def __deepcopy__(self, memo: object) -> "_Play":
        twin = object.__new__(_Play)
        vars(twin).update(vars(self), game=self.game.copy(), memories=copy(self.memories), _text="")
        return twin

    def __reduce__(self) -> tuple[Callable[..., "_Play"], tuple[object, ...]]:
        given = (answer for chapter in self.game.chapters for answer in chapter.answers)
        answers = [str(answer) if isinstance(answer, Action) else answer for answer in given]
        return _replay, (self._set_up, answers, self.moves, self.memories)


def _replay(
    set_up: SetUp, answers: Iterable[Answer], moves: int, memories: dict[Side, str]
) -> _Play:
    play = _Play(set_up)
    for answer in answers:
        play.game.answer(play.game.check(answer) if isinstance(answer, str) else answer)
    play.moves, play.memories = moves, memories
    return play


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = _DEFAULTS | (params or {})
        options = filter(None, given["options"].split("+"))
        self.set_up = SetUp(given["scenario"], options, given["components"] or None)
        self.actions, self.observations = encodings(self.set_up.rules())
        self.opening = _Play(self.set_up).settle()
        info = pyspiel.GameInfo(
            num_distinct_actions=self.actions.size,
            max_chance_outcomes=_MAX_FACES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=given["max_moves"],
        )
        super().__init__(_TYPE, info, given)

    @classmethod
    def of(cls, set_up: SetUp, max_moves: int) -> Self:
        values = set_up.scenario, "+".join(set_up.options), str(set_up.components or ""), max_moves
        return cls(dict(zip(_DEFAULTS, values, strict=True)))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "_Observer":
        if params or (kind and kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("Only a single player's view can be observed, with no parameters.")
        return _Observer(self.observations, recalls=bool(kind and kind.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.play = game.opening.__deepcopy__({})
        self._max_moves: int = game.max_game_length()

    def is_terminal(self) -> bool:
        return self.play.game.is_over or self.play.moves >= self._max_moves

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        side = self.play.game.side
        return int(pyspiel.PlayerId.CHANCE) if side is None else SIDES.index(side)

    def _legal_actions(self, player: int) -> list[int]:
        decision = self.play.game.decision
        return encodings(self.play.game.rules)[0].legal(decision) if decision else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        request = self.play.game.request
        faces = len(request.faces) if isinstance(request, Forecast) else 0
        return [(face, 1 / faces) for face in range(faces)]

    def _apply_action(self, action: int) -> None:
        game = self.play.game
        if not isinstance(game.request, Forecast):
            self.play.move(game.check(encodings(game.rules)[0].text(action)))
        elif 0 <= action < len(game.request.faces):
            self.play.move(action + 1)
        else:
            raise ValueError(f"This die has no face {action + 1}.")

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"die {action + 1}"
        return encodings(self.play.game.rules)[0].text(action)

    def returns(self) -> list[float]:
        """A game that reaches the cap is judged as it stands."""
        return rewards(self.play.game.state) if self.is_terminal() else [0.0, 0.0]

    def __str__(self) -> str:
        return f"{self.play.text()}\n{self.play.game.prompt}"


class _Observer:
    def __init__(self, observations: Observations, *, recalls: bool) -> None:
        self._observations, self._recalls = observations, recalls
        self.tensor = np.zeros(observations.size, np.float32)
        self.dict = {"observation": self.tensor}
        self._openings: dict[int, Floats] = {}
        """OpenSpiel observes a new game to learn the shape, each time it wants a tensor."""

    def set_from(self, state: SpielState, player: int) -> None:
        known = {} if state.play.moves else self._openings
        if player not in known:
            known[player] = self._observations.observe(state.play.game, SIDES[player])
        self.tensor[:] = known[player]

    def string_from(self, state: SpielState, player: int) -> str:
        game, side = state.play.game, SIDES[player]
        lines = [side, state.play.text(side)]
        lines += [game.prompt] * (game.side is side)
        lines += [f"remembers {state.play.memories[side]}"] * self._recalls
        return "\n".join(lines)


pyspiel.register_game(_TYPE, SpielGame)
