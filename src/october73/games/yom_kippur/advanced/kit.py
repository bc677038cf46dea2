"""B, C: the rest of the box: the Golan, the other counters, and the air tables."""

from dataclasses import dataclass, replace

from october73.components.charts import Figures, Table
from october73.components.sheets import Files, Keyword, Rows, not_one_of
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.advanced import vocabulary as v
from october73.games.yom_kippur.advanced.theatre import TwoFronts
from october73.games.yom_kippur.advanced.vocabulary import FRONTS, GOLAN, SINAI
from october73.games.yom_kippur.counters import (
    AIRCRAFT,
    COUNTERS,
    MORE_COUNTERS,
    Counter,
    Kind,
    read_counters,
)
from october73.games.yom_kippur.kit import COLUMNS, ForceRow, Kit, Posting
from october73.games.yom_kippur.marks import GARRISON
from october73.games.yom_kippur.theatre import Span

AIR_COLUMNS = COLUMNS[: COLUMNS.index("4 to 1") + 1]
AIR_RESULTS = ("-", "A", "R", "D")
SAM_COLUMNS = ("1 target", "2 targets", "3 targets")
BOMBING_COLUMNS = (
    *(f"israel on {target}" for target in ("armour", "others", "sam", "strongpoint", "bridge")),
    *(f"arab on {target}" for target in ("armour", "others", "strongpoint")),
)
BOMBING_RESULTS = ("AR", "-", "S", "R", "D")
_AIR_KEY = "The aircraft is repulsed (A), reduced (R) or eliminated (D)."
_BOMBING_KEY = "The target is shocked (S), reduced (R) or eliminated (D). AR reduces the aircraft."
AIR_COMBAT = {
    side: Table(
        f"advanced/{own.lower()}-air-combat.csv",
        f"{own} air combat",
        AIR_COLUMNS,
        AIR_RESULTS,
        about=_AIR_KEY,
    )
    for side, own in v.ADJECTIVES.items()
}
SAM_FIRE = Table(
    "advanced/sam.csv", "SAM fire", SAM_COLUMNS, AIR_RESULTS, lowest=-1, about=_AIR_KEY
)
BOMBING = Table(
    "advanced/bombing.csv",
    "Bombing",
    BOMBING_COLUMNS,
    BOMBING_RESULTS,
    lowest=0,
    about=_BOMBING_KEY,
)


@dataclass(frozen=True)
class MoreValues:
    canal_clearance: int
    raid_limit: int
    raid_troop_limit: int
    one_spotted_on: int
    two_spotted_on: int
    interceptor_limit: int
    israeli_recovery_points: int
    arab_recovery_points: int
    damascus_points: int
    city_points: int
    town_points: int


@dataclass(frozen=True)
class AircraftValues:
    israeli_interceptor: int
    fighter_bomber_intercepting: int
    fighter_bomber_bombing: int
    israeli_bomber: int
    arab_interceptor: int
    arab_bomber: int
    helicopter: int
    paratroops: int


class _AdvancedForceRow(ForceRow):
    front: Keyword
    zone: Keyword = ""


MORE_VALUES = Figures("advanced/more-values.csv", "Advanced values", MoreValues)
AIR_VALUES = Figures("advanced/aircraft-values.csv", "Aircraft values", AircraftValues, least=1)
FORCES = Rows(
    "advanced/forces.csv",
    "Advanced game",
    _AdvancedForceRow,
    choices={"front": FRONTS},
    about="A unit with no hex enters on its turn. One with a zone may set up anywhere in it.",
    notes={
        "across": "For a bridge: the hex at its other end.",
        "zone": "Israeli sinai, israeli golan, 2 army, 3 army, egyptian sam, syrian sam, garrison,"
        " or the name of a division's places on the Golan map.",
    },
)


def halved(factor: int) -> int:
    return (factor + 1) // 2


class AdvancedKit(Kit):
    forces = FORCES.name
    side_names = v.NAMES
    delaying_sides = (ISRAEL,)
    theatre: TwoFronts

    def __init__(self, files: Files) -> None:
        self.more, self.more_chart = MORE_VALUES.read(files)
        self.air, self.air_chart = AIR_VALUES.read(files)
        self.air_tables = {side: table.read(files) for side, table in AIR_COMBAT.items()}
        self.sam_table, self.bombing_table = SAM_FIRE.read(files), BOMBING.read(files)
        super().__init__(files)

        box = self.board.box
        self.in_transit, self.bridge_train = box(v.IN_TRANSIT), box(v.BRIDGE_TRAIN)
        self.helicopters = {side: self.of_kind(side, Kind.HELICOPTER) for side in Side}
        self.syrian_strongpoints = self.of_kind(ARAB, Kind.STRONGPOINT)
        self.reserves = {(ISRAEL, front): [self.reserve[ISRAEL]] for front in FRONTS} | {
            (ARAB, SINAI): [self.reserve[ARAB]],
            (ARAB, GOLAN): [box(v.SYRIAN_RESERVE), box(v.JORDANIAN_RESERVE)],
        }
        self.airfield = {(ISRAEL, front): self.airfields[ISRAEL] for front in FRONTS} | {
            (ARAB, SINAI): self.airfields[ARAB],
            (ARAB, GOLAN): box(v.SYRIAN_AIRFIELDS),
        }

    def base(self, unit: Unit) -> Place:
        counter, posting = self.counters[unit], self.postings.get(unit)
        home = counter.side, posting.front if posting else SINAI
        if counter.kind is Kind.BRIDGE:
            return self.bridge_train
        if counter.kind in AIRCRAFT:
            return self.airfield[home]
        return self.reserves[home][-1 if counter.nation == "jordan" else 0]

    def span(self, bridge: Unit, place: Place) -> Span | None:
        far_banks = self.theatre.far_banks.get(place)
        return (place, far_banks[0]) if far_banks else None

    def recovery_points(self, side: Side) -> int:
        more = self.more
        return more.israeli_recovery_points if side is ISRAEL else more.arab_recovery_points

    def aircraft_costs(self, aircraft: Unit) -> tuple[int, int]:
        """L: its combat factor. A fighter-bomber costs what an interceptor does."""
        counter = self.counters[aircraft]
        whole = self.air.israeli_interceptor if counter.kind is Kind.FIGHTER_BOMBER else counter.cf
        return whole, whole - halved(whole)

    def _read_theatre(self, files: Files) -> TwoFronts:
        return TwoFronts(files, self.values)

    def _read_counters(self, files: Files) -> list[Counter]:
        counters = read_counters(files, COUNTERS, MORE_COUNTERS)
        bridges = [counter for counter in counters if counter.kind is Kind.BRIDGE]
        # Bridges may go anywhere here, so they are numbered, not named after their crossings.
        numbered = {
            bridge.id: replace(bridge, name=f"Bridge {n}", designation=str(n))
            for n, bridge in enumerate(bridges, 1)
        }
        return [
            numbered.get(c.id) or self._rated(c) for c in counters if c.kind is not Kind.AIRCRAFT
        ]

    def _rated(self, counter: Counter) -> Counter:
        air, israeli = self.air, counter.side is ISRAEL
        cf = {
            Kind.INTERCEPTOR: air.israeli_interceptor if israeli else air.arab_interceptor,
            Kind.BOMBER: air.israeli_bomber if israeli else air.arab_bomber,
            Kind.FIGHTER_BOMBER: air.fighter_bomber_intercepting,
        }.get(counter.kind)
        return replace(counter, cf=cf, reduced_cf=halved(cf)) if cf else counter

    def _read_forces(self, files: Files) -> None:
        zones = {"": frozenset[Place](), "garrison": frozenset[Place]()} | self._zones()
        for row in FORCES.read(files):
            with row.apart():
                if row.zone not in zones:
                    raise row.fault("zone", not_one_of(row.zone, list(filter(None, zones))))
                unit, hex_ = self._read_posting(row, row.front, free=bool(row.zone))
                if self.counters[unit].kind is Kind.BRIDGE:  # its hex only suggests a site
                    hex_ = None
                marks = GARRISON if row.zone == "garrison" else 0
                self.postings[unit] = Posting(row.turn, hex_, zones[row.zone], row.front, marks)

    def _zones(self) -> dict[str, frozenset[Place]]:
        theatre = self.theatre
        divisions = [site for site in theatre.atlas.sites if site.kind == "division"]
        return {
            "israeli sinai": theatre.east - theatre.east_within(self.more.canal_clearance),
            "israeli golan": theatre.region("galilee", "golan"),
            "2 army": theatre.beyond_red_road(north=True),
            "3 army": theatre.beyond_red_road(north=False),
            "egyptian sam": theatre.west - theatre.banks,
            "syrian sam": theatre.region("rear"),
        } | {
            site.name.lower(): frozenset(
                other.hex for other in divisions if other.name == site.name
            )
            for site in divisions
        }
