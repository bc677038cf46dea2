"""1.2: the counters."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from october73.components.colours import Palette
from october73.components.sheets import ID_NOTE, MAX_COUNTERS, AnyCase, Files, Keyword, Row, Rows
from october73.engine import terms
from october73.engine.terms import ARAB, ISRAEL

SYRIA = "syria"
MORALE_RATINGS = "ABC"

ON_FOOT, ON_TRACKS = 1, 2
"""A unit's gait. A force that has both kinds of unit has both bits."""

COMPANY, BATTALION, ANTI_TANK = 1, 1 << 10, 1 << 20
"""The bulk of a unit. A sum of them keeps the count of each."""


class Kind(StrEnum):
    ARMOUR = "armour"
    RECON = "recon"
    SP = "self-propelled artillery"
    MECHANISED = "mechanised"
    INFANTRY = "infantry"
    HEAVY_WEAPONS = "heavy weapons"
    ANTI_TANK = "anti-tank"
    ARTILLERY = "artillery"
    AIRBORNE = "airborne"
    ENGINEER = "engineer"
    TANK_HUNTER = "tank hunter"
    SPECIAL_FORCES = "special forces"
    COMMAND_POST = "command post"
    TOW = "tow"
    FIGHTER_BOMBER = "fighter bomber"
    BOMBER = "bomber"


class Type(IntEnum):
    """7.1: how a unit fights. It is also the index of that strength in its factors."""

    ARMOUR = 0
    LEG = 1


class Factors(NamedTuple):
    armour: int
    leg: int
    morale: int
    """The length of a retreat: 1 for A, 2 for B and 3 for C. It is 0 if there is no rating."""


AIRCRAFT = (Kind.FIGHTER_BOMBER, Kind.BOMBER)
_ARMOUR_TYPE = (Kind.ARMOUR, Kind.RECON, Kind.SP)
_SYMBOLS = {Kind.AIRBORNE: "paratroop", Kind.FIGHTER_BOMBER: "fighter"}
_ONLY = {ISRAEL: (Kind.SP, Kind.TOW), ARAB: (Kind.ARTILLERY, Kind.TANK_HUNTER, Kind.COMMAND_POST)}


@dataclass(frozen=True, kw_only=True)
class Counter(terms.Counter):
    kind: Kind
    army: str
    """The nation that it stacks and fights with."""
    brigade: str
    """The units that it keeps formation with (7.6.2, 7.9.4), if any."""
    front: Factors
    back: Factors | None
    ma: int
    range: int
    elite: bool

    @cached_property
    def is_troops(self) -> bool:
        """A ground unit in its own right, which a TOW is not."""
        return self.kind not in (*AIRCRAFT, Kind.TOW)

    @cached_property
    def is_slight(self) -> bool:
        """A tank hunter or the command post: no zone, no weight in a stack, no victory points."""
        return self.kind in (Kind.TANK_HUNTER, Kind.COMMAND_POST)

    @cached_property
    def is_battalion(self) -> bool:
        return self.size == "battalion"

    @cached_property
    def is_anti_tank(self) -> bool:
        return self.kind is Kind.ANTI_TANK

    @cached_property
    def bulk(self) -> int:
        """4.1: what it takes up in a hex, in a form that can be added up."""
        if self.is_slight or not self.is_troops:
            return 0
        return ANTI_TANK if self.is_anti_tank else BATTALION if self.is_battalion else COMPANY

    @cached_property
    def traits(self) -> str:
        """Equal for units that move and stack alike."""
        return f"{self.gait} {self.ma} {self.bulk}"

    @cached_property
    def type(self) -> Type:
        return Type.ARMOUR if self.kind in _ARMOUR_TYPE else Type.LEG

    @cached_property
    def gait(self) -> int:
        return ON_TRACKS if self.kind in (*_ARMOUR_TYPE, Kind.MECHANISED) else ON_FOOT


_Factor = Annotated[int, Field(ge=0, le=99)]
_Rating = Annotated[Literal["", "a", "b", "c"], AnyCase]


class _CounterRow(Row):
    key = "id"

    id: Annotated[Keyword, Field(pattern="^[a-z][a-z0-9-]{0,39}$")]
    name: str
    designation: str = ""
    nation: Keyword
    serves_with: Keyword = ""
    formation: str = ""
    brigade: str = ""
    kind: Annotated[Kind, AnyCase]
    size: Annotated[Literal["", "company", "battalion"], AnyCase] = ""
    armour: _Factor = 0
    leg: _Factor = 0
    morale: _Rating = ""
    back_armour: _Factor = 0
    back_leg: _Factor = 0
    back_morale: _Rating = ""
    ma: _Factor = 0
    range: _Factor = 0
    elite: bool = False
    note: str = ""


COUNTERS = Rows(
    "counters.csv",
    "Counters",
    _CounterRow,
    limit=MAX_COUNTERS,
    notes={
        "id": ID_NOTE,
        "serves with": "The nation that it stacks and fights with, if not its own.",
        "formation": "The command that releases it, and whose colour it wears.",
        "brigade": "The units that it keeps formation with (7.6.2, 7.9.4).",
        "armour": "Its strength in armour combat.",
        "leg": "Its strength in leg combat.",
        "back morale": "Leave it and both back strengths empty if the unit has one step.",
        "ma": "Movement allowance.",
    },
)


def read_counters(files: Files) -> list[Counter]:
    palette = Palette(files)
    counters: dict[str, Counter] = {}
    for row in COUNTERS.read(files):
        with row.apart():
            if row.id in counters:
                raise row.fault("id", f"{row.id} is listed twice")
            _check(row, counter := _counter(row, palette))
            counters[row.id] = counter
    return list(counters.values())


def _check(row: _CounterRow, counter: Counter) -> None:
    if counter.kind in _ONLY[terms.ENEMY[counter.side]]:
        raise row.fault("kind", f"only the other side has {counter.kind} units")
    if counter.is_troops and not row.morale:
        raise row.fault("morale", "a ground unit needs a morale rating")
    if (row.back_armour or row.back_leg) and not row.back_morale:
        raise row.fault("back morale", "a unit's back needs a morale rating")
    row.require("armour", "leg", *(("back armour", "back leg") if row.back_morale else ()))
    if counter.kind in (Kind.ARTILLERY, Kind.SP):
        row.require("range")
    if counter.is_troops and counter.kind is not Kind.COMMAND_POST:
        for column in ("size", "ma"):
            if not getattr(row, column):
                raise row.fault(column, f"{row.id} needs one")


def _counter(row: _CounterRow, palette: Palette) -> Counter:
    with row.checking("nation"):
        colours = palette.colours(row.nation, row.formation)
    same = {"id", "name", "designation", "nation", "formation", "brigade", "kind", "size"}
    return Counter(
        **row.model_dump(include=same | {"ma", "range", "elite", "source", "note"}),
        side=ISRAEL if row.nation == "israel" else ARAB,
        army=row.serves_with or row.nation,
        symbol=_SYMBOLS.get(row.kind, row.kind),
        colours=colours,
        front=_factors(row.armour, row.leg, row.morale),
        back=_factors(row.back_armour, row.back_leg, row.back_morale) if row.back_morale else None,
    )


def _factors(armour: int, leg: int, morale: str) -> Factors:
    return Factors(armour, leg, MORALE_RATINGS.index(morale.upper()) + 1 if morale else 0)
