"""A game's `lesson.toml`: a position, its dice, and the orders that the learner is led through."""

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
    """The order that is awaited. The last step has none."""
    hexes: tuple[str, ...] = ()
    """Those to point out."""


class Lesson(BaseModel, frozen=True, extra="forbid"):
    title: str
    scenario: str
    options: tuple[str, ...] = ()
    side: Side
    position: str
    dice: tuple[int, ...]
    steps: tuple[Step, ...]


@cache
def read_lesson(folder: Path) -> Lesson | None:
    path = folder / FILE_NAME
    if not path.exists():
        return None
    return read_toml({FILE_NAME: path.read_text("utf-8")}, FILE_NAME, Lesson)
