"""The enemy's next turn: where it can strike, how hard, and what that is likely to cost."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.yom_kippur import artillery, odds
from october73.games.yom_kippur.marks import REDUCED, SHOCKED
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur.outlook import reach
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, chances

_RATIOS = (1, 2, 3, 4, 5, 6, 7, 9, 12)
"""The odds at which the enemy might attack."""


class _Defenders(NamedTuple):
    defence: int
    worth: float
    step_worth: float
    are_reduced: bool
    can_retreat: bool


class Reply:
    """The enemy pays a price for each point of strength, and attacks where the gain is greater.

    So a weak stack draws an attack however little reaches it, and a large force in reach of many
    stacks is not feared by each as though it would bear the whole blow.
    """

    def __init__(self, state: State, side: Side, stakes: VeteranStakes) -> None:
        self._state, self._side, self._stakes, kit = state, side, stakes, state.kit
        self.enemies = [
            unit
            for unit in state.on_map(state.in_front(kit.brigades[ENEMY[side]]))
            if kit.counters[unit].is_line_unit and stakes.turns[ENEMY[side]]
        ]
        strengths = sorted(map(state.cf, self.enemies), reverse=True)[: len(self.enemies) // 2 + 1]
        self._hexful = kit.values.stacking_limit * sum(strengths) / max(len(strengths), 1)
        """The strength that attacks from one hex."""
        worths = sum(stakes.worth(state, unit) for unit in self.enemies)
        self._stake_per_point = worths / max(sum(map(state.cf, self.enemies)), 1)
        firsts: dict[object, Unit] = {}
        self._alike = {
            unit: firsts.setdefault(
                (c.kind, c.nation, c.mf, state.cf(unit), state.marks[unit]), unit
            )
            for unit, c in ((unit, kit.counters[unit]) for unit in kit.units[side])
        } | {gun: gun for gun in kit.guns[side]}
        """Most units have a twin, whose losses need not be worked out again."""
        self._defenders: dict[tuple[int, ...], _Defenders] = {}
        self._losses: dict[tuple[Place, _Defenders, int, float], float] = {}

    @cached_property
    def _unopposed(self) -> State:
        """The position without the side's brigades, which are about to move."""
        state = self._state.copy()
        for unit in state.on_map(state.in_front(state.kit.brigades[self._side])):
            state.put(unit, state.kit.to_come)
        return state

    def _moves(self, state: State) -> dict[Unit, set[Place]]:
        return {
            unit: {state.where[unit]}
            if state.marks[unit] & SHOCKED
            else reach(state, unit, second_move=False)[0]
            for unit in self.enemies
        }

    @cached_property
    def open_moves(self) -> dict[Unit, set[Place]]:
        """Where each enemy could go, if none of the side's brigades were in its way."""
        return self._moves(self._unopposed)

    def _within_reach(self, moves: dict[Unit, set[Place]]) -> Counter[Place]:
        touching, found = self._state.kit.theatre.touching, Counter[Place]()
        for unit, hexes in moves.items():
            strength = self._state.cf(unit)
            for hex_ in set[Place]().union(*[touching[hex_] for hex_ in hexes]):
                found[hex_] += strength
        return found

    @cached_property
    def threat(self) -> dict[Place, float]:
        """The strength that could attack each hex."""
        weights, now = self._stakes.weights, self._within_reach(self._moves(self._state))
        leak = weights.porosity / (1 + weights.porosity)
        return {
            hex_: weights.concentration * (now[hex_] + leak * max(most - now[hex_], 0))
            for hex_, most in self._within_reach(self.open_moves).items()
        }

    @cached_property
    def _fire(self) -> Counter[Place]:
        return fire_by_hex(self._state, self._side)

    @cached_property
    def _attacks(self) -> list[tuple[int, float, float, float, float]]:
        """For each ratio: the chances of the defender's three fates, and the price of a point."""
        found, commitment = [], self._stakes.weights.enemy_commitment
        for ratio in _RATIOS:
            may = chances(self._state.kit, ENEMY[self._side], ratio, 1)
            setback = (may.attackers_eliminated + may.attackers_reduced / 2) * self._stake_per_point
            found.append((ratio, *may[:3], setback + commitment))
        return found

    def loss(self, hex_: Place, units: Sequence[Unit], flanks: int, prize: float) -> float:
        """What the enemy can gain from these defenders, beyond the price of the attack."""
        if hex_ not in self.threat:
            return 0
        key = hex_, *[self._alike[unit] for unit in units]
        if (defenders := self._defenders.get(key)) is None:
            defenders = self._defenders[key] = self._muster(hex_, units)
        if (loss := self._losses.get(case := (hex_, defenders, flanks, prize))) is None:
            loss = self._losses[case] = self._loss(*case)
        return loss

    def _muster(self, hex_: Place, units: Sequence[Unit]) -> _Defenders:
        state, stakes = self._state, self._stakes
        factors = [state.cf(unit) for unit in units]
        defence = sum(factors) + sum([n for _, n in odds.defence_bonuses(state.kit, hex_, factors)])
        # L: a battery that is attacked cannot fire.
        guns = [u for u in units if u in state.kit.guns[self._side] and state.on_map([u])]
        silent = [
            artillery.fire(state, u) for u in guns if hex_ in artillery.field_of_fire(state, u)
        ]
        fire = self._fire.get(hex_, 0) - sum(silent)
        return _Defenders(
            max(defence + round(fire * stakes.weights.own_fire), 1),
            sum([stakes.worth(state, unit, hex_) for unit in units]),
            sum([stakes.step_worth(state, unit, hex_) for unit in units]),
            all(state.marks[unit] & REDUCED for unit in units),
            any(state.kit.counters[unit].is_brigade for unit in units),
        )

    def _loss(self, hex_: Place, defenders: _Defenders, flanks: int, prize: float) -> float:
        weights, (defence, whole, step, are_reduced, can_retreat) = self._stakes.weights, defenders
        sides = max(len(self._state.kit.theatre.zone[hex_]) - flanks, 1)
        threat = min(self.threat[hex_], sides * self._hexful)
        whole, step = whole + prize, step + prize * are_reduced
        blocking = weights.cut_off * min(threat / self._hexful, 1) / (1 + 2 * flanks)
        free = can_retreat / (1 + blocking)
        driven_off = (1 - free) * step + free * min(step, prize + weights.ground)
        most, best_ratio = 0.0, threat / defence
        for ratio, eliminated, reduced, retreated, price in self._attacks:
            if ratio >= best_ratio + 1:
                break
            gain = eliminated * whole + reduced * step + retreated * driven_off
            if (more := gain - price * ratio * defence - most) > 0:
                # The threat is an estimate, so odds that it almost reaches count in part.
                most += more if ratio <= best_ratio else more * (best_ratio + 1 - ratio)
        return most


def fire_by_hex(state: State, side: Side) -> Counter[Place]:
    found = Counter[Place]()
    for gun in state.on_map(state.kit.guns[side]):
        found.update(dict.fromkeys(artillery.field_of_fire(state, gun), artillery.fire(state, gun)))
    return found
