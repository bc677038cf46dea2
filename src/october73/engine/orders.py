"""An order is a list of actions, so that one click can move a stack or declare an attack."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from october73.engine.decisions import Action, Reveal
from october73.engine.driver import Driver

G = TypeVar("G", bound=Driver)


class Halt(StrEnum):
    """Why the side that gave an order cannot simply carry on, or take it back."""

    ROLL = "roll"
    REVEAL = "reveal"
    HANDOVER = "handover"
    END = "end"


class Trial(NamedTuple, Generic[G]):
    game: G
    """Played as far as it goes without a die. `settle` makes the order final."""
    halt: Halt | None
    dropped: Sequence[Action | str]


def try_order(
    game: G, actions: Sequence[Action | str], holds: Callable[[G], bool] = lambda _: True
) -> Trial[G]:
    """Play an order on a copy."""
    return play_order(game.copy(), actions, holds)


def play_order(game: G, actions: Sequence[Action | str], holds: Callable[[G], bool]) -> Trial[G]:
    """It raises IllegalAction, leaving the game part-way, before any die could sway the answer.

    `holds` says whether the side's next decision is still that of the player who gave the order.
    """
    side = game.side
    for index, action in enumerate(actions, 1):
        game.answer(game.check(action))
        game.settle(rolling=False)
        if game.side is not side or not holds(game):
            return Trial(game, _halt(game), actions[index:])
    return Trial(game, None, ())


def _halt(game: Driver) -> Halt:
    if game.is_over:
        return Halt.END
    if game.decision is not None:
        return Halt.HANDOVER
    return Halt.REVEAL if isinstance(game.request, Reveal) else Halt.ROLL
