"""13.0: victory."""

from collections.abc import Iterator, Sequence

from october73.engine.forecast import Tally, Term
from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Side, Unit
from october73.games.shock_troop import capture
from october73.games.shock_troop.campaign import Level
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.features import HELD, RETAKEN, TAKEN
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import NAMES


def score(state: State) -> Score:
    """The tournament scale names the winner, since it is the one that is meant to be fair."""
    points = {side: Tally(NAMES[side], tuple(_terms(state, side))) for side in Side}
    net = points[ISRAEL].total - points[ARAB].total
    if capture.has_intervened(state):
        verdict = (
            "Israeli decisive victory: Syrian morale collapsed, and the Soviet Union stepped in"
        )
        return Score(points, Result(ISRAEL, net, verdict), "15.2")
    scales = state.kit.campaign.scales
    tournament, historical = _level(scales.tournament, net), _level(scales.historical, net)
    verdict = f"{tournament.level}: Israel {'leads' if net >= 0 else 'trails'} by {abs(net)}"
    if wins := [s.least for s in scales.tournament if s.winner is ISRAEL and s.least is not None]:
        verdict += f", and a lead of {min(wins)} wins"
    verdict += f" (historical scale: {historical.level})"
    return Score(points, Result(tournament.winner, net, verdict), "13.4")


def _level(scale: Sequence[Level], net: int) -> Level:
    return next(level for level in scale if level.least is None or net >= level.least)


def worth(kit: Kit, unit: Unit) -> int:
    """13.3: what the enemy gains by eliminating it."""
    counter, values = kit.counters[unit], kit.values
    if counter.is_slight or not counter.is_troops:
        return 0
    if counter.side is ARAB:
        return values.arab_unit_points
    if counter.kind is Kind.ARMOUR:
        return (
            values.armour_battalion_points if counter.is_battalion else values.armour_company_points
        )
    return values.battalion_points if counter.is_battalion else values.company_points


def firing_positions(kit: Kit, gun: Unit) -> int:
    """13.2: the hexes from which an SP unit reaches Damascus or its air base."""
    theatre = kit.theatre
    return theatre.near(theatre.cities | theatre.air_bases, kit.counters[gun].range)


def _terms(state: State, side: Side) -> Iterator[Term]:
    kit, holder = state.kit, TAKEN if side is ISRAEL else RETAKEN
    for hex_, objective in kit.objectives.items():
        if objective.victory_points and state.tracks[kit.register.ids[HELD][hex_]] == holder:
            yield Term(objective.name, objective.victory_points)
    if side is ISRAEL:
        guns = sum(firing_positions(kit, gun) >> state.where[gun] & 1 for gun in kit.sps)
        yield Term(f"SP units in range of Damascus: {guns}", guns * kit.values.artillery_points)
    lost = [worth(kit, u) for u in state.at(kit.eliminated) if state.side(u) is ENEMY[side]]
    yield Term(f"Enemy units eliminated: {sum(map(bool, lost))}", sum(lost))
