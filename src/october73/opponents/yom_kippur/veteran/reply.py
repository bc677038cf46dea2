"""The enemy's next turn: where it can strike, how hard, and what that is likely to cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.yom_kippur import artillery, odds
from october73.games.yom_kippur.marks import REDUCED, SHOCKED
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur.outlook import reach
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, chances

_RATIOS = (1, 2, 3, 4, 5, 6, 7, 9, 12)
"""The odds at which the enemy might attack."""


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

    def loss(self, hex_: Place, units: Sequence[Unit], flanks: int, prize: float) -> float:
        """What the enemy can gain from these defenders, beyond the price of the attack."""
        state, stakes, weights = self._state, self._stakes, self._stakes.weights
        sides = max(len(state.kit.theatre.zone[hex_]) - flanks, 1)
        if not (threat := min(self.threat.get(hex_, 0), sides * self._hexful)):
            return 0
        factors = [state.cf(unit) for unit in units]
        defence = sum(factors) + sum([n for _, n in odds.defence_bonuses(state.kit, hex_, factors)])
        defence = max(defence + round(self._fire[hex_] * weights.own_fire), 1)
        whole = sum([stakes.worth(state, unit, hex_) for unit in units]) + prize
        step = sum([stakes.step_worth(state, unit, hex_) for unit in units])
        step += prize * all(state.marks[unit] & REDUCED for unit in units)
        driven_off = self._driven_off(units, flanks, threat, step, prize)
        most = 0.0
        for ratio in _RATIOS:
            attack = ratio * defence
            may = chances(state.kit, ENEMY[self._side], ratio, 1)
            gain = may.eliminated * whole + may.reduced * step + may.retreated * driven_off
            setback = may.attackers_eliminated + may.attackers_reduced / 2
            gain -= attack * (setback * self._stake_per_point + weights.enemy_commitment)
            # The threat is an estimate, so odds that it almost reaches count in part.
            most += max(gain - most, 0) * max(min(1 + (threat - attack) / defence, 1), 0)
            if attack >= threat:
                break
        return most

    def _driven_off(
        self, units: Iterable[Unit], flanks: int, threat: float, step: float, prize: float
    ) -> float:
        counters, weights = self._state.kit.counters, self._stakes.weights
        if not any(counters[unit].is_brigade for unit in units):
            return step
        blocking = weights.cut_off * min(threat / self._hexful, 1) / (1 + 2 * flanks)
        blocked = blocking / (1 + blocking)
        return blocked * step + (1 - blocked) * min(step, prize + weights.ground)


def fire_by_hex(state: State, side: Side) -> Counter[Place]:
    found = Counter[Place]()
    for gun in state.on_map(state.kit.guns[side]):
        found.update(dict.fromkeys(artillery.field_of_fire(state, gun), artillery.fire(state, gun)))
    return found
