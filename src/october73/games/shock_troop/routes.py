"""3.0, 3.3, 5.2: where a force can go."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

from october73.engine.flood import bits, members
from october73.engine.paths import NEVER, SIXTHS
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.engine.tolls import Tolls, Waves, cost_of
from october73.games.shock_troop import capture, stacking, supply
from october73.games.shock_troop.counters import ON_TRACKS, Kind
from october73.games.shock_troop.marks import MOVED, SLOWED, UNBOUND
from october73.games.shock_troop.state import Force, State

UNLIMITED = NEVER


class Leg(NamedTuple):
    force: Force
    """As it stands at the end of the leg."""
    path: list[Place]


def allowance(state: State, unit: Unit) -> int:
    """3.2.2.A, 6.5.A, 12.1.C."""
    counter = state.kit.counters[unit]
    if not counter.ma:
        return UNLIMITED
    if state.marks[unit] & SLOWED:
        return state.kit.values.slow_entry_ma * SIXTHS
    halved = counter.gait == ON_TRACKS and not supply.in_supply(state, unit)
    return counter.ma * SIXTHS // (2 if halved else 1)


def form(state: State, units: Sequence[Unit]) -> Force:
    """3.1.1: a force keeps the allowance of its slowest unit, even after dropping it."""
    return Force(tuple(units), min([allowance(state, unit) for unit in units]))


def tolls(state: State, units: Sequence[Unit]) -> Tolls:
    counters, features, gait, bound = state.kit.counters, state.features, 0, False
    for unit in units:
        gait |= counters[unit].gait
        bound = bound or not state.marks[unit] & UNBOUND
    if counters[units[0]].side is ARAB:
        return state.kit.theatre.tolls(gait, False, 0)
    return state.kit.theatre.tolls(gait, bound and features.boundary, features.mines)


def halts(state: State, side: Side) -> int:
    """3.0.D, 5.2.A: Israelis stop beside any Arab unit, and Arabs only in a zone of control."""
    if side is ISRAEL:
        return state.kit.theatre.near(state.held(ARAB), 1)
    return state.enemy_zone(ARAB)


def steps(state: State, costs: Tolls, start: Place, barred: int = 0) -> Mapping[Place, int]:
    """The adjacent hexes that the ground allows, with their costs."""
    out = costs.out_of(start)
    if not barred & state.kit.theatre.ring[start]:
        return out
    return {hex_: cost for hex_, cost in out.items() if not barred >> hex_ & 1}


def first_steps(
    state: State, units: Sequence[Unit], costs: Tolls | None = None
) -> Mapping[Place, int]:
    """5.2: only a tank hunter goes straight from one enemy zone to another."""
    counter, start = state.kit.counters[units[0]], state.where[units[0]]
    barred, zone = state.barred(counter.side), state.enemy_zone(counter.side)
    if zone >> start & 1 and counter.kind is not Kind.TANK_HUNTER:
        barred |= zone
    return steps(state, costs or tolls(state, units), start, barred)


class Routes:
    """The next leg of a move: one step to an adjacent hex, or a cheapest path to any other."""

    def __init__(self, state: State, force: Force) -> None:
        units, allowance, spent, _ = self.force = force
        side, self.start = state.side(units[0]), state.where[units[0]]
        self.tolls, self.halts = tolls(state, units), halts(state, side)
        self._first: dict[Place, int] = {}
        seeds: Waves = {}
        for hex_, cost in first_steps(state, units, self.tolls).items():
            # 3.0.E: the first hex is never too dear.
            if (total := spent + cost if spent else min(cost, allowance)) <= allowance:
                self._first[hex_] = total
                seeds[total] = seeds.get(total, 0) | 1 << hex_
        barred = state.barred(side) | 1 << self.start
        self._waves = self.tolls.spread(seeds, allowance, barred, self.halts)
        self.reach = sum(self._waves.values())
        self.destinations = self.reach
        if side is ARAB and self.reach & state.held(ARAB):
            self.destinations &= ~stacking.foreign(state, units[0])

    def joined(self, state: State, force: Force) -> "Routes":
        """The routes of a larger force from the same hex, which are often these again."""
        if (tolls(state, force.units), force.allowance) != (self.tolls, self.force.allowance):
            return Routes(state, force)
        twin = copy(self)
        twin.force = force
        return twin

    def leg(self, end: Place) -> Leg:
        if end in self._first:
            spent, path = self._first[end], [end]
        else:
            spent, path = cost_of(self._waves, end), self.tolls.trace(self._waves, end, self.halts)
        units, allowance, _, _ = self.force
        halted = spent == allowance or bool(self.halts >> end & 1)
        return Leg(Force(units, allowance, spent, halted), [self.start, *path])

    def path(self, end: Place) -> list[Place]:
        return self.leg(end).path


def make(state: State, leg: Leg, rule: str) -> Force:
    force = leg.force
    # The command post never runs out of points, so only a recapture earns it another leg.
    if force.allowance == UNLIMITED and not state.features.taken & bits(leg.path[1:]):
        force = force._replace(halted=True)
    state.mark(force.units, MOVED)
    capture.travel(state, force.units, leg.path, "move", rule)
    return force


def able_to_move(state: State, side: Side, units: list[Unit]) -> list[Unit]:
    """Those of the units that have somewhere to go. Few are hemmed in, so only they are tried."""
    taken = state.barred(side) | (state.held(ARAB) if side is ARAB else 0)
    hemmed = state.held(side) & ~state.kit.theatre.room(taken, state.enemy_zone(side))
    if not hemmed:
        return units
    doubtful, where = set(members(hemmed)), state.where
    return [unit for unit in units if where[unit] not in doubtful or _can_move(state, unit)]


def _can_move(state: State, unit: Unit) -> bool:
    first = first_steps(state, [unit])
    if not first or state.side(unit) is ISRAEL:
        return bool(first)
    counters = state.kit.counters
    if any(counters[u].army == counters[unit].army for h in first for u in state.at(h) or [unit]):
        return True
    return bool(Routes(state, form(state, [unit])).destinations)
