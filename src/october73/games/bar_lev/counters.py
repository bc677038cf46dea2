"""2.3: the counters. Each is of a model, which gives its factors."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from october73.components.colours import Palette
from october73.components.sheets import ID_NOTE, MAX_COUNTERS, AnyCase, Files, Keyword, Row, Rows
from october73.engine import terms
from october73.engine.terms import ARAB, ISRAEL
from october73.games.bar_lev.nations import ALLIES, GOLAN, HOSTS, SUEZ, Front, Nation


class Kind(StrEnum):
    TANK = "tank"
    RECCE = "recce"
    INFANTRY = "infantry"
    MECHANISED = "mechanised"
    PARATROOP = "paratroop"
    COMMANDO = "commando"
    MARINE = "marine"
    GARRISON = "garrison"
    HEADQUARTERS = "headquarters"
    TOWED = "towed artillery"
    SELF_PROPELLED = "self-propelled artillery"
    MOBILE_AIR_DEFENCE = "mobile air defence"
    FIXED_AIR_DEFENCE = "fixed air defence"
    FIGHTER_BOMBER = "fighter bomber"
    BOMBER = "bomber"
    HELICOPTER = "helicopter"
    RESERVE = "reserve"
    ARMOURED_RESERVE = "armoured reserve"


TANKS = Kind.TANK, Kind.RECCE
IRREGULARS = Kind.RECCE, Kind.COMMANDO
FIELD_ARTILLERY = Kind.TOWED, Kind.SELF_PROPELLED
AIR_DEFENCE = Kind.MOBILE_AIR_DEFENCE, Kind.FIXED_AIR_DEFENCE
AIRCRAFT = Kind.FIGHTER_BOMBER, Kind.BOMBER
AIR_UNITS = *AIRCRAFT, Kind.HELICOPTER
MARKERS = Kind.RESERVE, Kind.ARMOURED_RESERVE

BRIGADE = 3
"""6.0: in battalions, which is also how many companies make a battalion."""


@dataclass(frozen=True, kw_only=True)
class Counter(terms.Counter):
    nation: Nation
    kind: Kind
    model: str
    type: str
    """Counters of one type read the same column of a table, and share military aid."""
    front: Front | None
    """An Arab unit's only front; for an Israeli one, the front of its letter (33.2.1)."""
    attack: int
    defence: int
    move: int
    range: int
    foot: bool
    amphibious: bool

    @cached_property
    def army(self) -> Nation:
        return HOSTS[self.front] if self.front and self.side is ARAB else Nation.ISRAEL

    @cached_property
    def is_ground(self) -> bool:
        return self.kind not in AIR_UNITS and self.kind not in MARKERS

    @cached_property
    def is_artillery(self) -> bool:
        return self.kind in FIELD_ARTILLERY or self.kind in AIR_DEFENCE

    @cached_property
    def is_tank(self) -> bool:
        return self.kind in TANKS

    @cached_property
    def is_headquarters(self) -> bool:
        return self.kind is Kind.HEADQUARTERS

    @cached_property
    def is_company(self) -> bool:
        return self.size == "company"

    @cached_property
    def bulk(self) -> int:
        """6.0: the most that it can add to a stack, in battalions."""
        if not self.is_ground or self.is_artillery or self.is_headquarters:
            return 0
        return BRIGADE if self.size == "brigade" else 1

    @cached_property
    def has_rockets(self) -> bool:
        """21.0."""
        armed = self.kind in (Kind.INFANTRY, Kind.MECHANISED, Kind.PARATROOP)
        return armed and self.side is ARAB and self.nation not in ALLIES


_Factor = Annotated[int, Field(ge=0, le=99)]
_Id = Annotated[Keyword, Field(pattern="^[a-z][a-z0-9-]{0,39}$")]


class _ModelRow(Row):
    key = "model"

    model: _Id
    type: _Id | None = None
    kind: Annotated[Kind, AnyCase]
    symbol: Keyword
    size: Annotated[Literal["", "company", "battalion", "brigade", "division", "army"], AnyCase] = (
        ""
    )
    attack: _Factor = 0
    defence: _Factor = 0
    move: _Factor = 0
    range: _Factor = 0
    foot: bool = False
    amphibious: bool = False
    note: str = ""


class _CounterRow(Row):
    key = "id"

    id: _Id
    name: str
    designation: str = ""
    formation: str = ""
    nation: Annotated[Nation, AnyCase]
    front: Annotated[Front | None, AnyCase] = None
    model: Keyword


MODELS = Rows(
    "models.csv",
    "Factors",
    _ModelRow,
    about="Counters of one model share its factors.",
    notes={
        "type": "Models of one type share military aid and a column of the anti-aircraft table."
        " If empty, it is the model.",
        "symbol": "The picture on the counter. Copy one from another row.",
        "range": "In Suez hexes, for artillery and air defence.",
        "foot": "Whether it can climb an escarpment where there is no road.",
    },
)
COUNTERS = Rows(
    "counters.csv",
    "Counters",
    _CounterRow,
    limit=MAX_COUNTERS,
    notes={
        "id": ID_NOTE,
        "front": "An Arab unit's only front. For an Israeli unit, that of its letter (33.2.1).",
        "model": "Its row in Factors.",
    },
)


def read_counters(files: Files) -> list[Counter]:
    palette = Palette(files)
    models: dict[str, _ModelRow] = {}
    for model in MODELS.read(files):
        if models.setdefault(model.model, model) is not model:
            model.report("model", f"{model.model} is listed twice")
        if model.kind not in (*AIR_UNITS, *MARKERS):
            _check_factors(model)
    counters: dict[str, Counter] = {}
    for row in COUNTERS.read(files):
        with row.apart():
            if row.id in counters:
                raise row.fault("id", f"{row.id} is listed twice")
            if row.model not in models:
                raise row.fault("model", f"{row.model!r} is not in models.csv")
            if row.front not in _fronts_of(row.nation):
                raise row.fault("front", f"a unit of {row.nation.title()} cannot have that front")
            counters[row.id] = _counter(row, models[row.model], palette)
    return list(counters.values())


def _check_factors(model: _ModelRow) -> None:
    if not model.defence:
        model.report("defence", "a ground unit defends with at least 1")
    if model.kind not in AIR_DEFENCE:
        model.require("attack")
    if model.kind is not Kind.FIXED_AIR_DEFENCE:
        model.require("move")
    if model.kind in (*FIELD_ARTILLERY, *AIR_DEFENCE):
        model.require("range")


def _fronts_of(nation: Nation) -> Collection[Front | None]:
    either: dict[Nation, Collection[Front | None]] = {
        Nation.ISRAEL: (*Front, None),
        Nation.MOROCCO: tuple(Front),
        Nation.EGYPT: (SUEZ,),
    }
    return either.get(nation, (GOLAN,))


def _counter(row: _CounterRow, model: _ModelRow, palette: Palette) -> Counter:
    with row.checking("nation"):
        colours = palette.colours(row.nation, row.formation)
    return Counter(
        **row.model_dump(exclude={"model", "source"}),
        **model.model_dump(exclude={"type"}),
        type=model.type or model.model,
        side=ISRAEL if row.nation is Nation.ISRAEL else ARAB,
        colours=colours,
    )
