"""The files of one map, and what its game lets them hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from october73.components.sheets import AnyCase, Hexes, Keyword, Row, Rows, Settings, Sheet
from october73.engine.hexes import Corner, Grid, Parity

MAX_HEXES = 20_000

ROADS = ("main road", "red road", "road", "track")
COVERS = ("cultivated",)
_DECORATION = ("village", "peak", "landmark", "water", "area")

Look = Literal["plain", "sand", "rough", "hill", "mountain", "tel", "lava", "marsh", "water"]
"""How the page draws a terrain."""

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
_Length = Annotated[float, Field(ge=-9999, le=9999)]


class Layout(BaseModel):
    """How a map's hexes are numbered, as in `Grid`, and how they lie on the ground."""

    columns: int = Field(ge=2, le=999)
    rows: int = Field(ge=2, le=999)
    pointy: bool = False
    first: int = Field(default=101, ge=0)
    origin: Annotated[Corner, AnyCase] = "north-west"
    shifted: Annotated[Parity, AnyCase] = "even"
    half_hexes: bool = False
    km_per_hex: float = Field(ge=0.1, le=1000)
    bearing: float = Field(default=0, allow_inf_nan=False)

    def grid(self) -> Grid:
        return Grid(**{field.name: getattr(self, field.name) for field in fields(Grid)})

    @model_validator(mode="after")
    def _can_be_numbered(self) -> Self:
        if self.columns * self.rows > MAX_HEXES:
            raise ValueError(f"a map has at most {MAX_HEXES:,} hexes")
        self.grid()
        return self


class Heading(Layout, extra="forbid"):
    title: str = Field(max_length=200)
    credit: str = Field(default="", max_length=1000)


class Scan(BaseModel, extra="forbid"):
    """Where a picture lies: in hexes, east and south of the centre of one `hex`."""

    picture: Digest
    hex: str
    left: _Length
    top: _Length
    width: Annotated[_Length, Field(gt=0)]
    height: Annotated[_Length, Field(gt=0)]
    play_on_it: bool = True


class Ground(Row):
    key = "hex"

    hex: Hexes
    terrain: Keyword
    region: Keyword = ""
    cover: Keyword = ""
    height: int = Field(default=0, ge=-1000, le=9000)


class HexsideRow(Row):
    hex: Hexes
    neighbour: Hexes
    kind: Keyword


class LineRow(Row):
    name: str = ""
    kind: Keyword
    hexes: Hexes


class PlaceRow(Row):
    hex: Hexes
    name: str = ""
    kind: Keyword


@dataclass(frozen=True)
class Legend:
    map: str
    regions: Sequence[str]
    hexsides: Sequence[str]
    places: Sequence[str]
    lines: Sequence[str] = ()
    """Besides the roads."""
    needs: Mapping[str, str] = field(default_factory=dict)
    """The kinds of place that it cannot do without, and the rule that needs each."""
    on_roads: Sequence[str] = ()
    """The kinds of place by which units come or go."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """For the editor: what a region or a kind means, where its name does not say."""

    @cached_property
    def heading(self) -> Settings[Heading]:
        return Settings(f"{self.map}/map.toml", "Size and numbering", Heading)

    @cached_property
    def scan(self) -> Settings[Scan]:
        return Settings(f"{self.map}/scan.toml", "Scan", Scan)

    @cached_property
    def ground(self) -> Rows[Ground]:
        choices = {"region": self.regions, "cover": COVERS}
        return Rows(f"{self.map}/hexes.csv", "Hexes", Ground, choices=choices)

    @cached_property
    def sides(self) -> Rows[HexsideRow]:
        name, choices = f"{self.map}/hexsides.csv", {"kind": self.hexsides}
        return Rows(name, "Hexsides", HexsideRow, choices=choices, may_be_empty=True)

    @cached_property
    def routes(self) -> Rows[LineRow]:
        name, choices = f"{self.map}/lines.csv", {"kind": (*ROADS, *self.lines)}
        return Rows(name, "Roads and lines", LineRow, choices=choices, may_be_empty=True)

    @cached_property
    def sites(self) -> Rows[PlaceRow]:
        name, kinds = f"{self.map}/places.csv", dict.fromkeys((*self.places, *_DECORATION))
        return Rows(
            name, "Places", PlaceRow, choices={"kind": kinds}, may_be_empty=True, on_map=self.map
        )

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self.heading, self.ground, self.sides, self.routes, self.sites
