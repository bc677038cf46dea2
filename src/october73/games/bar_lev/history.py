"""The measures behind history.toml, and the objectives."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from october73.components.history import Chronicle, History, Objective, distances
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import supply, victory
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.marks import BERTH, WEST
from october73.games.bar_lev.nations import GOLAN, SUEZ, Front
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.state import State

_LEFT_OUT = Kind.COMMANDO, Kind.PARATROOP, Kind.HEADQUARTERS
"""Raiders are no advance, and an HQ can never be destroyed or driven off (20.2)."""
_PRIZES = "town", "city", "fortified hex", "fortification", "observation post"
_DECISIVE = 2


def history(rules: BarLev) -> History[State]:
    return History(
        {
            "bridgehead": lambda game: _bridgehead(game.after(3)),
            "forts-lost": lambda game: _forts_lost(game.after(4)),
            "first-crossing": lambda game: game.first_turn(_israel_has_crossed),
            "syrian-depth": lambda game: game.peak(_syrian_depth).height,
            "syrian-peak": lambda game: game.peak(_syrian_depth).turn,
            "line-regained": lambda game: game.peak(_syrian_depth).ended,
            "damascus": _nearest_to_damascus,
            "tank-exchange": _tank_exchange,
            "decisive-fronts": lambda game: _decisive_fronts(game.end),
        },
        list(_objectives(rules.start())),
    )


def _objectives(start: State) -> Iterator[Objective[State]]:
    theatre, labels = start.kit.theatre, start.kit.board.labels
    sites = {site.hex: site for site in theatre.atlas.sites if site.kind in _PRIZES}
    names = Counter(site.name for site in sites.values())
    for hex_ in sorted(
        sites, key=lambda h: (theatre.front[h] is GOLAN, start.holder(h) is ARAB, h)
    ):
        title = sites[hex_].name
        if not title or names[title] > 1:
            place = labels[hex_].replace("-", " ").title()
            title = f"{title or sites[hex_].kind.capitalize()} ({place})"
        attacker = ENEMY[start.holder(hex_)]
        yield Objective(title, attacker, partial(_holds, attacker, hex_))


def _holds(side: Side, hex_: Place, state: State) -> bool:
    return state.holder(hex_) is side


def _troops(state: State, side: Side, front: Front) -> list[Unit]:
    kit = state.kit
    there = state.on_front(state.on_map(kit.ground[side]), front)
    return [unit for unit in there if kit.counters[unit].kind not in _LEFT_OUT]


def _depth(state: State, hexes: Collection[Place], line: frozenset[Place]) -> int:
    past = distances(state.kit.board, line)
    return max((past.get(hex_, 0) for hex_ in hexes), default=0)


def _bridgehead(state: State) -> int:
    theatre, supplied = state.kit.theatre, supply.supplied_hexes(state, ARAB)
    east = theatre.east.intersection(state.where[unit] for unit in _troops(state, ARAB, SUEZ))
    return _depth(state, [hex_ for hex_ in east if supplied >> hex_ & 1], theatre.canal)


def _forts_lost(state: State) -> float:
    forts = state.kit.theatre.canal_forts
    return 100 * sum(_holds(ARAB, hex_, state) for hex_ in forts) / max(len(forts), 1)


def _israel_has_crossed(state: State) -> bool:
    west = state.kit.theatre.west
    return any(
        state.where[unit] in west or state.marks[unit] & BERTH == WEST
        for unit in _troops(state, ISRAEL, SUEZ)
    )


def _syrian_depth(state: State) -> int:
    theatre = state.kit.theatre
    held = {state.where[unit] for unit in _troops(state, ARAB, GOLAN)}
    return _depth(state, held - theatre.syria - theatre.hermon, theatre.syria)


def _nearest_to_damascus(game: Chronicle[State]) -> int | None:
    kit = game.end.kit
    reached = {s.where[unit] for _, s in game.phases for unit in _troops(s, ISRAEL, GOLAN)}
    to_go = distances(kit.board, kit.theatre.damascus)
    return min((to_go[hex_] for hex_ in reached if hex_ in to_go), default=None)


def _tank_exchange(game: Chronicle[State]) -> float:
    kit, destroyed = game.end.kit, Counter[Side]()
    for _, event in game.events():
        for unit, place, _ in event.units if event.kind == "loss" else ():
            if kit.counters[unit].kind is Kind.TANK and place >= kit.board.size:
                destroyed[kit.counters[unit].side] += 1
    return destroyed[ARAB] / max(destroyed[ISRAEL], 1)


def _decisive_fronts(state: State) -> int:
    levels = (victory.level(state, side, front) for side in Side for front in state.kit.fronts)
    return sum(level == _DECISIVE for level in levels)
