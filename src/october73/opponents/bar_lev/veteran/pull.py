"""What draws a unit to each spot: its goal, the far bank and, for a gun, targets in range."""

from collections.abc import Iterable, Sequence
from functools import cache

from october73.engine.flood import bits
from october73.engine.terms import ARAB, ENEMY, Side, Unit
from october73.games.bar_lev.counters import AIR_DEFENCE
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
        self._line = cache(self._front_line)

    def on(
        self, unit: Unit, spots: Sequence[Spot], errand: Errand, *, swims: bool
    ) -> dict[Spot, float]:
        """The first spot is where it stands."""
        counter, weights, worth = self._kit.counters[unit], self._weights, self._stakes.worth(unit)
        if counter.is_headquarters:
            return staff.command_posts(self._stakes, unit, spots)
        distance = campaign.field(self._state, unit, errand.goal, swims=swims)
        worst = distance[spots[0]] + counter.move
        to_go = {spot: d if (d := distance[spot]) < worst else worst for spot in spots}
        if counter.is_artillery and errand.goal < self._kit.board.size:
            return self._on_a_gun(unit, to_go)
        rate = (weights.march * worth + weights.pull * errand.stake) / counter.move
        near = weights.leeway  # so close, the ground and the enemy should choose the hex
        values = {s: -rate * (d if d > near else (d + 3 * near) / 4) for s, d in to_go.items()}
        for spot, share in self._at_the_canal(spots, self._kit.ways.bank(errand.goal)).items():
            values[spot] += share * worth
        return values

    def _on_a_gun(self, gun: Unit, to_go: dict[Spot, float]) -> dict[Spot, float]:
        kit, counter, sites = self._kit, self._kit.counters[gun], self._sites(gun)
        use = self._weights.in_range * self._stakes.worth(gun)
        least = max(counter.range * kit.range_multiplier[self._stakes.front], _STAND_OFF)
        values = {
            spot: use * ((sites >> kit.ways.place[spot] & 1) - max(d, least) / counter.move / 2)
            for spot, d in to_go.items()
        }
        return values | {spot: values[spot] - 2 * use for spot in self._on_bridges(to_go)}

    def _at_the_canal(self, spots: Sequence[Spot], goal_bank: int) -> dict[Spot, float]:
        """9.1, 20.0: a unit that stops on a bridge will walk off uncounted, but out of command."""
        ways, weights = self._kit.ways, self._weights
        on_bridge = self._on_bridges(spots)
        loses_control = self._stakes.side is ARAB and self._state.turn > 1
        waiting = -weights.uncommanded / 2 * loses_control
        if not goal_bank or goal_bank == ways.bank(spots[0]) or spots[0] in on_bridge:
            return dict.fromkeys(on_bridge, 2 * waiting - weights.crossing)
        across = {spot: weights.crossing for spot in spots if ways.bank(spot) == goal_bank}
        return across | dict.fromkeys(on_bridge, waiting + weights.crossing / 2)

    def _on_bridges(self, spots: Iterable[Spot]) -> list[Spot]:
        berth = self._kit.ways.berth
        return [spot for spot in berth.keys() & spots if berth[spot] & ON_BRIDGE]

    def _sites(self, gun: Unit) -> int:
        """The set of the hexes that bear on the enemy's line, or that shield the side's own."""
        kit, side = self._kit, self._stakes.side
        reach = kit.counters[gun].range * kit.range_multiplier[self._stakes.front]
        if not reach:
            return bits(self._state.where[other] for other in kit.guns[side])
        facing = side if kit.counters[gun].kind in AIR_DEFENCE else ENEMY[side]
        return kit.theatre.adjacency.flood(self._line(facing), limit=max(reach - 1, _STAND_OFF))

    def _front_line(self, side: Side) -> int:
        """A side's stacks that are nearest to the other's."""
        front = self._stakes.front
        own, enemy = (bits(self._state.occupied(each, front)) for each in (side, ENEMY[side]))
        for limit in (_STAND_OFF, 2 * _STAND_OFF):
            if near := own & self._kit.theatre.adjacency.flood(enemy, limit=limit):
                return near
        return own
