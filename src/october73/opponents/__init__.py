"""The computer players."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from october73.opponents.bar_lev.doctrine import BarLevDoctrine
from october73.opponents.players import Doctrine, Opponent, RandomPlayer, Recruit
from october73.opponents.shock_troop.doctrine import ShockTroopDoctrine
from october73.opponents.yom_kippur.doctrine import YomKippurDoctrine

__all__ = ["LEVELS", "Opponent", "opponent"]

_DOCTRINES: dict[str, Callable[[Any], Doctrine]] = {
    "yom-kippur": YomKippurDoctrine,
    "shock-troop": ShockTroopDoctrine,
    "bar-lev": BarLevDoctrine,
}


@dataclass(frozen=True)
class Level:
    title: str
    summary: str
    make: Callable[[int | None], Opponent]


LEVELS = {
    "recruit": Level(
        "Recruit",
        "Plays for the victory conditions, by sound rules of thumb.",
        lambda seed: Recruit(_DOCTRINES, seed),
    ),
    "random": Level("Random", "Picks any legal action.", RandomPlayer),
}


def opponent(name: str, seed: int | None = None) -> Opponent:
    """A computer player for either side of any scenario. The same seed plays the same way."""
    if name not in LEVELS:
        raise ValueError(f"There is no opponent {name[:40]!r}; choose from {', '.join(LEVELS)}.")
    return LEVELS[name].make(seed)
