"""What an attack would gain, before its brigades have moved: exact odds, and who can retreat."""

from collections.abc import Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.yom_kippur import odds
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import WORST_ODDS
from october73.games.yom_kippur.marks import CROSSED, REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.planning.ground import Attackers
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.veteran.reply import fire_by_hex
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, chances


class _Target(NamedTuple):
    defence: int
    eliminated: float
    reduced: float
    driven_off: float
    trapped: float
    """What each result gains."""
    exits: frozenset[Place] | None
    """The hexes that must be closed to trap it, or None if it can fall back through friends."""


class _Attacker(NamedTuple):
    strength: int
    place: Place
    contacts: frozenset[Place]
    eliminated: float
    reduced: float
    repulsed: float
    """What each result costs."""
    has_crossed: bool


class Assaults:
    def __init__(
        self,
        state: State,
        side: Side,
        stakes: VeteranStakes,
        by_water: Mapping[Unit, Set[Place]],
        fire: Mapping[Place, int],
    ) -> None:
        """`fire` is that of the side's guns that could be brought within range of each hex."""
        self._state, self._side, self._stakes = state, side, stakes
        self._by_water, self._fire = by_water, fire
        self._scratch, self._enemy_fire = state.copy(), fire_by_hex(state, ENEMY[side])
        self._target, self._attacker = cache(self._study), cache(self._bring_up)

    def gain(self, target: Place, attackers: Attackers) -> float:
        """I.1.b: the other enemies that they touch must be attacked too, in the cheapest way."""
        main = [self._attacker(unit, place, target) for unit, place in attackers]
        closed = self._closed([each.place for each in main])
        targets, gain = [target], 0.0
        for owed in sorted(frozenset[Place]().union(*[each.contacts for each in main]) - {target}):
            able = [each for each in main if owed in each.contacts]
            if not able:  # the brigade that touches it has gone to a holding attack
                gain -= self._stakes.weights.worthwhile
                continue
            options: list[tuple[float, _Attacker | None, float]] = []
            if len(able) == len(main):
                options.append((self._combat([*targets, owed], main, closed), None, 0.0))
            if len(main) > 1:
                holder = min(able)
                held = min(self._combat([owed], [holder], closed), 0)
                rest = [each for each in main if each is not holder]
                options.append((self._combat(targets, rest, closed) + held, holder, held))
            _, detached, held = max(options, key=lambda option: option[0])
            main = [each for each in main if each is not detached]
            targets += [owed] * (detached is None)
            gain += held
        return gain + self._combat(targets, main, closed)

    def forced(self, unit: Unit, place: Place) -> float:
        """The cost of the attack that a brigade owes if it crosses into a hex alone."""
        state = self._state
        near = [h for h in state.kit.theatre.touching[place] if state.enemy_in(h, self._side)]
        if not near:
            return 0
        attacker = self._attacker(unit, place, near[0])
        return min(self._combat(near, [attacker], frozenset()), 0)

    def _closed(self, places: Sequence[Place]) -> frozenset[Place]:
        zone = self._state.kit.theatre.zone
        return frozenset(places).union(*[zone[place] for place in places])

    def _combat(
        self, hexes: Sequence[Place], attackers: Sequence[_Attacker], closed: frozenset[Place]
    ) -> float:
        weights, targets = self._stakes.weights, [self._target(hex_) for hex_ in hexes]
        strength = sum([each.strength for each in attackers])
        attack = strength + round(min(self._fire.get(hexes[0], 0) * weights.own_fire, strength))
        defence = sum([target.defence for target in targets])
        if attack * WORST_ODDS < defence:
            return -sum([each.reduced for each in attackers])
        is_landing = any(each.has_crossed for each in attackers)  # it draws every gun
        defence += round(self._enemy_fire[hexes[0]] * (1 if is_landing else weights.enemy_fire))
        may = chances(self._state.kit, self._side, attack, defence)
        gain = -weights.commitment * strength
        for target in targets:
            is_trapped = target.exits is not None and target.exits <= closed
            gain += may.eliminated * target.eliminated + may.reduced * target.reduced
            gain += may.retreated * (target.trapped if is_trapped else target.driven_off)
        for each in attackers:
            gain -= may.attackers_eliminated * each.eliminated
            gain -= may.attackers_reduced * each.reduced + may.attackers_retreated * each.repulsed
        return gain

    def _bring_up(self, unit: Unit, place: Place, target: Place) -> _Attacker:
        state, scratch, stakes = self._state, self._scratch, self._stakes
        crosses = place in self._by_water.get(unit, ())
        scratch.where[unit], scratch.marks[unit] = place, state.marks[unit] | CROSSED * crosses
        touching = state.kit.theatre.touching[place]
        worth, step = stakes.worth(state, unit, place), stakes.step_worth(state, unit, place)
        return _Attacker(
            odds.attack_term(scratch, unit, [target]).value,
            place,
            frozenset([hex_ for hex_ in touching if state.enemy_in(hex_, self._side)]),
            worth,
            worth if crosses else step,
            worth if crosses else stakes.prize(state, place) / 2,
            crosses,
        )

    def _study(self, hex_: Place) -> _Target:
        state, stakes, counters = self._state, self._stakes, self._state.kit.counters
        units, prize = state.land_units(hex_), stakes.prize(state, hex_)
        steps = {unit: stakes.step_worth(state, unit) for unit in units}
        forts = [unit for unit in units if counters[unit].kind is Kind.STRONGPOINT]
        fixed = sum([steps[unit] for unit in units if not counters[unit].is_brigade])
        trapped = sum(steps.values()) + prize * all(state.marks[u] & REDUCED for u in units)
        return _Target(
            recruit.defence(state, hex_),
            sum([stakes.worth(state, unit) for unit in units]) + prize,
            trapped + sum([stakes.worth(state, fort) - steps[fort] for fort in forts]),
            min(trapped, fixed + prize + self._dislodged(hex_, units)),
            trapped,
            self._exits(hex_, units),
        )

    def _dislodged(self, hex_: Place, units: Sequence[Unit]) -> float:
        """What the defenders lose by standing elsewhere, such as their place on the bank."""
        state, worth = self._state, self._stakes.worth
        near = state.kit.theatre.zone[hex_] or (hex_,)
        return sum(
            [
                max(worth(state, u) - sum([worth(state, u, h) for h in near]) / len(near), 0)
                for u in units
            ]
        )

    def _exits(self, hex_: Place, units: Sequence[Unit]) -> frozenset[Place] | None:
        state, side = self._state, self._side
        steps = state.retreat_steps(units[0])[0][hex_]
        exits = [there for there, _, _ in steps if there < state.kit.board.size]
        if any(state.crowd[there] and state.enemy_in(there, side) for there in exits):
            return None
        return frozenset(exits)
