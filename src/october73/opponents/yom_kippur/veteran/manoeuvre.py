"""Plans a movement phase, and gives its orders in a sequence that stacking allows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.yom_kippur import reinforcements
from october73.games.yom_kippur.marks import DUE
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import END, MOVE, TO
from october73.opponents.planning.ground import BARRED
from october73.opponents.planning.planner import Planner, plan_phase
from october73.opponents.yom_kippur import missiles
from october73.opponents.yom_kippur.outlook import Outlook
from october73.opponents.yom_kippur.veteran.ground import Ground
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes


class Manoeuvre:
    def __init__(
        self, state: State, decision: Decision, stakes: VeteranStakes, chance: Random, effort: int
    ) -> None:
        self._made_for = _situation(state, decision)
        ready = [unit for unit in decision.targets(MOVE) if _is_to_march(state, unit)]
        ground = Ground(state, decision.side, ready, stakes)
        ready = [unit for unit in ready if unit in ground.posts]
        planner = plan_phase(ground, chance, effort)
        if support := ground.support(planner.plan.assaults):
            for gun in sorted(set(ready) & set(state.kit.guns[decision.side])):
                planner.reconsider(gun, support)
        _untangle(state, planner)
        self.orders = {unit: planner.plan.orders[unit].place for unit in ready}
        self._sam_orders: dict[Action, Place | None] = {}
        if decision.side is ARAB:
            planned = state.copy()
            for unit, place in self.orders.items():
                planned.put(unit, place)
            self._sam_orders = missiles.orders(Outlook(state, ARAB), planned, decision)
            self.orders |= {a.unit: to for a, to in self._sam_orders.items() if to is not None}

    def still_holds(self, state: State, decision: Decision) -> bool:
        return self._made_for == _situation(state, decision)

    def actions(self, state: State, decision: Decision) -> Iterator[Action]:
        ready: list[Unit] = list(decision.targets(MOVE))
        for unit in _march(state, {u: self.orders[u] for u in ready if u in self.orders}):
            ready.remove(unit)
            yield decision.action(MOVE, unit)
            yield decision.action(TO, self.orders[unit])
        for action in self._sam_orders:
            if action.verb is not MOVE and action.target in decision.targets(action.verb):
                yield action
        for unit in state.marked(ready, DUE):
            yield decision.action(MOVE, unit)
        yield decision.action(END)


def _march(state: State, orders: Mapping[Unit, Place]) -> Iterator[Unit]:
    """Moves each unit once its hex has room. Units that wait on each other are left."""
    waiting = [unit for unit, place in orders.items() if place != state.where[unit]]
    while (unit := next((u for u in waiting if state.with_room(u, [orders[u]])), None)) is not None:
        waiting.remove(unit)
        state.put(unit, orders[unit])
        yield unit


def _untangle(state: State, planner: Planner) -> None:
    """G.1: full hexes cannot exchange units, so the one that matters least goes elsewhere."""
    plan, barred = planner.plan, defaultdict[Unit, dict[Place, float]](dict)
    for _ in plan.orders.copy():
        orders = {u: o.place for u, o in plan.orders.items() if o.place != state.where[u]}
        stuck = orders.keys() - set(_march(state.copy(), orders))
        wanted = {orders[unit] for unit in stuck}
        if not (in_the_way := sorted(unit for unit in stuck if state.where[unit] in wanted)):
            return
        unit = min(in_the_way, key=plan.contribution)
        barred[unit][orders[unit]] = BARRED
        planner.reconsider(unit, barred[unit])


def _situation(state: State, decision: Decision) -> object:
    enemies = state.kit.units[ENEMY[decision.side]]
    return state.turn, state.phase, [state.where[unit] for unit in enemies]


def _is_to_march(state: State, unit: Unit) -> bool:
    """Paratroops wait for a drop."""
    others = reinforcements.other_counter(state, unit)
    waits = any(reinforcements.may_drop(state, each) for each in (unit, *others))
    return state.kit.counters[unit].is_brigade and bool(state.on_map([unit]) or not waits)
