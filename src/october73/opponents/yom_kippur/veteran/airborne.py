"""The basic game's air phase. Egypt's airborne troops stop the gaps that others cannot reach."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, Place, Unit
from october73.games.yom_kippur import airborne
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import air
from october73.opponents.yom_kippur.outlook import Outlook, reach
from october73.opponents.yom_kippur.veteran import screens
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes

_SPARED = 0.5
"""The chance that a brigade within reach of the landings can be spared for them."""


def plan_air_phase(
    state: State, decision: Decision, chance: Random, stakes: VeteranStakes
) -> Iterator[Action]:
    if decision.side is not ARAB:
        return air.plan_air_phase(state, decision, chance, stakes)
    landings = {h: stakes.weights.blocking * n for h, n in screens.landings(state, stakes).items()}
    gaps = _gaps(state, landings)

    def prizes(outlook: Outlook, unit: Unit) -> Mapping[Place, float]:
        given_up = landings.get(state.where[unit], 0) + stakes.prize(state, state.where[unit])
        return {hex_: stake - given_up for hex_, stake in gaps.items() if stake > given_up}

    return air.plan_air_phase(state, decision, chance, stakes, prizes)


def _gaps(state: State, landings: Mapping[Place, float]) -> dict[Place, float]:
    """What is at stake in each open landing, less the share that brigades on foot can cover."""
    open_ = {hex_ for hex_ in landings if not state.land_units(hex_)}
    covered = defaultdict[Place, float](float)
    for unit in state.on_map(state.kit.brigades[ARAB]) if open_ else ():
        if not airborne.flies_by_helicopter(state, unit) and state.where[unit] not in landings:
            hexes = open_ & reach(state, unit, second_move=False)[0]
            for hex_ in hexes:
                covered[hex_] += _SPARED / len(hexes)
    return {hex_: landings[hex_] * max(1 - covered[hex_], 0) for hex_ in open_}
