"""The campaign, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from october73.components.charts import Chart
from october73.components.staging import Arrival, BoxedRules
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision
from october73.engine.paths import Roadmap, points
from october73.engine.refusals import Refusal
from october73.engine.rules import Setting, Track
from october73.engine.score import Score
from october73.engine.terms import Face, HexMarker, Json, Place, Unit
from october73.games.shock_troop import (
    briefs,
    capture,
    faults,
    markers,
    options,
    refusals,
    reinforcements,
    routes,
    set_up,
    victory,
)
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.campaign import FORCES, Level, Placed
from october73.games.shock_troop.counters import AIRCRAFT, MORALE_RATINGS
from october73.games.shock_troop.features import MORALE
from october73.games.shock_troop.kit import Kit, Posting
from october73.games.shock_troop.marks import MARKS, REDUCED, SUPPRESSED
from october73.games.shock_troop.sequence import sequence
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import OUTCOMES

_OPTIONAL_QUESTIONS = {
    v.BREAKTHROUGH: options.SPLIT_COMBAT,
    v.LANDING_HEX: options.SOUTHERN_PLAN,
    v.COMMITMENT: options.FULL_COMMITMENT,
}


class CampaignGame(BoxedRules[State]):
    marks = MARKS
    side_names = v.NAMES

    def __init__(self, setting: Setting) -> None:
        self.kit = kit = Kit(setting)
        self.dates = kit.campaign.dates
        morale = Track(MORALE, "Syrian morale", limit=kit.values.broken_morale)
        self.tracks = (morale, *kit.register.tracks())
        unused = [q for q, option in _OPTIONAL_QUESTIONS.items() if option not in kit.options]
        self.questions = [question for question in v.QUESTIONS if question not in unused]
        deployment = set_up.SetUp(kit)
        self.sequence = sequence(deployment)
        super().__init__(setting, kit.board, kit.counters)
        self.atlas, self.entries = kit.theatre.atlas, sorted(kit.theatre.areas)
        misfits = deployment.lay_out(start := self.blank())
        self.blame(start, [*misfits, *self.faults(start)], kit.force_rows, FORCES.name, "hexes")
        self.open_with(start)

    def blank(self) -> State:
        return State(self, self.kit)

    def schedule(self, state: State, unit: Unit, arrival: Arrival | None) -> None:
        kit, counter = self.kit, self.kit.counters[unit]
        posting = kit.postings.get(unit, Posting(1, Placed.AREA, (), "", weak=False))
        if arrival is None:
            kit.postings[unit] = replace(posting, turn=1)
            return
        kit.postings[unit] = replace(posting, turn=arrival.turn, area=arrival.entry or posting.area)
        if counter.is_troops and not (counter.is_slight or kit.postings[unit].area):
            raise ValueError(f"{counter.id} needs an entry area")
        to_come = self.sequence[state.phase + state.begun :]
        will_be_called = any(
            p.side is counter.side and reinforcements.fall_due in p.opening for p in to_come
        )
        is_due = arrival.turn < state.turn or (arrival.turn == state.turn and not will_be_called)
        state.put(unit, kit.arrivals[counter.side] if is_due else kit.turn_track[arrival.turn])

    def arrival(self, state: State, unit: Unit) -> Arrival | None:
        turns = (turn for turn, box in self.kit.turn_track.items() if state.where[unit] == box)
        return next((Arrival(turn, reinforcements.area(state, unit)) for turn in turns), None)

    def victory(self, state: State) -> Score:
        return victory.score(state)

    def is_decided(self, state: State) -> bool:
        return capture.has_intervened(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)

    def why_not(self, state: State, decision: Decision, action: Action) -> Refusal | None:
        return refusals.EXPLANATIONS.why_not(state, decision, action)

    def brief(self, state: State, decision: Decision) -> Brief:
        return briefs.brief(state, decision)

    def markers(self, state: State) -> Mapping[Place, Sequence[HexMarker]]:
        return markers.markers(state)

    def roadmap(self, state: State, unit: Unit) -> Roadmap:
        exits = map(routes.tolls(state, [unit]).out_of, self.board.by_label.values())
        steps = [[(hex_, cost, cost) for hex_, cost in out.items()] for out in exits]
        return Roadmap(steps, state.where[unit])

    def face(self, unit: Unit, marks: int) -> Face:
        """Armour strength, leg strength and morale rating, and the range of a gun."""
        counter = self.kit.counters[unit]
        armour, leg, morale = counter.back if counter.back and marks & REDUCED else counter.front
        if counter.kind in AIRCRAFT:
            return Face(str(armour), reduced=False)
        parts = armour, leg, morale and MORALE_RATINGS[morale - 1], counter.range
        shown = [*parts[:2], *filter(None, parts[2:])]
        strengths = ("against armour", armour), ("against leg", leg)
        is_weak = bool(marks & (REDUCED | SUPPRESSED))
        return Face("-".join(map(str, shown)), is_weak, strengths, counter.ma)

    def describe(self) -> Json:
        kit = self.kit
        results = [[outcome.code, outcome.meaning] for outcome in OUTCOMES.values()]
        return {
            "maps": kit.theatre.atlas.describe(),
            "doors": {},
            "arrivals": {
                kit.counters[unit].id: posting.turn
                for unit, posting in kit.postings.items()
                if posting.turn > 1 and not set_up.is_cancelled(kit, unit)
            },
            "charts": [
                *(
                    t.chart(f"{v.ADJECTIVES[s]} attacks", "7.5.1")
                    for s, t in kit.tables.combat.items()
                ),
                kit.tables.barrage.chart("Barrage, air and breakthrough, by strength", "8.5"),
                Chart("Combat results", "7.7.1", ["Code", "Result"], results, ()),
                self._terrain_chart(),
                self._objectives_chart(),
                _scale_chart("Tournament scale", kit.campaign.scales.tournament),
                _scale_chart("Historical scale", kit.campaign.scales.historical),
                kit.values_chart,
            ],
        }

    def _terrain_chart(self) -> Chart:
        terrains = self.kit.theatre.terrains.values()
        rows = [
            [
                terrain.terrain,
                points(terrain.leg_cost),
                points(terrain.mechanised_cost) if terrain.mechanised_cost else "road only",
                f"+{terrain.drm}" * (terrain.drm > 0),
            ]
            for terrain in terrains
        ]
        headings = ["Terrain", "Leg cost", "Mechanised cost", "Die modifier"]
        return Chart("Terrain", "3.3.1", headings, rows, [terrain.source for terrain in terrains])

    def _objectives_chart(self) -> Chart:
        places = self.kit.objectives.values()
        rows = [[p.name, p.hex, str(p.victory_points or ""), str(p.morale or "")] for p in places]
        headings = ["Place", "Hex", "Victory points", "Morale"]
        return Chart("Objectives", "13.1", headings, rows, [place.source for place in places])


def _scale_chart(title: str, scale: Sequence[Level]) -> Chart:
    rows = [["fewer" if s.least is None else f"{s.least} or more", s.level] for s in scale]
    return Chart(title, "13.4", ["Net points", "Result"], rows, ())
