"""The measures behind history.toml, and the objectives."""

from collections.abc import Collection, Iterator
from functools import partial

from october73.components.history import Chronicle, History, Objective
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import AIRBORNE
from october73.games.yom_kippur.rules import BasicGame
from october73.games.yom_kippur.state import State


def history(rules: BasicGame) -> History[State]:
    theatre = rules.kit.theatre
    west = partial(_brigades_in, ISRAEL, theatre.west)
    return History(
        {
            "bridgehead": lambda game: _brigades_in(ARAB, theatre.east, game.after(2)),
            "strongpoints-lost": _strongpoints_lost,
            "passes-held": lambda game: sum(_holds(ARAB, h, game.end) for h in theatre.passes),
            "first-crossing": lambda game: game.first_turn(west),
            "west-bank": lambda game: west(game.end),
        },
        list(_objectives(rules.kit)),
    )


def _objectives(kit: Kit) -> Iterator[Objective[State]]:
    for unit in kit.strongpoints:
        yield Objective(kit.counters[unit].name, ARAB, partial(_is_lost, unit))
    for site in kit.theatre.atlas.sites:
        if site.hex in kit.theatre.passes:
            yield Objective(site.name, ARAB, partial(_holds, ARAB, site.hex))
    for unit in kit.bridges:
        yield Objective(kit.counters[unit].name, ISRAEL, partial(_is_lost, unit))


def _brigades_in(side: Side, hexes: Collection[Place], state: State) -> int:
    kit = state.kit
    return sum(
        state.where[unit] in hexes
        for unit in kit.brigades[side]
        if not state.marks[unit] & AIRBORNE and kit.counters[unit].kind is not Kind.COMMANDO
    )


def _holds(side: Side, hex_: Place, state: State) -> bool:
    return _brigades_in(side, [hex_], state) > 0


def _is_lost(unit: Unit, state: State) -> bool:
    return state.where[unit] == state.kit.eliminated


def _strongpoints_lost(game: Chronicle[State]) -> float:
    strongpoints = game.end.kit.strongpoints
    lost = sum(_is_lost(unit, game.after(4)) for unit in strongpoints)
    return 100 * lost / max(len(strongpoints), 1)
