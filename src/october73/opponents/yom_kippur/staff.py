"""A movement phase, tried out on a copy of the position before any order is given."""

from collections.abc import Callable, Iterable
from heapq import nlargest
from random import Random

from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.yom_kippur.marks import CROSSED
from october73.opponents.yom_kippur import attacks, stakes, weights
from october73.opponents.yom_kippur.outlook import Outlook, reach


class Staff:
    def __init__(
        self, outlook: Outlook, ready: Iterable[Unit], chance: Random, *, second_move: bool
    ) -> None:
        self.outlook, self.side, self.chance = outlook, outlook.side, chance
        self.state = state = outlook.state.copy()
        self.free: dict[Unit, set[Place]] = {}
        """Each brigade without orders, and where it could end its move if there is room."""
        self._by_water: dict[Unit, set[Place]] = {}
        self.orders: dict[Unit, Place] = {}
        """In the sequence in which they must be carried out."""
        self._line: set[Place] = set()
        west = state.kit.theatre.west
        for unit in ready:
            dry, self._by_water[unit] = reach(state, unit, second_move=second_move)
            hexes = dry | self._by_water[unit]
            if self.side is ISRAEL and state.where[unit] in west:  # once across, it stays across
                hexes &= west
            self.free[unit] = hexes - {state.kit.base(unit)}

    def open_to(self, unit: Unit, hexes: Iterable[Place]) -> list[Place]:
        """Those of the hexes in which the unit could end its move now."""
        wanted = self.free[unit].intersection(hexes)
        here = self.state.where[unit]
        return self.state.with_room(unit, sorted(wanted - {here})) + [here] * (here in wanted)

    def over_land(self, unit: Unit) -> set[Place]:
        return self.free[unit] - self._by_water[unit]

    def order(self, unit: Unit, hex_: Place) -> None:
        state, board = self.state, self.state.kit.board
        del self.free[unit]
        if hex_ != state.where[unit]:
            self.orders[unit] = hex_
            state.put(unit, hex_)
            state.marks[unit] |= CROSSED if hex_ in self._by_water[unit] else 0
        if state.kit.counters[unit].is_line_unit:
            self._line |= board.within(hex_, 2) - board.within(hex_, 1)

    def best_hex(
        self, unit: Unit, hexes: list[Place], appeal: Callable[[Place], float]
    ) -> tuple[float, Place]:
        """Weigh what draws a unit to each hex against the danger there."""
        state, outlook, line = self.state, self.outlook, self._line
        worth, strength, here = stakes.worth(state, unit), state.cf(unit), state.where[unit]
        by_water, crowd = self._by_water[unit], state.crowd
        merits = {
            hex_: appeal(hex_)
            + outlook.shelter(hex_)
            + weights.IN_LINE * (hex_ in line)
            + weights.STAYING_PUT * (hex_ == here)
            + weights.WHIM * self.chance.random()
            for hex_ in hexes
        }

        def at_a_glance(hex_: Place) -> float:
            partners = crowd[hex_] - (hex_ == here)
            opposed = hex_ in by_water and state.in_enemy_zoc(hex_, self.side)
            return merits[hex_] - worth * (outlook.risk(hex_, strength * (1 + partners)) + opposed)

        shortlist = nlargest(weights.SHORTLIST, hexes, key=at_a_glance)
        return max((merits[hex_] - self.danger(unit, hex_), hex_) for hex_ in shortlist)

    def danger(self, unit: Unit, hex_: Place) -> float:
        """What the side can expect to lose by the unit's being in a hex, less what it protects."""
        state, outlook, here = self.state, self.outlook, self.state.where[unit]
        loss = 0.0
        if hex_ in self._by_water[unit]:
            loss -= min(attacks.forced_gain(state, unit, hex_, CROSSED), 0)
        if hex_ in outlook.threat:
            state.put(unit, state.kit.reserve[self.side])
            loss -= outlook.peril(state, hex_)
            state.put(unit, hex_)
            loss += outlook.peril(state, hex_)
            state.put(unit, here)
        return loss
