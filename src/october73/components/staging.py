"""A scenario that is data: a position under one of a game's own scenarios, with its own last turn.

It is two files, `scenarios/NAME.toml` and `scenarios/NAME.csv`.
"""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, Field, ValidationError

from october73.components.atlas import Atlas
from october73.components.cells import hex_numbers
from october73.components.errors import BadFile, Problem, first_problem, report
from october73.components.sheets import (
    MAX_COUNTERS,
    Files,
    Keyword,
    Row,
    Rows,
    Settings,
    not_one_of,
)
from october73.engine import positions
from october73.engine.rules import Rules
from october73.engine.score import Result, Score
from october73.engine.state import State
from october73.engine.terms import ARAB, ISRAEL, Side, Unit

S = TypeVar("S", bound=State)

NAME = "[a-z0-9][a-z0-9-]{0,39}"
"""Of a scenario, or of a set."""
SCENARIO_FILE = re.compile(rf"scenarios/({NAME})\.(?:toml|csv)")


class Staging(BaseModel, frozen=True, extra="forbid"):
    title: str = Field(min_length=1, max_length=100)
    summary: str = Field(default="", max_length=1000)
    base: str
    """The id of the scenario whose rules, maps and counters it uses."""
    options: tuple[str, ...] = ()
    first_turn: int = Field(default=1, ge=1)
    phase: str = ""
    begun: bool = False
    """Whether that phase is already under way."""
    last_turn: int | None = Field(default=None, ge=1)
    israel_needs: int | None = None
    """The margin at which Israel wins and below which it loses, in place of the game's verdict."""
    tracks: dict[str, int] = {}
    state: dict[str, Any] = {}
    """Whatever else the position holds, as a saved game names it."""


class Placing(Row):
    unit: Keyword
    place: Keyword = ""
    marks: Keyword = ""
    arrives: int | None = Field(default=None, ge=1)
    entry: Keyword = ""


def staging_sheet(name: str) -> Settings[Staging]:
    return Settings(f"scenarios/{name}.toml", "Scenario", Staging)


def placings_sheet(name: str) -> Rows[Placing]:
    about = "A unit has a place, which is a hex or a box, or a turn on which it arrives."
    return Rows(f"scenarios/{name}.csv", "Units", Placing, limit=MAX_COUNTERS, about=about)


def staged_in(files: Iterable[str]) -> list[str]:
    """The names of the scenarios among these files."""
    return sorted({found[1] for name in files if (found := SCENARIO_FILE.fullmatch(name))})


class Arrival(NamedTuple):
    turn: int
    entry: str = ""


class BoxedRules(Rules[S]):
    """Rules that are read from component files. If those hold a scenario, it is the one played."""

    atlas: Atlas
    staging: Staging | None = None
    entries: Sequence[str] = ()
    """The ways in that a scenario may choose between, for a unit that arrives."""

    @abstractmethod
    def victory(self, state: S) -> Score:
        """By the rulebook."""

    @abstractmethod
    def schedule(self, state: S, unit: Unit, arrival: Arrival | None) -> None:
        """Have a unit arrive, or not, whatever the force sheet says. May raise ValueError."""

    @abstractmethod
    def arrival(self, state: S, unit: Unit) -> Arrival | None:
        """For a unit that the calendar has yet to bring."""

    def start(self) -> S:
        return self._start.copy()

    def score(self, state: S) -> Score:
        score = self.victory(state)
        needed, margin = self.staging.israel_needs if self.staging else None, score.result.margin
        if needed is None or self.is_decided(state):
            return score
        winner, whose = (ISRAEL, "Israeli") if margin >= needed else (ARAB, "Arab")
        verdict = f"{whose} victory, at a margin of {margin} where Israel needs {needed}"
        return replace(score, result=Result(winner, margin, verdict))

    def is_decided(self, state: S) -> bool:
        """Whether a rule has given one side the game, whatever the points."""
        return False

    def open_with(self, start: S) -> None:
        """The last step of building. `start` is the position that the force sheet gives."""
        self._start = start
        for name in staged_in(self.setting.files):
            self._start = self._stage(self.setting.files, name)

    def _stage(self, files: Files, name: str) -> S:
        sheet, state = staging_sheet(name), self.blank()
        self.staging = staging = sheet.read(files)
        for key, cause in self._set_calendar(state, staging):
            report(Problem(sheet.name, None, key, cause))
        for unit in self.units:
            self.schedule(state, unit, None)
        rows: dict[Unit, Row] = {}
        for row in placings_sheet(name).read(files):
            with row.apart():
                with row.checking("unit"):
                    unit = positions.read_unit(self, row.unit)
                if rows.setdefault(unit, row) is not row:
                    raise row.fault("unit", f"{row.unit} is listed twice")
                self._place(state, unit, row)
        try:
            state.restore(staging.state)
            if unknown := staging.state.keys() - state.extras().keys():
                raise ValueError(not_one_of(min(unknown), state.extras()))
        except ValueError as error:
            why = first_problem(error) if isinstance(error, ValidationError) else [str(error)]
            raise BadFile(sheet.name, "state", ": ".join(why)) from error
        self.blame(state, self.faults(state), rows, placings_sheet(name).name, "place")
        while not state.begun and not self.sequence[state.phase].when(state):
            state.phase += 1
            if state.phase == len(self.sequence):
                raise BadFile(sheet.name, "phase", "nothing is left to play in that turn")
        return state

    def _set_calendar(self, state: S, staging: Staging) -> Iterable[tuple[str, str]]:
        """Yields the key and the cause of each problem."""
        phases, last = [phase.id for phase in self.sequence], staging.last_turn or len(self.dates)
        if last > len(self.dates):
            yield "last_turn", f"the calendar ends with turn {len(self.dates)}"
        elif staging.last_turn:
            self.dates, self.is_open_ended = self.dates[:last], False
        if staging.first_turn > len(self.dates):
            yield "first_turn", f"it comes after the last turn, {len(self.dates)}"
        state.turn, state.begun = min(staging.first_turn, len(self.dates)), staging.begun
        if staging.phase in phases:
            state.phase = phases.index(staging.phase)
        elif staging.phase:
            yield "phase", not_one_of(staging.phase, phases)
        for track, value in staging.tracks.items():
            if track in state.tracks:
                state.tracks[track] = value
            else:
                yield "tracks", f"there is no track {track[:40]!r}"

    def _place(self, state: S, unit: Unit, row: Placing) -> None:
        if bool(row.place) == bool(row.arrives):
            raise row.fault("place", f"{row.unit} needs either a place or a turn to arrive on")
        with row.checking("place"):
            label = hex_numbers(row.place) if row.place else self.board.labels[self.out_of_play]
            place = positions.read_place(self, label)
        with row.checking("marks"):
            _, state.marks[unit] = positions.read_status(self, f"{label} {row.marks}".strip())
        state.put(unit, place)
        if row.entry and row.entry not in self.entries:
            raise row.fault("entry", not_one_of(row.entry, [*self.entries, "an empty cell"]))
        if row.arrives and row.arrives <= len(self.dates):
            with row.checking("entry"):
                self.schedule(state, unit, Arrival(row.arrives, row.entry))

    def blame(
        self, state: S, faults: Iterable[str], rows: Mapping[Unit, Row], file: str, column: str
    ) -> None:
        """Report each fault of a position at the row of the unit it names, or of one in its hex."""
        for side in sorted(set(Side) - {self.counters[unit].side for unit in rows}):
            report(Problem(file, None, "", f"it has no unit for the {side} side"))
        board = self.board
        for fault in faults:
            words = fault.split()
            places = [board.by_label[word] for word in words if word in board.by_label]
            named = [self.by_id[word] for word in words if word in self.by_id]
            if named and places and places[0] < board.size:
                fault += f" ({self.atlas.describe_hex(places[0])})"
            named += [unit for place in places for unit in state.at(place)[::-1]]
            if row := next((rows[unit] for unit in named if unit in rows), None):
                # Without its map, a hex reads the same on one front as on two.
                row.report(column, re.sub(r"\b[a-z]+-(?=\d{4,5}(?: |$))", "", fault))
            else:
                report(Problem(file, None, "", fault))
