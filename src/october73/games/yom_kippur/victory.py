"""R: victory points."""

from october73.engine.forecast import Tally, Term
from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ISRAEL
from october73.games.yom_kippur.counters import PARATROOPS, Kind
from october73.games.yom_kippur.marks import AIRBORNE, REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import KILLS, NATIONS


def score(state: State) -> Score:
    points = {ISRAEL: _israel(state), ARAB: _egypt(state)}
    margin = points[ISRAEL].total - points[ARAB].total
    winner = ISRAEL if margin > 0 else ARAB if margin < 0 else None
    verdict = f"{NATIONS[winner]} wins by {abs(margin)}" if winner else "A draw"
    return Score(points, Result(winner, margin, verdict), "B.R.1")


def _israel(state: State) -> Tally:
    kit, values = state.kit, state.kit.values
    standing = state.on_map(kit.strongpoints)
    reduced = len(state.marked(standing, REDUCED))
    west = [unit for unit in kit.brigades[ISRAEL] if state.where[unit] in kit.theatre.west]
    if state.marked(west, AIRBORNE) == west:  # paratroops count only with land units
        west = []
    destroyed = sum(state.where[bridge] == kit.eliminated for bridge in kit.bridges)
    return _tally(
        NATIONS[ISRAEL],
        ("Undamaged strongpoints", len(standing) - reduced, values.strongpoint_points),
        ("Reduced strongpoints", reduced, values.reduced_strongpoint_points),
        ("Brigades west of the canal", len(west), values.west_of_canal_points),
        ("Bridges destroyed", destroyed, values.bridge_points),
    )


def _egypt(state: State) -> Tally:
    kit, values, brigades = state.kit, state.kit.values, state.kit.brigades[ARAB]
    light = (*PARATROOPS, Kind.COMMANDO)
    held = {state.where[unit] for unit in brigades if kit.counters[unit].kind not in light}
    east = sum(state.where[unit] in kit.theatre.east for unit in brigades)
    return _tally(
        NATIONS[ARAB],
        ("Passes held", len(held & kit.theatre.passes), values.pass_points),
        ("Brigades gone by the coast road", len(state.at(kit.coast_exit)), values.exit_points),
        ("Israeli units eliminated", state.tracks[KILLS.id], values.kill_points),
        (
            f"Brigades short of {values.army_size} east of the canal",
            max(values.army_size - east, 0),
            -values.shortfall_points,
        ),
    )


def _tally(title: str, *lines: tuple[str, int, int]) -> Tally:
    terms = (Term(f"{label}: {count} at {each}", count * each) for label, count, each in lines)
    return Tally(title, tuple(terms))
