"""The sheets that make the scenario: campaign.toml, forces.csv and objectives.csv."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from october73.components.sheets import AnyCase, Hexes, Keyword, Row, Rows, Settings
from october73.engine.terms import Side
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.theatre import MAP


class Command(BaseModel):
    formation: str
    released_near: str | None = None
    distance: int = Field(default=0, ge=0, le=99)


class Level(BaseModel):
    least: int | None = Field(default=None, alias="from")
    level: str
    winner: Side | None = None


class _Scales(BaseModel):
    tournament: list[Level] = Field(min_length=1)
    historical: list[Level] = Field(min_length=1)

    @model_validator(mode="after")
    def _cover_every_score(self) -> Self:
        if self.tournament[-1].least is not None or self.historical[-1].least is not None:
            raise ValueError("the last level of a scale takes all lower scores, so has no 'from'")
        return self


class _Variants(BaseModel):
    free_formation: str
    tow_arrives_on: list[int] = Field(min_length=1)
    southern_formation: str
    southern_start: str
    southern_reinforcements: str
    cancelled_nation: Keyword
    cancelled_turns: list[int]
    worn_formation: str
    committed_formation: str
    committed_keeps: dict[Kind, Annotated[int, Field(ge=0)]]


class Campaign(BaseModel):
    dates: list[str] = Field(min_length=1, max_length=99)
    boundary_lifted_by: list[str]
    slow_areas: list[Keyword]
    frozen_nations: list[Keyword]
    held_formations: list[str]
    command: list[Command]
    scales: _Scales
    options: _Variants


class Placed(StrEnum):
    """How a unit comes into play."""

    NEAR = "near"
    """On or adjacent to one of its hexes. The first is the one suggested."""
    IN = "in"
    WITH_FORMATION = "with formation"
    WITH_NATION = "with nation"
    TEL = "tel"
    AIR = "air"
    AREA = "area"
    SUPPLIED_UNIT = "supplied unit"


class ForceRow(Row):
    unit: Keyword
    turn: int = Field(ge=1)
    placed: Annotated[Placed, AnyCase]
    hexes: Hexes = ""
    area: Keyword = ""
    weak: bool = False


class Objective(Row):
    hex: Hexes
    name: str
    morale: int = Field(0, ge=0, le=99)
    victory_points: int = Field(0, ge=0, le=999)


CAMPAIGN = Settings(
    "campaign.toml",
    "Campaign",
    Campaign,
    about="The calendar, the victory scales, and the hexes and formations that the rules name.",
)
FORCES = Rows(
    "forces.csv",
    "Set-up and arrivals",
    ForceRow,
    about="A unit sets up in or near one of its hexes, or arrives by an entry area on its turn.",
    notes={
        "placed": "Near is on or beside one of its hexes. Area and supplied unit are for arrivals.",
        "hexes": "With spaces between. The first is the one suggested.",
        "area": "The name of an entry area, which the map draws as a line.",
        "weak": "Whether it begins on its reduced side.",
    },
)
OBJECTIVES = Rows(
    "objectives.csv",
    "Objectives",
    Objective,
    on_map=MAP,
    notes={"morale": "Added to the Syrian morale track when Israel takes the hex."},
)
