"""The enemy on one front: the fire that it has now, and what it could bring to bear next turn."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from october73.engine.flood import bits
from october73.engine.paths import SIXTHS, search
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place
from october73.games.bar_lev import artillery, factors, losses, odds
from october73.games.bar_lev.direct_fire import can_fire, has_first_fire
from october73.games.bar_lev.going import Going, Spot
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import GOLAN, SUEZ, army
from october73.games.bar_lev.routes import spot_of
from october73.opponents.bar_lev.veteran.stakes import Stakes

_BATTERY = 3
"""So many guns in range are as many as a stack need fear."""


class Enemy(NamedTuple):
    """A stack, in this phase of fire."""

    fire: tuple[int, int]
    """At other units, and at tanks."""
    groups: Sequence[tuple[int, float]]
    """The defence and worth of its softest unit, of the two softest, and so on."""
    has_tanks: bool
    is_shaken: bool


class Outlook(NamedTuple):
    """What a stack would face in a hex."""

    fire: tuple[int, int]
    is_shaken: bool
    """19.0: whether broken morale spoils all of that fire."""
    threat: float
    """The strength that could attack it in the enemy's turn."""
    access: float
    """The same, leaving out what would first have to break through, unless time is short."""
    sides: int
    first_fire: float
    """The share of those sides on which it would have first fire."""
    shelling: float


class _Column(NamedTuple):
    """Enemies that move alike, and the sets of the hexes that they could attack."""

    strength: float
    unopposed: int
    opposed: int


@lru_cache(maxsize=4096)
def _reach(kit: Kit, going: Going, start: Spot, budget: int, bridges: frozenset[Place]) -> int:
    steps, place = kit.ways.steps(going, bridges, set(), {}), kit.ways.place
    found = search(steps, start, budget, bytes(len(steps)), zoc_halts=False)
    return bits([place[spot] for spot in found])


class Reply:
    def __init__(self, stakes: Stakes, *, is_defending: bool) -> None:
        self._stakes, self._state, self._side = stakes, stakes.state, stakes.side
        state, side, kit = stakes.state, stakes.side, stakes.state.kit
        self._rockets = (side is ISRAEL) != is_defending
        self.stacks = {h: self._stack(h) for h in state.occupied(ENEMY[side], stakes.front)}
        units = [u for u in kit.ground[ENEMY[side]] if kit.front_of[state.where[u]] is stakes.front]
        self.fighters = [u for u in units if kit.counters[u].bulk and kit.counters[u].attack]
        attack = sum([factors.attack(state, unit) for unit in self.fighters]) or 1
        self.toughness = sum([factors.bare_defence(state, u) for u in self.fighters]) / attack
        self.cost = stakes.total(self.fighters) / attack
        """The defence, and the worth, that come with each point of the enemy's attack."""
        bulk = sum([kit.counters[unit].bulk for unit in self.fighters]) or 1
        self.hexful = attack / bulk * kit.stacking_limit[stakes.front]
        self._columns = self._approach()
        airfields = kit.airfields[army(ENEMY[side], stakes.front)]
        wings = (kit.wing_of[unit] for unit in state.at(airfields) if unit in kit.wing_of)
        self._bombing = stakes.weights.bombing * sum(w.type.strike_points for w in wings) / SIXTHS
        self.airborne = self._airborne()
        """43.0: the strength that a helicopter could put on an objective."""
        guns = state.on_front(kit.guns[ENEMY[side]], stakes.front)
        self._guns = [artillery.covered(state, gun) for gun in guns]
        posts = kit.theatre.hermon if stakes.front is GOLAN else ()
        self._is_overlooked = any(state.holder(post) is not side for post in posts)
        self.outlook = cache(self._outlook)

    def _stack(self, hex_: Place) -> Enemy:
        state, counters, worth = self._state, self._state.kit.counters, self._stakes.worth
        units = state.troops(hex_, ENEMY[self._side])
        firers = [unit for unit in units if can_fire(state, unit)]
        plain, armed = (
            sum([odds.strength(state, unit, rockets=rockets) for unit in firers])
            for rockets in (False, self._rockets)
        )
        guns = [unit for unit in units if counters[unit].is_artillery]
        guns *= any(counters[unit].bulk for unit in units)  # 13.0: they will be screened
        defences = {unit: factors.defence(state, unit) for unit in units if unit not in guns}
        groups = [(0, 0.0)]
        for unit in sorted(defences, key=lambda unit: defences[unit] / worth(unit)):
            groups.append((groups[-1][0] + defences[unit], groups[-1][1] + worth(unit)))
        prize = self._stakes.weights.opening * self._stakes.prizes.get(hex_, 0)
        groups[-1] = groups[-1][0], groups[-1][1] + self._stakes.total(guns) + prize
        has_tanks = any(counters[unit].is_tank for unit in units)
        is_shaken = any(losses.is_shaken(state, unit) for unit in firers)
        return Enemy((plain, armed), groups[1:], has_tanks, is_shaken)

    def _airborne(self) -> float:
        state, kit, enemy = self._state, self._state.kit, ENEMY[self._side]
        base = kit.helicopter_base(enemy, self._stakes.front)
        if not any(state.where[unit] == base for unit in kit.helicopters[enemy]):
            return 0
        troops = set(kit.cargo[enemy]).intersection(self.fighters)
        return max([factors.attack(state, unit) for unit in troops], default=0)

    def _approach(self) -> list[_Column]:
        state, kit, theatre = self._state, self._state.kit, self._state.kit.theatre
        own = zones = 0
        for hex_ in state.occupied(self._side, self._stakes.front):
            own |= 1 << hex_
            zones |= theatre.zone_bits[self._side][hex_] * state.presence[hex_].has_zone
        strengths: dict[tuple[Going, Spot, int], int] = {}
        for unit in self.fighters:
            key = kit.goings[unit], spot_of(state, unit), factors.allowance(state, unit)
            strengths[key] = strengths.get(key, 0) + factors.attack(state, unit)
        bridges = state.bridges if self._stakes.front is SUEZ else frozenset()
        barred, lines, columns = own | zones | bits(theatre.canal), theatre.supply_lines, []
        for (going, spot, budget), strength in strengths.items():
            reach, place = _reach(kit, going, spot, budget, bridges), kit.ways.place[spot]
            entries = theatre.entries[going.side, self._stakes.front]
            start = 1 << place if place < kit.board.size else bits(entries) & reach & ~own
            free = lines.flood(start, (~reach | barred) & ~start)
            opposed = theatre.adjacency.beside(free | lines.beside(free) & reach & ~own)
            unopposed = theatre.adjacency.beside(reach)
            # It can attack only one of the stacks within its reach.
            share = 1 / sqrt(max((opposed & own).bit_count(), 1))
            columns.append(_Column(strength * share, unopposed, opposed))
        return columns

    def _outlook(self, hex_: Place) -> Outlook:
        side, theatre, weights = self._side, self._state.kit.theatre, self._stakes.weights
        around, bit = theatre.zone[ENEMY[side]][hex_], 1 << hex_
        plain = armed = 0
        is_seen, is_shaken = self._is_overlooked, True
        for near in around:
            if near in self.stacks:
                fire, _, _, shaken = self.stacks[near]
                is_shaken = is_shaken and (shaken or not fire[0])
                plain, armed, is_seen = plain + fire[0], armed + fire[1], True
        clear = blocked = 0.0
        for strength, unopposed, opposed in self._columns:
            if opposed & bit:
                clear += strength
            elif unopposed & bit:
                blocked += strength
        blocked *= weights.porosity / (1 + weights.porosity)
        threat, access = (
            weights.concentration * (clear + blocked),
            clear + blocked / (1 + self._stakes.turns),
        )
        guns = min(sum([1 for covered in self._guns if covered & bit]), _BATTERY) if is_seen else 0
        sides, first = _ground(self._state.kit, side is ISRAEL, hex_)
        shelling = weights.shelling * guns / _BATTERY + self._bombing
        shelling /= 1 + theatre.cover[side][hex_].against_shells.die_modifier
        return Outlook((plain, armed), is_shaken, threat, access, sides, first, shelling)


@lru_cache(maxsize=8192)
def _ground(kit: Kit, is_israel: bool, hex_: Place) -> tuple[int, float]:
    """How many sides a hex can be attacked from, and the balance of first fire across them."""
    theatre, side = kit.theatre, ISRAEL if is_israel else ARAB
    around = [near for near in theatre.zone[ENEMY[side]][hex_] if near in theatre.land]
    first = sum(
        has_first_fire(theatre, side, hex_, near) - has_first_fire(theatre, ENEMY[side], near, hex_)
        for near in around
    )
    return len(around), first / max(len(around), 1)
