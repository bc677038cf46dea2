"""K.a, K.b: where paratroops may drop, and helicopters fly."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.paths import OCCUPIED, SIXTHS, Reach, patched, path, search
from october73.engine.terms import ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import airborne, reinforcements
from october73.games.yom_kippur.advanced import sky
from october73.games.yom_kippur.advanced.state import AdvancedState, Journey
from october73.games.yom_kippur.advanced.vocabulary import (
    CARRY,
    DROP_ZONE,
    EMPTY,
    FLIGHT,
    ONWARD,
    PASSENGER,
    REMAIN,
    SET_DOWN,
)
from october73.games.yom_kippur.counters import PARATROOPS, Kind
from october73.games.yom_kippur.marks import MOVED, SHOCKED
from october73.games.yom_kippur.vocabulary import TO

PASSENGERS = (*PARATROOPS, Kind.COMMANDO)


class Leg(NamedTuple):
    """Part of a flight, as it is being chosen."""

    unit: Unit
    reach: Reach


class Airspace:
    """What one side's raids leave open on this front."""

    def __init__(self, state: AdvancedState, side: Side) -> None:
        kit = state.kit
        assert state.front is not None
        self.state, self.side, self.hexes = state, side, kit.theatre.hexes[state.front]
        self.raids = sky.flights(state, side)
        self.full = {h for h, units in self.raids.items() if len(units) >= kit.more.raid_limit}

    def ground(self, hexes: Iterable[Place]) -> list[Place]:
        """Those of the hexes in which a helicopter may come down."""
        state, hazard = self.state, self.state.hazard[self.side]
        open_ = self.hexes.intersection(hexes) & state.kit.theatre.land
        return sorted([h for h in open_ - state.off_limits(self.side) if hazard[h] < OCCUPIED])

    def zones(self, hexes: Iterable[Place]) -> list[Place]:
        """The same for troops. Room is kept for those in the air, who may be sent back."""
        state, kit = self.state, self.state.kit
        troops = [unit for unit in state.journeys if kit.counters[unit].is_brigade]
        inbound = Counter(state.where[unit] for unit in troops)
        away = Counter(state.journeys[unit].origin for unit in troops)
        shut = self.full | {h for h, n in inbound.items() if n >= kit.more.raid_troop_limit}
        limit, crowd = kit.values.stacking_limit, state.crowd
        if state.may_be_intercepted(self.side):
            shut |= {hex_ for hex_, count in away.items() if crowd[hex_] + count >= limit}
        return [hex_ for hex_ in self.ground(hexes) if crowd[hex_] < limit and hex_ not in shut]

    def fly(self, start: Place, hexes: int) -> Reach:
        """No route passes over the enemy, since that would be the end of the helicopter."""
        steps = self.state.kit.theatre.flight_steps
        if start not in self.hexes:
            steps = patched(steps, {start: [s for s in steps[start] if s[0] in self.hexes]})
        return search(steps, start, hexes * SIXTHS, self.state.hazard[self.side], zoc_halts=False)

    def paratroops(self) -> list[Unit]:
        state = self.state
        units = [u for u in state.reserves(self.side) if reinforcements.may_drop(state, u)]
        if not units:
            return []
        land, closed = state.kit.theatre.land, state.off_limits(self.side)
        vacant = (h for h in self.hexes if h in land and h not in closed and h not in state.stacks)
        return units if next(vacant, None) is not None or self.zones(self.hexes) else []

    def helicopters(self) -> list[Unit]:
        state, own = self.state, self.state.kit.helicopters[self.side]
        units = state.in_front(own) + [u for u in state.reserves(self.side) if u in own]
        return [u for u in units if not state.marks[u] & (MOVED | SHOCKED) and self._can_fly(u)]

    def _can_fly(self, helicopter: Unit) -> bool:
        state, here = self.state, self.state.where[helicopter]
        land, closed = state.kit.theatre.land, state.off_limits(self.side)
        # One empty neighbour nearly always settles it, and spares a search.
        for near in state.kit.board.neighbours[here]:
            if near in land and near not in closed and near not in state.stacks:
                return True
        return bool(self.stops(helicopter, self.fly(here, _range(state, helicopter))))

    def stops(self, helicopter: Unit, reach: Reach) -> list[Place]:
        """Where it may fly empty. From an edge road it may also leave the map straight away."""
        here = self.state.where[helicopter]
        stays = set() if self.is_way_out(here) else {here}
        return self.ground(reach.keys() - self.full - stays)

    def is_way_out(self, hex_: Place) -> bool:
        return self.side is ISRAEL and hex_ in self.state.kit.theatre.israeli_edges

    def passengers(self, helicopter: Unit, reach: Reach) -> list[Unit]:
        state = self.state
        return [
            unit
            for unit in state.kit.brigades[self.side]
            if (hex_ := state.where[unit]) in reach
            and hex_ in self.hexes
            and state.kit.counters[unit].kind in PASSENGERS
            and unit not in state.journeys
            and not state.marks[unit] & SHOCKED
            and (left := _range(state, helicopter) - reach[hex_][0] // SIXTHS)
            and any(self.zones(self.fly(hex_, n).keys() - {hex_}) for n in (1, left))
        ]


def _range(state: AdvancedState, helicopter: Unit) -> int:
    return state.kit.counters[helicopter].mf


def drop(air: Airspace, unit: Unit) -> Flow[None]:
    state = air.state
    prompt = f"Choose where {state.name(unit)} drops."
    offer = TO, air.zones(air.hexes)
    hex_ = (yield state.ask(DROP_ZONE, air.side, prompt, offer, subject=unit)).place
    state.journeys = {**state.journeys, unit: Journey(state.where[unit], hex_)}
    set_aside = reinforcements.leave_reserve(state, unit)
    state.put(unit, hex_)
    text = f"{state.name(unit)} is to drop on {state.label(hex_)}."
    state.tell("place", text, "A.K.para", [unit, *set_aside], [hex_])


def lift(air: Airspace, helicopter: Unit) -> Flow[None]:
    """A whole route: to any passenger, to the raid's hex, and on from there."""
    state, side, name = air.state, air.side, air.state.name(helicopter)
    left, route = _range(state, helicopter), [state.where[helicopter]]
    reach, passenger = air.fly(route[0], left), None
    if waiting := air.passengers(helicopter, reach):
        prompt, offers = f"Choose a unit for {name} to carry.", (bare(EMPTY), (CARRY, waiting))
        action: Action = yield state.ask(PASSENGER, side, prompt, *offers, subject=helicopter)
        passenger = action.unit if action.verb is CARRY else None
    if passenger is None:
        prompt, offer = f"Choose where {name} flies.", (TO, air.stops(helicopter, reach))
        action = yield state.ask(FLIGHT, side, prompt, offer, subject=Leg(helicopter, reach))
    else:
        route = path(reach, state.where[passenger])
        reach = air.fly(route[-1], left + 1 - len(route))
        prompt = f"Choose where {state.name(passenger)} is set down."
        offer = TO, air.zones(reach.keys() - {route[-1]})
        action = yield state.ask(SET_DOWN, side, prompt, offer, subject=Leg(passenger, reach))
    route += path(reach, action.place)[1:]
    left -= len(route) - 1
    end = yield from _onward(air, helicopter, route[-1], left, loaded=passenger is not None)
    _take_off(state, helicopter, passenger, route, end)


def _onward(
    air: Airspace, helicopter: Unit, hex_: Place, left: int, *, loaded: bool
) -> Flow[Place]:
    state, reach = air.state, air.fly(hex_, left if loaded else 0)
    ends = air.ground(reach.keys() - {hex_})
    if any(air.is_way_out(h) and cost < left * SIXTHS for h, (cost, _) in reach.items()):
        ends.append(state.kit.in_transit)
    if not ends:
        return hex_
    prompt = f"Choose where {state.name(helicopter)} flies on to, if it gets through."
    offers = bare(REMAIN), (TO, ends)
    action: Action = yield state.ask(
        ONWARD, air.side, prompt, *offers, subject=Leg(helicopter, reach)
    )
    return action.place if action.verb is TO else hex_


def _take_off(
    state: AdvancedState, helicopter: Unit, passenger: Unit | None, route: list[Place], end: Place
) -> None:
    journeys, changed, text = {helicopter: Journey(route[0], end)}, [], "flies"
    if passenger is not None:
        journey = Journey(state.where[passenger], route[-1], helicopter)
        changed = airborne.leave_vehicles(state, passenger)
        journeys[changed[0]], text = journey, f"carries {state.name(changed[0])}"
    for unit in journeys:
        state.put(unit, route[-1])
    state.marks[helicopter] |= MOVED
    state.journeys = {**state.journeys, **journeys}
    text = f"{state.name(helicopter)} {text} to {state.label(route[-1])}."
    state.tell("move", text, "A.K.heli", [helicopter, *changed], route)
