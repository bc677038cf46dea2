"""F, G, H: where a unit can go, and at what price."""

from typing import NamedTuple

from october73.engine.paths import OCCUPIED, SIXTHS, Reach, path, search
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur.marks import AT_RIVER
from october73.games.yom_kippur.state import Mover, State


class Leg(NamedTuple):
    path: list[Place]
    mover: Mover
    """The move so far, once this leg is made."""
    crossing: bool = False
    """By raft or over the unbridged canal, which ends the move and weakens an attack."""


class Routes:
    """Every leg open to a mover. Each follows the cheapest path, and crosses water only if it must.

    Crossing only ever adds penalties, so preferring any other way takes no choice from the player.
    """

    __slots__ = ("by_column", "by_land", "by_water", "destinations", "mover", "state")

    def __init__(self, state: State, mover: Mover, *, second_move: bool) -> None:
        self.state, self.mover = state, mover
        counter, theatre = state.kit.counters[mover.unit], state.kit.theatre
        here, hazard = state.where[mover.unit], state.hazard[counter.side]
        allowance, halts = counter.mf * SIXTHS, counter.side is ARAB

        steps = state.steps()[counter.going]
        self.by_land = search(steps, here, allowance - mover.spent, hazard, zoc_halts=halts)
        if not mover.spent:  # G.2: the first hex is allowed, whatever it costs
            for there, _, _ in steps[here]:
                if there not in self.by_land and hazard[there] < OCCUPIED:
                    self.by_land[there] = allowance, here
            if here in theatre.fords:
                self._ford(here, allowance)

        self.by_column: Reach = {}
        may_march = not (second_move or hazard[here]) and theatre.column_steps[counter.going][here]
        if mover.in_column is not None and may_march:
            steps = state.column_steps()[counter.going]
            left = allowance - mover.in_column
            self.by_column = search(steps, here, left, hazard, zoc_halts=halts)

        self.by_water: Reach = {}
        if counter.side is ISRAEL and not (second_move or mover.spent):
            self.by_water = self._crossings(here, allowance)

        places = self.by_land | self.by_column
        for place in self.by_water:
            if place in theatre.land and place not in state.off_limits(ISRAEL):
                places[place] = self.by_water[place]
        del places[here]
        if counter.side is ISRAEL and here >= state.kit.board.size:  # A.H: a reserve may just wait
            places = {hex_: step for hex_, step in places.items() if hex_ in theatre.land}
        self.destinations = state.with_room(mover.unit, places)

    def _ford(self, here: Place, allowance: int) -> None:
        """A.F.3: a whole move, for a unit that began the turn beside the river."""
        state, unit = self.state, self.mover.unit
        side = state.kit.counters[unit].side
        for there in () if state.marks[unit] & AT_RIVER else state.kit.theatre.fords[here]:
            if not state.enemy_in(there, side) and there not in state.off_limits(side):
                self.by_land.setdefault(there, (allowance, here))

    def _crossings(self, here: Place, allowance: int) -> Reach:
        """G.4.b and G.5.b."""
        state, theatre = self.state, self.state.kit.theatre
        reach: Reach = {here: (0, here)}
        neighbours = state.kit.board.neighbours[here]
        if not theatre.water.isdisjoint(neighbours):
            steps = theatre.raft_steps(here)
            reach = search(steps, here, allowance, state.hazard[ISRAEL], zoc_halts=False)
        for there in neighbours:
            if (here, there) in theatre.crossable and not state.enemy_in(there, ISRAEL):
                reach[there] = allowance, here
        return reach

    def leg(self, place: Place) -> Leg:
        unit, spent, in_column = self.mover
        by_land, by_column = self.by_land.get(place), self.by_column.get(place)
        if by_column and in_column is not None and (not by_land or by_column[0] < by_land[0]):
            hexes = path(self.by_column, place)
            # Should it leave the road later, the whole move is paid for at the ordinary price.
            spent += (len(hexes) - 1) * self.state.kit.values.road_cost
            return Leg(hexes, Mover(unit, spent, in_column + by_column[0]))
        if by_land:
            return Leg(path(self.by_land, place), Mover(unit, spent + by_land[0], None))
        return Leg(path(self.by_water, place), Mover(unit, self.by_water[place][0], None), True)


def fresh(unit: Unit) -> Mover:
    return Mover(unit, 0, 0)


def way_out(state: State, second_move: bool, unit: Unit) -> Place | None:
    """Some place that a unit could go to."""
    counter = state.kit.counters[unit]
    hazard, limit = state.hazard[counter.side], state.kit.values.stacking_limit
    # One open neighbour nearly always settles it, and spares a search.
    for there, _, _ in state.steps()[counter.going][state.where[unit]]:
        if hazard[there] < OCCUPIED and (
            state.crowd[there] < limit if counter.is_brigade else there not in state.stacks
        ):
            return there
    return next(iter(Routes(state, fresh(unit), second_move=second_move).destinations), None)
