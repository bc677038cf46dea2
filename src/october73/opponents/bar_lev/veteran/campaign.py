"""Which objective each unit makes for."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev import supply
from october73.games.bar_lev.routes import spot_of
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.aims import is_landing
from october73.opponents.bar_lev.roads import roads
from october73.opponents.bar_lev.veteran import fronts
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.forces import (
    nearness,
    powers,
    strength,
)
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.planning.objectives import Objective, allot
from october73.opponents.travel import Field

_LEAST_NEED = 3
_NOTICED = 3
"""For each turn that is left, this much strength near an objective half endangers it."""


class Errand(NamedTuple):
    goal: Place
    stake: float
    """What the unit's getting there is worth."""


def field(state: State, unit: Unit, goal: Place, *, swims: bool = False) -> Field:
    kit, counter = state.kit, state.kit.counters[unit]
    swims = swims or counter.amphibious
    is_across = kit.theatre.bank.get(state.where[unit]) != kit.theatre.bank.get(goal)
    bridges = state.bridges if is_across and not swims else frozenset()
    return roads(kit).field(counter.side, goal, bridges, swims)


def _objectives(stakes: Stakes, exchange: Exchange) -> dict[Objective, Place]:
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    commanded = -1
    if stakes.side is ARAB:  # 20.0, 22.1: the HQs are too slow to follow a deep advance
        commanded = kit.theatre.adjacency.flood(
            supply.commanded_hexes(state), limit=kit.values.headquarters_hexes
        )
        commanded |= kit.theatre.arab_home
    enemies = [(state.where[unit], powers(kit)[unit]) for unit in exchange.reply.fighters]
    found, noticed = dict[Objective, Place](), (_NOTICED * stakes.turns) ** 2 + 1
    resistance = sum(power for _, power in enemies) / (
        strength(state, stakes.side, stakes.front) + 1
    )
    # 9.0: troops that have swum the canal must be joined, before any bridge can be built.
    own = state.occupied(stakes.side, stakes.front)
    landings = [hex_ for hex_ in own if is_landing(state, stakes.side, hex_)]
    for hex_, value in (dict.fromkeys(landings, weights.bridge) or stakes.prizes).items():
        shares = nearness(kit, hex_)
        near = sum([power * shares.get(place, 0) for place, power in enemies])
        value /= 1 if commanded >> hex_ & 1 else 1 + stakes.turns
        if stakes.held >> hex_ & 1:
            value *= weights.guard * (exchange.exposure(hex_) + near**2 / (near**2 + noticed)) / 2
        elif value < weights.worthwhile * resistance:
            continue
        if value:
            # As if all could swim: the queue at a bridge matters more than the way to it.
            distance = roads(kit).field(stakes.side, hex_, frozenset(), True)
            found[Objective(value, _LEAST_NEED + weights.superiority * near, distance)] = hex_
    return found


def _missions(stakes: Stakes, exchange: Exchange, units: Sequence[Unit]) -> dict[Unit, Errand]:
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    goals, power = _objectives(stakes, exchange), powers(kit)
    spots, bank = {unit: spot_of(state, unit) for unit in units}, kit.ways.bank

    def timeliness(unit: Unit, objective: Objective) -> float:
        turns = objective.distance[spots[unit]] / kit.counters[unit].move
        turns += bank(spots[unit]) != bank(goals[objective])
        return exp(-weights.delay * turns) * (1 if turns <= stakes.turns + 1 else 0.01)

    found = allot({unit: power[unit] for unit in units}, list(goals), timeliness)
    return {unit: Errand(goals[objective], stake) for unit, (objective, stake) in found.items()}


def errands(stakes: Stakes, exchange: Exchange, ready: Sequence[Unit]) -> dict[Unit, Errand]:
    """In the order in which units get the bridges. Guns follow the nearest troops' goal."""
    state, power = stakes.state, powers(stakes.state.kit)
    troops = [unit for unit in ready if power[unit]]
    leaving = fronts.transfers(stakes, troops)
    found = _missions(stakes, exchange, [unit for unit in troops if unit not in leaving])
    found = {unit: found[unit] for unit in sorted(found, key=power.__getitem__, reverse=True)}
    goals = sorted({goal for goal, _ in found.values()}) or list(stakes.prizes)
    goals = [goal for goal in goals if exchange.reply.outlook(goal).threat] or goals
    goals = goals or state.kit.theatre.entries[stakes.side, stakes.front]
    found |= {unit: Errand(box, stakes.worth(unit)) for unit, box in leaving.items()}
    for unit in [unit for unit in ready if unit not in found]:
        distance = {goal: field(state, unit, goal)[spot_of(state, unit)] for goal in goals}
        found[unit] = Errand(min(goals, key=distance.__getitem__), 0)
    return found
