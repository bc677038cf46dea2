"""M: victory points on both fronts, and Israel's sudden loss."""

from dataclasses import replace

from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ISRAEL, Side
from october73.games.yom_kippur import victory
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import FRONT_LOST
from october73.games.yom_kippur.counters import PARATROOPS


def score(state: AdvancedState) -> Score:
    kit, theatre, more = state.kit, state.kit.theatre, state.kit.more
    held = {
        side: {state.where[unit] for unit in kit.brigades[side] if unit not in state.journeys}
        for side in Side
    }
    israeli = [
        ("Damascus held", int(bool(held[ISRAEL] & theatre.damascus)), more.damascus_points),
        ("Other Syrian cities held", len(held[ISRAEL] & theatre.cities), more.city_points),
        *victory.israeli_lines(state, kit.of_kind(ISRAEL, *PARATROOPS)),
    ]
    arab = [
        ("Israeli towns held", len(held[ARAB] & theatre.israeli_towns), more.town_points),
        *victory.strongpoint_lines(state, kit.syrian_strongpoints),
        *victory.egyptian_lines(state),
    ]
    on_points = victory.judge(state, {ISRAEL: israeli, ARAB: arab}, "A.M.isr")
    if not state.tracks[FRONT_LOST.id]:
        return on_points
    result = Result(
        ARAB, on_points.result.margin, "Israel loses: one front has none of its brigades"
    )
    return replace(on_points, result=result, rule="A.M.loss")
