"""L: artillery."""

from collections.abc import Iterable

from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur.marks import FIRED, REDUCED, TARGETED
from october73.games.yom_kippur.state import State


def fire(state: State, gun: Unit) -> int:
    values = state.kit.values
    return values.reduced_artillery_fire if state.marks[gun] & REDUCED else values.artillery_fire


def field_of_fire(state: State, gun: Unit) -> frozenset[Place]:
    return state.kit.board.within(state.where[gun], state.kit.values.artillery_range)


def ready(state: State, side: Side, targets: Iterable[Place]) -> list[Unit]:
    """The guns that could fire on one of these hexes."""
    return [
        gun
        for gun in state.on_map(state.kit.guns[side])
        if not state.marks[gun] & (FIRED | TARGETED)
        and not field_of_fire(state, gun).isdisjoint(targets)
    ]
