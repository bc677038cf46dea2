"""How a game's play is set beside the war: its milestones and its objectives.

A game's `history.toml` says what happened and what range counts as alike. Its `history.py` has a
function `history(rules)`, which says how each is measured.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from october73.components.sheets import read_toml
from october73.engine.board import Board
from october73.engine.driver import Chapter
from october73.engine.events import Event
from october73.engine.state import State
from october73.engine.terms import Place, Side

S = TypeVar("S", bound=State)


class Peak(NamedTuple):
    """The high-water mark of an advance. One that never began has no turns."""

    height: int
    turn: int | None
    ended: int | None
    """The turn in which it then first fell back to nothing."""


class Chronicle(Generic[S]):
    """A finished game, to be measured."""

    def __init__(self, chapters: Sequence[Chapter], end: S) -> None:
        self._chapters = chapters
        self.end = end
        starts: list[S] = [chapter.start for chapter in chapters]  # type: ignore[misc]
        self.start = starts[0]
        turns = [start.turn for start in starts]
        self.phases = list(zip(turns, [*starts[1:], end], strict=True))
        """Each phase's turn, and the position that it left."""
        self._turns = dict(self.phases)

    def after(self, turn: int) -> S:
        """The position at the end of a turn; for one that was not played, the nearest."""
        return self._turns.get(turn, self.start if turn < self.start.turn else self.end)

    def first_turn(self, test: Callable[[S], object]) -> int | None:
        """The first turn in which a phase ended with this being true."""
        return next((turn for turn, state in self.phases if test(state)), None)

    def peak(self, depth: Callable[[S], int]) -> Peak:
        peak = Peak(0, None, None)
        for turn, state in self.phases:
            if (now := depth(state)) > peak.height:
                peak = Peak(now, turn, None)
            elif peak.height and not now and not peak.ended:
                peak = peak._replace(ended=turn)
        return peak

    def events(self) -> Iterator[tuple[int, Event]]:
        return ((c.start.turn, event) for c in self._chapters for event in c.events)


@lru_cache(maxsize=16)
def distances(board: Board, hexes: frozenset[Place]) -> dict[Place, int]:
    """How far each hex of their map lies from the nearest of these."""
    found, ring, distance = dict[Place, int](), set(hexes), 0
    while ring:
        found |= dict.fromkeys(ring, distance)
        ring = {n for hex_ in ring for n in board.neighbours[hex_]} - found.keys()
        distance += 1
    return found


Measure = Callable[[Chronicle[S]], float | None]
"""None means that it never came about."""


@dataclass(frozen=True)
class Objective(Generic[S]):
    title: str
    attacker: Side
    has_fallen: Callable[[S], bool]


@dataclass(frozen=True)
class History(Generic[S]):
    measures: Mapping[str, Measure[S]]
    """By the id of its milestone."""
    objectives: Sequence[Objective[S]]
    losses: Collection[str] = ("loss",)
    """The kinds of event that tell of a counter's being reduced or eliminated."""
    peaceful: Collection[str] = ()
    """The rules whose dice are rolled over a hex, but are not fighting."""


class Milestone(BaseModel, frozen=True, extra="forbid"):
    id: str
    title: str
    history: str
    low: float
    high: float | None = None
    unit: str = "{}"
    """How a value or a range reads, such as `turn {}` or `{} hex(es)`."""
    only: tuple[str, ...] = ()
    """The scenarios that it belongs to, if not all of the game's."""

    def holds(self, value: float | None) -> bool:
        return value is not None and self.low <= value and (self.high is None or value <= self.high)


class _Milestones(BaseModel):
    milestone: list[Milestone]


def read_milestones(path: Path, scenario: str) -> list[Milestone]:
    listed = read_toml({path.name: path.read_text("utf-8")}, path.name, _Milestones).milestone
    return [milestone for milestone in listed if not milestone.only or scenario in milestone.only]
