"""Paratroops and commandos. Egypt's stop the gaps that others cannot reach."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import airborne
from october73.games.yom_kippur.advanced.airlift import Airspace
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import air, air_war
from october73.opponents.yom_kippur.outlook import Outlook, reach
from october73.opponents.yom_kippur.veteran import screens
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes

_SPARED = 0.5
"""The chance that a brigade within reach of the landings can be spared for them."""
_STRAYING = 1e-3
"""For each hex. It only breaks ties."""


def plan_air_phase(
    state: State, decision: Decision, chance: Random, stakes: VeteranStakes
) -> Iterator[Action]:
    """In the basic game."""
    if decision.side is not ARAB:
        return air.plan_air_phase(state, decision, chance, stakes, _israeli_prizes)
    gaps = Gaps(state, stakes)
    return air.plan_air_phase(state, decision, chance, stakes, lambda _, unit: gaps.gains(unit))


def _israeli_prizes(outlook: Outlook, unit: Unit) -> dict[Place, float]:
    prizes = air.landing_prizes(outlook, unit).items()
    return {hex_: n - _STRAYING * _remoteness(outlook.state, hex_) for hex_, n in prizes}


def _remoteness(state: State, hex_: Place) -> int:
    """From the nearest Israeli brigade. Of the hexes that score alike, it picks one to link up."""
    board = state.kit.board
    own = state.on_map(state.in_front(state.kit.brigades[ISRAEL]))
    return min([board.distance(hex_, state.where[unit]) for unit in own], default=0)


def sites(state: AdvancedState, side: Side, stakes: VeteranStakes) -> air_war.Sites:
    """In the advanced game. Israel keeps its paratroops for the last turn, when each can score."""
    gaps = Gaps(state, stakes) if side is ARAB else None

    def wanted(space: Airspace, unit: Unit) -> list[Place]:
        if gaps is None:
            return air_war.scoring_sites(space, unit, partial(_remoteness, state))
        gains = gaps.gains(unit)
        touching, least = state.kit.theatre.touching, stakes.fighting_worth(state, unit)
        quiet = [
            hex_
            for hex_ in space.zones(gains)
            if gains[hex_] > least and not any(state.enemy_in(h, side) for h in touching[hex_])
        ]
        best_first = sorted(quiet, key=lambda hex_: -gains[hex_])
        return best_first or air_war.scoring_sites(space, unit)

    return wanted


class Gaps:
    """The landings that Israel could use next, and that brigades on foot may not fill."""

    def __init__(self, state: State, stakes: VeteranStakes) -> None:
        self._state, self._stakes, blocking = state, stakes, stakes.weights.blocking
        self._landings = {h: blocking * n for h, n in screens.landings(state, stakes).items()}
        self._open = _uncovered(state, self._landings)

    def gains(self, unit: Unit) -> dict[Place, float]:
        """By filling each, less what the unit gives up."""
        here = self._state.where[unit]
        given_up = self._landings.get(here, 0) + self._stakes.prize(self._state, here)
        return {hex_: stake - given_up for hex_, stake in self._open.items() if stake > given_up}


def _uncovered(state: State, landings: Mapping[Place, float]) -> dict[Place, float]:
    """What is at stake in each open landing, less the share that brigades on foot can cover."""
    open_ = {hex_ for hex_ in landings if not state.land_units(hex_)}
    covered = defaultdict[Place, float](float)
    for unit in state.on_map(state.in_front(state.kit.brigades[ARAB])) if open_ else ():
        if not airborne.flies_by_helicopter(state, unit) and state.where[unit] not in landings:
            hexes = open_ & reach(state, unit, second_move=False)[0]
            for hex_ in hexes:
                covered[hex_] += _SPARED / len(hexes)
    return {hex_: landings[hex_] * max(1 - covered[hex_], 0) for hex_ in open_}
