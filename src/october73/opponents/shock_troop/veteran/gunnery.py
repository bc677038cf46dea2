"""13.2: the way for Israel's SP units to come within range of Damascus."""

from collections import defaultdict
from functools import lru_cache

from october73.engine.flood import bits, members
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, Place, Unit
from october73.engine.tolls import Tolls
from october73.games.shock_troop import routes, victory
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.bearings import field
from october73.opponents.shock_troop.veteran.teams import plain_tolls
from october73.opponents.travel import FAR, Field

_CONTACT, _POSITION = 2 * SIXTHS, 9 * SIXTHS
"""What a hex beside an Arab position adds to the way, and what the position itself does."""


@lru_cache(maxsize=16)
def _dearer(tolls: Tolls, by: int) -> Tolls:
    return Tolls([{start: cost + by for start, cost in each.items()} for each in tolls.into])


@lru_cache(maxsize=16)
def _resisted(tolls: Tolls, contact: int, positions: int) -> Tolls:
    slowed = tolls.patched(_dearer(tolls, _CONTACT), contact)
    return slowed.patched(_dearer(tolls, _POSITION), positions)


def way(state: State, gun: Unit) -> Field:
    """How far each hex is from a firing position, by the way that meets least resistance."""
    held, goal = state.held(ARAB), victory.firing_positions(state.kit, gun)
    tolls = _resisted(plain_tolls(state, gun), state.kit.theatre.near(held, 1), held)
    return field(tolls, goal)


def route(state: State, gun: Unit) -> list[Place]:
    """From its own hex to a firing position. It is empty if there is no way."""
    distance, tolls, hexes = way(state, gun), plain_tolls(state, gun), [state.where[gun]]
    while 0 < distance[hexes[-1]] < FAR:
        hexes.append(min(tolls.out_of(hexes[-1]), key=distance.__getitem__))
    return [] if distance[hexes[-1]] else hexes


def is_due(state: State, gun: Unit, turns: int) -> bool:
    """Whether it is out of range, and could be in range after this move and so many more."""
    return 0 < len(route(state, gun)) - 1 <= (turns + 1) * routes.allowance(state, gun) / SIXTHS


def obstacles(state: State, turns: int) -> dict[Place, float]:
    """For each Arab hex, its share in keeping guns out that could get there in time."""
    kit, found = state.kit, defaultdict[Place, float](float)
    for gun in state.on_map(kit.sps):
        if is_due(state, gun, turns):
            hexes = route(state, gun)
            halting = kit.theatre.anywhere.beside(bits(hexes[1:-1])) | bits(hexes)
            for hex_ in members(in_the_way := halting & state.held(ARAB)):
                found[hex_] += 1 / in_the_way.bit_count()
    return found
