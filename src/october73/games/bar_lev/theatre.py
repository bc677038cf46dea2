"""2.2: what the maps mean for the rules, worked out once. An int here is a set of hexes."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field

from october73.components.atlas import Atlas
from october73.components.charts import Cost
from october73.components.errors import BadFile, Problem, gathering, report
from october73.components.maps import Legend, Look
from october73.components.sheets import AnyCase, Files, Keyword, Row, Rows
from october73.engine.flood import Around, Network, bits
from october73.engine.paths import NEVER
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev.boxes import boxes
from october73.games.bar_lev.marks import EAST, WEST
from october73.games.bar_lev.nations import GOLAN, SUEZ, Front

_ENTRIES = "israeli entry", "arab entry"
LEGENDS = {
    SUEZ: Legend(
        SUEZ,
        regions=("west", "east", "canal"),
        hexsides=("escarpment",),
        places=("town", "village", "fortified hex", *_ENTRIES),
        lines=("ship canal", "freshwater canal"),
        needs={"fortified hex": "3.2", "town": "3.2"},
        on_roads=_ENTRIES,
        notes={
            "canal": "The canal runs through hexes, which part the west bank from the east.",
            "ship canal": "Only a picture: it is the canal terrain that counts.",
            "escarpment": "Draw it from its high side.",
        },
    ),
    GOLAN: Legend(
        GOLAN,
        regions=("galilee", "golan", "syria", "lebanon", "jordan"),
        hexsides=("river", "bridge", "escarpment", "ditch", "ceasefire line", "border"),
        places=(
            *("town", "city", "village", "fortified hex", "fortification", "observation post"),
            *_ENTRIES,
        ),
        needs={"city": "3.0", "fortification": "3.1"},
        on_roads=_ENTRIES,
        notes={
            "bridge": "Draw the river there too.",
            "escarpment": "Draw it from its high side.",
            "city": "Damascus.",
            "fortified hex": "Israeli.",
            "fortification": "Syrian.",
            "observation post": "Israeli Mount Hermon.",
        },
    ),
}
_FEATURES = "village", "town", "fortified hex", "fortification"


class Terrain(Row):
    """A row of the Terrain Effects Chart. One with no look lies over other terrain."""

    terrain: Keyword
    look: Annotated[Look | None, AnyCase] = None
    cost: Cost = NEVER
    amphibious_cost: Cost = NEVER
    defence_bonus: int = Field(0, ge=0, le=99)
    defence_multiplier: int = Field(1, ge=1, le=9)
    die_modifier: int = Field(0, ge=0, le=9)
    height: int = Field(0, ge=0, le=9)


TERRAIN = Rows(
    "terrain.csv",
    "Terrain effects",
    Terrain,
    about="A row with no look lies over other terrain.",
    notes={
        "cost": "Movement points to enter. Leave it empty where no unit may.",
        "defence bonus": "Added to each unit's defence against direct fire.",
        "die modifier": "Added to the die of artillery and air attacks on the hex.",
        "height": "A unit on higher ground fires first (12.2.1).",
    },
)


class Cover(NamedTuple):
    """What one side's units gain from a hex."""

    terrains: Sequence[Terrain]
    against_shells: Terrain


class Theatre:
    def __init__(self, files: Files, fronts: Sequence[Front]) -> None:
        with gathering():  # no map can be judged without the whole chart
            self.terrains = {row.terrain: row for row in TERRAIN.read(files)}
        if missing := [name for name in _FEATURES if name not in self.terrains]:
            raise BadFile(TERRAIN.name, "", f"there is no row for {missing[0]!r}")
        looks = {name: row.look for name, row in self.terrains.items() if row.look}
        self.atlas = atlas = Atlas(files, [LEGENDS[f] for f in fronts], boxes(fronts), looks)
        self.board = board = atlas.board
        self.terrain = [self.terrains[ground.terrain] for ground in atlas.ground]
        self.front = [Front(str(board.map_of(hex_))) for hex_ in board.hexes]
        self.maps = {f: bits(h for h in board.hexes if self.front[h] is f) for f in fronts}
        self._read_regions()
        self._read_places()

        self.roads = atlas.roads
        self.on_road = frozenset(hex_ for hex_, _ in self.roads)
        self.river = atlas.sides_with("river") - atlas.sides_with("bridge")
        """The sides of the Jordan that have no bridge."""
        self.ditch = atlas.sides_with("ditch")
        self.escarpment = atlas.sides_with("escarpment")
        self.overlooks = atlas.sides_from("escarpment")
        self.bank = dict.fromkeys(self.west, WEST) | dict.fromkeys(self.east, EAST)
        self.road_banks = {
            hex_: sorted({self.bank[n] for n in self._shores(hex_) if (hex_, n) in self.roads})
            for hex_ in sorted(self.canal)
        }
        """8.2: for each canal hex, the banks on which it has a road."""
        self._read_canal()
        self.zone = {
            ISRAEL: board.neighbours,
            ARAB: [
                tuple(n for n in board.neighbours[hex_] if (hex_, n) not in self.river)
                for hex_ in board.hexes
            ],
        }
        """5.0, 9.2, 26.0: the hexes that a unit of each side controls, and can fire into."""
        self.zone_bits = {side: Around(self.zone[side]) for side in Side}
        self.cover = {side: [self._cover(side, hex_) for hex_ in board.hexes] for side in Side}

        sides = [(a, b) for a in board.hexes for b in board.neighbours[a]]
        self.adjacency = Network(sides)
        self.supply_lines = Network(side for side in sides if self._carries_supply(*side))
        self.disc = cache(self._disc)

    def _region(self, *names: str) -> frozenset[Place]:
        return frozenset(h for h in self.board.hexes if self.atlas.ground[h].region in names)

    def _read_regions(self) -> None:
        hexes = self.board.hexes
        self.neutral = self._region("lebanon", "jordan")
        self.canal = frozenset(h for h in hexes if self.terrain[h].terrain == "canal")
        wet = frozenset(h for h in hexes if self.terrain[h].cost == NEVER)
        self.land = frozenset(hexes) - wet - self.canal - self.neutral
        self.lakes = frozenset(
            h for h in wet - self.canal if self.terrain[h].amphibious_cost < NEVER
        )
        self.west, self.east = self._region("west") & self.land, self._region("east") & self.land
        self.galilee, self.syria = self._region("galilee"), self._region("syria") & self.land
        self.arab_ground = bits(self.west | self.canal | self.syria)
        """3.3: what the Arabs hold at the start."""
        for hex_ in sorted(self.land - self.west - self.east):
            if self.front[hex_] is SUEZ:
                self.atlas.ground[hex_].report("region", "land is west or east of the canal")

    def _read_places(self) -> None:
        atlas, neighbours = self.atlas, self.board.neighbours
        self.damascus = atlas.hexes_with("city")
        self.towns = atlas.hexes_with("town") | self.damascus
        self.villages = atlas.hexes_with("village")
        self.forts = atlas.hexes_with("fortified hex")
        self.fortifications = atlas.hexes_with("fortification")
        self.hermon = atlas.hexes_with("observation post")
        self.objectives = (
            self.towns | self.villages | self.forts | self.fortifications | self.hermon
        )
        self.objective_bits = bits(self.objectives)
        self.canal_forts = frozenset(h for h in self.forts if self.canal & set(neighbours[h]))
        self.entries: dict[tuple[Side, Front], list[Place]] = {}
        for side, kind in ((ISRAEL, "israeli entry"), (ARAB, "arab entry")):
            for front in self.maps:
                found = sorted(h for h in atlas.hexes_with(kind) if self.front[h] is front)
                if not found or not self.land.issuperset(found):
                    cause = f"it needs an {kind}, and on land"
                    report(Problem(LEGENDS[front].sites.name, None, "", cause))
                self.entries[side, front] = found

    def objectives_on(self, front: Front) -> int:
        return self.objective_bits & self.maps[front]

    def _read_canal(self) -> None:
        canal, neighbours = sorted(self.canal), self.board.neighbours
        self.shores = [(h, bits(self.shore(h, bank))) for h in canal for bank in (WEST, EAST)]
        self.canal_beside: dict[int, dict[Place, list[Place]]] = {WEST: {}, EAST: {}}
        """For each bank, the hexes from which a unit on it can help bridge a canal hex."""
        for hex_ in canal:
            for bank, beside in self.canal_beside.items():
                for place in (*self.shore(hex_, bank), *self.canal.intersection(neighbours[hex_])):
                    beside.setdefault(place, []).append(hex_)
        self.arab_home = bits(
            self.west | self.syria | {h for h in canal if WEST in self.road_banks[h]}
        )
        self.always_commanded = bits(self.west | self.fortifications)
        wet = (h for h in self.board.hexes if self.terrain[h].amphibious_cost < NEVER)
        self.water = bits(wet) | bits(hex_ for hex_, _ in self.river)
        """10.0: wherever it makes a difference to be amphibious."""

    def _shores(self, hex_: Place) -> list[Place]:
        return [n for n in self.board.neighbours[hex_] if n in self.bank]

    def shore(self, hex_: Place, bank: int) -> list[Place]:
        """The hexes beside a canal hex that lie wholly on one bank."""
        return [n for n in self._shores(hex_) if self.bank[n] == bank]

    def _cover(self, side: Side, hex_: Place) -> Cover:
        works = self.forts if side is ISRAEL else self.fortifications
        features = {
            "village": self.villages,
            "town": self.towns,
            "fortified hex" if side is ISRAEL else "fortification": works,
        }
        rows = [self.terrain[hex_], *(self.terrains[f] for f in features if hex_ in features[f])]
        return Cover(rows, max(rows, key=lambda row: row.die_modifier))

    def _carries_supply(self, a: Place, b: Place) -> bool:
        """18.3. A canal hex carries supply across only once it is bridged."""
        dry = a in self.land and b in self.land
        ashore = (a in self.land and b in self.canal) or (a in self.canal and b in self.land)
        if (a, b) in self.escarpment and (a, b) not in self.roads:
            return False
        return (dry or ashore) and (a, b) not in self.river

    def _disc(self, hex_: Place, radius: int) -> int:
        return self.adjacency.flood(1 << hex_, limit=radius)

    def ally_edge(self, *, north: bool) -> list[Place]:
        """28.0: the part of an edge that lies east of Lebanon, or of Jordan."""
        edge = self.board.edge(GOLAN, "north" if north else "south")
        return [hex_ for hex_ in edge if hex_ in self.syria]
