"""Where each unit could go, with the bridges shared out beforehand."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from october73.engine.paths import path, search
from october73.engine.terms import Place, Unit
from october73.games.bar_lev import legs
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March
from october73.games.bar_lev.routes import Routes, fresh, spot_of
from october73.games.bar_lev.tracks import SWIMMERS
from october73.opponents.bar_lev.veteran.campaign import field


class Moves(NamedTuple):
    routes: Routes
    spots: list[Spot]
    """Some may be full, until other units leave them."""


class Detour(NamedTuple):
    """3.3: an empty objective is taken by passing through."""

    via: Place
    onward: Collection[Spot]


def moves(march: March, goals: Mapping[Unit, Place], under_way: Routes | None) -> dict[Unit, Moves]:
    """9.1: each bridge goes to the first unit that wants it."""
    state, kit = march.state.copy(), march.state.kit
    march, bank = March(state, march.side, march.front, march.pace), kit.ways.bank
    found, known = dict[Unit, Moves](), dict[object, Routes]()
    swimmer = None if state.bridges or state.tracks[SWIMMERS] else _swimmer(march, goals)
    for unit, goal in goals.items():
        counter, start = kit.counters[unit], spot_of(state, unit)
        key = counter.model, start, state.marks[unit], len(state.crossings), unit == swimmer
        if key not in known or counter.is_headquarters:
            known[key] = Routes(march, fresh(march, unit, swims=unit == swimmer))
        routes = under_way if under_way and under_way.mover.unit == unit else known[key]
        spots = _ends(routes) if counter.is_headquarters else list(routes.reach)
        if (home := bank(start)) and state.bridges and not counter.amphibious:
            far = {} if routes.reach.keys().isdisjoint(kit.ways.berth) else _far(routes, home)
            spots = [spot for spot in spots if spot not in far] if far else spots
            distance = field(state, unit, goal) if far and bank(goal) != home else None
            if distance and distance[best := min(far, key=distance.__getitem__)] < distance[start]:
                bridge = legs.crossed(state, path(routes.reach, best))
                spots += [s for s in far if legs.crossed(state, path(routes.reach, s)) == bridge]
                state.crossings += tuple((unit, hex_) for hex_ in bridge)
                march = March(state, march.side, march.front, march.pace)
        found[unit] = Moves(routes, spots)
    return found


def _far(routes: Routes, home: int) -> dict[Spot, None]:
    bank = routes.march.state.kit.ways.bank
    return {spot: None for spot in routes.reach if bank(spot) not in (home, 0)}


def _ends(routes: Routes) -> list[Spot]:
    return [spot for place in routes.destinations for spot in routes.ends(place).values()]


def _swimmer(march: March, goals: Mapping[Unit, Place]) -> Unit | None:
    """10.0: a paratroop battalion whose goal lies across the canal."""
    state, bank = march.state, march.state.kit.ways.bank
    able = (unit for unit in march.swimmers if unit in goals)
    return next((u for u in able if bank(goals[u]) != bank(spot_of(state, u))), None)


def detours(
    march: March, open_: Mapping[Unit, Moves], objectives: Collection[Place]
) -> Iterator[tuple[Unit, Detour]]:
    """For each objective in turn, the unit that would have most of its move left there."""
    state, bank = march.state, march.state.kit.ways.bank
    free = {u: routes for u, (routes, _) in open_.items() if state.kit.counters[u].bulk}
    for via in objectives:
        left = {
            unit: routes.allowance - routes.mover.spent - routes.cost(via)
            for unit, routes in free.items()
            if via in routes.reach and bank(via) == bank(state.where[unit])
        }
        if left and not state.hazard[march.side][via] and max(left.values()) > 0:
            unit = max(left, key=left.__getitem__)
            steps, hazard = march.gait(unit, swims=free.pop(unit).mover.swims)
            onward = search(steps, via, left[unit], hazard, zoc_halts=True)
            yield unit, Detour(via, {spot for spot in onward if bank(spot) == bank(via)} - {via})
