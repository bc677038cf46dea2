"""The game as the engine sees it, and its basic scenario."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from october73.components.charts import Chart
from october73.components.staging import Arrival, BoxedRules
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision
from october73.engine.paths import NEVER, Roadmap, points
from october73.engine.refusals import Refusal
from october73.engine.rules import Setting
from october73.engine.score import Score
from october73.engine.terms import ARAB, ISRAEL, Face, Json, Unit
from october73.games.yom_kippur import briefs, faults, refusals, set_up, victory
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.kit import Kit, Posting
from october73.games.yom_kippur.marks import MARKS, REDUCED
from october73.games.yom_kippur.odds import OUTCOMES
from october73.games.yom_kippur.sequence import SEQUENCE
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import QUESTIONS, TRACKS

S = TypeVar("S", bound=State)


class YomKippur(BoxedRules[S]):
    """What both scenarios share."""

    def __init__(self, setting: Setting, kit: Kit) -> None:
        self.kit, self.dates, self.side_names = kit, kit.dates, kit.side_names
        super().__init__(setting, kit.board, kit.counters)
        self.atlas = kit.theatre.atlas
        set_up.lay_out(start := self.blank())
        self.blame(start, self.faults(start), kit.force_rows, kit.forces, "hex")
        self.open_with(start)
        kit.dates = self.dates

    def schedule(self, state: S, unit: Unit, arrival: Arrival | None) -> None:
        postings = self.kit.postings
        if arrival:
            postings[unit] = replace(postings.get(unit, Posting(1, None)), turn=arrival.turn)
            state.put(unit, self.kit.to_come)
        elif unit in postings:
            postings[unit] = replace(postings[unit], turn=1)

    def arrival(self, state: S, unit: Unit) -> Arrival | None:
        posting = self.kit.postings.get(unit)
        return Arrival(posting.turn) if posting and state.where[unit] == self.kit.to_come else None

    def face(self, unit: Unit, marks: int) -> Face:
        counter, reduced = self.kit.counters[unit], bool(marks & REDUCED)
        factors = counter.reduced_cf if reduced else counter.cf, counter.mf
        strengths = (("combat", factors[0]),) if factors[0] else ()
        return Face("-".join(str(factor) for factor in factors if factor), reduced, strengths)

    def roadmap(self, state: S, unit: Unit) -> Roadmap:
        return Roadmap(state.steps()[self.kit.counters[unit].going], state.where[unit])

    def describe(self) -> Json:
        kit, labels = self.kit, self.board.labels
        doors = (door for going in Going for door in kit.theatre.ways_out(going).items())
        return {
            "maps": kit.theatre.atlas.describe(),
            "doors": {labels[box]: [labels[h] for h in sorted(hexes)] for box, hexes in doors},
            "arrivals": {kit.counters[u].id: p.turn for u, p in kit.postings.items() if p.turn > 1},
            "charts": self.charts(),
        }

    def charts(self) -> list[Chart]:
        results = [[outcome.code, outcome.meaning] for outcome in OUTCOMES.values()]
        return [
            self.kit.tables[ISRAEL].chart("Israeli attacks", "B.I.3"),
            self.kit.tables[ARAB].chart("Arab attacks", "B.I.3"),
            Chart("Combat results", "B.I.3", ["Code", "Result"], results, ()),
            self._terrain_chart(),
            self.kit.values_chart,
        ]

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


class BasicGame(YomKippur[State]):
    sequence = SEQUENCE
    questions = QUESTIONS
    marks = MARKS
    tracks = TRACKS

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting, Kit(setting.files))

    def blank(self) -> State:
        return State(self, self.kit)

    def victory(self, state: State) -> Score:
        return victory.score(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)

    def why_not(self, state: State, decision: Decision, action: Action) -> Refusal | None:
        return refusals.why_not(state, decision, action)

    def brief(self, state: State, decision: Decision) -> Brief:
        return briefs.brief(state, decision)
