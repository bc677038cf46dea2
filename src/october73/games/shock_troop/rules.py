"""The campaign, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence

from october73.components.charts import Chart
from october73.components.errors import BadFile
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision
from october73.engine.paths import points
from october73.engine.refusals import Refusal
from october73.engine.rules import Rules, Setting, Track
from october73.engine.score import Score
from october73.engine.terms import Face, HexMarker, Json, Place, Unit
from october73.games.shock_troop import briefs, faults, markers, options, refusals, set_up, victory
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.campaign import FORCES, Level
from october73.games.shock_troop.counters import AIRCRAFT, MORALE_RATINGS
from october73.games.shock_troop.features import MORALE
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.marks import MARKS, REDUCED, SUPPRESSED
from october73.games.shock_troop.sequence import sequence
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import OUTCOMES

_OPTIONAL_QUESTIONS = {
    v.BREAKTHROUGH: options.SPLIT_COMBAT,
    v.LANDING_HEX: options.SOUTHERN_PLAN,
    v.COMMITMENT: options.FULL_COMMITMENT,
}


class CampaignGame(Rules[State]):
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
        self._start = self.blank()
        try:
            deployment.lay_out(self._start)
        except ValueError as error:
            raise BadFile(FORCES, "", str(error)) from error
        if fault := next(self.faults(self._start), None):
            raise BadFile(FORCES, "", fault)

    def blank(self) -> State:
        return State(self, self.kit)

    def start(self) -> State:
        return self._start.copy()

    def score(self, state: State) -> Score:
        return victory.score(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)

    def why_not(self, state: State, decision: Decision, action: Action) -> Refusal | None:
        return refusals.EXPLANATIONS.why_not(state, decision, action)

    def brief(self, state: State, decision: Decision) -> Brief:
        return briefs.brief(state, decision)

    def markers(self, state: State) -> Mapping[Place, Sequence[HexMarker]]:
        return markers.markers(state)

    def face(self, unit: Unit, marks: int) -> Face:
        """Armour strength, leg strength and morale rating, and the range of a gun."""
        counter = self.kit.counters[unit]
        armour, leg, morale = counter.back if counter.back and marks & REDUCED else counter.front
        if counter.kind in AIRCRAFT:
            return Face(str(armour), reduced=False)
        parts = armour, leg, morale and MORALE_RATINGS[morale - 1], counter.range
        shown = [*parts[:2], *filter(None, parts[2:])]
        return Face("-".join(map(str, shown)), bool(marks & (REDUCED | SUPPRESSED)))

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
