"""Bar-Lev, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from october73.components.staging import Arrival, BoxedRules
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Decision, Question
from october73.engine.paths import Roadmap
from october73.engine.refusals import Refusal
from october73.engine.rules import Setting
from october73.engine.score import Score
from october73.engine.terms import ARAB, ISRAEL, Face, HexMarker, Json, Place, Side, Unit
from october73.games.bar_lev import (
    briefs,
    display,
    faults,
    options,
    refusals,
    routes,
    set_up,
    tracks,
    victory,
)
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.kit import FORCES, Kit, Posting, Start
from october73.games.bar_lev.marks import MARKS
from october73.games.bar_lev.nations import HOSTS, Front
from october73.games.bar_lev.proposals import plans
from october73.games.bar_lev.sequence import sequence
from october73.games.bar_lev.state import State

_FIRST_DAY = date(1973, 10, 6)
_MOST_TURNS = 56
"""3.0 sets no last turn, but the UN's die lets about one game in ten million get this far."""


class BarLev(BoxedRules[State]):
    marks = MARKS

    def __init__(self, setting: Setting, fronts: Sequence[Front]) -> None:
        self.kit = kit = Kit(setting.files, fronts, setting.options)
        self.sequence, self.terms, self.questions = sequence(kit), kit.terms, _questions(kit)
        self.verbs = list(kit.verbs.values())
        aid = list(dict.fromkeys((item.nation, item.type) for item in kit.aid))
        self.tracks = list(tracks.tracks(kit.morale, aid, kit.tables))
        self.side_names = {ISRAEL: "Israel", ARAB: " and ".join(HOSTS[f].title() for f in fronts)}
        self.is_open_ended = options.FIRM_END.id not in kit.options
        turns = _MOST_TURNS if self.is_open_ended else kit.values.cease_fire_turn
        days = (_FIRST_DAY + timedelta(days) for days in range(turns))
        self.dates = [
            f"{day.day} {('October', 'November', 'December')[min(day.month - 10, 2)]}"
            for day in days
        ]
        super().__init__(setting, kit.board, kit.counters)
        self.atlas = kit.theatre.atlas
        set_up.lay_out(start := self.blank())
        self.blame(start, faults.set_up_faults(start), kit.force_rows, FORCES.name, "hex")
        self.open_with(start)

    def blank(self) -> State:
        return State(self, self.kit)

    def schedule(self, state: State, unit: Unit, arrival: Arrival | None) -> None:
        postings = self.kit.postings
        if arrival:
            postings[unit] = Posting(Start.ARRIVES, arrival.turn, None)
            state.put(unit, self.kit.to_come)
        elif unit in postings:
            postings[unit] = replace(postings[unit], turn=0)

    def arrival(self, state: State, unit: Unit) -> Arrival | None:
        posting = self.kit.postings.get(unit)
        is_to_come = state.where[unit] == self.kit.to_come
        return Arrival(posting.turn) if posting and posting.turn and is_to_come else None

    def victory(self, state: State) -> Score:
        return victory.score(state)

    def faults(self, state: State) -> Iterator[str]:
        return faults.faults(state)

    def why_not(self, state: State, decision: Decision, action: Action) -> Refusal | None:
        return refusals.why_not(state, decision, action)

    def brief(self, state: State, decision: Decision) -> Brief:
        return briefs.brief(state, decision)

    def face(self, unit: Unit, marks: int) -> Face:
        return display.face(self.kit, unit, marks)

    def describe(self) -> Json:
        return display.describe(self.kit)

    def markers(self, state: State) -> Mapping[Place, Sequence[HexMarker]]:
        return display.markers(state)

    def roadmap(self, state: State, unit: Unit) -> Roadmap:
        ways = self.kit.ways
        steps = ways.steps(self.kit.goings[unit], state.bridges, (), {})
        return Roadmap(steps, routes.spot_of(state, unit), ways.place)

    def seen_by(self, state: State, side: Side | None) -> State:
        if all(plan.side is side for plan in state.plans):
            return state
        seen = state.copy()
        seen.plans = tuple(p if p.side is side else p._replace(actions=()) for p in state.plans)
        return seen

    def redraw(self, state: State, side: Side, seed: int | None) -> None:
        chance = Random(seed)
        state.plans = tuple(
            p if p.side is side else plans.guess(state, p, chance) for p in state.plans
        )


def _questions(kit: Kit) -> list[Question]:
    asked = [*v.GROUND_QUESTIONS, *v.AIR_QUESTIONS * kit.has_air]
    asked += [v.CONVERGING, v.COMPANIES] * (options.CONVERGED_RECCE.id in kit.options)
    idle = [v.FRONT_BOXES] * (len(kit.fronts) == 1) + [v.BERTH] * (not kit.theatre.canal)
    return [question for question in asked if question not in idle]
