"""8, 10: the cost of every step, for each way of moving.

A canal hex is several spots, one for each berth, so that the search itself keeps the banks apart.
Any other hex is its own spot. Each box that can be entered has a spot from which no step leads.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from october73.engine.paths import NEVER, SIXTHS, Step, Steps, extended, packed, patched
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev import boxes
from october73.games.bar_lev.marks import AFLOAT, BANKS, EAST, ON_BRIDGE, WEST
from october73.games.bar_lev.nations import GOLAN, HOSTS, OTHER, SUEZ, Nation
from october73.games.bar_lev.theatre import Theatre
from october73.games.bar_lev.values import Values

Spot = Place


class Going(NamedTuple):
    side: Side
    foot: bool = False
    amphibious: bool = False
    artillery: bool = False
    headquarters: bool = False
    exploiting: bool = False


class Ways:
    def __init__(self, theatre: Theatre, values: Values) -> None:
        self._theatre, self._values, board = theatre, values, theatre.board
        self.place = [Place(index) for index in range(len(board.labels))]
        """The hex or box of each spot."""
        self.berth: dict[Spot, int] = {}
        self.spot: dict[tuple[Place, int], Spot] = {}
        self.spots: list[tuple[Spot, ...]] = [(place,) for place in self.place]
        """The spots of each place."""
        for hex_ in theatre.road_banks:
            for berth in (bank | how for bank in (WEST, EAST) for how in (0, AFLOAT, ON_BRIDGE)):
                spot = self.spot[hex_, berth] = self._add(hex_)
                self.berth[spot] = berth
                self.spots[hex_] += (spot,)
        doors = [boxes.FRONT_BOXES[front] for front in theatre.maps]
        doors += [boxes.WEST_EXIT] * (SUEZ in theatre.maps)
        self._doors = {box: self._add(board.box(box)) for box in doors}
        self.zone = {
            side: [tuple(s for n in hexes for s in self.spots[n]) for hexes in theatre.zone[side]]
            for side in Side
        }
        self.waterside = theatre.canal.union(*theatre.canal_beside.values())
        """The hexes whose units bear on where a bridge may go."""
        self._unbridged = cache(self._table)
        self._ramps = cache(self._ways_on_to)
        self._bridged = lru_cache(maxsize=64)(self._with_bridges)
        self._hindered = lru_cache(maxsize=64)(self._with_hindrances)

    def _add(self, place: Place) -> Spot:
        self.place.append(place)
        return Spot(len(self.place) - 1)

    def steps(
        self,
        going: Going,
        bridges: frozenset[Place],
        full: Iterable[Place],
        tolls: Mapping[Place, int],
    ) -> Steps:
        """With these bridges standing, some of them full (9.1), and interdiction (40.3)."""
        if full or tolls:
            return self._hindered(going, bridges, frozenset(full), tuple(tolls.items()))
        return self._bridged(going, bridges)

    def _with_hindrances(
        self,
        going: Going,
        bridges: frozenset[Place],
        full: frozenset[Place],
        tolls: tuple[tuple[Place, int], ...],
    ) -> Steps:
        table, rows = self._bridged(going, bridges), dict[Spot, list[Step]]()
        for hex_ in full:
            for bank in (WEST, EAST):
                spot = self.spot[hex_, bank | ON_BRIDGE]
                rows[spot] = [step for step in table[spot] if self.bank(step[0]) == bank]
        for hex_, toll in tolls:
            for spot in self.spots[hex_]:
                rows[spot] = [
                    (to, cost, in_zoc)
                    if self.place[to] == hex_
                    else (to, cost + toll, in_zoc + toll)
                    for to, cost, in_zoc in rows.get(spot, table[spot])
                ]
        return patched(table, rows)

    def bank(self, spot: Spot) -> int:
        """The side of the canal that a spot counts as, or 0."""
        return self.berth[spot] & BANKS if spot in self.berth else self._theatre.bank.get(spot, 0)

    def _table(self, going: Going) -> Steps:
        table: list[list[Step]] = [[] for _ in self.place]
        for links in (self._overland, self._canal, self._edges):
            for start, end, cost in links(going):
                if cost < NEVER:
                    table[start].append(_step(going, end, cost))
        return packed(table)

    def _with_bridges(self, going: Going, bridges: frozenset[Place]) -> Steps:
        cost = SIXTHS if going.headquarters else self._values.bridge_cost
        ramps = [
            (start, _step(going, self.spot[hex_, bank | ON_BRIDGE], cost))
            for hex_ in sorted(bridges)
            for bank in (WEST, EAST)
            for start in self._ramps(hex_, bank)
        ]
        return extended(self._unbridged(going), ramps)

    def _ways_on_to(self, bridge: Place, bank: int) -> list[Spot]:
        theatre = self._theatre
        beside = theatre.canal.intersection(theatre.board.neighbours[bridge])
        ashore = [self.spot[hex_, bank] for hex_ in (bridge, *sorted(beside))]
        return [*theatre.shore(bridge, bank), *ashore]

    def cost(self, going: Going, start: Place, end: Place) -> int:
        """From one hex into the next, which is not a canal hex."""
        theatre, values, side = self._theatre, self._values, (start, end)
        if end in theatre.lakes or (start in theatre.lakes and end in theatre.land):
            lake = theatre.terrain[end if end in theatre.lakes else start]
            return lake.amphibious_cost if going.amphibious else NEVER
        if end not in theatre.land or (side in theatre.river and not going.amphibious):
            return NEVER
        if going.headquarters:
            return SIXTHS
        extra = values.ditch_cost * (going.side is ARAB and side in theatre.ditch)
        if side not in theatre.roads:
            if side in theatre.escarpment:
                extra += values.escarpment_cost if going.foot else NEVER
        elif not going.exploiting or theatre.syria.issuperset(side):
            return values.road_cost + extra
        return self._ground(going, end) + extra

    def _ground(self, going: Going, hex_: Place) -> int:
        theatre = self._theatre
        terrain = theatre.terrains["town"] if hex_ in theatre.towns else theatre.terrain[hex_]
        return min(terrain.cost, terrain.amphibious_cost) if going.amphibious else terrain.cost

    def _overland(self, going: Going) -> Iterator[tuple[Spot, Spot, int]]:
        theatre = self._theatre
        for start in sorted(theatre.land | theatre.lakes):
            for end in theatre.board.neighbours[start]:
                yield start, end, self.cost(going, start, end)

    def _canal(self, going: Going) -> Iterator[tuple[Spot, Spot, int]]:
        """8.2. A unit that begins its move on a bridge starts from the hex's own number."""
        theatre = self._theatre
        road = SIXTHS if going.headquarters else self._values.road_cost
        for hex_, road_banks in theatre.road_banks.items():
            on_bridge = [hex_, *(self.spot[hex_, bank | ON_BRIDGE] for bank in (WEST, EAST))]
            afloat = [self.spot[hex_, bank | AFLOAT] for bank in (WEST, EAST)]
            for bank in (WEST, EAST):
                ashore = self.spot[hex_, bank]
                for shore in theatre.shore(hex_, bank):
                    for start in (ashore, *on_bridge, *afloat):
                        yield start, shore, self.cost(going, hex_, shore)
                    if (shore, hex_) in theatre.roads:
                        yield shore, ashore, road
                if bank in road_banks:
                    yield from ((start, ashore, road) for start in on_bridge)
                    yield from self._along_canal(hex_, bank, road)
                if going.amphibious:
                    yield from self._afloat(going, hex_, bank)

    def _along_canal(self, hex_: Place, bank: int, road: int) -> Iterator[tuple[Spot, Spot, int]]:
        for other in self._theatre.board.neighbours[hex_]:
            linked = (hex_, other) in self._theatre.roads
            if linked and bank in self._theatre.road_banks.get(other, ()):
                yield self.spot[hex_, bank], self.spot[other, bank], road

    def _afloat(self, going: Going, hex_: Place, bank: int) -> Iterator[tuple[Spot, Spot, int]]:
        theatre, afloat = self._theatre, self.spot[hex_, bank | AFLOAT]
        cost = theatre.terrain[hex_].amphibious_cost
        for start in (*theatre.shore(hex_, bank), self.spot[hex_, bank]):
            yield start, afloat, cost
        for other in theatre.board.neighbours[hex_]:
            if other in theatre.canal:
                yield self.spot[other, bank], afloat, cost
                yield self.spot[other, bank | AFLOAT], afloat, cost
            elif other in theatre.lakes:
                yield afloat, other, self.cost(going, hex_, other)
                if bank == (WEST if going.side is ARAB else EAST):
                    yield other, afloat, cost

    def _edges(self, going: Going) -> Iterator[tuple[Spot, Spot, int]]:
        """3.0, 15.4, 24.0, 25.0, 28.0: on to the maps, off them, and between the Front Boxes."""
        theatre, values = self._theatre, self._values
        for box, hexes in self.entrances(going.side).items():
            for hex_ in hexes:
                by_road = hex_ in theatre.on_road
                yield box, hex_, values.road_cost if by_road else self._ground(going, hex_)
        if going.side is ARAB:
            return
        for front in theatre.maps:
            door = self._doors[boxes.FRONT_BOXES[front]]
            yield from ((hex_, door, values.exit_cost) for hex_ in theatre.entries[ISRAEL, front])
            if OTHER[front] in theatre.maps:
                yield theatre.board.box(boxes.FRONT_BOXES[OTHER[front]]), door, SIXTHS
        for hex_ in theatre.entries.get((ARAB, SUEZ), ()):
            yield hex_, self._doors[boxes.WEST_EXIT], values.exit_cost

    def entrances(self, side: Side) -> dict[Place, list[Place]]:
        """The hexes by which units enter from each box."""
        theatre, box = self._theatre, self._theatre.board.box
        if side is ISRAEL:
            return {box(boxes.FRONT_BOXES[f]): theatre.entries[side, f] for f in theatre.maps}
        hexes = {HOSTS[front]: theatre.entries[side, front] for front in theatre.maps}
        if GOLAN in theatre.maps:
            hexes[Nation.IRAQ] = theatre.ally_edge(north=True)
            hexes[Nation.JORDAN] = south = theatre.ally_edge(north=False)
            hexes[Nation.SYRIA] = [hex_ for hex_ in hexes[Nation.SYRIA] if hex_ not in south]
        return {box(boxes.ARRIVALS[nation]): entries for nation, entries in hexes.items()}


def _step(going: Going, end: Spot, cost: int) -> Step:
    """7.8: artillery never enters an enemy zone of control."""
    return end, cost, NEVER if going.artillery else cost
