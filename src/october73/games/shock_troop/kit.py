"""Everything in the box, read and checked, with the optional rules that were chosen."""

from collections.abc import Callable
from dataclasses import dataclass

from october73.components.errors import Problem, report
from october73.components.sheets import Files, Row
from october73.engine.flood import bits
from october73.engine.rules import Setting
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import options, vocabulary
from october73.games.shock_troop.campaign import (
    CAMPAIGN,
    FORCES,
    OBJECTIVES,
    Command,
    ForceRow,
    Objective,
    Placed,
)
from october73.games.shock_troop.counters import AIRCRAFT, SYRIA, Counter, Kind, read_counters
from october73.games.shock_troop.features import Commanded, Register
from october73.games.shock_troop.tables import Tables
from october73.games.shock_troop.theatre import MAP, Theatre
from october73.games.shock_troop.values import VALUES

_LATER = (Placed.AREA, Placed.SUPPLIED_UNIT)


@dataclass(frozen=True)
class Posting:
    """A unit's line on the force sheet."""

    turn: int
    placed: Placed
    hexes: tuple[Place, ...]
    area: str
    weak: bool


class Kit:
    def __init__(self, setting: Setting) -> None:
        files = setting.files
        self.options = {option for option in options.OPTIONS if option.id in setting.options}
        if options.FULLY_FREE in self.options:
            self.options.add(options.FREE_DEPLOYMENT)
        self.split_combat = options.SPLIT_COMBAT in self.options
        self.has_landings = options.SOUTHERN_PLAN in self.options
        self.values, self.values_chart = VALUES.read(files)
        self.campaign = CAMPAIGN.read(files)
        self.tables = Tables(files)
        self.theatre = Theatre(files, self.values, len(self.campaign.dates))
        self.board = self.theatre.board
        self.counters = read_counters(files)
        self._sort_units()
        self._find_boxes()
        self.force_rows: dict[Unit, Row] = {}
        self.postings = self._read_postings(files)
        self.objectives = self._read_objectives(files)
        self.objective_hexes = bits(self.objectives)
        self.boundary_keys = bits(
            self._hex("boundary_lifted_by", n) for n in self.campaign.boundary_lifted_by
        )
        self.southern_start = self._hex("southern_start", self.campaign.options.southern_start)
        commanded = [self._commanded(command) for command in self.campaign.command]
        boundary = options.FREE_DEPLOYMENT not in self.options
        self.register = Register(self.theatre, self.objective_hexes, commanded, boundary=boundary)

    def units(self, test: Callable[[Counter], object]) -> list[Unit]:
        return [Unit(index) for index, counter in enumerate(self.counters) if test(counter)]

    def _sort_units(self) -> None:
        counters, campaign = self.counters, self.campaign
        troops, air = self.units(lambda c: c.is_troops), self.units(lambda c: c.kind in AIRCRAFT)
        self.troops = {side: [u for u in troops if counters[u].side is side] for side in Side}
        self.aircraft = {side: [u for u in air if counters[u].side is side] for side in Side}
        self.tows = self.units(lambda c: c.kind is Kind.TOW)
        self.sps = self.units(lambda c: c.kind is Kind.SP)
        self.artillery = self.units(lambda c: c.kind is Kind.ARTILLERY)
        self.engineers = frozenset(self.units(lambda c: c.kind is Kind.ENGINEER))
        self.command_posts = self.units(lambda c: c.kind is Kind.COMMAND_POST)
        self.brigades: dict[str, list[Unit]] = {}
        for unit in self.troops[ARAB]:
            if brigade := counters[unit].brigade:
                self.brigades.setdefault(brigade, []).append(unit)
        frozen = [] if options.FULLY_FREE in self.options else campaign.frozen_nations
        self.frozen = frozenset(u for u in troops if counters[u].nation in frozen)
        """14.2.1: the units that do not move at first."""
        held = [] if options.FREE_DEPLOYMENT in self.options else campaign.held_formations
        self.held = frozenset(u for u in self.troops[ISRAEL] if counters[u].formation in held)
        """14.2.2: the units that do not attack at first."""

    def _find_boxes(self) -> None:
        box = self.board.box
        self.arrivals, self.ready, self.grounded = (
            {side: box(own) for side, own in boxes.items()}
            for boxes in (vocabulary.ARRIVALS, vocabulary.READY, vocabulary.GROUNDED)
        )
        self.eliminated = box(vocabulary.ELIMINATED)
        turns = range(1, len(self.campaign.dates) + 1)
        self.turn_track = {turn: box(vocabulary.turn_space(turn)) for turn in turns}

    def _hex(self, key: str, number: str) -> Place:
        try:
            return self.board.hex(MAP, number)
        except ValueError as error:
            report(Problem(CAMPAIGN.name, None, key, str(error)))
            return Place(0)

    def _commanded(self, command: Command) -> Commanded:
        name, near = command.formation, command.released_near
        units = self.units(lambda c: c.nation == SYRIA and name in (c.formation, c.brigade))
        zone = (
            self.theatre.near(1 << self._hex("released_near", near), command.distance)
            if near
            else 0
        )
        return Commanded(name, units, zone)

    def _read_objectives(self, files: Files) -> dict[Place, Objective]:
        objectives: dict[Place, Objective] = {}
        for row in OBJECTIVES.read(files):
            with row.apart():
                if objectives.setdefault(self.theatre.atlas.hex(MAP, row, "hex"), row) is not row:
                    raise row.fault("hex", f"{row.hex} is listed twice")
        return objectives

    def _read_postings(self, files: Files) -> dict[Unit, Posting]:
        by_id = {counter.id: Unit(index) for index, counter in enumerate(self.counters)}
        postings: dict[Unit, Posting] = {}
        for row in FORCES.read(files):
            with row.apart():
                if (unit := by_id.get(row.unit)) is None:
                    raise row.fault("unit", f"{row.unit} is not in counters.csv")
                if self.force_rows.setdefault(unit, row) is not row:
                    raise row.fault("unit", f"{row.unit} is listed twice")
                self._check_posting(row, self.counters[unit])
                with row.checking("hexes"):
                    hexes = tuple(self.board.hex(MAP, number) for number in row.hexes.split())
                postings[unit] = Posting(row.turn, row.placed, hexes, row.area, row.weak)
        return postings

    def _check_posting(self, row: ForceRow, counter: Counter) -> None:
        ways: list[Placed] = [
            way for way in Placed if way not in (Placed.AIR, Placed.SUPPLIED_UNIT)
        ]
        if not counter.is_troops:
            is_tow = counter.kind is Kind.TOW
            ways = [Placed.WITH_NATION, Placed.SUPPLIED_UNIT] if is_tow else [Placed.AIR]
        if row.placed not in ways:
            raise row.fault("placed", f"for {row.unit} this is one of {', '.join(ways)}")
        if row.turn not in (self.turn_track if row.placed in _LATER else [1]):
            raise row.fault("turn", f"{row.unit} cannot come into play on turn {row.turn}")
        if row.placed is Placed.AREA and row.area not in self.theatre.areas:
            raise row.fault("area", f"the map has no entry area {row.area!r}")
        if row.placed not in (*_LATER, Placed.AIR) and not row.hexes:
            raise row.fault("hexes", f"{row.unit} needs a hex to set up in")
        if row.weak and not counter.back:
            raise row.fault("weak", f"{row.unit} has only one step")
