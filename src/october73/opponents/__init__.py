"""The computer players."""

from collections.abc import Callable
from dataclasses import dataclass

from october73.opponents.levels import General, Recruit, Veteran
from october73.opponents.players import Opponent, RandomPlayer

__all__ = ["LEVELS", "General", "Opponent", "opponent"]


@dataclass(frozen=True)
class Level:
    title: str
    summary: str
    make: Callable[[int | None], Opponent]


LEVELS = {
    "random": Level("Random", "Picks any legal action.", RandomPlayer),
    "recruit": Level("Recruit", "Plays by sound rules of thumb.", Recruit),
    "veteran": Level("Veteran", "Plans each phase as a whole, and weighs your reply.", Veteran),
    "general": Level("General", "Tries many plans before choosing. Takes some seconds.", General),
}
"""From the weakest up."""


def opponent(name: str, seed: int | None = None) -> Opponent:
    """A computer player for either side of any scenario. The same seed plays the same way."""
    if name not in LEVELS:
        raise ValueError(f"There is no opponent {name[:40]!r}; choose from {', '.join(LEVELS)}.")
    return LEVELS[name].make(seed)
