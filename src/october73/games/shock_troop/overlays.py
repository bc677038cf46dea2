"""What can be shaded on the map. Air defence is a matter of the die here, and has no range."""

from collections import Counter

from october73.components.overlays import Overlay, Shading, Theme, counted, for_each_side
from october73.engine.flood import members
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side
from october73.games.shock_troop import command, routes, supply
from october73.games.shock_troop.counters import SYRIA
from october73.games.shock_troop.rules import CampaignGame
from october73.games.shock_troop.state import State


def overlays(rules: CampaignGame) -> list[Overlay[State]]:
    idle = "The Syrian units that may not move, for want of orders from the command post."
    in_range = "How many of its guns reach each hex."
    return [
        *for_each_side(Theme.ZONES, "5.1", "The hexes that its units control.", _zones),
        *for_each_side(Theme.REACH, "3.0", "Where its units on the map could stop.", _reach),
        *for_each_side(Theme.SUPPLY, "6.4", "Where its units would be in supply.", _supply),
        Overlay(Theme.COMMAND, ARAB, "3.2.2", idle, _without_orders),
        Overlay(Theme.ARTILLERY, ISRAEL, "7.2.2", in_range, _israeli_guns),
        Overlay(Theme.ARTILLERY, ARAB, "8.0", in_range, _arab_guns),
        *for_each_side(Theme.OBJECTIVES, "13.1", "The points at stake there.", _objectives),
    ]


def _zones(side: Side, state: State) -> Shading:
    return members(state.enemy_zone(ENEMY[side]))


def _reach(side: Side, state: State) -> Shading:
    reach, barred = 0, {*command.without_orders(state), *command.frozen(state)}
    for unit in state.on_map(state.rules.units):
        counter = state.kit.counters[unit]
        if counter.side is side and counter.is_troops and counter.ma and unit not in barred:
            reach |= routes.Routes(state, routes.form(state, [unit])).destinations
    return members(reach)


def _supply(side: Side, state: State) -> Shading:
    return members(supply.supplied_hexes(state, side))


def _without_orders(state: State) -> Shading:
    return [state.where[unit] for unit in command.without_orders(state)]


def _israeli_guns(state: State) -> Shading:
    kit = state.kit
    discs = (kit.board.within(state.where[u], kit.counters[u].range) for u in state.on_map(kit.sps))
    return counted(Counter(hex_ for disc in discs for hex_ in disc))


def _arab_guns(state: State) -> Shading:
    kit, directed, found = state.kit, command.directs(state), Counter[Place]()
    for gun in state.on_map(kit.artillery):
        is_cut = kit.counters[gun].nation == SYRIA and not directed
        reach = kit.values.undirected_range if is_cut else kit.counters[gun].range
        found.update(kit.board.within(state.where[gun], reach))
    return counted(found)


def _objectives(side: Side, state: State) -> Shading:
    """The Arabs score for what they retake, so the places are the same for both."""
    places = state.kit.objectives.items()
    return counted({hex_: it.victory_points for hex_, it in places if it.victory_points})
