"""A roll of the die, worked out beforehand.

A rule takes its result from the very forecast that the player was shown, so the two cannot differ.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from october73.engine.terms import Side


class Tone(StrEnum):
    """How something looks to the side that acts."""

    GOOD = "good"
    NEUTRAL = "neutral"
    BAD = "bad"


_OPPOSITE = {Tone.GOOD: Tone.BAD, Tone.NEUTRAL: Tone.NEUTRAL, Tone.BAD: Tone.GOOD}


@dataclass(frozen=True)
class Outcome:
    code: str
    meaning: str
    tone: Tone


# Nothing changes these three once made, but frozen ones take three times as long to make.
@dataclass(slots=True, unsafe_hash=True)
class Term:
    label: str
    value: int


@dataclass(slots=True, unsafe_hash=True)
class Tally:
    """A strength or a modifier, with each of its parts named."""

    title: str
    terms: tuple[Term, ...]
    parts: int = 1
    """How many of its values make one, which keeps halves and quarters exact."""

    @property
    def total(self) -> int:
        return sum([term.value for term in self.terms])


@dataclass(slots=True, unsafe_hash=True)
class Forecast:
    title: str
    rule: str
    faces: tuple[Outcome, ...]
    """What each face of the die gives, from 1 up."""
    column: str = ""
    """As it reads after "at": "2 to 1", "strength 8" or "column 4"."""
    tallies: tuple[Tally, ...] = ()
    notes: tuple[str, ...] = ()
    side: Side | None = None
    """For whom its outcomes are good or bad."""

    def chance(self, tone: Tone) -> str:
        return f"{sum(face.tone is tone for face in self.faces)} in {len(self.faces)}"

    def seen_by(self, side: Side | None) -> "Forecast":
        """What is good for one side is bad for the other."""
        if side is None or self.side in (None, side):
            return self
        faces = tuple(replace(face, tone=_OPPOSITE[face.tone]) for face in self.faces)
        return replace(self, faces=faces, side=side)
