"""The advanced game, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from october73.components.charts import Chart
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision
from october73.engine.refusals import Refusal
from october73.engine.rules import Setting
from october73.engine.score import Score
from october73.engine.terms import ARAB, ISRAEL, Face, HexMarker, Place, Unit
from october73.games.yom_kippur.advanced import bombing, briefs, faults, refusals, sky, victory
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.advanced.sequence import SEQUENCE
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import FRONT_LOST, QUESTIONS, TRACKS
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.marks import ADVANCED_MARKS, MARKS
from october73.games.yom_kippur.rules import YomKippur

_LETTERS = {
    Kind.INTERCEPTOR: "(I) ",
    Kind.BOMBER: "(B) ",
    Kind.FIGHTER_BOMBER: "(IB) ",
    Kind.HELICOPTER: "0-",
}


class AdvancedGame(YomKippur[AdvancedState]):
    sequence = SEQUENCE
    questions = QUESTIONS
    marks = (*MARKS, *ADVANCED_MARKS)
    tracks = TRACKS
    kit: AdvancedKit

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting, AdvancedKit(setting.files))

    def blank(self) -> AdvancedState:
        return AdvancedState(self, self.kit)

    def victory(self, state: AdvancedState) -> Score:
        return victory.score(state)

    def is_decided(self, state: AdvancedState) -> bool:
        return bool(state.tracks[FRONT_LOST.id])

    def faults(self, state: AdvancedState) -> Iterator[str]:
        return faults.faults(state)

    def why_not(self, state: AdvancedState, decision: Decision, action: Action) -> Refusal | None:
        return refusals.why_not(state, decision, action)

    def brief(self, state: AdvancedState, decision: Decision) -> Brief:
        return briefs.brief(state, decision)

    def face(self, unit: Unit, marks: int) -> Face:
        face = super().face(unit, marks)
        letter = _LETTERS.get(self.kit.counters[unit].kind)
        return Face(letter + face.factors, face.reduced) if letter else face

    def markers(self, state: AdvancedState) -> Mapping[Place, Sequence[HexMarker]]:
        found: dict[Place, list[HexMarker]] = {}
        for east, west in sorted(state.spans):
            bridge = next(unit for unit in state.at(east) if unit in self.kit.bridges)
            marker = HexMarker(f"{state.name(bridge)} crosses the canal from here", "BR", ARAB)
            found.setdefault(west, []).append(marker)
        return found

    def charts(self) -> list[Chart]:
        kit = self.kit
        in_the_air = [[o.code, o.meaning] for o in sky.OUTCOMES.values()]
        of_bombs = [[o.code, o.meaning] for o in bombing.OUTCOMES.values()]
        return [
            *super().charts(),
            kit.air_tables[ISRAEL].chart("Israeli fire in air combat", "A.K.air"),
            kit.air_tables[ARAB].chart("Arab fire in air combat", "A.K.air"),
            kit.sam_table.chart("SAM fire", "A.K.sam"),
            Chart("Results in the air", "A.K.air.a", ["Code", "Result"], in_the_air, ()),
            kit.bombing_table.chart("Bombing", "A.K.bomb"),
            Chart("Results of bombing", "A.K.bomb", ["Code", "Result"], of_bombs, ()),
            replace(kit.air_chart, title="Aircraft values", rule="A.K.air"),
            replace(kit.more_chart, title="Values of the advanced game"),
        ]
