"""5.0, 8, 10, 11: where a unit can go, and at what price."""

from itertools import filterfalse
from typing import NamedTuple

from october73.engine.paths import OCCUPIED, SIXTHS, Reach, path, search
from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev import factors, operations, stacking
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.counters import IRREGULARS
from october73.games.bar_lev.extras import Mover
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March
from october73.games.bar_lev.state import THRONG, State
from october73.games.bar_lev.tracks import HQ_HEXES


class Leg(NamedTuple):
    spots: list[Spot]
    mover: Mover
    """The move so far, once this leg is made."""
    halts: bool
    """Whether a zone of control ends the move."""


def spot_of(state: State, unit: Unit, *, under_way: bool = False) -> Spot:
    place, berth = state.where[unit], state.marks[unit] & m.BERTH
    if not berth or (berth & m.ON_BRIDGE and not under_way):
        return place
    return state.kit.ways.spot[place, berth]


def fresh(march: March, unit: Unit, *, swims: bool = False) -> Mover:
    state = march.state
    is_irregular = state.kit.counters[unit].kind in IRREGULARS
    return Mover(unit, 0, 0, is_irregular and not march.in_zone(unit, state.where[unit]), swims)


def hq_hexes(state: State, unit: Unit) -> int:
    """22.1: how far an HQ may go in all, with the points already paid and those in hand."""
    army = state.kit.counters[unit].army
    paid = state.tracks[HQ_HEXES[army]] + operations.available(state, army)
    return min(paid, state.kit.values.headquarters_hexes)


def needs_ops(state: State, unit: Unit) -> bool:
    return state.kit.counters[unit].is_headquarters and not state.marks[unit] & m.NEUTRALIZED


class Routes:
    """Every leg open to a mover. Each follows the cheapest path."""

    __slots__ = (
        "allowance", "berths", "beyond", "destinations", "hazard", "march", "mover", "reach"
    )  # fmt: skip

    def __init__(self, march: March, mover: Mover) -> None:
        self.march, self.mover = march, mover
        state, unit = march.state, mover.unit
        counter = state.kit.counters[unit]
        start = spot_of(state, unit, under_way=mover.spent > 0)
        self.allowance = factors.allowance(state, unit)
        if mover.swims:
            self.allowance = max(self.allowance // 2, SIXTHS)
        budget = self.allowance - mover.spent
        if counter.is_headquarters:
            self.allowance, budget = self._hq_budget(budget)
        steps, hazard = march.gait(unit, swims=mover.swims)
        self.hazard = hazard
        self.reach = reach = search(steps, start, budget, hazard, zoc_halts=True)
        if not mover.spent and (toll := march.tolls.get(state.where[unit])):
            for there, cost, cost_in_zoc in steps[start]:  # 40.3: one hex, whatever the aircraft
                price = (cost_in_zoc if hazard[there] else cost) - toll
                if there not in reach and hazard[there] < OCCUPIED and price <= self.allowance:
                    reach[there] = self.allowance, start
        self.beyond: dict[Spot, tuple[Spot, Reach]] = {}
        if mover.slips:
            self._slip_through_full_hexes(budget)
        spots = [*reach, *self.beyond]
        del spots[0]
        if counter.is_headquarters and needs_ops(state, unit):
            most = hq_hexes(state, unit) - mover.hexes
            spots = [spot for spot in spots if self._hexes(self._path(spot)) <= most]
        self._find_room(spots)

    def _hq_budget(self, budget: int) -> tuple[int, int]:
        state, mover = self.march.state, self.mover
        if not needs_ops(state, mover.unit):  # 20.2
            whole = state.kit.counters[mover.unit].move * SIXTHS
            return whole, whole - mover.spent
        hexes = hq_hexes(state, mover.unit) - mover.hexes
        # A step on to a bridge from its own hex, and interdiction, cost points but no hexes.
        extra = SIXTHS * bool(state.bridges) + sum(self.march.tolls.values())
        return self.allowance, min(budget, hexes * SIXTHS + extra) if hexes > 0 else 0

    def _slip_through_full_hexes(self, budget: int) -> None:
        """11.0: a leg ends in the first zone of control, unless there is no room to stop there."""
        march, unit, hazard = self.march, self.mover.unit, self.hazard
        state, place = march.state, march.state.kit.ways.place
        steps, crowd, room = march.gait(unit).steps, state.crowd, _room(march, unit)
        for via in [spot for spot in self.reach if crowd[spot] > room]:
            if hazard[via] and not stacking.has_room(state, unit, place[via]):
                onward = search(steps, via, budget - self.reach[via][0], hazard, zoc_halts=True)
                for spot in onward.keys() - self.reach.keys():
                    self.beyond.setdefault(spot, (via, onward))

    def _find_room(self, spots: list[Spot]) -> None:
        march, unit = self.march, self.mover.unit
        state, kit = march.state, march.state.kit
        crowd, room = state.crowd, _room(march, unit)
        self.destinations = spots
        self.berths: dict[Place, list[Spot]] = {}
        if not (doubtful := [spot for spot in spots if crowd[spot] > room]):
            return
        self.destinations = list(filterfalse(set(doubtful).__contains__, spots))
        for spot in doubtful:
            if spot < kit.board.size:  # only Israeli stacks can come to less than their crowd
                if march.side is not ARAB and stacking.has_room(state, unit, spot):
                    self.destinations.append(spot)
            elif (place := kit.ways.place[spot]) in self.berths:
                self.berths[place].append(spot)
            elif self._may_end_in(place):
                self.berths[place] = [spot]
        self.destinations += self.berths

    def _may_end_in(self, place: Place) -> bool:
        """For a canal hex or a box."""
        state, unit = self.march.state, self.mover.unit
        if place < state.kit.board.size:
            return stacking.has_room(state, unit, place)
        if place == state.kit.west_exit:
            return not state.kit.counters[unit].is_company
        return place != state.where[unit]

    def cost(self, spot: Spot) -> int:
        if spot in self.reach:
            return self.reach[spot][0]
        via, onward = self.beyond[spot]
        return self.reach[via][0] + onward[spot][0]

    def ends(self, place: Place) -> dict[int, Spot]:
        """The cheapest way to each berth of a destination; the berth is 0 outside the canal."""
        if place not in self.berths:
            return {0: place}
        berths, ends = self.march.state.kit.ways.berth, dict[int, Spot]()
        for spot in sorted(self.berths[place], key=self.cost):
            berth = berths.get(spot, 0)
            ends.setdefault(berth & ~m.BANKS or berth, spot)
        return ends

    def _path(self, end: Spot) -> list[Spot]:
        if end in self.reach:
            return path(self.reach, end)
        via, onward = self.beyond[end]
        return path(self.reach, via) + path(onward, end)[1:]

    def _hexes(self, spots: list[Spot]) -> int:
        return len({self.march.state.kit.ways.place[spot] for spot in spots}) - 1

    def leg(self, end: Spot) -> Leg:
        """It stops short wherever reserves are released or the UN is called."""
        march, (unit, spent, hexes, slips, swims) = self.march, self.mover
        spots = self._path(end)
        if march.side is not ARAB and len(spots) > 2:
            spots = self._until_interrupted(spots)
        if slips:
            zones = len([spot for spot in spots[1:] if self.hazard[spot]])
            halts, slips = zones > 1, zones == 0
        else:
            halts = self.hazard[spots[-1]] > 0
        if march.state.kit.counters[unit].is_headquarters:
            hexes += self._hexes(spots)
        return Leg(spots, Mover(unit, spent + self.cost(spots[-1]), hexes, slips, swims), halts)

    def _until_interrupted(self, spots: list[Spot]) -> list[Spot]:
        march, unit = self.march, self.mover.unit
        place, damascus = march.state.kit.ways.place, march.state.kit.theatre.damascus
        if not march.alarms and damascus.isdisjoint(spots):
            return spots
        for index, spot in enumerate(spots[1:-1], 2):
            pauses = spot in damascus and march.calls_the_un(unit, spot)
            pauses = pauses or (march.alarms > 0 and march.raises_alarm(spot))
            if pauses and stacking.has_room(march.state, unit, place[spot]):
                return spots[:index]
        return spots


def _room(march: March, unit: Unit) -> int:
    """The largest crowd that is sure to leave room for a unit."""
    bulk = march.state.kit.counters[unit].bulk
    return march.limit - bulk if bulk else THRONG - 1


def way_out(march: March, unit: Unit, swims: bool = False) -> Place | None:
    """Some place that a unit could go to."""
    state = march.state
    if not (swims or state.kit.counters[unit].is_headquarters):
        # One open neighbour nearly always spares a search.
        (steps, hazard), allowance = march.gait(unit), factors.allowance(state, unit)
        crowd, room = state.crowd, _room(march, unit)
        for there, cost, cost_in_zoc in steps[spot_of(state, unit)]:
            price = cost_in_zoc if (danger := hazard[there]) else cost
            if price <= allowance and danger < OCCUPIED and crowd[there] <= room:
                return there
    routes = Routes(march, fresh(march, unit, swims=swims))
    if len(routes.reach) == 1 and not swims:
        march.roster.strike(unit)
    return routes.destinations[0] if routes.destinations else None
