"""The recipe: a map's frame, how features become terrain, and every correction made by eye."""

import tomllib
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator


class DraftError(Exception):
    """The recipe and the geography do not make a sound map."""


Labels = Annotated[list[str], BeforeValidator(lambda text: str(text).split())]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class FrameRecipe(_Table):
    columns: int = Field(ge=1, le=99)
    rows: int = Field(ge=1, le=99)
    km_per_hex: float = Field(gt=0)
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    bearing: float = 0


class Area(_Table):
    """Gives `value` to each hex that the features cover by at least `share`."""

    value: str
    features: list[str]
    share: float = Field(default=0.5, gt=0, le=1)


class Layer(_Table):
    """One column of hexes.csv. Later areas paint over earlier ones, and corrections over all."""

    default: str = ""
    areas: list[Area] = []
    corrections: dict[str, Labels] = {}


class HexsideRecipe(_Table):
    """The sides between two regions, those a line feature runs along, and any listed pairs."""

    kind: str
    between: tuple[str, str] | None = None
    feature: str | None = None
    pairs: list[tuple[str, str]] = []
    blocks_lines: bool = False


class LineRecipe(_Table):
    name: str
    kind: str
    feature: str | None = None
    via: Labels = []

    @model_validator(mode="after")
    def _has_a_course(self) -> Self:
        if len(self.via) == 1 or not (self.via or self.feature):
            raise ValueError(f"{self.name} needs a feature, or two or more hexes in `via`")
        return self


class PlaceRecipe(_Table):
    name: str
    kind: str
    feature: str | None = None
    hex: str | None = None


class Recipe(_Table):
    title: str
    credit: str
    water: list[str] = []
    frame: FrameRecipe
    terrain: Layer
    region: Layer = Layer()
    cover: Layer = Layer()
    hexsides: list[HexsideRecipe] = []
    lines: list[LineRecipe] = []
    places: list[PlaceRecipe] = []

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate(tomllib.loads(path.read_text(encoding="utf-8")))
