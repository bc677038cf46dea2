"""How each front stands, and so where Israel's reserves should go."""

from collections.abc import Iterable

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.bar_lev import victory
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.nations import OTHER, Front
from october73.games.bar_lev.state import State

_IMBALANCE = 1.6
"""How much harder pressed the other front must be for units to be sent there."""


def strength(state: State, units: Iterable[Unit]) -> float:
    counters = state.kit.counters
    return sum(counters[u].attack + counters[u].defence / 2 for u in units if counters[u].bulk)


def _on(state: State, side: Side, front: Front) -> float:
    fronts, where = state.kit.front_of, state.where
    return strength(state, (u for u in state.kit.ground[side] if fronts[where[u]] is front))


def pressure(state: State, front: Front) -> float:
    """The odds against Israel. A front that is won outright needs little."""
    odds = (_on(state, ARAB, front) + 20) / (_on(state, ISRAEL, front) + 20)
    return odds / 2 if victory.level(state, ISRAEL, front) == 2 else odds


def should_leave(state: State, front: Front) -> bool:
    both = OTHER[front] in state.kit.fronts
    return both and pressure(state, OTHER[front]) > _IMBALANCE * pressure(state, front)


def ferry(state: State, decision: Decision) -> Action | None:
    """43.2: paratroops reach the other front a day sooner by helicopter."""
    kit = state.kit
    for unit in decision.targets(v.FERRY):
        front = kit.front_of[state.where[unit]]
        if front and kit.counters[unit].bulk and should_leave(state, front):
            return decision.action(v.FERRY, unit)
    return None


def choose_box(state: State, decision: Decision) -> Action:
    kit = state.kit
    leaving = [kit.front_box[front] for front in kit.fronts if should_leave(state, front)]
    for unit in decision.targets(v.SWITCH):
        if state.where[unit] in leaving and kit.counters[unit].bulk:
            return decision.action(v.SWITCH, unit)
    return decision.action(v.ACCEPT)
