"""The basic game, as the engine sees it."""

from collections.abc import Iterator

from october73.components.charts import Chart
from october73.components.errors import BadFile
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision
from october73.engine.paths import NEVER, points
from october73.engine.refusals import Refusal
from october73.engine.rules import Rules, Setting
from october73.engine.score import Score
from october73.engine.terms import Face, Json, Unit
from october73.games.yom_kippur import briefs, faults, refusals, set_up, victory
from october73.games.yom_kippur.kit import FORCES, Kit
from october73.games.yom_kippur.marks import MARKS, REDUCED
from october73.games.yom_kippur.odds import OUTCOMES
from october73.games.yom_kippur.sequence import SEQUENCE
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ADJECTIVES,
    COAST_EXIT,
    NATIONS,
    QUESTIONS,
    TRACKS,
)


class BasicGame(Rules[State]):
    sequence = SEQUENCE
    questions = QUESTIONS
    marks = MARKS
    tracks = TRACKS
    side_names = NATIONS

    def __init__(self, setting: Setting) -> None:
        self.kit = Kit(setting.files)
        self.dates = self.kit.dates
        super().__init__(setting, self.kit.board, self.kit.counters)
        self._start = self.blank()
        set_up.lay_out(self._start)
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
        return refusals.why_not(state, decision, action)

    def brief(self, state: State, decision: Decision) -> Brief:
        return briefs.brief(state, decision)

    def face(self, unit: Unit, marks: int) -> Face:
        counter, reduced = self.kit.counters[unit], bool(marks & REDUCED)
        factors = counter.reduced_cf if reduced else counter.cf, counter.mf
        return Face("-".join(str(factor) for factor in factors if factor), reduced)

    def describe(self) -> Json:
        kit = self.kit
        results = [[outcome.code, outcome.meaning] for outcome in OUTCOMES.values()]
        return {
            "maps": kit.theatre.atlas.describe(),
            "doors": {COAST_EXIT.id: [kit.board.labels[hex_] for hex_ in kit.theatre.exits]},
            "arrivals": {kit.counters[u].id: p.turn for u, p in kit.postings.items() if p.turn > 1},
            "charts": [
                *(
                    t.chart(f"{ADJECTIVES[side]} attacks", "B.I.3")
                    for side, t in kit.tables.items()
                ),
                Chart("Combat results", "B.I.3", ["Code", "Result"], results, ()),
                self._terrain_chart(),
                kit.values_chart,
            ],
        }

    def _terrain_chart(self) -> Chart:
        terrains = self.kit.theatre.terrains.values()
        rows = [
            [
                terrain.terrain,
                "closed" if terrain.cost == NEVER else points(terrain.cost),
                f"+{terrain.hex_defence}" * (terrain.hex_defence > 0)
                + f" x{terrain.defence_multiplier}" * (terrain.defence_multiplier > 1),
                f"÷{terrain.attack_divisor}" * (terrain.attack_divisor > 1),
            ]
            for terrain in terrains
        ]
        headings = ["Terrain", "Cost", "Defence", "Attack from it"]
        return Chart("Terrain", "B.G.2", headings, rows, [terrain.source for terrain in terrains])
