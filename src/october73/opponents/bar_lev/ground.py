"""How good it is for a unit to end its move in a spot."""

from october73.engine.terms import ARAB, ENEMY, Place, Side, Unit
from october73.games.bar_lev import factors, supply
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.direct_fire import can_fire, has_first_fire
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.proposals.worth import worth
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.aims import is_landing
from october73.opponents.travel import Field

_PER_POINT = 0.5
"""A movement point nearer the goal, on the scale of `worth`."""
_CAPTURE, _GUARD = 5.0, 2.0
_ON_BRIDGE, _UNCOMMANDED, _UNSUPPLIED, _EXPOSED_GUN = 3.0, 0.8, 1.5, 6.0


class Ground:
    def __init__(self, state: State, side: Side, front: Front) -> None:
        self.state, self.side, theatre = state, side, state.kit.theatre
        enemy = ENEMY[side]
        self._stacks = {hex_: state.troops(hex_, enemy) for hex_ in state.occupied(enemy, front)}
        self._fire = {
            hex_: sum(factors.attack(state, unit) for unit in units if can_fire(state, unit))
            for hex_, units in self._stacks.items()
        }
        self._yield = {
            hex_: (worth(state, units), sum(factors.defence(state, unit) for unit in units))
            for hex_, units in self._stacks.items()
        }
        armed = sum(1 << hex_ for hex_, fire in self._fire.items() if fire)
        self._near_enemy = theatre.adjacency.flood(armed, limit=2)
        self._commanded = supply.commanded_hexes(state) if side is ARAB else -1
        self._supplied = supply.supplied_hexes(state, side)

    def score(self, unit: Unit, spot: Spot, field: Field, stand_off: float = 0) -> float:
        state, kit = self.state, self.state.kit
        hex_, counter = kit.ways.place[spot], kit.counters[unit]
        score = -_PER_POINT * abs(field[spot] - stand_off)
        score -= _ON_BRIDGE * bool(kit.ways.berth.get(spot, 0) & m.ON_BRIDGE)
        score -= _UNCOMMANDED * (not self._commanded >> hex_ & 1)
        if counter.is_artillery:
            return score - _EXPOSED_GUN * (self._near_enemy >> hex_ & 1)
        score += _CAPTURE * is_landing(state, self.side, hex_)
        friends = [other for other in state.troops(hex_, self.side) if other != unit]
        if hex_ in kit.theatre.objectives and not friends:
            is_threatened = self._near_enemy >> hex_ & 1
            score += _CAPTURE if state.holder(hex_) is not self.side else _GUARD * is_threatened
        if state.hazard[self.side][hex_]:
            return score + self._exchange(unit, hex_, friends)
        return score - _UNSUPPLIED * (hex_ in kit.theatre.land and not self._supplied >> hex_ & 1)

    def _exchange(self, unit: Unit, hex_: Place, friends: list[Unit]) -> float:
        """What it may destroy from there, less what it risks. Each column adds a sixth."""
        state, side, theatre = self.state, self.side, self.state.kit.theatre
        attack, gain, fire = factors.attack(state, unit), 0.0, 0.0
        for there in theatre.board.neighbours[hex_]:
            if there in self._stacks:
                value, defence = self._yield[there]
                if there in theatre.zone[side][hex_]:
                    gain = max(gain, value * min(1.5 * attack / defence, 5) / 6)
                rivals = sum(
                    n != hex_ and state.occupant(n) is side for n in theatre.board.neighbours[there]
                )
                edge = 1.3 if has_first_fire(theatre, ENEMY[side], there, hex_) else 1
                fire += edge * self._fire[there] / (1 + rivals)
        cover = max(terrain.defence_multiplier for terrain in theatre.cover[side][hex_].terrains)
        defence = cover * sum(factors.bare_defence(state, each) for each in (unit, *friends))
        return gain - worth(state, [unit]) * min(1.5 * fire / defence, 6) / 6
