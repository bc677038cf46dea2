"""The measures behind history.toml, and the objectives."""

from collections.abc import Collection, Iterator
from functools import partial

from october73.components.history import Chronicle, History, Measure, Objective, distances
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import AIRBORNE
from october73.games.yom_kippur.rules import YomKippur
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.theatre import MAP


def history(rules: YomKippur[State]) -> History[State]:
    theatre = rules.kit.theatre
    west = partial(_brigades_in, ISRAEL, theatre.west)
    return History(
        {
            "bridgehead": lambda game: _brigades_in(ARAB, theatre.east, game.after(2)),
            "strongpoints-lost": _strongpoints_lost,
            "passes-held": lambda game: sum(_holds(ARAB, h, game.end) for h in theatre.passes),
            "first-crossing": lambda game: game.first_turn(west),
            "west-bank": lambda game: west(game.end),
            **(_golan(rules.kit) if isinstance(rules.kit, AdvancedKit) else {}),
        },
        list(_objectives(rules.kit)),
    )


def _golan(kit: AdvancedKit) -> dict[str, Measure[State]]:
    theatre = kit.theatre
    heights = theatre.region("golan", "galilee")
    depth = distances(kit.board, theatre.region("syria"))
    from_damascus = distances(kit.board, theatre.damascus)
    km_per_hex = theatre.atlas.describe()[-1]["km_per_hex"]

    def advance(state: State) -> int:
        return max((depth.get(h, 0) for h in _occupied(ARAB, state) if h in heights), default=0)

    def regained(game: Chronicle[State]) -> int | None:
        return game.peak(advance).ended

    def nearest(game: Chronicle[State]) -> float:
        states = (game.after(turn) for turn in range(1, game.end.turn + 1))
        hexes = {hex_ for state in states for hex_ in _occupied(ISRAEL, state)}
        return float(km_per_hex * min(from_damascus.get(hex_, kit.board.size) for hex_ in hexes))

    return {
        "syrian-peak": lambda game: game.peak(advance).turn,
        "line-regained": regained,
        "nearest-damascus": nearest,
    }


def _objectives(kit: Kit) -> Iterator[Objective[State]]:
    for unit in kit.strongpoints:
        yield Objective(kit.counters[unit].name, ARAB, partial(_is_lost, unit))
    for site in kit.theatre.atlas.sites:
        if site.hex in kit.theatre.passes:
            yield Objective(site.name, ARAB, partial(_holds, ARAB, site.hex))
        elif site.kind == "city" or (site.kind == "town" and kit.board.map_of(site.hex) != MAP):
            side = ISRAEL if site.kind == "city" else ARAB
            yield Objective(site.name, side, partial(_holds, side, site.hex))
    for unit in kit.bridges:
        yield Objective(kit.counters[unit].name, ISRAEL, partial(_is_lost, unit))


def _occupied(side: Side, state: State) -> list[Place]:
    """The place of each brigade that is not on a raid."""
    kit = state.kit
    return [
        state.where[unit]
        for unit in kit.brigades[side]
        if not state.marks[unit] & AIRBORNE and kit.counters[unit].kind is not Kind.COMMANDO
    ]


def _brigades_in(side: Side, hexes: Collection[Place], state: State) -> int:
    return sum(place in hexes for place in _occupied(side, state))


def _holds(side: Side, hex_: Place, state: State) -> bool:
    return _brigades_in(side, [hex_], state) > 0


def _is_lost(unit: Unit, state: State) -> bool:
    return state.where[unit] == state.kit.eliminated


def _is_in_sinai(kit: Kit, unit: Unit) -> bool:
    return unit not in kit.postings or kit.postings[unit].front == MAP


def _strongpoints_lost(game: Chronicle[State]) -> float:
    kit = game.end.kit
    strongpoints = [unit for unit in kit.strongpoints if _is_in_sinai(kit, unit)]
    lost = sum(_is_lost(unit, game.after(4)) for unit in strongpoints)
    return 100 * lost / max(len(strongpoints), 1)
