"""A, G, H: what the map means for movement and zones of control, worked out once."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from october73.components.atlas import Atlas
from october73.components.charts import Cost
from october73.components.errors import Problem, gathering, report
from october73.components.maps import Legend, Look
from october73.components.sheets import AnyCase, Files, Keyword, Row, Rows
from october73.engine.board import Box
from october73.engine.paths import NEVER, SIXTHS, Step, Steps, extended, packed, patched
from october73.engine.terms import ARAB, ISRAEL, Place
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.values import Values
from october73.games.yom_kippur.vocabulary import BOXES, COAST_EXIT, RESERVES

MAP = "sinai"
SINAI_MAP = Legend(
    MAP,
    regions=("west", "east"),
    hexsides=("canal", "red"),
    places=("town", "camp", "pass", "exit", "fort", "crossing"),
    lines=("freshwater canal",),
    needs={"pass": "B.R.2", "exit": "B.R.2"},
    on_roads=("exit",),
    notes={
        "west": "The west bank. Canal hexsides or water must part it from the east.",
        "red": "A canal side that cannot be crossed. Draw the canal there too.",
        "red road": "It parts the set-up areas of the two Egyptian armies.",
        "exit": "Where Egyptian brigades leave by the coast road.",
    },
)

Span = tuple[Place, Place]
"""The hexside that a bridge crosses: its own hex on the east bank, then the hex opposite."""


class Surface(StrEnum):
    LAND = "land"
    WATER = "water"
    CLOSED = "closed"


class Terrain(Row):
    terrain: Keyword
    look: Annotated[Look, AnyCase]
    surface: Annotated[Surface, AnyCase]
    cost: Cost = NEVER
    hex_defence: int = Field(0, ge=0, le=99)
    defence_multiplier: int = Field(1, ge=1, le=9)
    attack_divisor: int = Field(1, ge=1, le=9)


TERRAIN = Rows(
    "terrain.csv",
    "Terrain effects",
    Terrain,
    notes={
        "cost": "Movement points to enter.",
        "hex defence": "Added once to the defence of a hex.",
        "attack divisor": "Divides the factors of units that attack out of it.",
    },
)


class Theatre:
    legends: Sequence[Legend] = (SINAI_MAP,)
    boxes: Sequence[Box] = BOXES

    def __init__(self, files: Files, values: Values) -> None:
        self._values = values
        with gathering():  # no map can be judged without the whole chart
            self.terrains = {row.terrain: row for row in TERRAIN.read(files)}
        looks = {name: row.look for name, row in self.terrains.items()}
        self.atlas = atlas = Atlas(files, self.legends, self.boxes, looks)
        self.board = board = atlas.board
        self.terrain = [self.terrains[ground.terrain] for ground in atlas.ground]
        self.land = self._surface(Surface.LAND)
        self.water = self._surface(Surface.WATER)
        self.west = frozenset(h for h in self.land if atlas.ground[h].region == "west")
        self.east = frozenset(h for h in self.land - self.west if board.map_of(h) == MAP)
        self.canal = atlas.sides_with("canal")
        self.crossable = self.canal
        """The canal sides that may be bridged, or crossed without a bridge."""
        self.river = atlas.sides_with("river")
        self.lava = atlas.sides_with("lava")
        self.fortified = atlas.sides_with("fortified line")
        self.obstacles = self.river | self.fortified
        """The hexsides that weaken an attack across them."""
        self.unbridged_river = self.river - atlas.sides_with("bridge")
        self.banks = frozenset(hex_ for hex_, _ in self.canal)
        self.towns = atlas.hexes_with("town") | atlas.hexes_with("city")
        self.kibbutzim = atlas.hexes_with("kibbutz")
        self.camps = atlas.hexes_with("camp")
        self.passes = atlas.hexes_with("pass")
        self.exits = atlas.hexes_with("exit")
        self.entries = {
            ARAB: self.edge_roads(SINAI_MAP, "west"),
            ISRAEL: self.edge_roads(SINAI_MAP, "east"),
        }
        self.ways_in = self._ways_in()
        """For each box of reserves, the hexes by which they enter."""
        self._check()

        places = [Place(index) for index in range(len(board.labels))]
        self.touching = [
            tuple(n for n in board.neighbours[place] if (place, n) not in self.canal)
            for place in places
        ]
        """J.1: the hexes that can be attacked from each place."""
        self.zone = [
            tuple(
                n for n in self.touching[place] if n in self.land and (place, n) not in self.river
            )
            if place in self.land
            else ()
            for place in places
        ]
        """H: the zone of control of a unit in each place."""
        self.unbridged = [packed(self._steps(p, going) for p in places) for going in Going]
        self.column_steps = [packed(self._column(p, going) for p in places) for going in Going]
        self._raft_steps = packed(self._raft(p) if p in self.water else () for p in places)
        self.flight_steps = packed([(n, SIXTHS, SIXTHS) for n in ns] for ns in board.neighbours)
        self.fords: dict[Place, list[Place]] = {}
        """For each hex beside a river, the hexes across it."""
        for here, there in sorted(self.unbridged_river - self.lava):
            if here in self.land and there in self.land:
                self.fords.setdefault(here, []).append(there)

    def _surface(self, surface: Surface) -> frozenset[Place]:
        return frozenset(h for h in self.board.hexes if self.terrain[h].surface is surface)

    def _check(self) -> None:
        labels = self.board.labels
        for a, b in sorted(self.atlas.roads):
            if not {a, b} <= self.land or (a, b) in self.canal:
                cause = f"the road from {labels[a]} to {labels[b]} crosses water"
                self.atlas.report_road(a, b, cause)
        for a in sorted(self.west):
            for b in self.board.neighbours[a]:
                if b in self.east and (a, b) not in self.canal:
                    cause = f"no canal divides {labels[a]} (west) from {labels[b]} (east)"
                    report(Problem(SINAI_MAP.sides.name, None, "", cause))

    def edge_roads(self, legend: Legend, edge: Literal["west", "east"]) -> list[Place]:
        on_road = {hex_ for hex_, _ in self.atlas.roads}
        if not (found := sorted(on_road.intersection(self.board.edge(legend.map, edge)))):
            cause = f"no road reaches the {edge} edge, for reserves to enter"
            report(Problem(legend.routes.name, None, "", cause))
        return found

    def east_within(self, depth: int) -> frozenset[Place]:
        """The east bank to this depth. A bank hex already lies one hex from the canal."""
        near = (self.board.within(bank, depth - 1) for bank in self.east & self.banks)
        return self.east & frozenset().union(*near)

    def _ways_in(self) -> dict[Place, list[Place]]:
        return {self.board.box(box): self.entries[side] for side, box in RESERVES.items()}

    def ways_out(self, going: Going) -> dict[Place, frozenset[Place]]:
        """For each box that such units may leave for, the hexes from which they do."""
        is_egyptian = going in (Going.LAND_AND_EXIT, Going.MARINE)
        return {self.board.box(COAST_EXIT): self.exits} if is_egyptian else {}

    def _passable(self, place: Place) -> list[Place]:
        sides = ((place, n) for n in self.touching[place])
        return [
            side[1] for side in sides if side not in self.lava and side not in self.unbridged_river
        ]

    def _road_links(self, place: Place, going: Going) -> Iterable[Place]:
        """Entering the map (B) and leaving it by the coast (R.2) are steps along a road."""
        yield from (n for n in self._passable(place) if (place, n) in self.atlas.roads)
        yield from self.ways_in.get(place, ())
        yield from (box for box, hexes in self.ways_out(going).items() if place in hexes)

    def _steps(self, place: Place, going: Going) -> list[Step]:
        """G.2, G.3, G.5.a: a road cancels the terrain, except in an enemy zone of control."""
        steps = {
            n: (n, self.terrain[n].cost, self.terrain[n].cost)
            for n in self._passable(place)
            if n in self.land or (going is Going.MARINE and n in self.water)
        }
        for n in self._road_links(place, going):
            steps[n] = n, self._values.road_cost, steps[n][2] if n in steps else self._off_road(n)
        return list(steps.values())

    def _off_road(self, place: Place) -> int:
        return self.terrain[place].cost if place in self.land else NEVER

    def _column(self, place: Place, going: Going) -> list[Step]:
        return [(n, self._values.column_cost, NEVER) for n in self._road_links(place, going)]

    def _raft(self, place: Place) -> list[Step]:
        return [(n, self.terrain[n].cost, self.terrain[n].cost) for n in self._passable(place)]

    def steps(self, spans: frozenset[Span]) -> list[Steps]:
        """G.4.a: the steps for each kind of going, while these bridges stand."""
        return _bridged(self, spans, self._values.bridge_cost)

    def raft_steps(self, shore: Place) -> Steps:
        """G.5.b: into the water from this shore, and no further than the first land."""
        launches = [step for step in self._raft(shore) if step[0] in self.water]
        return patched(self._raft_steps, {shore: launches})


@lru_cache(maxsize=32)
def _bridged(theatre: Theatre, spans: frozenset[Span], cost: int) -> list[Steps]:
    ways = [way for span in sorted(spans) for way in (span, span[::-1])]
    crossings = [(here, (there, cost, cost)) for here, there in ways]
    return [extended(table, crossings) for table in theatre.unbridged]
