"""Victory points, and the result they lead to."""

from dataclasses import dataclass

from october73.engine.forecast import Tally
from october73.engine.terms import Side


@dataclass(frozen=True)
class Result:
    winner: Side | None
    margin: int
    """Israel's victory points less the Arabs'."""
    verdict: str
    """A headline, and after a colon any detail."""


@dataclass(frozen=True)
class Score:
    """How the game would be judged if it ended now."""

    points: dict[Side, Tally]
    result: Result
    rule: str
