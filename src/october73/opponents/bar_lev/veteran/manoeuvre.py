"""Plans a movement phase on one front, and gives its orders in a sequence that stacking allows."""

from collections.abc import Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.terms import Unit
from october73.games.bar_lev import movement, stacking
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.march import March
from october73.games.bar_lev.marks import BANKS
from october73.games.bar_lev.routes import Routes
from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.veteran.ground import Ground
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.planning.plan import Order
from october73.opponents.planning.planner import plan_phase


def march_of(decision: Decision) -> March:
    subject: March | Routes = decision.subject
    return subject.march if isinstance(subject, Routes) else subject


def situation(march: March) -> object:
    """A plan holds until a bridge is built or a reserve comes out."""
    state = march.state
    markers = state.on_front(state.kit.markers, march.front)
    return state.turn, state.phase, march.front, state.bridges, markers


class Manoeuvre:
    def __init__(self, decision: Decision, stakes: Stakes, chance: Random, effort: int) -> None:
        march = march_of(decision)
        self.situation, state = situation(march), march.state
        # A move that reserves have interrupted may go on (22.3.2), but only before any other.
        under_way = decision.subject if decision.targets(v.TO) else None
        ready: list[Unit] = [under_way.mover.unit] if under_way else []
        self._first = ready.copy()
        ready += decision.targets(v.MOVE)
        self._ground = ground = Ground(march, stakes, ready, under_way)
        self._plan = plan_phase(ground, chance, effort).plan
        bank, orders = state.kit.ways.bank, {u: self._plan.orders[u].place for u in ground.moves}
        self._crossing = {u for u in orders if bank(orders[u]) not in (0, bank(state.where[u]))}
        self._vias = {u: via for u, (via, onward) in ground.detours.items() if orders[u] in onward}
        self._waiting = [u for u in orders if orders[u] != state.where[u] or u in self._vias]
        self._waiting.sort(key=lambda u: (u not in self._first, u not in self._crossing))

    def actions(self, state: State, decision: Decision) -> Iterator[Action]:
        """A unit waits until its hex has room. Units that wait on each other stay."""
        ready = set(decision.targets(v.MOVE))
        while (unit := self._next(state)) is not None:
            self._waiting.remove(unit)
            place, is_under_way = self._plan.orders[unit].place, unit in self._first
            self._first = []
            if not (is_under_way or unit in ready):
                continue
            if not is_under_way:
                swims = self._ground.moves[unit].routes.mover.swims
                yield decision.action(v.SWIM if swims else v.MOVE, unit)
            if unit in self._vias and stacking.has_room(state, unit, self._vias[unit]):
                yield decision.action(v.TO, self._vias[unit])
            yield decision.action(v.TO, place)
            is_last_across = unit in self._crossing and self._crossing.isdisjoint(self._waiting)
            if is_last_across or (unit, place) in self._ground.spots:
                return  # a bridge may now be built, or a berth may have to be chosen
            ready.discard(unit)
            state.put(unit, place)
        if len(ready) < len(decision.targets(v.MOVE)):
            return  # the moves may have opened a site for a bridge
        for unit in movement.must_withdraw(march_of(decision), sorted(ready)):
            yield decision.action(v.MOVE, unit)
        yield decision.action(v.END)

    def _next(self, state: State) -> Unit | None:
        orders = self._plan.orders
        able = (
            unit for unit in self._waiting if stacking.has_room(state, unit, orders[unit].place)
        )
        return next(able, None)

    def instead(self, decision: Decision) -> Action | None:
        """The best that is still open to a unit whose way has closed."""
        unit, plan = decision.subject.mover.unit, self._plan
        posts = self._ground.posts.get(unit, ())
        open_ = [place for place in decision.targets(v.TO) if place in posts]
        if not open_:
            return None
        plan.withdraw(unit)
        plan.give(unit, Order(max(open_, key=lambda place: plan.gain(unit, place))))
        return decision.action(v.TO, plan.orders[unit].place)

    def berth(self, state: State, decision: Decision) -> Action:
        routes, hex_ = decision.subject
        spot = self._ground.spots.get((routes.mover.unit, hex_), hex_)
        berth = state.kit.ways.berth.get(spot, 0)
        terms = {state.kit.berths[term]: term for term in decision.targets(v.STAND)}
        return decision.action(v.STAND, terms.get(berth & ~BANKS or berth, decision[0].target))
