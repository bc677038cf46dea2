"""The measures behind history.toml, and the objectives."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from october73.components.history import Chronicle, History, Measure, Objective, distances
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.advanced.theatre import TwoFronts
from october73.games.yom_kippur.advanced.vocabulary import GOLAN
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import AIRBORNE
from october73.games.yom_kippur.rules import YomKippur
from october73.games.yom_kippur.state import State


def history(rules: YomKippur[Any]) -> History[State]:
    kit, theatre = rules.kit, rules.kit.theatre
    west = partial(_brigades_in, ISRAEL, theatre.west)
    measures: dict[str, Measure[State]] = {
        "bridgehead": lambda game: _brigades_in(ARAB, theatre.east, game.after(2)),
        "strongpoints-lost": lambda game: _strongpoints_lost(game.after(4)),
        "passes-held": lambda game: sum(_holds(ARAB, h, game.end) for h in theatre.passes),
        "first-crossing": lambda game: game.first_turn(west),
        "west-bank": lambda game: west(game.end),
    }
    objectives = list(_objectives(kit))
    if isinstance(kit, AdvancedKit):
        measures |= {
            "syrian-peak": partial(_syrian_peak, kit.theatre),
            "line-regained": lambda game: game.peak(partial(_syrian_depth, kit.theatre)).ended,
            "damascus": partial(_nearest_to_damascus, kit.theatre),
        }
        objectives += _golan_objectives(kit)
    return History(measures, objectives)


def _objectives(kit: Kit) -> Iterator[Objective[State]]:
    for unit in kit.strongpoints:
        yield Objective(kit.counters[unit].name, ARAB, partial(_is_gone, unit))
    yield from _sites(kit, ARAB, kit.theatre.passes)
    for unit in kit.bridges:
        yield Objective(kit.counters[unit].name, ISRAEL, partial(_is_gone, unit))


def _golan_objectives(kit: AdvancedKit) -> Iterator[Objective[State]]:
    yield from _sites(kit, ARAB, kit.theatre.israeli_towns)
    for unit in kit.syrian_strongpoints:
        yield Objective(kit.counters[unit].name, ISRAEL, partial(_is_gone, unit))
    yield from _sites(kit, ISRAEL, kit.theatre.cities | kit.theatre.damascus)


def _sites(kit: Kit, attacker: Side, hexes: frozenset[Place]) -> Iterator[Objective[State]]:
    for site in kit.theatre.atlas.sites:
        if site.hex in hexes and site.kind in ("pass", "town", "city"):
            yield Objective(site.name, attacker, partial(_holds, attacker, site.hex))


def _positions(side: Side, state: State) -> list[Place]:
    """Where each brigade stands, apart from raiders."""
    kit = state.kit
    return [
        state.where[unit]
        for unit in kit.brigades[side]
        if not state.marks[unit] & AIRBORNE and kit.counters[unit].kind is not Kind.COMMANDO
    ]


def _brigades_in(side: Side, hexes: frozenset[Place], state: State) -> int:
    return sum(place in hexes for place in _positions(side, state))


def _holds(side: Side, hex_: Place, state: State) -> bool:
    return hex_ in _positions(side, state)


def _is_gone(unit: Unit, state: State) -> bool:
    return _is_lost(unit, state) or state.where[unit] == state.rules.out_of_play


def _is_lost(unit: Unit, state: State) -> bool:
    return state.where[unit] == state.kit.eliminated


def _strongpoints_lost(state: State) -> float:
    kit = state.kit
    posted = [unit for unit in kit.strongpoints if unit in kit.postings]
    on_canal = [unit for unit in posted if kit.postings[unit].hex in kit.theatre.east]
    return 100 * sum(_is_lost(unit, state) for unit in on_canal) / max(len(on_canal), 1)


def _syrian_depth(theatre: TwoFronts, state: State) -> int:
    hermon = {site.hex for site in theatre.atlas.sites if site.name == "Hermon"}
    held = theatre.region("golan", "galilee").intersection(_positions(ARAB, state)) - hermon
    past = distances(theatre.board, theatre.region("syria", "rear"))
    return max((past[hex_] for hex_ in held), default=0)


def _syrian_peak(theatre: TwoFronts, game: Chronicle[State]) -> int | None:
    has_crossed = game.first_turn(partial(_brigades_in, ARAB, theatre.galilee))
    return None if has_crossed else game.peak(partial(_syrian_depth, theatre)).turn


def _nearest_to_damascus(theatre: TwoFronts, game: Chronicle[State]) -> float | None:
    to_go = distances(theatre.board, theatre.damascus)
    reached = {place for _, state in game.phases for place in _positions(ISRAEL, state)}
    km = theatre.atlas.km_per_hex(GOLAN)
    return min((to_go[place] * km for place in reached if place in to_go), default=None)
