"""Where each unit could go, with the bridges shared out beforehand."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from october73.engine.paths import path
from october73.engine.terms import Place, Unit
from october73.games.bar_lev import legs
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March
from october73.games.bar_lev.routes import Routes, fresh, spot_of
from october73.opponents.bar_lev.veteran.campaign import field


class Moves(NamedTuple):
    spots: Iterable[Spot]
    """Some may be full, until other units leave them."""
    swims: bool = False


def moves(march: March, goals: Mapping[Unit, Place], routes: Routes | None) -> dict[Unit, Moves]:
    """9.1: each bridge goes to the first unit that wants it. `routes` are of a move under way."""
    state, kit = march.state.copy(), march.state.kit
    march, bank = March(state, march.side, march.front, march.pace), kit.ways.bank
    found, known = dict[Unit, Moves](), dict[object, Routes]()
    swimmer = None if state.bridges else _swimmer(march, goals)
    for unit, goal in goals.items():
        counter, start = kit.counters[unit], spot_of(state, unit)
        key = counter.model, start, state.marks[unit], len(state.crossings), unit == swimmer
        if routes and routes.mover.unit == unit:
            open_ = routes
        elif (open_ := known.get(key)) is None:  # type: ignore[assignment]
            open_ = known[key] = Routes(march, fresh(march, unit, swims=unit == swimmer))
        spots = _ends(open_) if counter.is_headquarters else list(open_.reach)
        home = bank(start)
        if home and state.bridges and not counter.amphibious:
            far = [spot for spot in spots if bank(spot) not in (home, 0)]
            spots = [spot for spot in spots if bank(spot) in (home, 0)] if far else spots
            if far and bank(goal) != home:
                best = min(far, key=field(state, unit, goal).__getitem__)
                bridge = legs.crossed(state, path(open_.reach, best))
                spots += [s for s in far if legs.crossed(state, path(open_.reach, s)) == bridge]
                state.crossings += tuple((unit, hex_) for hex_ in bridge)
                march = March(state, march.side, march.front, march.pace)
        found[unit] = Moves(spots, unit == swimmer)
    return found


def _ends(routes: Routes) -> list[Spot]:
    return [spot for place in routes.destinations for spot in routes.ends(place).values()]


def _swimmer(march: March, goals: Mapping[Unit, Place]) -> Unit | None:
    """10.0: a paratroop battalion whose goal lies across the canal."""
    state, bank = march.state, march.state.kit.ways.bank
    able = (unit for unit in march.swimmers if unit in goals)
    return next((u for u in able if bank(goals[u]) != bank(spot_of(state, u))), None)
