"""3.1 to 3.3: victory on each front, and overall."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from october73.engine.flood import bits
from october73.engine.forecast import Tally, Term
from october73.engine.score import Result, Score
from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import FRONTS, GOLAN, SUEZ, Front
from october73.games.bar_lev.state import State

_LEVELS = "no victory", "victory", "decisive victory"
_WANTED = {
    (GOLAN, ARAB): (
        ["Syrian towns and villages", "Israeli towns or fortified hexes"],
        ["towns and villages"],
    ),
    (GOLAN, ISRAEL): (
        ["Israeli towns and villages", "Syrian fortifications"],
        ["towns, villages and fortifications"],
    ),
    (SUEZ, ARAB): (["fortified hexes"], ["towns and fortified hexes"]),
    (SUEZ, ISRAEL): (
        ["fortified hexes and villages east of the canal"],
        ["fortified hexes", "villages east of the canal", "towns west of it"],
    ),
}
"""The words for each holding of `conditions`, in its order."""


class Holding(NamedTuple):
    """So many of a set of hexes."""

    hexes: int
    needed: int


Condition = Sequence[Holding]


@lru_cache(maxsize=64)
def conditions(kit: Kit, side: Side, front: Front) -> tuple[Condition, Condition]:
    """What a side must hold for a victory, and for a decisive one."""
    theatre, values = kit.theatre, kit.values

    def some(needed: int, hexes: Collection[Place]) -> Holding:
        return Holding(bits(hexes) & theatre.maps[front], needed)

    def every(hexes: Collection[Place]) -> Holding:
        return some(sum(theatre.front[hex_] is front for hex_ in hexes), hexes)

    towns, forts, syria = theatre.towns, theatre.forts, theatre.syria
    places, sinai = towns | theatre.villages, theatre.villages & theatre.east
    if (front, side) == (GOLAN, ARAB):
        gains = some(values.israeli_places_for_syrian_victory, (towns - syria) | forts)
        return [every(places & syria), gains], [every(places)]
    if front is GOLAN:
        gains = some(values.fortifications_for_israeli_victory, theatre.fortifications)
        return [every(places - syria), gains], [every(places | theatre.fortifications)]
    if side is ARAB:
        return [every(forts)], [every(towns | forts)]
    return [every(forts | sinai)], [
        some(values.forts_for_israeli_decisive_victory, forts),
        every(sinai),
        some(values.west_bank_towns_for_israeli_decisive_victory, towns & theatre.west),
    ]


def held(state: State, side: Side) -> int:
    """The set of the objectives that a side holds."""
    return bits(hex_ for hex_ in state.kit.theatre.objectives if state.holder(hex_) is side)


def level(state: State, side: Side, front: Front) -> int:
    """The points that a side earns on a front: 2 for a decisive victory, 1 for a victory."""
    return _level(state.kit, held(state, side), side, front)


@lru_cache(maxsize=1024)
def _level(kit: Kit, own: int, side: Side, front: Front) -> int:
    plain, decisive = (
        all((own & hexes).bit_count() >= needed for hexes, needed in condition)
        for condition in conditions(kit, side, front)
    )
    return 2 if decisive else int(plain)


@lru_cache(maxsize=1024)
def _standing(kit: Kit, own: int, side: Side, front: Front) -> Term:
    """The points earned on a front, and how near the side is to the next."""
    earned = _level(kit, own, side, front)
    text = f"{FRONTS[front]} front: {_LEVELS[earned]}"
    if _LEVELS[earned + 1 :]:
        holdings = zip(
            conditions(kit, side, front)[earned], _WANTED[front, side][earned], strict=True
        )
        progress = "; ".join(
            f"{min((own & hexes).bit_count(), needed)} of {needed} {what}"
            for (hexes, needed), what in holdings
        )
        text += f". Towards a {_LEVELS[earned + 1]} it holds {progress}"
    return Term(text, earned)


def score(state: State) -> Score:
    names, points = state.rules.side_names, {}
    for side in (ISRAEL, ARAB):
        own = held(state, side)
        terms = (_standing(state.kit, own, side, front) for front in state.kit.fronts)
        points[side] = Tally(names[side], tuple(terms))
    israel, arab = points[ISRAEL].total, points[ARAB].total
    winner = ISRAEL if israel > arab else ARAB if arab > israel else None
    tally = f"{max(israel, arab)} to {min(israel, arab)}"
    verdict = f"Victory for {names[winner]}, {tally}" if winner else "A draw"
    return Score(points, Result(winner, israel - arab, verdict), "3.3")
