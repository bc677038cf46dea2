"""What a side should be doing over the turns that are left, and which units should do it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp

from october73.engine.flood import bits, members
from october73.engine.paths import SIXTHS
from october73.engine.terms import ENEMY, ISRAEL, Place, Unit
from october73.games.shock_troop import routes
from october73.games.shock_troop.counters import ON_FOOT, Kind
from october73.opponents.planning.objectives import Mission, Objective, allot
from october73.opponents.shock_troop.bearings import field
from october73.opponents.shock_troop.veteran import gunnery, lines
from october73.opponents.shock_troop.veteran.lifelines import Lifelines, bottlenecks
from october73.opponents.shock_troop.veteran.stakes import MOVE, Stakes, strength
from october73.opponents.shock_troop.veteran.teams import Team, bearing
from october73.opponents.travel import Field

_PACE = 0.75
"""The share of its movement allowance that a unit is expected to make good."""
_LEAST_NEED = 5.0
_NEARBY, _CLUSTER = 4, 2
"""In hexes: the enemy that an objective must be won from, and the units hunted together."""
_WEAPONS = Kind.ARTILLERY, Kind.ANTI_TANK


@dataclass(frozen=True, eq=False)
class Aim(Objective):
    goal: int = 0
    slack: int = 0
    """The movement points from the goal at which a unit is as good as there."""
    can_wait: bool = False
    """Whether it need only be won by the end of the game."""


class Campaign:
    def __init__(self, stakes: Stakes, lifelines: Lifelines) -> None:
        self._stakes, self._state, self._side = stakes, stakes.state, stakes.side
        self._weights, self._kit, self._lifelines = stakes.weights, stakes.state.kit, lifelines
        self._enemy = {
            hex_: self._state.troops(hex_) for hex_ in members(self._state.held(ENEMY[self._side]))
        }
        self._strengths = {h: strength(self._state, units) for h, units in self._enemy.items()}
        self.screen = lines.screen(stakes)

    def missions(self, teams: Mapping[Unit, Team]) -> dict[Unit, Mission]:
        """None on the last turn, when only what a unit can reach matters."""
        state, turns, counters = self._state, self._stakes.turns, self._kit.counters
        line = [u for u in teams if counters[u].kind not in (Kind.SP, Kind.COMMAND_POST)]
        if not turns or not line:
            return {}
        paces = {unit: _PACE * routes.allowance(state, unit) / SIXTHS for unit in line}

        def timeliness(unit: Unit, aim: Objective) -> float:
            assert isinstance(aim, Aim)
            gap = max(bearing(state, unit, aim.goal)[state.where[unit]] - aim.slack, 0)
            march = gap / paces[unit]
            return exp(-self._weights.delay * march) if march <= turns + 1 else 0

        own = self._gates() if self._side is ISRAEL else (*self._lines(), *self._roads())
        aims = [aim for aim in (*self._places(), *self._hunts(), *own) if aim.value > 0]
        given = allot({unit: strength(state, teams[unit]) or 1 for unit in line}, aims, timeliness)
        return {unit: mission for first, mission in given.items() for unit in teams[first]}

    def count_on_the_roads(self, missions: Mapping[Unit, Mission]) -> None:
        """The roads to Israel's objectives are wanted as well as those to its units."""
        sent = defaultdict[int, float](float)
        for unit, (aim, _) in missions.items():
            assert isinstance(aim, Aim)
            sent[aim.goal] += strength(self._state, [unit])
        for goal, load in sent.items():
            self._lifelines.feed(next(members(goal)), load)

    def relevance(self, hex_: Place) -> float:
        """Whoever fights far from the objectives and the roads to them is missed there later."""
        within = self._kit.board.within
        if not self._stakes.turns or within(hex_, _NEARBY) & self._kit.objectives.keys():
            return 1
        is_in_the_way = within(hex_, _CLUSTER) & self._lifelines.traffic.keys()
        return 1 if is_in_the_way else min(self._weights.sideshow, 1)

    def _aim(
        self, value: float, goal: int, opposition: float, slack: int = 0, *, can_wait: bool = False
    ) -> Aim:
        distance = field(self._kit.theatre.tolls(ON_FOOT, False, 0), goal)
        need = _LEAST_NEED + self._weights.superiority * opposition
        return Aim(value, need, distance, goal=goal, slack=slack, can_wait=can_wait)

    def _enemy_near(self, hex_: Place, radius: int = _NEARBY) -> float:
        near = self._kit.board.within(hex_, radius) & self._strengths.keys()
        return sum([self._strengths[each] for each in sorted(near)])

    @cached_property
    def _from_supply(self) -> Field:
        supplied = self._state.supply_lines(self._side)
        return field(self._kit.theatre.tolls(ON_FOOT, False, 0), supplied)

    def _tenable(self, hex_: Place) -> float:
        """Supply matters less as the end comes near."""
        beyond = min(self._from_supply[hex_] / MOVE, 2)
        return exp(-self._weights.overreach * beyond * min(self._stakes.turns / 3, 1))

    def _places(self) -> Iterator[Aim]:
        stakes, weights = self._stakes, self._weights
        from_enemy = lines.drive_from(self._state, bits(self._enemy))
        for hex_ in self._kit.objectives:
            if stakes.is_ours(hex_):
                value = weights.guard * stakes.swing(hex_) * stakes.urgency(from_enemy[hex_])
                yield self._aim(value, 1 << hex_, self._enemy_near(hex_) / 2)
            else:
                value = weights.offensive * stakes.swing(hex_) * self._tenable(hex_)
                yield self._aim(value, 1 << hex_, self._enemy_near(hex_), can_wait=True)

    def _hunts(self) -> Iterator[Aim]:
        """Each group of the enemy, and above all one that stands across Israel's supply."""
        board, weights, left = self._kit.board, self._weights, set(self._enemy)
        for hex_ in sorted(left, key=lambda each: -self._enemy_near(each, _CLUSTER)):
            if hex_ not in left:
                continue
            group = board.within(hex_, _CLUSTER) & left
            left -= group
            prey = (unit for each in sorted(group) for unit in self._enemy[each])
            value = weights.hunt * sum(sum(self._stakes.steps(unit)) for unit in prey)
            value *= self._tenable(hex_) * self.relevance(hex_)
            if self._side is ISRAEL:
                choked = self._lifelines.choked_by(board.within(hex_, _CLUSTER + 1))
                value += weights.roads * weights.supply * choked * min(self._stakes.turns, 2)
            yield self._aim(value, 1 << hex_, self._enemy_near(hex_, _CLUSTER), _CLUSTER)

    def _gates(self) -> Iterator[Aim]:
        """Ground for the guns to fire from. The army is shared out as the guns are."""
        state, kit, gates = self._state, self._kit, defaultdict[Place, int](int)
        for gun in state.on_map(kit.sps):
            for gate in gunnery.route(state, gun)[-1:]:
                near = kit.board.within(gate, _NEARBY)
                gates[next((hex_ for hex_ in gates if hex_ in near), gate)] += 1
        army = strength(state, state.on_map(kit.troops[ISRAEL]))
        for gate, guns in gates.items():
            value = self._weights.spearhead * guns * kit.values.artillery_points
            yield self._aim(value, 1 << gate, army * guns / len(kit.sps) / 2, 1, can_wait=True)

    def _lines(self) -> Iterator[Aim]:
        weights, left = self._weights, dict(self.screen)
        while left:
            post = max(left, key=left.__getitem__)
            stretch = sorted(self._kit.board.within(post, lines.DEPTH) & left.keys())
            value = sum([left.pop(hex_) for hex_ in stretch])
            yield self._aim(weights.guard * value, 1 << post, _LEAST_NEED * 2, lines.DEPTH)

    def _roads(self) -> Iterator[Aim]:
        """The roads behind Israel. A raid is no work for guns or missiles."""
        weights, counters = self._weights, self._kit.counters
        for load, hexes in bottlenecks(self._state, bits(self._lifelines.traffic)):
            value = weights.roads * weights.supply * load * min(self._stakes.turns, 2)
            aim = self._aim(value, hexes, 0, 1)
            yield replace(aim, suits=lambda unit: counters[unit].kind not in _WEAPONS)
