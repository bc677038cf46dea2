"""R: victory points."""

from october73.engine.forecast import Tally, Term
from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.yom_kippur.counters import PARATROOPS, Kind
from october73.games.yom_kippur.marks import AIRBORNE, REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import KILLS

Line = tuple[str, int, int]
"""What scores, how many times, and the points for each."""


def score(state: State) -> Score:
    by_air = state.marked(state.kit.brigades[ISRAEL], AIRBORNE)
    return judge(
        state, {ISRAEL: israeli_lines(state, by_air), ARAB: egyptian_lines(state)}, "B.R.1"
    )


def judge(state: State, lines: dict[Side, list[Line]], rule: str) -> Score:
    names = state.kit.side_names
    points = {side: _tally(names[side], own) for side, own in lines.items()}
    margin = points[ISRAEL].total - points[ARAB].total
    winner = ISRAEL if margin > 0 else ARAB if margin < 0 else None
    verdict = f"{names[winner]} wins by {abs(margin)}" if winner else "A draw"
    return Score(points, Result(winner, margin, verdict), rule)


def strongpoint_lines(state: State, strongpoints: list[Unit]) -> list[Line]:
    values, standing = state.kit.values, state.on_map(strongpoints)
    reduced = len(state.marked(standing, REDUCED))
    return [
        ("Undamaged strongpoints", len(standing) - reduced, values.strongpoint_points),
        ("Reduced strongpoints", reduced, values.reduced_strongpoint_points),
    ]


def israeli_lines(state: State, paratroops: list[Unit]) -> list[Line]:
    """The paratroops count west of the canal only if some other brigade is there too."""
    kit, values = state.kit, state.kit.values
    west = [unit for unit in kit.brigades[ISRAEL] if state.where[unit] in kit.theatre.west]
    if set(west) <= set(paratroops):
        west = []
    destroyed = sum(state.where[bridge] == kit.eliminated for bridge in kit.bridges)
    return [
        *strongpoint_lines(state, kit.strongpoints),
        ("Brigades west of the canal", len(west), values.west_of_canal_points),
        ("Bridges destroyed", destroyed, values.bridge_points),
    ]


def egyptian_lines(state: State) -> list[Line]:
    kit, values, brigades = state.kit, state.kit.values, state.kit.brigades[ARAB]
    light = (*PARATROOPS, Kind.COMMANDO)
    held = {state.where[unit] for unit in brigades if kit.counters[unit].kind not in light}
    east = sum(state.where[unit] in kit.theatre.east for unit in brigades)
    return [
        ("Passes held", len(held & kit.theatre.passes), values.pass_points),
        ("Brigades gone by the coast road", len(state.at(kit.coast_exit)), values.exit_points),
        ("Israeli units eliminated", state.tracks[KILLS.id], values.kill_points),
        (
            f"Brigades short of {values.army_size} east of the canal",
            max(values.army_size - east, 0),
            -values.shortfall_points,
        ),
    ]


def _tally(title: str, lines: list[Line]) -> Tally:
    terms = (Term(f"{label}: {n}, at {each} each", n * each) for label, n, each in lines)
    return Tally(title, tuple(terms))
