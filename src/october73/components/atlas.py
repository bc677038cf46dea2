"""A game's maps: the ground in each hex, and what lies along and between hexes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from october73.components.errors import Problem, report, unread
from october73.components.maps import ROADS, Ground, Heading, Legend, LineRow
from october73.components.sheets import Files, Row, not_one_of
from october73.engine.board import Board, Box
from october73.engine.terms import Json, Place, Source


@dataclass(frozen=True)
class Line:
    name: str
    kind: str
    hexes: Sequence[Place]


@dataclass(frozen=True)
class Site:
    """A named place, such as a town or a pass."""

    hex: Place
    name: str
    kind: str
    source: Source


class Atlas:
    def __init__(
        self,
        files: Files,
        legends: Sequence[Legend],
        boxes: Sequence[Box],
        looks: Mapping[str, str],
    ) -> None:
        """`looks` gives each terrain that the game knows, and how to draw it."""
        self._files = files
        self._looks = looks
        self._sheets = {legend.map: legend.heading.read(files) for legend in legends}
        grids = {name: sheet.grid() for name, sheet in self._sheets.items()}
        self.board = Board(grids, boxes)
        self.ground: list[Ground] = []
        self.hexsides: dict[tuple[Place, Place], set[str]] = {}
        """The kinds of each hexside that has any, listed from both of its hexes."""
        self._listed_sides: dict[tuple[Place, Place, str], None] = {}
        self.lines: list[Line] = []
        self._road_rows: dict[tuple[Place, Place], LineRow] = {}
        self.sites: list[Site] = []
        self._scans: dict[str, Json] = {}
        for legend in legends:
            self._read_ground(legend)
            self._read_hexsides(legend)
            self._read_lines(legend)
            self._read_sites(legend)
            self._read_scan(legend)
        self.roads = frozenset(step for a, b in self._road_rows for step in ((a, b), (b, a)))
        """Each step along a road, in both directions."""

    def hex(self, map_: str, row: Row, column: str) -> Place:
        """The hex that a cell names."""
        with row.checking(column):
            return self.board.hex(map_, getattr(row, column))

    def km_per_hex(self, map_: str) -> float:
        return self._sheets[map_].km_per_hex

    def describe_hex(self, hex_: Place) -> str:
        """What decides whether a unit may stand there."""
        terrain, region = self.ground[hex_].terrain, self.ground[hex_].region
        if self._looks[terrain] == "water":
            return terrain
        return f"{terrain}, in {f'the region {region!r}' if region else 'no region'}"

    def hexes_with(self, kind: str) -> frozenset[Place]:
        return frozenset(site.hex for site in self.sites if site.kind == kind)

    def sides_with(self, kind: str) -> frozenset[tuple[Place, Place]]:
        return frozenset(side for side, kinds in self.hexsides.items() if kind in kinds)

    def sides_from(self, kind: str) -> frozenset[tuple[Place, Place]]:
        """Each side once, in the order listed. An escarpment is listed from its high side."""
        return frozenset((a, b) for a, b, listed in self._listed_sides if listed == kind)

    def report_road(self, a: Place, b: Place, cause: str) -> None:
        """Blame the line that takes this step, if it runs in this direction."""
        if row := self._road_rows.get((a, b)):
            row.report("hexes", cause)

    def _read_ground(self, legend: Legend) -> None:
        board, found = self.board, dict[Place, Ground]()
        for row in legend.ground.read(self._files):
            with row.apart():
                if row.terrain not in self._looks:
                    raise row.fault("terrain", not_one_of(row.terrain, self._looks))
                if found.setdefault(self.hex(legend.map, row, "hex"), row) is not row:
                    raise row.fault("hex", f"{row.hex} is listed twice")
        hexes = [hex_ for hex_ in board.hexes if board.map_of(hex_) == legend.map]
        absent = [board.labels[hex_].rpartition("-")[2] for hex_ in hexes if hex_ not in found]
        if missing := [number for number in absent if number not in unread()]:
            more = f" and {len(missing) - 5:,} more" * (len(missing) > 5)
            cause = f"there is no row for hex {', '.join(missing[:5])}{more}"
            report(Problem(legend.ground.name, None, "", cause))
        ground = next(iter(found.values()))
        for hex_ in hexes:  # the last hex stands in for one that could not be read
            self.ground.append(ground := found.get(hex_, ground))

    def _read_hexsides(self, legend: Legend) -> None:
        for row in legend.sides.read(self._files):
            with row.apart():
                a, b = self.hex(legend.map, row, "hex"), self.hex(legend.map, row, "neighbour")
                if b not in self.board.neighbours[a]:
                    raise row.fault("neighbour", f"{row.hex} and {row.neighbour} are not adjacent")
                self._listed_sides[a, b, row.kind] = None
                for side in ((a, b), (b, a)):
                    self.hexsides.setdefault(side, set()).add(row.kind)

    def _read_lines(self, legend: Legend) -> None:
        for row in legend.routes.read(self._files):
            hexes: list[tuple[Place, str]] = []
            for number in row.hexes.split():
                with row.apart(), row.checking("hexes"):
                    hexes.append((self.board.hex(legend.map, number), number))
            for (a, here), (b, there) in pairwise(hexes):
                if b not in self.board.neighbours[a]:
                    row.report("hexes", f"{here} and {there} are not adjacent")
                elif row.kind in ROADS:
                    self._road_rows[a, b] = row
            if hexes:
                self.lines.append(Line(row.name, row.kind, [hex_ for hex_, _ in hexes]))

    def _read_sites(self, legend: Legend) -> None:
        rows = legend.sites.read(self._files)
        on_road = {hex_ for step in self._road_rows for hex_ in step}
        for row in rows:
            with row.apart():
                self.sites.append(
                    Site(self.hex(legend.map, row, "hex"), row.name, row.kind, row.source)
                )
                if row.kind in legend.on_roads and self.sites[-1].hex not in on_road:
                    raise row.fault("hex", f"the {row.kind} in {row.hex} has no road")
        for kind, rule in legend.needs.items():
            if not any(row.kind == kind for row in rows):
                cause = f"rule {rule} needs a place of the kind {kind!r}, and there is none"
                report(Problem(legend.sites.name, None, "", cause))

    def _read_scan(self, legend: Legend) -> None:
        if legend.scan.name not in self._files:
            return
        scan = legend.scan.read(self._files)
        try:
            x, y = self.board.centre(self.board.hex(legend.map, scan.hex))
        except ValueError as error:
            report(Problem(legend.scan.name, None, "hex", str(error)))
        else:
            if scan.play_on_it:
                box = {"x": x + scan.left, "y": y + scan.top}
                self._scans[legend.map] = box | scan.model_dump(
                    include={"picture", "width", "height"}
                )

    def describe(self) -> list[Json]:
        return [self._describe(name, sheet) for name, sheet in self._sheets.items()]

    def _describe(self, name: str, sheet: Heading) -> Json:
        board, labels = self.board, self.board.labels
        hexes = {hex_: self.ground[hex_] for hex_ in board.hexes if board.map_of(hex_) == name}
        return {
            "id": name,
            **sheet.model_dump(),
            "scan": self._scans.get(name),
            "hexes": [
                {
                    "id": labels[hex_],
                    **dict(zip("xy", (round(axis, 4) for axis in board.centre(hex_)), strict=True)),
                    "look": self._looks[ground.terrain],
                    **ground.model_dump(exclude={"hex"}),
                }
                for hex_, ground in hexes.items()
            ],
            "hexsides": [
                {"between": [labels[a], labels[b]], "kind": kind}
                for a, b, kind in self._listed_sides
                if a in hexes
            ],
            "lines": [
                {"name": line.name, "kind": line.kind, "hexes": [labels[h] for h in line.hexes]}
                for line in self.lines
                if line.hexes[0] in hexes
            ],
            "places": [
                {"hex": labels[site.hex], "name": site.name, "kind": site.kind}
                for site in self.sites
                if site.hex in hexes
            ],
        }
