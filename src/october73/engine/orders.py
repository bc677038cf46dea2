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
    """A copy, played as far as it goes without a die. `settle` makes the order final."""
    halt: Halt | None
    dropped: Sequence[Action | str]


def try_order(
    game: G, actions: Sequence[Action | str], holds: Callable[[G], bool] = lambda _: True
) -> Trial[G]:
    """Play an order on a copy. It raises IllegalAction before any die could sway the answer.

    `holds` says whether the side's next decision is still that of the player who gave the order.
    """
    trial = game.copy()
    for index, action in enumerate(actions, 1):
        trial.answer(trial.check(action))
        trial.settle(rolling=False)
        if trial.side is not game.side or not holds(trial):
            return Trial(trial, _halt(trial), actions[index:])
    return Trial(trial, None, ())


def _halt(game: Driver) -> Halt:
    if game.is_over:
        return Halt.END
    if game.decision is not None:
        return Halt.HANDOVER
    return Halt.REVEAL if isinstance(game.request, Reveal) else Halt.ROLL
