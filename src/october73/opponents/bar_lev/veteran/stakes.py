"""What each unit and each objective is worth to one side, as the war now stands."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from math import hypot, sqrt
from operator import truediv

from october73.engine.flood import members
from october73.engine.terms import ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import options, victory
from october73.games.bar_lev.counters import AIR_DEFENCE, AIR_UNITS, FIELD_ARTILLERY, Counter
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import GOLAN, Front, Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES, UN_ROLLS
from october73.opponents.bar_lev.veteran.weights import Weights

_DAILY_LOSS = 10
"""About what an army loses in a turn, in points of morale."""
_TOKEN = 0.5
"""The power of a unit that cannot fire, and the objectives that a last turn could still win."""
_NEAR = 3
"""What is this many hexes from an objective counts half."""
_REMNANT = 10
"""Added to each side's strength, so that the last few units do not count for everything."""
_LATECOMERS = 0.6
"""How much the units that have yet to arrive count towards a side's strength."""


def turns_left(state: State) -> float:
    """3.0: how many more turns to expect after this one."""
    kit, values = state.kit, state.kit.values
    rolls = (values.lowest_die_for_cease_fire - 1) / max(7 - values.lowest_die_for_cease_fire, 1)
    if options.FIRM_END.id in kit.options:
        by_date: float = values.cease_fire_turn - state.turn
    else:
        by_date = max(values.cease_fire_turn - 1 - state.turn, 0) + rolls
    unbroken = (army for army in kit.armies if not state.tracks[BROKEN[army]])
    morale = max((kit.morale[army] - state.tracks[LOSSES[army]] for army in unbroken), default=0)
    return min(by_date, morale / _DAILY_LOSS, rolls if state.tracks[UN_ROLLS] else by_date)


@lru_cache(maxsize=8)
def powers(kit: Kit) -> list[float]:
    """Fire takes strength away in proportion, so attack and defence count by their product."""

    def power(counter: Counter) -> float:
        attack = (counter.attack + counter.defence) / 2 if counter.has_rockets else counter.attack
        return max(sqrt(attack * counter.defence), _TOKEN) if counter.bulk else 0

    return [power(counter) for counter in kit.counters]


def strength(state: State, side: Side, front: Front) -> float:
    """On the map or waiting to enter it."""
    kit, power, where = state.kit, powers(state.kit), state.where
    return sum([power[unit] for unit in kit.ground[side] if kit.front_of[where[unit]] is front])


def strength_in_all(state: State, side: Side, front: Front) -> float:
    """With the reserves, and those that are still to come."""
    kit, power = state.kit, powers(state.kit)
    later = (
        (unit, kit.counters[unit]) for unit in state.at(kit.to_come) + state.at(kit.reserves[front])
    )
    coming = sum([power[unit] for unit, c in later if c.side is side and c.front is front])
    return strength(state, side, front) + _LATECOMERS * coming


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
        return weights.headquarters * counter.is_headquarters

    return [power + value(c) for power, c in zip(powers(kit), kit.counters, strict=True)]


@lru_cache(maxsize=256)
def nearness(kit: Kit, goal: Place) -> dict[Place, float]:
    """How much what is in each hex bears on a goal. The canal halves it."""
    theatre, board = kit.theatre, kit.board
    return {
        hex_: (1 if theatre.bank.get(hex_) == theatre.bank.get(goal) else 0.5)
        / (1 + (board.distance(hex_, goal) / _NEAR) ** 2)
        for hex_ in board.within(goal, 4 * _NEAR)
    }


def shortfall(condition: victory.Condition, held: int, doubt: float = 0) -> float:
    """How many more hexes a condition needs. With `doubt`, hexes to spare still count a little."""
    short = 0.0
    for hexes, needed in condition:
        gap = needed - (held & hexes).bit_count()
        short += gap if needed == hexes.bit_count() else (gap + hypot(gap, doubt)) / 2
    return short


class Stakes:
    def __init__(self, state: State, side: Side, front: Front, weights: Weights) -> None:
        self.state, self.side, self.front, self.weights = state, side, front, weights
        self.turns = turns_left(state)
        self.worth = cache(self._worth)
        self._values = _values(state.kit, weights)

    @cached_property
    def _keenness(self) -> float:
        """The stronger side gains by an even exchange, and so does one that time is against."""
        state, front, weights, sides = (
            self.state,
            self.front,
            self.weights,
            (self.side, ENEMY[self.side]),
        )
        now, later = (
            truediv(*(measure(state, side, front) + _REMNANT for side in sides))
            for measure in (strength, strength_in_all)
        )
        return float(weights.aggression * now**weights.attrition * (now / later) ** weights.haste)

    def _worth(self, unit: Unit) -> float:
        state, kit = self.state, self.state.kit
        counter, worth = kit.counters[unit], self._values[unit]
        if not state.tracks[BROKEN[counter.army]]:
            frailty = kit.morale[Nation.ISRAEL] / kit.morale[counter.army]
            worth += self.weights.morale * kit.loss_points[unit] * sqrt(frailty)
        return worth if counter.side is self.side else worth * self._keenness

    def total(self, units: Iterable[Unit]) -> float:
        return sum(map(self.worth, units))

    @cached_property
    def held(self) -> int:
        return victory.held(self.state, self.side)

    @cached_property
    def prizes(self) -> dict[Place, float]:
        """3.1, 3.2: the difference that it makes to hold each objective."""
        theatre, held, now = self.state.kit.theatre, self.held, self._standing(self.held)
        prizes = {
            hex_: abs(self._standing(held ^ 1 << hex_) - now) * self._tenure(hex_)
            for hex_ in members(theatre.objective_bits & theatre.maps[self.front])
        }
        for hex_ in theatre.hermon if self.front is GOLAN else ():
            prizes[hex_] += self.weights.observation * min(self.turns, 1)
        if self.side is ISRAEL and victory.score(self.state).result.margin <= 0:
            prizes |= dict.fromkeys(theatre.damascus, 0)  # 3.0: it would bring on the cease-fire
        return {hex_: prize for hex_, prize in prizes.items() if prize}

    def _tenure(self, hex_: Place) -> float:
        """An objective that is far from the side's own ground would not be kept for long."""
        if self.held >> hex_ & 1:
            return 1
        shares, objectives = nearness(self.state.kit, hex_), self.state.kit.theatre.objectives
        around = [
            (shares[h] ** 2, self.held >> h & 1) for h in objectives if h in shares and h != hex_
        ]
        own = sum([share for share, is_held in around if is_held])
        depth = max(1 - 3 * own / (sum([share for share, _ in around]) or 1), 0)
        return 1 / (1 + self.weights.depth * depth**2 * self.turns)

    def _standing(self, held: int) -> float:
        enemy = self._prospects(ENEMY[self.side], ~held)
        return self._prospects(self.side, held) - self.weights.denial * enemy

    def _prospects(self, side: Side, held: int) -> float:
        weights = self.weights
        slack = _TOKEN / 2 + weights.patience * self.turns
        plain, decisive = (
            shortfall(condition, held, min(slack, 2))
            for condition in victory.conditions(self.state.kit, side, self.front)
        )
        near = 1 / (1 + min(plain, decisive) / slack) + weights.ambition / (1 + decisive / slack)
        point = weights.victory / (1 + weights.early_prize * self.turns)
        return point * near - weights.ground * min(plain, decisive)
