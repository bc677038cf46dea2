"""The measures behind history.toml, and the objectives."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from october73.components.history import Chronicle, History, Objective, distances
from october73.engine.flood import members
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.rules import CampaignGame
from october73.games.shock_troop.state import State

_RAIDERS = Kind.AIRBORNE, Kind.SPECIAL_FORCES


def history(rules: CampaignGame) -> History[State]:
    return History(
        {
            "first-advance": lambda game: _depth(game.after(1)),
            "mazrat-beit-jan": lambda game: game.first_turn(partial(_is_taken, "Mazrat Beit Jan")),
            "tel-shams": lambda game: game.first_turn(partial(_is_taken, "Tel Shams")),
            "approaches-held": _approaches_held,
            "damascus": _nearest_to_damascus,
            "exchange": _exchange,
            "net-points": lambda game: rules.score(game.end).result.margin,
        },
        [
            Objective(place.name, ISRAEL, partial(_is_taken, place.name))
            for _, place in sorted(
                rules.kit.objectives.items(), key=lambda item: rules.board.column(item[0])
            )
        ],
        losses=("reduce", "eliminate"),
        peaceful=("3.1.6", "12.1"),
    )


def _is_taken(name: str, state: State) -> bool:
    objectives = state.kit.objectives
    return any(objectives[hex_].name == name for hex_ in members(state.features.taken))


def _approaches_held(game: Chronicle[State]) -> int:
    return sum(not _is_taken(name, game.end) for name in ("Kiswe", "Katania"))


def _israeli_hexes(state: State) -> Iterator[Place]:
    kit = state.kit
    troops = state.on_map(kit.troops[ISRAEL])
    return (state.where[unit] for unit in troops if kit.counters[unit].kind not in _RAIDERS)


def _depth(state: State) -> int:
    """How far the foremost Israeli unit stands past the set-up line."""
    past = distances(state.kit.board, frozenset(members(state.kit.theatre.home[ISRAEL])))
    return max((past[hex_] for hex_ in _israeli_hexes(state)), default=0)


def _nearest_to_damascus(game: Chronicle[State]) -> int | None:
    kit = game.end.kit
    reached = {hex_ for _, state in game.phases for hex_ in _israeli_hexes(state)}
    to_go = distances(kit.board, frozenset(members(kit.theatre.cities)))
    return min((to_go[hex_] for hex_ in reached), default=None)


def _exchange(game: Chronicle[State]) -> float:
    """A unit that is eliminated at full strength loses both of its steps."""
    counters, marks, steps = game.end.kit.counters, list(game.start.marks), Counter[Side]()
    for _, event in game.events():
        for unit, _, now in event.units:
            counter = counters[unit]
            if event.kind in ("reduce", "eliminate") and counter.is_troops:
                is_whole = counter.back is not None and not marks[unit] & REDUCED
                steps[counter.side] += 2 if event.kind == "eliminate" and is_whole else 1
            marks[unit] = now
    return steps[ARAB] / max(steps[ISRAEL], 1)
