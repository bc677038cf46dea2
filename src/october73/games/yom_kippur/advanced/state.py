"""The position on two fronts, with the flights under way and what crossing a border sets off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from october73.engine.decisions import Decision, Offer, Question
from october73.engine.paths import Steps
from october73.engine.positions import read_place, read_unit
from october73.engine.rules import GameOver, Phase, Rules
from october73.engine.terms import ARAB, ISRAEL, Json, Place, Side, Unit
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.advanced.theatre import open_columns, open_steps
from october73.games.yom_kippur.advanced.vocabulary import FRONT_LOST, LEBANON_ENTERED
from october73.games.yom_kippur.marks import AT_RIVER, GARRISON
from october73.games.yom_kippur.state import State


@dataclass(frozen=True)
class FrontPhase(Phase["AdvancedState"]):
    front: str | None = None
    """The map that it concerns, or None if it belongs to the whole side."""


class Journey(NamedTuple):
    """A helicopter or troops in the air. The counter itself lies in the raid's hex."""

    origin: Place
    end: Place
    carrier: Unit | None = None


class _SavedJourney(BaseModel):
    origin: str
    end: str
    carrier: str | None = None


class _Extras(BaseModel):
    journeys: dict[str, _SavedJourney] = {}
    spans: dict[str, str] = {}


class AdvancedState(State):
    __slots__ = ("journeys",)
    kit: AdvancedKit

    def __init__(self, rules: Rules[Any], kit: AdvancedKit) -> None:
        super().__init__(rules, kit)
        self.journeys: Mapping[Unit, Journey] = {}
        """Replaced, never changed, so that copies can share it."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.journeys = self.journeys
        return twin

    @property
    def front(self) -> str | None:
        phase: FrontPhase = self.rules.sequence[self.phase]  # type: ignore[assignment]
        return phase.front

    def ask(
        self,
        question: Question,
        side: Side,
        prompt: str,
        *offers: Offer,
        subject: object = None,
        front: str | None = None,
    ) -> Decision:
        front = front or self.front
        return Decision(self.rules.action, question, side, prompt, offers, subject, front)

    def label(self, place: Place) -> str:
        """As a player would say it: the map is named only if it is not this phase's."""
        label, map_ = super().label(place), self.kit.board.map_of(place)
        if map_ is None:
            return label
        return label.replace(f"{map_}-", "" if map_ == self.front else f"{map_.capitalize()} ")

    def may_be_intercepted(self, side: Side) -> bool:
        """D: the Arab raids of turn 1 come as a surprise."""
        return side is ISRAEL or self.turn > 1

    def in_front(self, units: list[Unit]) -> list[Unit]:
        if not units or (front := self.front) is None:
            return units
        hexes, where = self.kit.theatre.hexes[front], self.where
        return [unit for unit in units if where[unit] in hexes]

    def reserves(self, side: Side) -> Sequence[Unit]:
        boxes = self.kit.reserves[side, front] if (front := self.front) else ()
        return [unit for box in boxes for unit in self.at(box)]

    def grounded_aircraft(self, side: Side) -> Sequence[Unit]:
        """Those that could fly to this phase's map."""
        return self.at(self.kit.airfield[side, front]) if (front := self.front) else ()

    @property
    def lebanon_entered(self) -> bool:
        return bool(self.tracks[LEBANON_ENTERED.id])

    def steps(self) -> Sequence[Steps]:
        return open_steps(self.kit.theatre, self.spans, self.front, self.lebanon_entered)

    def column_steps(self) -> Sequence[Steps]:
        return open_columns(self.kit.theatre, self.front, self.lebanon_entered)

    def retreat_steps(self, unit: Unit) -> list[Steps]:
        """F.5: an Arab unit with no other way out may retreat into Jordan."""
        counter = self.kit.counters[unit]
        borderless = self.kit.theatre.steps(self.spans)[counter.going]
        return super().retreat_steps(unit) + [borderless] * (counter.side is ARAB)

    def off_limits(self, side: Side) -> frozenset[Place]:
        return self.kit.theatre.off_limits(side, self.lebanon_entered)

    def after_move(self, unit: Unit, path: Sequence[Place]) -> None:
        counter, theatre = self.kit.counters[unit], self.kit.theatre
        if path[-1] in theatre.fords:
            self.marks[unit] |= AT_RIVER
        if not counter.is_brigade:
            return
        if counter.side is ARAB:
            self._note_incursion(path[1:])
        elif path[-1] >= self.kit.board.size and self.is_abandoned(path[0]):
            self.tracks[FRONT_LOST.id] = 1
            front = str(self.kit.board.map_of(path[0])).capitalize()
            self.tell("note", f"No Israeli brigade is left on the {front} map.", "A.M.loss")
            raise GameOver

    def is_abandoned(self, place: Place, apart_from: Unit | None = None) -> bool:
        """M: whether this is a hex of a map that has no Israeli brigade."""
        if (front := self.kit.board.map_of(place)) is None:
            return False
        hexes, where = self.kit.theatre.hexes[front], self.where
        return not any(where[u] in hexes and u != apart_from for u in self.kit.brigades[ISRAEL])

    def _note_incursion(self, entered: Sequence[Place]) -> None:
        """C, F.4."""
        theatre = self.kit.theatre
        in_lebanon = not theatre.lebanon.isdisjoint(entered)
        if in_lebanon and not self.lebanon_entered:
            self.tracks[LEBANON_ENTERED.id] = 1
            self.tell("note", "The Arabs have entered Lebanon, so Israel may too.", "A.F.4")
        if (in_lebanon or not theatre.galilee.isdisjoint(entered)) and (
            garrison := self.marked(self.kit.units[ISRAEL], GARRISON)
        ):
            self.clear(GARRISON)
            self.tell("mark", "The Kiryat Shmona garrison is free to move.", "A.C.ks", garrison)

    def turn_bridge(self, east: Place, west: Place) -> None:
        """Have the bridge in one hex span to another."""
        self.spans = frozenset((a, west if a == east else b) for a, b in self.spans)

    def extras(self) -> Json:
        counters, labels = self.kit.counters, self.kit.board.labels
        journeys = {
            counters[unit].id: {
                "origin": labels[origin],
                "end": labels[end],
                "carrier": None if carrier is None else counters[carrier].id,
            }
            for unit, (origin, end, carrier) in self.journeys.items()
        }
        spans = {labels[east]: labels[west] for east, west in sorted(self.spans)}
        return super().extras() | {"journeys": journeys, "spans": spans}

    def restore(self, extras: Json) -> None:
        super().restore(extras)
        saved, rules = _Extras.model_validate(extras), self.rules
        self.journeys = {
            read_unit(rules, id_): Journey(
                read_place(rules, journey.origin),
                read_place(rules, journey.end),
                None if journey.carrier is None else read_unit(rules, journey.carrier),
            )
            for id_, journey in saved.journeys.items()
        }
        for east, west in saved.spans.items():
            self.turn_bridge(read_place(rules, east), read_place(rules, west))
