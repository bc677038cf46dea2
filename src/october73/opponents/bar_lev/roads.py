"""How far each spot lies from a hex, over the bridges that stand."""

from functools import lru_cache

from october73.engine.paths import Step, Steps
from october73.engine.terms import Place, Side
from october73.games.bar_lev.going import Going
from october73.games.bar_lev.kit import Kit
from october73.opponents.travel import FAR, Field, distances

_DETOUR = 20
"""What it is thought to cost to wait for a bridge."""


class Roads:
    def __init__(self, kit: Kit) -> None:
        self._ways = kit.ways
        self.field = lru_cache(maxsize=512)(self._field)
        self._backward = lru_cache(maxsize=8)(self._reversed)

    def _reversed(self, going: Going, bridges: frozenset[Place]) -> Steps:
        """The berths of a canal hex are one-way, so distances must be measured inward."""
        steps = self._ways.steps(going, bridges, set(), {})
        backward: list[list[Step]] = [[] for _ in steps]
        for start, onward in enumerate(steps):
            for end, cost, _ in onward:
                backward[end].append((Place(start), cost, cost))
        return backward

    def _field(self, side: Side, goal: Place, bridges: frozenset[Place], amphibious: bool) -> Field:
        """With no way across, it leads to the bank where a crossing would be best."""
        steps = self._backward(Going(side, amphibious=amphibious), bridges)
        spots = (Place(spot) for spot, place in enumerate(self._ways.place) if place == goal)
        field = distances(steps, spots)
        if amphibious:
            return field
        afloat = self.field(side, goal, frozenset(), True)
        return [dry if dry < FAR else wet + _DETOUR for dry, wet in zip(field, afloat, strict=True)]


roads = lru_cache(maxsize=8)(Roads)
