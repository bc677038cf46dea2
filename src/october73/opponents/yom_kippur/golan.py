"""Each side's plan for the Golan.

Syria attacks towards the Israeli towns while it is much the stronger, and then guards its cities.
Israel holds the heights and its towns until its reserves give it the edge, and then goes east.
"""

from collections.abc import Iterator

from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.campaign import EVERYONE, Duty, Objective
from october73.opponents.yom_kippur.outlook import Outlook, field


def _stakes(state: AdvancedState, outlook: Outlook) -> tuple[list[Place], list[Place]]:
    """The places that the side must keep, and those that it would score for, the dearest first."""
    theatre = state.kit.theatre
    syrian, israeli = (
        sorted(theatre.damascus) + sorted(theatre.cities),
        sorted(theatre.israeli_towns),
    )
    return (syrian, israeli) if outlook.side is ARAB else (israeli, syrian)


def _is_attacking(outlook: Outlook) -> bool:
    edge = weights.GOLAN_EDGE[outlook.side] * outlook.strength(outlook.enemies)
    return outlook.strength(outlook.own) >= edge or stakes.turns_left(outlook.state) <= 1


def _threatened(state: AdvancedState, outlook: Outlook) -> list[Place]:
    """The side's own places that an enemy brigade could reach in its next move."""
    if outlook.side is not ARAB and not stakes.turns_left(state):
        return []
    pace = state.kit.values.road_cost / state.kit.values.column_cost
    return [
        hex_
        for hex_ in _stakes(state, outlook)[0]
        if any(
            field(state, frozenset([hex_]))[state.where[unit]] <= state.kit.counters[unit].mf * pace
            for unit in outlook.enemies
        )
    ]


def duties(state: AdvancedState, outlook: Outlook) -> Iterator[Duty]:
    def fights(unit: Unit) -> bool:
        return state.kit.counters[unit].is_line_unit

    if _is_attacking(outlook):
        for hex_ in _stakes(state, outlook)[1]:
            bearable = stakes.prize(state, hex_) / 2
            yield Duty(frozenset([hex_]), 1, fights, strongest=True, bearable_loss=bearable)
    for hex_ in _threatened(state, outlook):
        yield Duty(frozenset([hex_]), 1, fights)


def objectives(state: AdvancedState, outlook: Outlook) -> Iterator[Objective]:
    kept, wanted = _stakes(state, outlook)
    held = {state.where[unit] for unit in outlook.own}
    for hex_ in kept:
        if state.enemy_in(hex_, outlook.side):
            yield Objective(field(state, frozenset([hex_])), weights.PASS_FORCE, weights.MARCH)
    if _is_attacking(outlook) and (open_ := frozenset(wanted) - held):
        yield Objective(field(state, open_), EVERYONE, weights.THRUST)
    forts = state.kit.strongpoints if outlook.side is ARAB else []
    enemies = state.in_front(forts + state.kit.brigades[ENEMY[outlook.side]])
    front_line = frozenset(state.where[unit] for unit in enemies) or frozenset(kept)
    yield Objective(field(state, front_line), EVERYONE, weights.MARCH)
