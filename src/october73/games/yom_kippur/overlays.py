"""What can be shaded on the maps. The game has no rules of supply or command."""

from collections import Counter
from typing import Any

from october73.components.overlays import Overlay, Shading, Theme, counted, for_each_side
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Side
from october73.games.yom_kippur import artillery, sams
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.marks import GARRISON
from october73.games.yom_kippur.routes import Routes, fresh
from october73.games.yom_kippur.rules import YomKippur
from october73.games.yom_kippur.state import State


def overlays(rules: YomKippur[Any]) -> list[Overlay[State]]:
    cover = "How many SAMs count as covering each hex."
    return [
        *for_each_side(Theme.ZONES, "B.H", "The hexes that its units control.", _zones),
        *for_each_side(Theme.REACH, "B.F", "Where its brigades on the map could stop.", _reach),
        *for_each_side(Theme.ARTILLERY, "B.L", "How many of its guns reach each hex.", _guns),
        Overlay(Theme.AIR_DEFENCE, ARAB, "B.M.4", cover, _sam_cover),
        *for_each_side(Theme.OBJECTIVES, "B.R.1", "The points at stake there.", _objectives),
    ]


def _zones(side: Side, state: State) -> Shading:
    return [hex_ for hex_ in state.kit.board.hexes if state.in_enemy_zoc(hex_, ENEMY[side])]


def _reach(side: Side, state: State) -> Shading:
    counters, brigades = state.kit.counters, state.on_map(state.kit.brigades[side])
    mobile = (unit for unit in brigades if counters[unit].mf and not state.marks[unit] & GARRISON)
    return {h for u in mobile for h in Routes(state, fresh(u), second_move=False).destinations}


def _guns(side: Side, state: State) -> Shading:
    guns = state.on_map(state.kit.guns[side])
    return counted(Counter(h for gun in guns for h in artillery.field_of_fire(state, gun)))


def _sam_cover(state: State) -> Shading:
    return counted(sams.cover_by_hex(state))


def _objectives(side: Side, state: State) -> Shading:
    kit, values = state.kit, state.kit.values
    if side is ISRAEL:
        bridges = [state.where[bridge] for bridge in state.on_map(kit.bridges)]
        points = dict.fromkeys(kit.theatre.west, values.west_of_canal_points)
        points |= dict.fromkeys(bridges, values.bridge_points)
    else:
        points = dict.fromkeys(kit.theatre.passes, values.pass_points)
        points |= dict.fromkeys(kit.theatre.exits, values.exit_points)
    if isinstance(state, AdvancedState):
        golan, more = state.kit.theatre, state.kit.more
        if side is ISRAEL:
            points |= dict.fromkeys(golan.cities, more.city_points)
            points |= dict.fromkeys(golan.damascus, more.damascus_points)
        else:
            points |= dict.fromkeys(golan.israeli_towns, more.town_points)
    return counted(points)
