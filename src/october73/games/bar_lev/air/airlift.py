"""43.1 to 43.3: what helicopters can carry, and how far. An int here is a set of hexes."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from october73.engine.flood import bits
from october73.engine.paths import SIXTHS
from october73.engine.terms import Place, Side
from october73.games.bar_lev.nations import SUEZ, Front
from october73.games.bar_lev.theatre import Theatre
from october73.games.bar_lev.values import Values


class Airspace:
    def __init__(self, theatre: Theatre, values: Values) -> None:
        self._theatre, self._values = theatre, values
        self.closed = bits(theatre.neutral)
        self._flight = theatre.adjacency
        by_road = (hex_ for hex_, banks in theatre.road_banks.items() if banks)
        self.landable = bits(theatre.land) | bits(by_road)
        self._rings_from_edge = cache(self._from_edge)
        self.reach = cache(self._reach)

    def _entries(self, side: Side, front: Front) -> int:
        return bits(self._theatre.entries[side, front])

    def hexes(self, front: Front, *, picks_up: bool) -> int:
        """How many hexes a helicopter may enter, once it has paid to load and to land."""
        values = self._values
        cost = values.suez_flight_cost if front is SUEZ else values.golan_flight_cost
        return (values.helicopter_points * SIXTHS - values.loading_cost * (1 + picks_up)) // cost

    def _rings(self, start: int, avoided: int, end: Place | None = None) -> list[int]:
        rings, open_ = [start & ~avoided], ~(self.closed | avoided | start)
        while rings[-1] and not (end is not None and rings[-1] >> end & 1):
            rings.append(self._flight.beside(rings[-1]) & open_)
            open_ &= ~rings[-1]
        return rings

    def _from_edge(self, side: Side, front: Front) -> list[int]:
        return self._rings(self._entries(side, front), 0)

    def _reach(self, side: Side, front: Front, pickup: Place | None) -> int:
        """Where a unit from this hex, or from off the map, could be landed."""
        rings, hexes = (
            self._rings_from_edge(side, front),
            self.hexes(front, picks_up=pickup is not None),
        )
        if pickup is None:
            return sum(rings[: max(hexes, 0)]) & self.landable
        flown = next((n for n, ring in enumerate(rings, 1) if ring >> pickup & 1), hexes)
        if flown >= hexes or not self.landable >> pickup & 1:
            return 0
        disc = self._flight.flood(1 << pickup, self.closed, hexes - flown)
        return disc & self.landable & ~(1 << pickup)

    def _line(self, start: int, end: Place, avoided: int) -> list[Place]:
        """A shortest path from one of the `start` hexes, or nothing if there is none."""
        rings = self._rings(start, avoided & ~(1 << end), end)
        if not rings[-1]:
            return []
        path, neighbours = [end], self._theatre.board.neighbours
        for ring in rings[-2::-1]:
            path.append(next(hex_ for hex_ in neighbours[path[-1]] if ring >> hex_ & 1))
        return path[::-1]

    def route(
        self, side: Side, pickup: Place | None, end: Place, guns: Sequence[Place], shunned: int
    ) -> list[Place]:
        """Every hex entered: over the fewest guns in range, and the fewest with troops aboard.

        It flies through no shunned hex, and is empty if it would have to.
        """
        front = self._theatre.front[end]
        entries, most = self._entries(side, front), self.hexes(front, picks_up=pickup is not None)

        def past(avoided: int) -> list[Place]:
            if pickup is None:
                return self._line(entries, end, avoided)
            out = self._line(entries, pickup, avoided)
            onward = self._line(1 << pickup, end, avoided)
            return out and onward and out + onward[1:]

        def shots_at_troops(path: list[Place]) -> int:
            loaded = path if pickup is None else path[path.index(pickup) :]
            return sum(gun in loaded for gun in guns)

        for count in range(len(guns), -1, -1):
            paths = (past(shunned | bits(avoided)) for avoided in combinations(guns, count))
            if flyable := [path for path in paths if 0 < len(path) <= most]:
                return min(flyable, key=shots_at_troops)
        return []
