"""A game's `lesson.toml`: positions, their dice, and the orders that the learner is led through."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from october73.components.sheets import read_toml
from october73.engine.terms import Side

FILE_NAME = "lesson.toml"


class Step(BaseModel, frozen=True, extra="forbid"):
    title: str
    text: str
    rule: str = ""
    task: str = ""
    actions: tuple[str, ...] = ()
    """The order that is awaited. The last step of a part has none."""
    reply: tuple[str, ...] = ()
    """What the enemy then does. It is scripted, so that no change to the computer can upset it."""
    hexes: tuple[str, ...] = ()
    """Those to point out."""


class Part(BaseModel, frozen=True, extra="forbid"):
    """One small game, in which the learner plays one side."""

    title: str
    scenario: str
    options: tuple[str, ...] = ()
    side: Side
    position: str
    dice: tuple[int, ...]
    opening: tuple[str, ...] = ()
    """What is played before the first step."""
    steps: tuple[Step, ...]


class Lesson(BaseModel, frozen=True, extra="forbid"):
    title: str
    summary: str
    """A line on what sets the game apart."""
    parts: tuple[Part, ...]

    @property
    def steps(self) -> list[tuple[int, Step]]:
        """Every step, with the index of its part."""
        return [(i, step) for i, part in enumerate(self.parts) for step in part.steps]


@cache
def read_lesson(folder: Path) -> Lesson | None:
    path = folder / FILE_NAME
    if not path.exists():
        return None
    return read_toml({FILE_NAME: path.read_text("utf-8")}, FILE_NAME, Lesson)
