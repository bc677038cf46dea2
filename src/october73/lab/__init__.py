"""Games in bulk, and for research. docs/laboratory.md describes this interface."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from october73.lab.batches import Results, simulate
from october73.lab.extras import needing
from october73.lab.matches import MAX_MOVES
from october73.lab.set_ups import SetUp
from october73.records.game import AnyPath

if TYPE_CHECKING:
    from october73.lab.aec import Environment
    from october73.lab.spiel import SpielGame

__all__ = ["MAX_MOVES", "Results", "SetUp", "openspiel_game", "pettingzoo_env", "simulate"]


def pettingzoo_env(
    scenario: str,
    options: Iterable[str] = (),
    components: AnyPath | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> "Environment":
    """The scenario as a PettingZoo AEC environment."""
    with needing("pettingzoo"):
        from october73.lab.aec import Environment
    return Environment(SetUp(scenario, options, components), max_moves, render_mode)


def openspiel_game(
    scenario: str,
    options: Iterable[str] = (),
    components: AnyPath | None = None,
    *,
    max_moves: int = MAX_MOVES,
) -> "SpielGame":
    """The scenario as an OpenSpiel game."""
    with needing("openspiel"):
        from october73.lab.spiel import SpielGame
    return SpielGame.of(SetUp(scenario, options, components), max_moves)
