"""One movement phase on one front, played out on the pictured state as it is proposed."""

from collections.abc import Generator, Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.rules import GameOver
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.bar_lev import bridges, legs, movement
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.going import Spot
from october73.games.bar_lev.march import March, Pace
from october73.games.bar_lev.nations import OTHER, SUEZ
from october73.games.bar_lev.routes import Routes, fresh, spot_of
from october73.games.bar_lev.tracks import SWIMMERS
from october73.opponents.bar_lev import fronts, staff
from october73.opponents.bar_lev.aims import aims
from october73.opponents.bar_lev.ground import Ground
from october73.opponents.bar_lev.roads import Roads
from october73.opponents.travel import Field

_CROWDING = 6.0
"""How many movement points a unit will go out of its way to avoid a goal that has enough."""
_WORTH_MOVING = 0.2
_GUNS_BEHIND = 2.0
_SAME_BANK = 3.0


class Advance:
    def __init__(self, march: March, roads: Roads, decision: Decision, chance: Random) -> None:
        self._march, self._roads, self._decision, self._chance = march, roads, decision, chance
        self._state = state = march.state
        self._needs = aims(state, march.side, march.front)
        self._sent = dict.fromkeys(self._needs, 0.0)
        self._ground = Ground(state, march.side, march.front)

    def whole_phase(self) -> Iterator[Action]:
        state, decision = self._state, self._decision
        if order := staff.first_order(state, decision):
            yield order
            return
        ready: list[Unit] = list(decision.targets(v.MOVE))
        due = movement.must_withdraw(self._march, ready)
        for unit in state.on_front(state.kit.ground[self._march.side], self._march.front):
            if unit not in ready and state.kit.counters[unit].bulk:
                self._assign(unit)
        for unit in sorted(ready, key=self._turn_to_move):
            yield from self._build()
            if not (yield from self._move(unit, must=unit in due)):
                return
        yield from self._build()
        yield decision.action(v.END)

    def finish(self, routes: Routes) -> Iterator[Action]:
        """For a unit that has been chosen already."""
        _, place, spot = self._best(routes, self._assign(routes.mover.unit))
        yield from self._orders(routes, place, spot)

    def _field(self, unit: Unit, goal: Place) -> Field:
        counter, state = self._state.kit.counters[unit], self._state
        swims = counter.amphibious or (counter.side is ISRAEL and counter.kind is Kind.PARATROOP)
        standing = state.bridges if self._march.front is SUEZ and not swims else frozenset()
        return self._roads.field(counter.side, goal, standing, swims)

    def _distance(self, unit: Unit, goal: Place) -> float:
        return self._field(unit, goal)[spot_of(self._state, unit)]

    def _turn_to_move(self, unit: Unit) -> tuple[bool, float]:
        """Fighting units go first, from the front back, and so get the bridges."""
        nearest = min(self._distance(unit, goal) for goal in self._needs)
        return not self._state.kit.counters[unit].bulk, nearest + self._chance.random()

    def _assign(self, unit: Unit) -> Place:
        needs, sent = self._needs, self._sent
        goal = min(needs, key=lambda g: self._distance(unit, g) + _CROWDING * sent[g] / needs[g])
        sent[goal] += fronts.strength(self._state, [unit])
        return goal

    def _score(self, unit: Unit, spot: Spot, goal: Place) -> float:
        state = self._state
        counter = state.kit.counters[unit]
        if counter.is_headquarters:
            return staff.command_from(state, unit, state.kit.ways.place[spot])
        stand_off = (
            _GUNS_BEHIND * state.kit.range_multiplier[self._march.front] * counter.is_artillery
        )
        # A bridge takes one counter a turn, so a crossing is worth more than the ground it gains.
        ways = state.kit.ways
        is_across = counter.bulk > 0 and ways.bank(spot) == ways.bank(goal)
        score = self._ground.score(unit, spot, self._field(unit, goal), stand_off)
        return score + _SAME_BANK * is_across

    def _best(self, routes: Routes, goal: Place) -> tuple[float, Place, Spot]:
        unit, size = routes.mover.unit, self._state.kit.board.size
        return max(
            (self._score(unit, spot, goal) if place < size else -float("inf"), place, spot)
            for place in routes.destinations
            for spot in routes.ends(place).values()
        )

    def _move(self, unit: Unit, *, must: bool) -> Generator[Action, None, bool]:
        """Returns whether the phase can go on as pictured."""
        state, march = self._state, self._march
        counter, goal = state.kit.counters[unit], self._assign(unit)
        options = [Routes(march, fresh(march, unit))]
        if unit in march.swimmers and not state.tracks[SWIMMERS]:
            options.append(Routes(march, fresh(march, unit, swims=True)))
        options = [routes for routes in options if routes.destinations]
        if not options or (
            counter.kind is Kind.GARRISON and state.where[unit] in state.kit.theatre.objectives
        ):
            return True
        routes = max(options, key=lambda routes: self._best(routes, goal)[0])
        score, place, spot = self._best(routes, goal)
        if (box := self._transfer(unit, routes)) is not None:
            place, spot = box, routes.ends(box)[0]
        elif place >= state.kit.board.size and not must:
            return True
        elif state.on_map([unit]) and not must:
            staying = self._score(unit, spot_of(state, unit, under_way=True), goal)
            if score < staying + _WORTH_MOVING:
                return True
        yield self._decision.action(v.SWIM if routes.mover.swims else v.MOVE, unit)
        yield from self._orders(routes, place, spot)
        try:
            is_interrupted = next(legs.make(march, routes.leg(spot), starts=True), None) is not None
        except GameOver:
            return False
        self._march = state._march or March(state, march.side, march.front, march.pace)
        state._march = None
        return not is_interrupted

    def _transfer(self, unit: Unit, routes: Routes) -> Place | None:
        """The Front Box that a unit behind the lines should go to, if the other front needs it."""
        state, front, kit = self._state, self._march.front, self._state.kit
        if self._march.side is not ISRAEL or len(kit.fronts) == 1 or not kit.counters[unit].bulk:
            return None
        box = kit.front_box[front if state.on_map([unit]) else OTHER[front]]
        if box not in routes.destinations or state.in_enemy_zoc(state.where[unit], ISRAEL):
            return None
        return box if fronts.should_leave(state, front) else None

    def _orders(self, routes: Routes, place: Place, spot: Spot) -> Iterator[Action]:
        yield self._decision.action(v.TO, place)
        if len(ends := routes.ends(place)) > 1:
            berth = next(berth for berth, end in ends.items() if end == spot)
            yield self._decision.action(v.STAND, self._state.kit.berths.index(berth))

    def _build(self) -> Iterator[Action]:
        state, march = self._state, self._march
        if march.front is not SUEZ or march.pace is Pace.HOSTILE:
            return
        while (site := staff.bridge_site(state, march.side)) is not None:
            yield self._decision.action(v.BUILD, site)
            bridges.build(state, march.side, site)
            self._march = March(state, march.side, march.front, march.pace)
