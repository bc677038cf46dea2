"""13.2: the way for Israel's SP units to come within range of Damascus."""

from functools import lru_cache

from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, Place, Unit
from october73.engine.tolls import Tolls
from october73.games.shock_troop import victory
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.bearings import field
from october73.opponents.shock_troop.veteran.teams import plain_tolls
from october73.opponents.travel import FAR, Field

_CONTACT = 3 * SIXTHS
"""What a hex in or beside an Arab position adds to the way."""


@lru_cache(maxsize=16)
def _dearer(tolls: Tolls) -> Tolls:
    return Tolls([{start: cost + _CONTACT for start, cost in each.items()} for each in tolls.into])


@lru_cache(maxsize=16)
def _round(tolls: Tolls, contact: int) -> Tolls:
    return tolls.patched(_dearer(tolls), contact)


def way(state: State, gun: Unit) -> Field:
    """How far each hex is from a firing position, by the way that meets least resistance."""
    contact = state.kit.theatre.near(state.held(ARAB), 1)
    return field(_round(plain_tolls(state, gun), contact), victory.firing_positions(state.kit, gun))


def gate(state: State, gun: Unit) -> Place | None:
    """The firing position that its way leads to."""
    distance, tolls, here = way(state, gun), plain_tolls(state, gun), state.where[gun]
    while 0 < distance[here] < FAR:
        here = min(tolls.out_of(here), key=distance.__getitem__)
    return None if distance[here] else here
