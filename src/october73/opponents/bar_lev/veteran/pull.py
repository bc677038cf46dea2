"""What draws a unit to each spot: its goal, the far bank and, for a gun, targets in range."""

from collections.abc import Sequence
from functools import cached_property

from october73.engine.flood import bits
from october73.engine.terms import ARAB, ENEMY, Unit
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.marks import ON_BRIDGE
from october73.opponents.bar_lev.veteran import campaign, staff
from october73.opponents.bar_lev.veteran.campaign import Errand
from october73.opponents.bar_lev.veteran.stakes import Stakes

_STAND_OFF = 2
"""A gun comes no nearer than this to the enemy, since it may not enter a zone of control (7.8)."""


class Pull:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._weights = stakes, stakes.weights
        self._state, self._kit = stakes.state, stakes.state.kit

    def on(
        self, unit: Unit, spots: Sequence[Spot], errand: Errand, *, swims: bool
    ) -> dict[Spot, float]:
        """The first spot is where it stands."""
        counter, weights, worth = self._kit.counters[unit], self._weights, self._stakes.worth(unit)
        if counter.is_headquarters:
            return staff.command_posts(self._stakes, unit, spots)
        distance = campaign.field(self._state, unit, errand.goal, swims=swims)
        rate = (weights.march * worth + weights.pull * errand.stake) / counter.move
        worst = distance[spots[0]] + counter.move
        if counter.is_artillery:
            sites, place = self._sites(unit), self._kit.ways.place
            least = max(counter.range - 1, _STAND_OFF)
            return {
                spot: worth * weights.in_range * (sites >> place[spot] & 1)
                - rate / 2 * max(min(distance[spot], worst), least)
                for spot in spots
            }
        values = {spot: -rate * (d if (d := distance[spot]) < worst else worst) for spot in spots}
        for spot, share in self._at_the_canal(spots, self._kit.ways.bank(errand.goal)).items():
            values[spot] += share * worth
        return values

    def _at_the_canal(self, spots: Sequence[Spot], goal_bank: int) -> dict[Spot, float]:
        """9.1, 20.0: a unit that stops on a bridge will walk off uncounted, but out of command."""
        ways, weights = self._kit.ways, self._weights
        on_bridge = [s for s in ways.berth.keys() & spots if ways.berth[s] & ON_BRIDGE]
        loses_control = self._stakes.side is ARAB and self._state.turn > 1
        waiting = -weights.uncommanded / 2 * loses_control
        if not goal_bank or goal_bank == ways.bank(spots[0]) or spots[0] in on_bridge:
            return dict.fromkeys(on_bridge, waiting)
        across = {spot: weights.crossing for spot in spots if ways.bank(spot) == goal_bank}
        return across | dict.fromkeys(on_bridge, waiting + weights.crossing / 2)

    def _sites(self, gun: Unit) -> int:
        """The set of the hexes that bear on the front line or, with no range, guard field guns."""
        kit = self._kit
        reach = kit.counters[gun].range * kit.range_multiplier[self._stakes.front]
        if not reach:
            return bits(self._state.where[other] for other in kit.guns[self._stakes.side])
        return kit.theatre.adjacency.flood(self._front_line, limit=max(reach - 1, _STAND_OFF))

    @cached_property
    def _front_line(self) -> int:
        """The enemy's stacks that are nearest to the side's own."""
        side, front = self._stakes.side, self._stakes.front
        own, enemy = (bits(self._state.occupied(each, front)) for each in (side, ENEMY[side]))
        for limit in (_STAND_OFF, 2 * _STAND_OFF):
            if near := enemy & self._kit.theatre.adjacency.flood(own, limit=limit):
                return near
        return enemy
