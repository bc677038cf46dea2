"""Which objective each unit makes for."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.bar_lev import supply, victory
from october73.games.bar_lev.routes import spot_of
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.aims import is_landing
from october73.opponents.bar_lev.roads import roads
from october73.opponents.bar_lev.veteran import fronts
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.forces import REMNANT, nearness, powers, strength
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.planning.objectives import Objective, allot
from october73.opponents.travel import Field

_LEAST_NEED = 4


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


def _goals(stakes: Stakes) -> dict[Place, float]:
    """What each hex is worth fighting for."""
    state, kit, weights = stakes.state, stakes.state.kit, stakes.weights
    # 9.0: troops that have swum the canal must be joined, before any bridge can be built.
    own = state.occupied(stakes.side, stakes.front)
    if landings := [hex_ for hex_ in own if is_landing(state, stakes.side, hex_)]:
        return dict.fromkeys(landings, weights.bridge)
    commanded = -1
    if stakes.side is ARAB:  # 20.0, 22.1: the HQs are too slow to follow a deep advance
        commanded = kit.theatre.adjacency.flood(
            supply.commanded_hexes(state), limit=kit.values.headquarters_hexes
        )
        commanded |= kit.theatre.arab_home
    values = {
        hex_: prize / (1 if commanded >> hex_ & 1 else 1 + stakes.turns)
        for hex_, prize in stakes.prizes.items()
    }
    is_opposed = bool(strength(state, ENEMY[stakes.side], stakes.front))
    least = is_opposed * weights.worthwhile / min(stakes.balance, 1) ** 2
    wanted = [h for h, value in values.items() if not stakes.held >> h & 1 and value >= least]
    if wanted and stakes.balance < 1 and victory.level(state, ENEMY[stakes.side], stakes.front):
        # One hex will deny the enemy its victory, so the weaker side goes for only one.
        wanted = [max(wanted, key=lambda hex_: values[hex_] * _local_odds(stakes, hex_))]
    return {h: value for h, value in values.items() if stakes.held >> h & 1 or h in wanted}


def _local_odds(stakes: Stakes, goal: Place) -> float:
    state, kit, near = stakes.state, stakes.state.kit, nearness(stakes.state.kit, goal)
    own, enemy = (
        sum([powers(kit)[unit] * near.get(state.where[unit], 0) for unit in kit.ground[side]])
        for side in (stakes.side, ENEMY[stakes.side])
    )
    return (own + REMNANT) / (enemy + REMNANT)


def _opposition(stakes: Stakes, goals: Mapping[Place, float]) -> dict[Place, float]:
    """The enemy's strength, shared among the goals that it stands near or may come for."""
    state, kit, found = stakes.state, stakes.state.kit, dict.fromkeys(goals, 0.0)
    boldness = min(stakes.balance, 1) ** 2
    appeal = {h: value * (1 if stakes.held >> h & 1 else boldness) for h, value in goals.items()}
    for hex_ in state.occupied(ENEMY[stakes.side], stakes.front):
        near = nearness(kit, hex_)
        shares = {goal: appeal[goal] * near[goal] ** 2 for goal in goals if goal in near}
        power = sum([powers(kit)[unit] for unit in state.at(hex_)])
        whole = sum(shares.values())
        for goal, share in shares.items():
            found[goal] += power * share / whole
    return found


def _objectives(stakes: Stakes, exchange: Exchange) -> dict[Objective, Place]:
    """Ground can be retaken until the last days, so before then the battle counts for more."""
    kit, weights, found = stakes.state.kit, stakes.weights, dict[Objective, Place]()
    goals = _goals(stakes)
    for hex_, enemy in _opposition(stakes, goals).items():
        need = _LEAST_NEED + weights.superiority * max(stakes.balance, 1) * enemy
        value = goals[hex_]
        if stakes.held >> hex_ & 1:
            value *= weights.guard * exchange.exposure(hex_)
        if value := value + weights.battle * (need - _LEAST_NEED):
            # As if all could swim: the queue at a bridge matters more than the way to it.
            distance = roads(kit).field(stakes.side, hex_, frozenset(), True)
            found[Objective(value, need, distance)] = hex_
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
    leaving = fronts.transfers(stakes, ready)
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
