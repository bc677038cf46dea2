"""The maps as the veteran sees them: which hexes are whose concern, and the ways between them."""

from functools import lru_cache

from october73.engine.terms import ISRAEL, Place, Side
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import GOLAN
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.state import State
from october73.opponents.travel import Field, distances
from october73.opponents.yom_kippur.outlook import crossings

_CHANGE_OF_FRONT = 6
"""The movement points that are lost by leaving one map for the other (A.H)."""


def present(state: State) -> frozenset[Place]:
    """The hexes of this phase's map."""
    if isinstance(state, AdvancedState) and state.front:
        return state.kit.theatre.hexes[state.front]
    return _whole(state.kit)


@lru_cache(maxsize=8)
def _whole(kit: Kit) -> frozenset[Place]:
    return frozenset(kit.board.hexes)


def open_to(state: State, side: Side) -> list[frozenset[Place]]:
    """The maps that the side's brigades could be sent to now."""
    if isinstance(state, AdvancedState) and side is ISRAEL:
        return list(state.kit.theatre.hexes.values())
    return [present(state)]


@lru_cache(maxsize=8)
def syria(kit: Kit) -> frozenset[Place]:
    return kit.theatre.region("syria", "rear") if isinstance(kit, AdvancedKit) else frozenset()


def transit(kit: Kit) -> Place | None:
    return kit.in_transit if isinstance(kit, AdvancedKit) else None


def edges(kit: Kit) -> list[Place]:
    """Where Israeli brigades enter, and in the advanced game leave."""
    return kit.theatre.ways_in[kit.reserve[ISRAEL]]


@lru_cache(maxsize=8)
def to_other_front(kit: Kit) -> Field:
    to_edge = distances(kit.theatre.unbridged[Going.LAND], edges(kit))
    return [gap + _CHANGE_OF_FRONT for gap in to_edge]


@lru_cache(maxsize=8)
def to_crossing(kit: Kit) -> Field:
    """For an Israeli brigade anywhere: on the Golan and off the maps too."""
    gaps = list(distances(kit.theatre.unbridged[Going.LAND], crossings(kit)))
    in_column = kit.values.column_cost / kit.values.road_cost
    from_edge = in_column * min(gaps[hex_] for hex_ in edges(kit))
    gaps[kit.board.size :] = [from_edge] * (len(gaps) - kit.board.size)
    for hex_ in kit.theatre.hexes[GOLAN] if isinstance(kit, AdvancedKit) else ():
        gaps[hex_] = to_other_front(kit)[hex_] + from_edge
    return gaps
