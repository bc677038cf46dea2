"""6.2: the roads that Israel's units draw their supply along, or would if they were open."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.shock_troop.state import State
from october73.games.shock_troop.theatre import MAP, Theatre
from october73.opponents.shock_troop.veteran.stakes import strength

_BLOCK = 20
"""A blocked hex counts as this many, so that a unit uses an open road if it has one."""


@lru_cache(maxsize=16)
def _roads(theatre: Theatre) -> dict[Place, list[Place]]:
    onward = defaultdict[Place, list[Place]](list)
    for start, end in sorted(theatre.atlas.roads):
        onward[start].append(end)
    return dict(onward)


def once_entered(state: State, side: Side, supplied: int) -> int:
    """5.0.B: a unit that enters an enemy zone opens that hex to supply."""
    return supplied | state.kit.theatre.near(supplied, 1) & state.enemy_zone(side)


class Lifelines:
    def __init__(self, state: State) -> None:
        kit, roads = state.kit, _roads(state.kit.theatre)
        self.blocked = state.barred(ISRAEL) | state.enemy_zone(ISRAEL) & ~state.held(ISRAEL)
        self._back: dict[Place, Place] = {}
        self._kit = kit
        self._costs = self._lay(roads, [h for h in kit.board.edge(MAP, "west") if h in roads])
        self.traffic = defaultdict[Place, float](float)
        """For each road hex, the strength that depends on it."""
        for hex_, stack in state.stacks.items():
            if state.held(ISRAEL) >> hex_ & 1:
                self.feed(hex_, strength(state, stack))

    def _lay(self, roads: dict[Place, list[Place]], sources: list[Place]) -> dict[Place, int]:
        costs, queue = dict[Place, int](), [(0, hex_, hex_) for hex_ in sorted(sources)]
        while queue:
            cost, hex_, before = heappop(queue)
            if hex_ not in costs:
                costs[hex_], self._back[hex_] = cost, before
                for onward in roads[hex_]:
                    toll = _BLOCK if self.blocked >> onward & 1 else 1
                    heappush(queue, (cost + toll, onward, hex_))
        return costs

    def feed(self, hex_: Place, load: float) -> None:
        """Count some strength that is in a hex, or is to be."""
        board, costs = self._kit.board, self._costs
        near = board.within(hex_, 2 * self._kit.values.israeli_supply_path) & costs.keys()
        if not near:
            return
        route = [min((costs[h] + _BLOCK * board.distance(h, hex_) / 2, h) for h in near)[1]]
        while self._back[route[-1]] != route[-1]:
            route.append(self._back[route[-1]])
        for each in route:
            self.traffic[each] += load

    def choked_by(self, around: frozenset[Place]) -> float:
        """The strength whose supply is stopped in these hexes."""
        hexes = around & self.traffic.keys()
        return max((self.traffic[hex_] for hex_ in hexes if self.blocked >> hex_ & 1), default=0)


def cut_off_by(state: State, blocked: int, hex_: Place) -> float:
    """The Israeli strength that would be in supply but for the garrison of a hex."""
    theatre = state.kit.theatre
    relieved = theatre.supplied(ISRAEL, blocked & ~theatre.near(1 << hex_, 1))
    hexes = state.held(ISRAEL) & relieved & ~theatre.supplied(ISRAEL, blocked)
    return strength(state, [unit for each in members(hexes) for unit in state.troops(each)])


def bottlenecks(state: State, roads: int) -> Iterator[tuple[float, int]]:
    """For each body of Israelis, its strength, and the hexes of road that it cannot do without.

    Only garrisons are taken to block other roads, since raiders come and go.
    """
    kit, theatre, features = state.kit, state.kit.theatre, state.features
    garrisons = state.held(ARAB) & (features.forts | features.emplacements | kit.objective_hexes)
    israel = state.held(ISRAEL)
    blocked = features.emplacements | theatre.near(garrisons, 1) & ~israel
    fed = theatre.supplied(ISRAEL, blocked) & israel
    loads = {hex_: strength(state, state.troops(hex_)) for hex_ in members(fed)}
    cuts = {
        hex_: fed & ~theatre.supplied(ISRAEL, blocked | 1 << hex_)
        for hex_ in members(roads & ~theatre.near(israel, 1))
    }

    def load(hexes: int) -> float:
        return sum([loads[hex_] for hex_ in members(hexes)])

    while body := max((cut & fed for cut in cuts.values()), key=load, default=0):
        yield load(body), bits(h for h, cut in cuts.items() if load(cut & body) > load(body) / 2)
        fed &= ~body
