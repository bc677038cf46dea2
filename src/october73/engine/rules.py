"""What a game gives the engine: its fixed components and its sequence of play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Generic, TypeVar

from october73.engine.board import Board, Box
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Actions, Decision, Flow, Question, Takes, Verb
from october73.engine.paths import SIXTHS, Roadmap
from october73.engine.refusals import Refusal
from october73.engine.score import Score
from october73.engine.state import State
from october73.engine.terms import Counter, Face, HexMarker, Json, Mark, Place, Side, Unit

S = TypeVar("S", bound=State)

OUT_OF_PLAY = Box("out-of-play", "Out of play", shown=False)
"""Every board has this box."""


class GameOver(Exception):
    """Raised by a rule that ends the game, even in the middle of a move."""


@dataclass(frozen=True)
class Track:
    id: str
    title: str
    start: int = 0
    shown: bool = True
    limit: int | None = None
    """The value at which something gives way, if the track is to be drawn as a gauge."""
    quiet: bool = False
    """Whether it is left out of the view while it stands at 0."""


@dataclass(frozen=True)
class Phase(Generic[S]):
    title: str
    side: Side
    rule: str
    activation: Callable[[S, Side], Flow[bool]]
    """One move or combat, with all its interruptions. It returns whether the phase goes on."""
    when: Callable[[S], bool] = lambda _: True
    opening: Sequence[Callable[[S, Side], None]] = ()
    closing: Sequence[Callable[[S, Side], None]] = ()
    in_the_air: bool = False
    """Whether it is part of the air war, which a player may hand to the computer as a whole."""

    @cached_property
    def id(self) -> str:
        return self.title.lower().replace(" ", "-")


@dataclass(frozen=True)
class Setting:
    """All that a scenario's rules are built from."""

    scenario: str
    options: tuple[str, ...]
    files: Mapping[str, str]
    """The text of each component file."""


class Rules(ABC, Generic[S]):
    """One scenario. It never changes, so any number of games can share it."""

    sequence: Sequence[Phase[S]]
    questions: Sequence[Question]
    """Every kind of decision that the scenario can ask for."""
    verbs: Sequence[Verb] = ()
    """Any verbs that it makes from its components, besides those that its modules define."""
    marks: Sequence[Mark]
    tracks: Sequence[Track]
    side_names: Mapping[Side, str]
    dates: Sequence[str]
    """One for each turn of the game."""
    is_open_ended = False
    """Whether the rules end the game on no fixed turn, so that `dates` is only a ceiling."""
    terms: Mapping[str, str] = {}
    """The id and title of whatever else, besides a unit or a place, an action may name."""

    def __init__(self, setting: Setting, board: Board, counters: Sequence[Counter]) -> None:
        self.setting = setting
        self.board = board
        self.counters = counters
        self.units = [Unit(index) for index in range(len(counters))]
        self.by_id = {counter.id: Unit(index) for index, counter in enumerate(counters)}
        self.out_of_play = board.box(OUT_OF_PLAY)
        self.names: Mapping[Takes, Sequence[str]] = {
            Takes.NOTHING: ("",),
            Takes.UNIT: list(self.by_id),
            Takes.PLACE: board.labels,
            Takes.TERM: list(self.terms),
        }
        self.action: Actions = cache(self._action)
        """Games share their actions, so that a long history gives the collector less to do."""

    @cached_property
    def formations(self) -> list[str]:
        """Each unit's formation, with its nation where an ally has one of the same name."""
        nations: dict[tuple[Side, str], set[str]] = {}
        for counter in self.counters:
            nations.setdefault((counter.side, counter.formation), set()).add(counter.nation)
        return [
            f"{it.formation}, {it.nation.title()}"
            if it.formation and len(nations[it.side, it.formation]) > 1
            else it.formation
            for it in self.counters
        ]

    def _action(self, verb: Verb, target: int) -> Action:
        return Action(verb, int(target), self.names[verb.takes][target])

    def activation(self, state: S) -> Flow[None]:
        """The next piece of play. The state is copied before each, so each should be short."""
        phase = self.sequence[state.phase]
        if not state.begun:
            state.begun = True
            for duty in phase.opening:
                duty(state, phase.side)
        if not (yield from phase.activation(state, phase.side)):
            for duty in phase.closing:
                duty(state, phase.side)
            self._next_phase(state)

    def _next_phase(self, state: S) -> None:
        last = state.turn, state.phase
        while True:
            finished, state.phase = divmod(state.phase + 1, len(self.sequence))
            state.turn += finished
            if state.turn > len(self.dates):
                state.turn, state.phase = last
                raise GameOver
            if self.sequence[state.phase].when(state):
                state.begun = False
                return

    @abstractmethod
    def blank(self) -> S:
        """A state with every counter out of play."""

    @abstractmethod
    def start(self) -> S:
        """The state in which the scenario begins."""

    @abstractmethod
    def score(self, state: S) -> Score: ...

    @abstractmethod
    def faults(self, state: S) -> Iterator[str]:
        """Each way in which a position could never arise in play."""

    @abstractmethod
    def why_not(self, state: S, decision: Decision, action: Action) -> Refusal | None:
        """Explain why a well-formed action was not offered."""

    @abstractmethod
    def brief(self, state: S, decision: Decision) -> Brief: ...

    @abstractmethod
    def face(self, unit: Unit, marks: int) -> Face: ...

    @abstractmethod
    def describe(self) -> Json:
        """The maps, charts and calendar, for a client to draw."""

    def markers(self, state: S) -> Mapping[Place, Sequence[HexMarker]]:
        return {}

    def roadmap(self, state: S, unit: Unit) -> Roadmap:
        """What a long march steers by. Unless a game knows better, all ground is alike."""
        steps = [[(hex_, SIXTHS, SIXTHS) for hex_ in ring] for ring in self.board.neighbours]
        return Roadmap(steps, state.where[unit])

    def seen_by(self, state: S, side: Side | None) -> S:
        """The state, or a copy without whatever is sealed from `side`. None is a spectator."""
        return state

    def redraw(self, state: S, side: Side, seed: int | None) -> None:
        """Replace whatever is sealed from `side` with something it could have been."""
