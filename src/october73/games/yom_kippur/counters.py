"""C: the counters."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Annotated

from pydantic import Field

from october73.components.colours import Palette
from october73.components.sheets import ID_NOTE, MAX_COUNTERS, AnyCase, Files, Keyword, Row, Rows
from october73.engine import terms
from october73.engine.terms import ARAB, ISRAEL


class Kind(StrEnum):
    INFANTRY = "infantry"
    MECHANISED = "mechanised"
    ARMOUR = "armour"
    PARATROOP = "paratroop"
    MECHANISED_PARATROOP = "mechanised paratroop"
    COMMANDO = "commando"
    MARINE = "marine"
    ARTILLERY = "artillery"
    SAM = "sam"
    STRONGPOINT = "strongpoint"
    BRIDGE = "bridge"
    AIRCRAFT = "aircraft"
    INTERCEPTOR = "interceptor"
    BOMBER = "bomber"
    FIGHTER_BOMBER = "fighter-bomber"
    HELICOPTER = "helicopter"


class Going(IntEnum):
    """Which table of steps a unit moves by."""

    LAND = 0
    LAND_AND_EXIT = 1
    MARINE = 2
    ISRAELI = 3


PARATROOPS = (Kind.PARATROOP, Kind.MECHANISED_PARATROOP)
ARMOURED = (Kind.ARMOUR, Kind.MECHANISED, Kind.MECHANISED_PARATROOP)
AIRCRAFT = (Kind.AIRCRAFT, Kind.INTERCEPTOR, Kind.BOMBER, Kind.FIGHTER_BOMBER)
_NOT_LAND = (Kind.BRIDGE, *AIRCRAFT)
_NOT_BRIGADES = (*_NOT_LAND, Kind.SAM, Kind.STRONGPOINT, Kind.HELICOPTER)
_SYMBOLS = {Kind.INTERCEPTOR: "fighter", Kind.FIGHTER_BOMBER: "fighter"}


@dataclass(frozen=True, kw_only=True)
class Counter(terms.Counter):
    kind: Kind
    cf: int
    reduced_cf: int
    mf: int
    alternate: str
    """An Israeli paratroop brigade has two counters, and each names the other."""

    @cached_property
    def is_land(self) -> bool:
        """A land counter defends its hex, and bars it to the enemy."""
        return self.kind not in _NOT_LAND

    @cached_property
    def is_brigade(self) -> bool:
        """Only brigades count for stacking, capture and victory."""
        return self.kind not in _NOT_BRIGADES

    @cached_property
    def is_line_unit(self) -> bool:
        """A brigade other than artillery: it has a zone of control, and can attack."""
        return self.is_brigade and self.kind is not Kind.ARTILLERY

    @cached_property
    def going(self) -> Going:
        if self.kind is Kind.MARINE:
            return Going.MARINE
        if self.side is ISRAEL:
            return Going.ISRAELI
        return Going.LAND_AND_EXIT if self.nation == "egypt" and self.is_brigade else Going.LAND


_Factor = Annotated[int, Field(ge=0, le=99)]


class _CounterRow(Row):
    key = "id"

    id: Annotated[Keyword, Field(pattern="^[a-z][a-z0-9-]{0,39}$")]
    name: str
    designation: str = ""
    formation: str = ""
    nation: Keyword
    kind: Annotated[Kind, AnyCase]
    cf: _Factor = 0
    reduced_cf: _Factor = 0
    mf: _Factor = 0
    alternate: Keyword = ""
    note: str = ""


_NOTES = {
    "id": ID_NOTE,
    "cf": "Combat factor. The advanced game takes an aircraft's from Aircraft values.",
    "reduced cf": "Combat factor on the back.",
    "mf": "Movement factor.",
    "alternate": "An Israeli paratroop brigade has two counters, and each gives the other's id.",
}
COUNTERS = Rows("counters.csv", "Counters", _CounterRow, limit=MAX_COUNTERS, notes=_NOTES)
MORE_COUNTERS = Rows(
    "advanced/more-counters.csv", "Advanced counters", _CounterRow, limit=MAX_COUNTERS, notes=_NOTES
)


def read_counters(files: Files, *sheets: Rows[_CounterRow]) -> list[Counter]:
    palette, counters = Palette(files), []
    rows = [row for sheet in sheets for row in sheet.read(files)]
    by_id = {row.id: row for row in reversed(rows)}
    for row in rows:
        with row.apart():
            _check(row, by_id)
            counters.append(_counter(row, palette))
    ids = {counter.id for counter in counters}
    return [counter for counter in counters if counter.alternate in ids or not counter.alternate]


def _check(row: _CounterRow, by_id: dict[str, _CounterRow]) -> None:
    if by_id[row.id] is not row:
        raise row.fault("id", f"{row.id} is listed twice")
    if row.kind is Kind.HELICOPTER:
        if row.cf:
            raise row.fault("cf", "a helicopter has no combat factor on the ground")
    elif row.kind not in _NOT_LAND and not 1 <= row.reduced_cf <= row.cf:
        raise row.fault("reduced cf", "a land unit's reduced CF lies between 1 and its full CF")
    if row.kind not in (*_NOT_LAND, Kind.STRONGPOINT):
        row.require("mf")
    if row.alternate or row.kind is Kind.MECHANISED_PARATROOP:
        other = by_id.get(row.alternate)
        if not other or other.alternate != row.id or {row.kind, other.kind} != set(PARATROOPS):
            raise row.fault("alternate", "a foot and a mechanised paratroop must name each other")


def _counter(row: _CounterRow, palette: Palette) -> Counter:
    with row.checking("nation"):
        colours = palette.colours(row.nation, row.formation)
    return Counter(
        **row.model_dump(),
        side=ISRAEL if row.nation == "israel" else ARAB,
        symbol=_SYMBOLS.get(row.kind, row.kind),
        size="" if row.kind in _NOT_BRIGADES else "brigade",
        colours=colours,
    )
