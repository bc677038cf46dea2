"""How far each spot lies from a hex, over the bridges that stand."""

from functools import lru_cache

from october73.engine.terms import Place, Side
from october73.games.bar_lev.going import Going
from october73.games.bar_lev.kit import Kit
from october73.opponents.travel import FAR, Field, distances

_DETOUR = 20
"""What it is thought to cost to wait for a bridge."""


class Roads:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.field = lru_cache(maxsize=512)(self._field)

    def _field(self, side: Side, goal: Place, bridges: frozenset[Place], amphibious: bool) -> Field:
        """With no way across, it leads to the bank where a crossing would be best."""
        ways = self._kit.ways
        steps = ways.steps(Going(side, amphibious=amphibious), bridges, set(), {})
        field = distances(steps, ways.spots[goal])
        if amphibious:
            return field
        afloat = self.field(side, goal, frozenset(), True)
        return [dry if dry < FAR else wet + _DETOUR for dry, wet in zip(field, afloat, strict=True)]
