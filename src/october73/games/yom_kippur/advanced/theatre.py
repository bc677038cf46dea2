"""A, E.5, F, H: both maps, with their borders and the ways on and off them."""

from functools import lru_cache

from october73.components.errors import BadFile, Problem, report
from october73.components.maps import Legend
from october73.components.sheets import Files
from october73.engine.paths import SIXTHS, Step, Steps, patched
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.yom_kippur.advanced import vocabulary as v
from october73.games.yom_kippur.advanced.vocabulary import FRONTS, GOLAN, SINAI
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.theatre import SINAI_MAP, Span, Theatre
from october73.games.yom_kippur.values import Values
from october73.games.yom_kippur.vocabulary import RESERVES

Patch = dict[Place, list[Step]]
"""The steps out of some places, to replace those in a table."""

GOLAN_MAP = Legend(
    GOLAN,
    regions=("galilee", "golan", "syria", "rear", "lebanon", "jordan"),
    hexsides=("river", "bridge", "lava", "fortified line", "ceasefire line", "border"),
    places=("town", "city", "kibbutz", "fort", "division", "entry"),
    needs={"town": "A.M.arab"},
    on_roads=("entry",),
    notes={
        "rear": "Syria east of the second fortified line, where its SAMs set up.",
        "bridge": "Draw the river there too.",
        "town": "An Israeli town.",
        "city": "A Syrian city. One must be named Damascus.",
        "division": "A hex of a Syrian set-up area. Name it as the force sheet's zone does.",
        "entry": "Where Jordanian units enter.",
    },
)


class TwoFronts(Theatre):
    legends = SINAI_MAP, GOLAN_MAP
    boxes = v.BOXES

    def __init__(self, files: Files, values: Values) -> None:
        super().__init__(files, values)
        atlas, board = self.atlas, self.board
        self.hexes = {
            front: frozenset(h for h in board.hexes if board.map_of(h) == front) for front in FRONTS
        }
        self.crossable = self.canal - atlas.sides_with("red")
        self.far_banks: dict[Place, list[Place]] = {}
        """For each hex that could take a bridge, the hexes that it could span to."""
        for east, west in sorted(self.crossable):
            if east in self.east and west in self.west:
                self.far_banks.setdefault(east, []).append(west)
        self.lebanon, self.jordan = self.region("lebanon"), self.region("jordan")
        self.galilee = self.region("galilee")
        self.israeli_towns = atlas.hexes_with("town") & self.hexes[GOLAN]
        self.damascus = frozenset(s.hex for s in atlas.sites if s.name.lower() == "damascus")
        if not self.damascus:
            cause = "rule A.M.isr needs a city named Damascus, and there is none"
            report(Problem(GOLAN_MAP.sites.name, None, "", cause))
        self.cities = atlas.hexes_with("city") - self.damascus
        entries = {box: [(h, SIXTHS, SIXTHS) for h in hexes] for box, hexes in self.ways_in.items()}
        self.flight_steps = patched(self.flight_steps, entries)
        self._closed = self.jordan | self.lebanon

    def region(self, *names: str) -> frozenset[Place]:
        return frozenset(h for h in self.land if self.atlas.ground[h].region in names)

    def off_limits(self, side: Side, lebanon_entered: bool) -> frozenset[Place]:
        """F.4, F.5."""
        return self.jordan if side is ARAB or lebanon_entered else self._closed

    def _ways_in(self) -> dict[Place, list[Place]]:
        west, east = self.edge_roads(GOLAN_MAP, "west"), self.edge_roads(GOLAN_MAP, "east")
        self.israeli_edges = frozenset(self.entries[ISRAEL] + west)
        boxes = {
            RESERVES[ISRAEL]: sorted(self.israeli_edges),
            RESERVES[ARAB]: self.entries[ARAB],
            v.SYRIAN_RESERVE: east,
            v.JORDANIAN_RESERVE: sorted(self.atlas.hexes_with("entry")) or east,
        }
        return {self.board.box(box): hexes for box, hexes in boxes.items()}

    def ways_out(self, going: Going) -> dict[Place, frozenset[Place]]:
        if going is Going.ISRAELI:
            return {self.board.box(v.IN_TRANSIT): self.israeli_edges}
        return super().ways_out(going)

    def beyond_red_road(self, *, north: bool) -> frozenset[Place]:
        """C: the west bank to one side of the red road, as if it ran on due east from its end."""
        board = self.board
        road = [h for line in self.atlas.lines if line.kind == "red road" for h in line.hexes]
        if not road:
            raise BadFile(SINAI_MAP.routes.name, "", "there is no red road to part the two armies")

        def is_north(hex_: Place) -> bool:
            level = min(road, key=lambda h: abs(board.column(h) - board.column(hex_)))
            return board.centre(hex_)[1] < board.centre(level)[1]

        return frozenset(hex_ for hex_ in self.west - set(road) if is_north(hex_) == north)


@lru_cache(maxsize=64)
def open_steps(
    theatre: TwoFronts, spans: frozenset[Span], front: str | None, lebanon_entered: bool
) -> list[Steps]:
    borders = _borders(theatre, False, front, lebanon_entered)
    return list(map(patched, theatre.steps(spans), borders))


@lru_cache(maxsize=32)
def open_columns(theatre: TwoFronts, front: str | None, lebanon_entered: bool) -> list[Steps]:
    return list(map(patched, theatre.column_steps, _borders(theatre, True, front, lebanon_entered)))


@lru_cache(maxsize=64)
def _borders(
    theatre: TwoFronts, in_column: bool, front: str | None, lebanon_entered: bool
) -> list[Patch]:
    """No step leads over a closed border, or onto the other map. A unit beyond one may walk out."""
    tables = theatre.column_steps if in_column else theatre.unbridged
    elsewhere = theatre.hexes[SINAI if front == GOLAN else GOLAN] if front else frozenset()
    patches = []
    for going, table in zip(Going, tables, strict=True):
        closed = theatre.off_limits(ISRAEL if going is Going.ISRAELI else ARAB, lebanon_entered)
        patch = {
            hex_: [step for step in table[hex_] if step[0] not in closed]
            for hex_ in theatre.hexes[GOLAN] - closed
            if any(step[0] in closed for step in table[hex_])
        }
        for box in theatre.ways_in:
            patch[box] = [s for s in table[box] if s[0] not in closed and s[0] not in elsewhere]
        patches.append(patch)
    return patches
