"""Opponents by name, a user's own included. This runs any code named, so no server may use it."""

import inspect
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from october73.opponents import LEVELS, Opponent, opponent

_FORM = "module:Class, as in greedy:Greedy for the class Greedy in greedy.py"


def name_of(player: str | type) -> str:
    """Players travel to the workers by name."""
    if isinstance(player, type):
        return f"{player.__module__}:{player.__qualname__}"
    if not isinstance(player, str):
        raise TypeError("A player is a name or a class, since each game makes its own.")
    return player


def find_player(name: str) -> Callable[[int], Opponent]:
    """What makes the player from a seed. `name` is a level, or `module:Class`."""
    if name in LEVELS:
        return partial(opponent, name)
    module, colon, attribute = name.partition(":")
    if not colon or module.endswith(".py"):
        choices = f"choose from {', '.join(LEVELS)}, or name your own as {_FORM}"
        raise ValueError(f"There is no opponent {name[:80]!r}; {choices}.")
    try:
        maker: Callable[[int], Opponent] = getattr(import_module(module), attribute)
    except Exception as error:
        raise ValueError(f"The opponent {name[:80]!r} cannot be loaded: {error}") from error
    if not (hasattr(maker, "choose") and _takes_a_seed(maker)):
        raise ValueError(
            f"{name} must be a class with __init__(self, seed) and choose(self, game)."
        )
    return maker


def _takes_a_seed(maker: Callable[..., object]) -> bool:
    try:
        inspect.signature(maker).bind(0)
    except (TypeError, ValueError):
        return False
    return True


def source_file(name: str) -> Path | None:
    """The file that a user's own opponent is written in."""
    module, colon, _ = name.partition(":")
    file = colon and getattr(import_module(module), "__file__", None)
    return Path(file) if file else None
