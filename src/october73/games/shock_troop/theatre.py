"""3.3, 5.0, 6.0: what the map means for movement, zones and supply. Sets of hexes are bits."""

from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from october73.components.atlas import Atlas
from october73.components.charts import Cost
from october73.components.errors import Problem, gathering, report
from october73.components.maps import Legend, Look
from october73.components.sheets import AnyCase, Files, Keyword, Row, Rows
from october73.engine.flood import Around, Network, bits, members
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.engine.tolls import Tolls
from october73.games.shock_troop.counters import ON_FOOT, ON_TRACKS
from october73.games.shock_troop.values import Values
from october73.games.shock_troop.vocabulary import BOXES, turn_space

MAP = "golan"
LEGEND = Legend(
    MAP,
    regions=("west", "east"),
    hexsides=("wadi", "set-up line", "boundary"),
    places=("town", "city", "air base", "minefield", "fort hex", "emplacement", "entry"),
    lines=("entry area",),
    needs={"air base": "13.2", "entry": "15.5"},
    notes={
        "west": "Israel's side of the set-up line.",
        "boundary": "Israel's operational boundary.",
        "entry area": "Name it with its letter, as the force sheet does.",
        "entry": "Where reinforcements may enter under the southern plan (15.5).",
    },
)


class Terrain(Row):
    terrain: Keyword
    look: Annotated[Look, AnyCase]
    leg_cost: Cost
    mechanised_cost: Cost | None = None
    """None where mechanised units must keep to the road."""
    drm: int = Field(0, ge=0, le=9)


TERRAIN = Rows(
    "terrain.csv",
    "Terrain effects",
    Terrain,
    notes={
        "mechanised cost": "Leave it empty if mechanised units must keep to the road.",
        "drm": "Added to the die of an attack on the hex.",
    },
)


class Footprint(NamedTuple):
    """Where one side's ground units stand."""

    held: int = 0
    zoned_on_foot: int = 0
    """The hexes whose leg units alone are enough for a zone of control."""
    zoned: int = 0


class Theatre:
    def __init__(self, files: Files, values: Values, turns: int) -> None:
        self._values = values
        with gathering():  # no map can be judged without the whole chart
            self.terrains = {row.terrain: row for row in TERRAIN.read(files)}
        looks = {name: row.look for name, row in self.terrains.items()}
        boxes = [*BOXES, *map(turn_space, range(1, turns + 1))]
        self.atlas = atlas = Atlas(files, [LEGEND], boxes, looks)
        self.board = board = atlas.board
        self.terrain = [self.terrains[ground.terrain] for ground in atlas.ground]
        self.clear, self.tels, self.cities = map(self._terrain, ("clear", "tel", "city"))
        self.minefields, self.forts, self.emplacements, self.air_bases, self.southern_entry = (
            bits(atlas.hexes_with(kind))
            for kind in ("minefield", "fort hex", "emplacement", "air base", "entry")
        )
        west = bits(hex_ for hex_ in board.hexes if atlas.ground[hex_].region == "west")
        self.home = {ISRAEL: west, ARAB: bits(board.hexes) & ~west}
        """Each side of the set-up line."""
        self.areas = {n.name.lower(): bits(n.hexes) for n in atlas.lines if n.kind == "entry area"}
        self.wadis = atlas.sides_with("wadi")
        self.boundary = atlas.sides_with("boundary")
        tip = max((board.column(hex_) for hex_, _ in self.boundary), default=-1)
        self.past_boundary = bits(hex_ for hex_ in board.hexes if board.column(hex_) > tip)
        self.easting = [board.centre(hex_)[0] for hex_ in board.hexes]
        self.ring = Around(board.neighbours)

        steps = [(hex_, n) for hex_ in board.hexes for n in board.neighbours[hex_]]
        driven = [step for step in steps if self._cost(*step, ON_TRACKS, mined=False)]
        self.anywhere, self._driven = Network(steps), Network(driven)
        self._open_to_all = Network(step for step in driven if step not in self.boundary)
        self._roads, self._on_road = Network(atlas.roads), bits(hex_ for hex_, _ in atlas.roads)
        firm = bits(hex_ for hex_ in board.hexes if self.terrain[hex_].mechanised_cost)
        self.standing = {ON_FOOT: bits(board.hexes), ON_TRACKS: firm | self._on_road}
        """Where a unit of each gait may be."""
        self._sources = {
            ISRAEL: bits(board.edge(MAP, "west")),
            ARAB: bits(board.edge(MAP, "south") + board.edge(MAP, "east")) | self.cities,
        }
        for side, sources in self._sources.items():
            if not sources & self._on_road:
                report(Problem(LEGEND.routes.name, None, "", f"no road leads to {side} supply"))
        if not self.cities:
            report(Problem(LEGEND.ground.name, None, "", "there is no city hex for Damascus"))

        # The same few positions are asked about again and again, by every game on this map.
        self._plain_tolls = cache(self._plain_tolls_for)
        self.tolls = lru_cache(256)(self._tolls)
        self.near = lru_cache(4096)(self._near)
        self.beside = lru_cache(256)(self._beside)
        self.room = lru_cache(64)(self._room)
        self.supplied = lru_cache(256)(self._supplied)
        self._open_roads = lru_cache(256)(self._roads.flood)

    def _terrain(self, name: str) -> int:
        return bits(hex_ for hex_ in self.board.hexes if self.terrain[hex_].terrain == name)

    def _cost(self, start: Place, end: Place, gait: int, *, mined: bool) -> int | None:
        """3.3.1-3.3.3. A mixed force pays what its dearest member does."""
        values = self._values
        least = values.minefield_cost if mined else 0
        if (start, end) in self.atlas.roads:
            return max(values.road_cost, least)
        wadi, costs = (start, end) in self.wadis, []
        if gait & ON_FOOT:
            costs.append(max(self.terrain[end].leg_cost, least) + wadi * values.wadi_leg_cost)
        if gait & ON_TRACKS:
            cost = self.terrain[end].mechanised_cost
            if cost is None or self.terrain[start].mechanised_cost is None:
                return None
            costs.append(max(cost, least) + wadi * values.wadi_mechanised_cost)
        return max(costs)

    def _plain_tolls_for(self, gait: int, bound: bool, mined: int) -> Tolls:
        return Tolls(
            [
                {
                    start: cost
                    for start in self.board.neighbours[end]
                    if not (bound and (start, end) in self.boundary)
                    and (cost := self._cost(start, end, gait, mined=bool(mined >> end & 1)))
                }
                for end in self.board.hexes
            ]
        )

    def _tolls(self, gait: int, bound: bool, mines: int) -> Tolls:
        """The costs for a gait, held by the boundary or not, and hindered by these mines."""
        plain = self._plain_tolls(gait, bound, 0)
        if not mines:
            return plain
        return plain.patched(self._plain_tolls(gait, bound, self.minefields), mines)

    def zone(self, footprint: Footprint) -> int:
        """5.1.C: a zone reaches only where the units that exert it could go."""
        return self.anywhere.beside(footprint.zoned_on_foot) | self._driven.beside(footprint.zoned)

    def _near(self, hexes: int, distance: int) -> int:
        return self.anywhere.flood(hexes, limit=distance)

    def _beside(self, hexes: int) -> frozenset[Place]:
        return frozenset(members(self.anywhere.beside(hexes)))

    def _room(self, taken: int, zone: int) -> int:
        """The hexes that any unit at all could step out of, to one that is not taken."""
        network, free = self._open_to_all, self.standing[ON_FOOT] & ~taken
        return network.beside(free) & ~zone | network.beside(free & ~zone)

    def _supplied(self, side: Side, blocked: int) -> int:
        """6.2, 6.3: along open roads from a source, then a short way across country."""
        roads = self._open_roads(self._sources[side] & self._on_road, blocked & self._on_road)
        values = self._values
        path = values.israeli_supply_path if side is ISRAEL else values.arab_supply_path
        return self.anywhere.flood(roads, blocked, path)
