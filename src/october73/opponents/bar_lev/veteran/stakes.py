"""What each unit and each objective is worth to one side, as the war now stands."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from math import log

from october73.engine.terms import ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import victory
from october73.games.bar_lev.counters import AIR_DEFENCE, AIR_UNITS, FIELD_ARTILLERY, Counter, Kind
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import GOLAN, Front, Nation, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN
from october73.opponents.bar_lev.veteran.forces import (
    REMNANT,
    days_in_hand,
    powers,
    spirit,
    strength,
    strength_in_all,
    turns_left,
)
from october73.opponents.bar_lev.veteran.prizes import Prospect, prizes
from october73.opponents.bar_lev.veteran.weights import Weights

_AMPLE = 1.3
"""The balance of forces at which a side is keenest to fight an army whose morale has broken."""


@lru_cache(maxsize=32)
def _values(kit: Kit, weights: Weights) -> list[float]:
    def value(counter: Counter) -> float:
        if counter.kind in FIELD_ARTILLERY:
            western = counter.nation in (Nation.ISRAEL, Nation.JORDAN)
            graded = kit.tables.israeli_artillery if western else kit.tables.arab_artillery
            columns = enumerate(graded.strengths)
            deadly = (n for column, n in columns if "D" in graded.table.faces(column))
            return weights.gun * counter.attack / next(deadly, graded.strengths[-1])
        if counter.kind in AIR_DEFENCE:
            return weights.missile / (1 if counter.range else 2)
        if counter.kind in AIR_UNITS:
            return weights.aircraft
        if counter.kind in (Kind.PARATROOP, Kind.COMMANDO):
            return weights.airborne
        return weights.headquarters * counter.is_headquarters

    return [power + value(c) for power, c in zip(powers(kit), kit.counters, strict=True)]


@lru_cache(maxsize=32)
def _frailty(kit: Kit, army: Nation) -> float:
    """19.0: how far what an army could lose exceeds what its morale can bear."""
    points = sum(
        lost for lost, c in zip(kit.loss_points, kit.counters, strict=True) if c.army is army
    )
    return max(points / kit.morale[army] - 1, 0)


class Stakes:
    def __init__(self, state: State, side: Side, front: Front, weights: Weights) -> None:
        self.state, self.side, self.front, self.weights = state, side, front, weights
        self.turns, self.days_in_hand = turns_left(state), days_in_hand(state)
        self.worth = cache(self._worth)
        self._values = _values(state.kit, weights)

    @cached_property
    def balance(self) -> float:
        """The side's strength on the front, as a multiple of the enemy's."""
        return self._ratio(strength)

    def _ratio(self, measure: Callable[[State, Side, Front], float]) -> float:
        own, enemy = (
            measure(self.state, side, self.front) * spirit(self.state, side, self.front) + REMNANT
            for side in (self.side, ENEMY[self.side])
        )
        return own / enemy

    @cached_property
    def _keenness(self) -> float:
        """The stronger side gains by an even exchange, and so does one that time is against."""
        weights, now, later = self.weights, self.balance, self._ratio(strength_in_all)
        # Against a beaten enemy, ground and one's own losses come to matter more than kills.
        is_beaten = self.state.tracks[BROKEN[army(ENEMY[self.side], self.front)]]
        edge = min(now, _AMPLE**2 / now) if is_beaten else now
        keenness = weights.aggression * edge**weights.attrition * (now / later) ** weights.haste
        is_won = victory.level(self.state, self.side, self.front)
        return float(min(keenness, weights.contentment) if is_won else keenness)

    def _worth(self, unit: Unit) -> float:
        state, kit = self.state, self.state.kit
        counter, worth = kit.counters[unit], self._values[unit]
        if not state.tracks[BROKEN[counter.army]]:
            worth += self.weights.morale * kit.loss_points[unit] * _frailty(kit, counter.army)
        return worth if counter.side is self.side else worth * self._keenness

    def total(self, units: Iterable[Unit]) -> float:
        return sum(map(self.worth, units))

    @cached_property
    def held(self) -> int:
        return victory.held(self.state, self.side)

    @cached_property
    def prizes(self) -> Mapping[Place, float]:
        state, kit = self.state, self.state.kit
        lead = round(4 * log(self._ratio(strength_in_all))) / 4  # coarse, so that it is remembered
        prospect = Prospect(self.held, self.turns, self.days_in_hand, lead)
        found = prizes(kit, self.side, self.front, prospect, self.weights)
        if (self.side, self.front) == (ISRAEL, GOLAN) and victory.score(state).result.margin <= 0:
            # 3.0: to enter Damascus would bring on the cease-fire.
            return {hex_: found[hex_] for hex_ in found if hex_ not in kit.theatre.damascus}
        return found
