"""Each side's plan of campaign, as posts for its brigades to fill, the most urgent first.

Israel screens the passes and wears the bridgeheads down, then crosses the canal in force.
Egypt guards its bridges under SAM cover and clears the strongpoints, blocks and hunts down any
crossing, and from the middle of the game sends its armour against the passes.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import inf

from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur.counters import ARMOURED, Going
from october73.games.yom_kippur.routes import Routes, fresh
from october73.games.yom_kippur.state import State
from october73.opponents.travel import Field, distances
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.outlook import Outlook, crossings, field

EVERYONE = 999


@dataclass(frozen=True)
class Duty:
    """A post that comes before any attack, for brigades that can reach it in this move."""

    hexes: frozenset[Place]
    brigades: int
    suits: Callable[[Unit], bool]
    strongest: bool = False
    """Whether it takes the strongest brigades, or those that will be missed least."""
    bearable_loss: float = inf


@dataclass(frozen=True)
class Objective:
    """A post for the nearest brigades that have nothing else to do, however long the march."""

    distance: Field
    brigades: int
    pull: float
    suits: Callable[[Unit], bool] = lambda _: True
    landings: Mapping[Place, frozenset[Place]] | None = None
    """If given, the brigades spread out, to threaten more landings than the enemy can block."""


def duties(outlook: Outlook, *, second_move: bool) -> Iterator[Duty]:
    if outlook.side is ARAB:
        return _egyptian_duties(outlook)
    return _israeli_duties(outlook, second_move)


def objectives(outlook: Outlook) -> Iterator[Objective]:
    return (_egyptian_objectives if outlook.side is ARAB else _israeli_objectives)(outlook)


def _one(hex_: Place) -> frozenset[Place]:
    return frozenset([hex_])


def _hexes(state: State, units: Iterable[Unit]) -> frozenset[Place]:
    return frozenset(state.where[unit] for unit in units)


def _round_the_enemy(outlook: Outlook, goal: Iterable[Place]) -> Field:
    state = outlook.state
    steps = state.kit.theatre.steps(state.spans)[Going.LAND]
    return distances(steps, goal, state.hazard[outlook.side])


def unguarded_bridges(state: State) -> list[Place]:
    return [hex_ for hex_ in stakes.bridge_hexes(state) if not state.land_units(hex_)]


def _israeli_duties(outlook: Outlook, second_move: bool) -> Iterator[Duty]:
    state, kit, left = outlook.state, outlook.state.kit, stakes.turns_left(outlook.state)

    def in_sinai(unit: Unit) -> bool:
        return state.where[unit] not in kit.theatre.west

    def can_garrison(unit: Unit) -> bool:
        return in_sinai(unit) and kit.counters[unit].is_line_unit

    if second_move:
        for pass_ in _threatened_passes(outlook):
            is_pressed = outlook.threat.get(pass_, 0) >= weights.PRESSED
            yield Duty(_one(pass_), 1 + is_pressed, can_garrison, strongest=is_pressed)
    if left <= weights.CROSSING_TIME:
        suits = can_garrison if left else in_sinai  # the guns follow when the fighting is over
        bearable = kit.values.west_of_canal_points / (1 + left)  # a better chance may yet come
        yield Duty(kit.theatre.west, EVERYONE, suits, strongest=True, bearable_loss=bearable)
    if not second_move:
        for bridge in unguarded_bridges(state):
            yield Duty(kit.board.within(bridge, 1), 1, lambda _: True)


def _threatened_passes(outlook: Outlook) -> Iterator[Place]:
    """Each open pass that Egypt could reach in its next move."""
    state, kit = outlook.state, outlook.state.kit
    if not stakes.turns_left(state):
        return
    column_pace = kit.values.road_cost / kit.values.column_cost
    for pass_ in sorted(kit.theatre.passes):
        distance = field(state, _one(pass_))
        if not state.enemy_in(pass_, ISRAEL) and any(
            distance[state.where[unit]] <= kit.counters[unit].mf * column_pace
            for unit in outlook.enemies
            if stakes.holds_passes(state, unit)
        ):
            yield pass_


def _israeli_objectives(outlook: Outlook) -> Iterator[Objective]:
    state, theatre = outlook.state, outlook.state.kit.theatre
    left = stakes.turns_left(state)

    def fights(unit: Unit) -> bool:
        return state.kit.counters[unit].is_line_unit

    def in_sinai(unit: Unit) -> bool:
        return state.where[unit] not in theatre.west

    for pass_ in _threatened_passes(outlook):
        if pass_ not in _hexes(state, outlook.own):
            yield Objective(field(state, _one(pass_)), 1, weights.MARCH, fights)
    for pass_ in sorted(theatre.passes):
        if state.enemy_in(pass_, ISRAEL):
            yield Objective(field(state, _one(pass_)), weights.PASS_FORCE, weights.MARCH, fights)
    if 0 < left <= weights.APPROACH_TIME:
        banks = _round_the_enemy(outlook, _open_crossings(state))
        pull = weights.DASH if left == 1 else weights.MARCH
        yield Objective(banks, EVERYONE, pull, in_sinai, crossings(state.kit))
    bridgeheads = frozenset(stakes.bridge_hexes(state)) or theatre.banks
    yield Objective(field(state, bridgeheads), EVERYONE, weights.DRIFT)


def _open_crossings(state: State) -> list[Place]:
    return [hex_ for hex_ in crossings(state.kit) if not state.enemy_in(hex_, ISRAEL)]


def is_on_the_offensive(outlook: Outlook) -> bool:
    state, kit = outlook.state, outlook.state.kit
    coming = [unit for unit in kit.brigades[ISRAEL] if state.where[unit] == kit.to_come]
    enemy = outlook.strength(outlook.enemies + coming)
    is_time = stakes.turns_left(state) <= weights.OFFENSIVE_TIME
    return is_time or outlook.strength(outlook.own) >= weights.SUPERIORITY * enemy


def landings_to_block(outlook: Outlook) -> list[Place]:
    """Where Israeli brigades could land in their next move, the easiest crossings to stop first."""
    state = outlook.state
    ready = [unit for unit in outlook.enemies if state.where[unit] in crossings(state.kit)]
    landings = [
        sorted(state.kit.theatre.west & Routes(state, fresh(u), second_move=False).by_water.keys())
        for u in ready
    ]
    narrow = [hexes for hexes in landings if len(hexes) <= weights.NARROW_CROSSING]
    ordered = dict.fromkeys(hex_ for hexes in sorted(narrow, key=len) for hex_ in hexes)
    return [hex_ for hex_ in ordered if not state.enemy_in(hex_, ARAB)]


def _egyptian_duties(outlook: Outlook) -> Iterator[Duty]:
    state, kit = outlook.state, outlook.state.kit

    def fights(unit: Unit) -> bool:
        return kit.counters[unit].is_line_unit

    for pass_ in sorted(kit.theatre.passes):
        if is_on_the_offensive(outlook) or pass_ in _hexes(state, outlook.own):
            limit = kit.values.stacking_limit
            yield Duty(_one(pass_), limit, lambda u: stakes.holds_passes(state, u), strongest=True)
    for bridge in stakes.bridge_hexes(state):
        yield Duty(_one(bridge), 1, fights)
    for landing in landings_to_block(outlook):
        yield Duty(_one(landing), 1, lambda _: True)
    if not stakes.turns_left(state):
        east = [unit for unit in outlook.own if state.where[unit] in kit.theatre.east]
        yield Duty(_one(kit.coast_exit), len(east) - kit.values.army_size, fights)


def _egyptian_objectives(outlook: Outlook) -> Iterator[Objective]:
    state, kit, theatre = outlook.state, outlook.state.kit, outlook.state.kit.theatre

    def fights(unit: Unit) -> bool:
        return kit.counters[unit].is_line_unit

    def is_mobile(unit: Unit) -> bool:
        return kit.counters[unit].kind in ARMOURED

    for bridge in unguarded_bridges(state):
        yield Objective(field(state, _one(bridge)), 1, weights.DASH, fights)
    passes = theatre.passes - _hexes(state, outlook.own)
    if passes and is_on_the_offensive(outlook) and stakes.turns_left(state):
        yield Objective(field(state, passes), weights.OFFENSIVE_FORCE, weights.THRUST, is_mobile)
    if stakes.turns_left(state):
        yield from _west_bank_defence(outlook)
    for fort in sorted(_hexes(state, state.on_map(state.in_front(kit.strongpoints)))):
        yield Objective(field(state, _one(fort)), weights.STRONGPOINT_FORCE, weights.DRIFT, fights)
    # In the end, all that counts is to be east of the canal.
    pull = weights.MARCH if stakes.turns_left(state) else weights.DASH
    yield Objective(field(state, _bridgeheads(state)), EVERYONE, pull)
    # With no bridge left to reach, a brigade can still watch the canal.
    yield Objective(field(state, theatre.banks), EVERYONE, weights.DRIFT)


def _west_bank_defence(outlook: Outlook) -> Iterator[Objective]:
    """Hunt whatever has crossed, and shadow the rest from the far bank."""
    state, kit = outlook.state, outlook.state.kit
    across = [unit for unit in outlook.enemies if state.where[unit] in kit.theatre.west]
    spare = max(len(outlook.own) - kit.values.army_size, 0)

    def is_mobile(unit: Unit) -> bool:
        return kit.counters[unit].kind in ARMOURED

    if across:
        hunters = min(weights.HUNTERS * len(across), spare)
        yield Objective(field(state, _hexes(state, across)), hunters, weights.MARCH, is_mobile)
        spare -= hunters
    nearest = Counter(
        min(crossings(kit), key=partial(kit.board.distance, state.where[unit]))
        for unit in outlook.enemies
        if crossings(kit) and unit not in across
    )
    for hex_, brigades in nearest.most_common():
        shadows = min(round(brigades * weights.SHADOWS), spare)
        yield Objective(field(state, crossings(kit)[hex_]), shadows, weights.MARCH, is_mobile)
        spare -= shadows


def _bridgeheads(state: State) -> frozenset[Place]:
    kit = state.kit
    near = (kit.board.within(h, kit.values.bridgehead_depth) for h in stakes.bridge_hexes(state))
    return kit.theatre.east & (frozenset[Place]().union(*near) or kit.theatre.banks)
