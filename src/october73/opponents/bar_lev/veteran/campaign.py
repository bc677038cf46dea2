"""Which objective each unit makes for, and which front Israel's units go to."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.bar_lev import supply, victory
from october73.games.bar_lev.nations import GOLAN, OTHER, Front
from october73.games.bar_lev.routes import spot_of
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.roads import Roads
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.forces import (
    nearness,
    powers,
    strength,
    strength_in_all,
)
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.bar_lev.veteran.weights import Weights
from october73.opponents.planning.objectives import Objective, allot
from october73.opponents.travel import Field

_LEAST_NEED = 3
_NOTICED = 3
"""For each turn that is left, this much strength near an objective half endangers it."""
_HOLDING_FORCE = 15
"""What a front needs beyond its share against the enemy there."""
_TRANSFER_TURNS = 4
_WON = 0.4
"""How much of its share a front needs once it is won outright."""

roads = lru_cache(maxsize=8)(Roads)


def field(state: State, unit: Unit, goal: Place, *, swims: bool = False) -> Field:
    kit, counter = state.kit, state.kit.counters[unit]
    swims = swims or counter.amphibious
    is_across = kit.theatre.bank.get(state.where[unit]) != kit.theatre.bank.get(goal)
    bridges = state.bridges if is_across and not swims else frozenset()
    return roads(kit).field(counter.side, goal, bridges, swims)


def _objectives(stakes: Stakes, exchange: Exchange) -> dict[Objective, Place]:
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    commanded = supply.commanded_hexes(state) if stakes.side is ARAB else -1
    enemies = [(state.where[unit], powers(kit)[unit]) for unit in exchange.reply.fighters]
    found, noticed = dict[Objective, Place](), (_NOTICED * stakes.turns) ** 2 + 1
    resistance = sum(power for _, power in enemies) / (
        strength(state, stakes.side, stakes.front) + 1
    )
    for hex_, value in stakes.prizes.items():
        shares = nearness(kit, hex_)
        near = sum([power * shares.get(place, 0) for place, power in enemies])
        if stakes.held >> hex_ & 1:
            value *= weights.guard * (exchange.exposure(hex_) + near**2 / (near**2 + noticed)) / 2
        elif value < weights.worthwhile * resistance:
            continue
        value /= 1 if commanded >> hex_ & 1 else 2
        if value:
            # As if all could swim: the queue at a bridge matters more than the way to it.
            distance = roads(kit).field(stakes.side, hex_, frozenset(), True)
            found[Objective(value, _LEAST_NEED + weights.superiority * near, distance)] = hex_
    return found


def missions(
    stakes: Stakes, exchange: Exchange, units: Sequence[Unit]
) -> dict[Unit, tuple[Place, float]]:
    """Each unit's goal, and what its getting there is worth."""
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    goals, power = _objectives(stakes, exchange), powers(kit)
    spots, bank = {unit: spot_of(state, unit) for unit in units}, kit.ways.bank

    def timeliness(unit: Unit, objective: Objective) -> float:
        turns = objective.distance[spots[unit]] / kit.counters[unit].move
        turns += bank(spots[unit]) != bank(goals[objective])
        return exp(-weights.delay * turns) * (1 if turns <= stakes.turns + 1 else 0.01)

    found = allot({unit: power[unit] for unit in units}, list(goals), timeliness)
    return {unit: (goals[objective], stake) for unit, (objective, stake) in found.items()}


def surplus(state: State, front: Front, weights: Weights) -> float:
    """The share of Israel's strength on a front that the other front needs more."""
    if OTHER[front] not in state.kit.fronts:
        return 0

    def demand(each: Front) -> float:
        need = strength_in_all(state, ARAB, each) * (weights.golan if each is GOLAN else 1)
        return (need + _HOLDING_FORCE) * (_WON if victory.level(state, ISRAEL, each) == 2 else 1)

    here, there = (strength(state, ISRAEL, each) for each in (front, OTHER[front]))
    due = (here + there) * demand(front) / (demand(front) + demand(OTHER[front]))
    return 1 - due / here if here else 0


def transfers(stakes: Stakes, ready: Sequence[Unit]) -> dict[Unit, Place]:
    """25.0: the units that leave for the other front, and the Front Box that each makes for."""
    state, kit, front = stakes.state, stakes.state.kit, stakes.front
    if stakes.side is ARAB or stakes.turns < _TRANSFER_TURNS:
        return {}
    share, leaving = surplus(state, front, stakes.weights), dict[Unit, Place]()
    if share <= 0:
        return leaving
    box, power, whole = kit.front_box[front], powers(kit), strength(state, ISRAEL, front)
    free = [u for u in ready if kit.counters[u].attack and not state.hazard[ISRAEL][state.where[u]]]
    way_out = roads(kit).field(ISRAEL, box, state.bridges, False)
    for unit in sorted(free, key=lambda unit: way_out[spot_of(state, unit)]):
        is_in_box = state.where[unit] == box
        share -= power[unit] / whole
        if share < stakes.weights.inertia / (3 if is_in_box else 1):
            break
        leaving[unit] = kit.front_box[OTHER[front]] if is_in_box else box
    return leaving
