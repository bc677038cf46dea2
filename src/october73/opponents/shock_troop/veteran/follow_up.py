"""3.1.7, 3.4: striking again at once. Only one force may move up, so others come as reserves."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from october73.engine.terms import Place
from october73.games.shock_troop import stacking
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.teams import Team, can_go

_LEADERS, _RESERVES = 4, 3
"""How many forces are weighed to begin an attack, and how many to join each."""

Forces = list[tuple[Team, Place]]


class Volunteer(NamedTuple):
    team: Team
    costs: Mapping[Place, float]
    """What the rest of the phase loses if it attacks from each hex."""

    def post(self, state: State, taken: Forces) -> Place | None:
        for place in sorted(self.costs, key=self.costs.__getitem__):
            others = (unit for team, there in taken if there == place for unit in team)
            if not stacking.misfits(state.kit, {*state.at(place), *others, *self.team}):
                return place
        return None


def best_blow(
    state: State, assaults: Assaults, target: Place, volunteers: Sequence[Volunteer]
) -> tuple[float, Forces]:
    """Its gain, and its forces: first the one that moves up, and then its reserves."""

    def alone(volunteer: Volunteer) -> float:
        place = volunteer.post(state, [])
        if place is None:
            return -float("inf")
        return assaults.planned(target, [(volunteer.team, place)]) - volunteer.costs[place]

    best, ranked = (0.0, Forces()), sorted(volunteers, key=alone, reverse=True)
    for leader in ranked[:_LEADERS]:
        forces, cost = Forces(), 0.0
        reserves = [it for it in ranked if it is not leader and _are_sure(state, it.team, leader)]
        for each in (leader, *reserves[:_RESERVES]):
            if (place := each.post(state, forces)) is None or not can_go(state, each.team, place):
                break
            forces, cost = [*forces, (each.team, place)], cost + each.costs[place]
            if (gain := assaults.planned(target, forces) - cost) > best[0]:
                best = gain, forces
    return best


def _are_sure(state: State, team: Team, leader: Volunteer) -> bool:
    """3.1.6.B: those of another formation may fail to come, and lose their move."""
    counters = state.kit.counters
    return {counters[u].formation for u in team} <= {counters[u].formation for u in leader.team}
