"""What can be shaded on the maps."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from october73.components.overlays import Overlay, Shading, Theme, counted, for_each_side
from october73.engine.flood import members
from october73.engine.terms import ARAB, ENEMY, Side, Unit
from october73.games.bar_lev import artillery, supply
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air import anti_aircraft
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.routes import Routes, fresh
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.state import State


def overlays(rules: BarLev) -> list[Overlay[State]]:
    commanded = "Where Arab units are under command control."
    cover = "How many of its air defence units reach each hex."
    unheld = "The places that count for victory, and that it does not hold."
    return [
        *for_each_side(Theme.ZONES, "5.0", "The hexes that its units control.", _zones),
        *for_each_side(Theme.REACH, "8.0", "Where its units could stop.", _reach),
        *for_each_side(Theme.SUPPLY, "18.1", "Where its units would be in supply.", _supply),
        Overlay(Theme.COMMAND, ARAB, "20.0", commanded, _command),
        *for_each_side(Theme.ARTILLERY, "7.4", "How many of its guns reach each hex.", _guns),
        *(for_each_side(Theme.AIR_DEFENCE, "40.2", cover, _cover) if rules.kit.has_air else ()),
        *for_each_side(Theme.OBJECTIVES, "3.3", unheld, _objectives),
    ]


def _zones(side: Side, state: State) -> Shading:
    return [hex_ for hex_ in state.kit.board.hexes if state.in_enemy_zoc(hex_, ENEMY[side])]


def _reach(side: Side, state: State) -> Shading:
    state.clear(m.MOVED | m.FIRED)
    paces = product(state.kit.fronts, (Pace.IRREGULAR, Pace.REGULAR))
    marches = (March(state, side, front, pace) for front, pace in paces)
    routes = (Routes(march, fresh(march, u)) for march in marches for u in march.roster.waiting)
    return {hex_ for open_ in routes for hex_ in open_.destinations}


def _supply(side: Side, state: State) -> Shading:
    return members(supply.supplied_hexes(state, side))


def _command(state: State) -> Shading:
    return members(supply.commanded_hexes(state))


def _guns(side: Side, state: State) -> Shading:
    guns = state.on_map(state.kit.guns[side])
    return _in_range(state, state.unmarked(guns, artillery.SILENCED & ~m.FIRED))


def _cover(side: Side, state: State) -> Shading:
    fronts = state.kit.fronts
    return _in_range(state, (u for f in fronts for u in anti_aircraft.ready(state, side, f)))


def _in_range(state: State, units: Iterable[Unit]) -> Shading:
    return counted(Counter(h for unit in units for h in members(artillery.covered(state, unit))))


def _objectives(side: Side, state: State) -> Shading:
    places = members(state.kit.theatre.objective_bits)
    return {hex_: "★" for hex_ in places if state.holder(hex_) is not side}
