"""24.0, 25.0: which front Israel's units go to."""

from collections.abc import Sequence

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.bar_lev import victory
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air.allocation import Allocation
from october73.games.bar_lev.nations import GOLAN, OTHER, Front
from october73.games.bar_lev.routes import spot_of
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.roads import roads
from october73.opponents.bar_lev.veteran.forces import REMNANT, powers, strength, strength_in_all
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.bar_lev.veteran.weights import Weights

_TRANSFER_TURNS = 4
_WON = 0.25
"""How much of its share a front needs for each level of victory there."""


def _surplus(state: State, front: Front, weights: Weights) -> float:
    """The share of Israel's strength on a front that the other front needs more."""
    if OTHER[front] not in state.kit.fronts:
        return 0

    def demand(each: Front) -> float:
        need = strength_in_all(state, ARAB, each) * (weights.golan if each is GOLAN else 1)
        return (need + REMNANT) * _WON ** victory.level(state, ISRAEL, each)

    here, there = (strength(state, ISRAEL, each) for each in (front, OTHER[front]))
    due = (here + there) * demand(front) / (demand(front) + demand(OTHER[front]))
    return 1 - due / here if here else 0


def transfers(stakes: Stakes, ready: Sequence[Unit]) -> dict[Unit, Place]:
    """25.0: the units that leave for the other front, and the Front Box that each makes for."""
    state, kit, front = stakes.state, stakes.state.kit, stakes.front
    if stakes.side is ARAB or stakes.turns < _TRANSFER_TURNS:
        return {}
    share, leaving = _surplus(state, front, stakes.weights), dict[Unit, Place]()
    if share <= 0:
        return leaving
    box, power, whole = kit.front_box[front], powers(kit), strength(state, ISRAEL, front)
    is_won = victory.level(state, ISRAEL, front)  # until then it keeps its guns
    free = [unit for unit in ready if kit.counters[unit].attack and (power[unit] or is_won)]
    way_out = roads(kit).field(ISRAEL, box, state.bridges, False)
    for unit in sorted(free, key=lambda unit: way_out[spot_of(state, unit)]):
        is_in_box = state.where[unit] == box
        share -= power[unit] / whole
        if share < stakes.weights.inertia / (3 if is_in_box else 1):
            break
        leaving[unit] = kit.front_box[OTHER[front]] if is_in_box else box
    return leaving


def ferry(draft: Allocation, weights: Weights) -> None:
    """43.2: paratroops reach the other front a day sooner by helicopter."""
    state, power = draft.state, powers(draft.state.kit)
    for front, box in state.kit.front_box.items():
        spare = _surplus(state, front, weights) * strength(state, ISRAEL, front)
        for unit in state.at(box):
            if 0 < power[unit] < spare and unit in draft.open_to(v.FERRY):
                draft.add(v.FERRY, unit)
                spare -= power[unit]


def choose_box(state: State, decision: Decision, weights: Weights) -> Action:
    power = powers(state.kit)
    for front, box in state.kit.front_box.items():
        spare = _surplus(state, front, weights) * strength(state, ISRAEL, front)
        for unit in decision.targets(v.SWITCH):
            if state.where[unit] == box and 0 < power[unit] < spare:
                return decision.action(v.SWITCH, unit)
    return decision.action(v.ACCEPT)
