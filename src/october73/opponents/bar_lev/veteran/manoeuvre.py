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


def situation(march: March) -> object:
    """A plan holds until a bridge is built or a reserve comes out."""
    state = march.state
    markers = state.on_front(state.kit.markers, march.front)
    return state.turn, state.phase, march.front, state.bridges, markers


class Manoeuvre:
    def __init__(self, decision: Decision, stakes: Stakes, chance: Random, effort: int) -> None:
        routes = decision.subject if isinstance(decision.subject, Routes) else None
        march: March = routes.march if routes else decision.subject
        self.situation, state = situation(march), march.state
        ready: list[Unit] = list(decision.targets(v.MOVE))
        # A move that reserves have interrupted may go on (22.3.2), but only before any other.
        routes = (
            routes
            if routes and decision.targets(v.TO) and not ready.count(routes.mover.unit)
            else None
        )
        ready += [routes.mover.unit] if routes else []
        self._ground = ground = Ground(march, stakes, ready, routes)
        self._plan = plan_phase(ground, chance, effort).plan
        bank = state.kit.ways.bank
        orders = {unit: self._plan.orders[unit].place for unit in ground.moves}
        self._crossing = {u for u in orders if bank(orders[u]) not in (0, bank(state.where[u]))}
        self._waiting = [unit for unit, place in orders.items() if place != state.where[unit]]
        self._waiting.sort(
            key=lambda u: (not routes or u != routes.mover.unit, u not in self._crossing)
        )
        self._under_way = routes and routes.mover.unit

    def actions(self, state: State, decision: Decision) -> Iterator[Action]:
        """A unit waits until its hex has room. Units that wait on each other stay."""
        ready = set(decision.targets(v.MOVE))
        while (unit := self._next(state)) is not None:
            self._waiting.remove(unit)
            place, is_under_way, self._under_way = (
                self._plan.orders[unit].place,
                unit == self._under_way,
                None,
            )
            if unit in ready:
                swims = self._ground.moves[unit].swims and unit in decision.targets(v.SWIM)
                yield decision.action(v.SWIM if swims else v.MOVE, unit)
            elif not is_under_way:
                continue
            yield decision.action(v.TO, place)
            is_last_across = unit in self._crossing and self._crossing.isdisjoint(self._waiting)
            if is_last_across or (unit, place) in self._ground.spots:
                return  # a berth may have to be chosen, or a bridge may now be built
            ready.discard(unit)
            state.put(unit, place)
        march = getattr(decision.subject, "march", decision.subject)
        for unit in movement.must_withdraw(march, sorted(ready)):
            yield decision.action(v.MOVE, unit)
        yield decision.action(v.END)

    def _next(self, state: State) -> Unit | None:
        orders = self._plan.orders
        return next(
            (u for u in self._waiting if stacking.has_room(state, u, orders[u].place)), None
        )

    def instead(self, decision: Decision) -> Action | None:
        """The best that is still open to a unit whose way has closed."""
        unit, plan = decision.subject.mover.unit, self._plan
        open_ = [
            place for place in decision.targets(v.TO) if place in self._ground.posts.get(unit, ())
        ]
        if not open_:
            return None
        plan.withdraw(unit)
        plan.give(unit, Order(max(open_, key=lambda place: plan.gain(unit, place))))
        return decision.action(v.TO, plan.orders[unit].place)

    def berth(self, state: State, decision: Decision) -> Action:
        routes, hex_ = decision.subject
        spot = self._ground.spots.get((routes.mover.unit, hex_), hex_)
        berth = state.kit.ways.berth.get(spot, 0)
        terms = (
            t for t in decision.targets(v.STAND) if state.kit.berths[t] == (berth & ~BANKS or berth)
        )
        return decision.action(v.STAND, next(terms, decision.targets(v.STAND)[0]))
