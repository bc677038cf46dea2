"""One side's move, or what is left of Israel's, as the planner needs to see it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from heapq import nlargest

from october73.engine.flood import bits, members
from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.shock_troop import command, routes, stacking, victory
from october73.games.shock_troop.counters import SYRIA, Kind
from october73.games.shock_troop.marks import SPENT
from october73.games.shock_troop.routes import Routes
from october73.opponents.planning import ground
from october73.opponents.planning.ground import BARRED, Attackers, Stack
from october73.opponents.planning.objectives import Mission
from october73.opponents.shock_troop.veteran import gunnery
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.campaign import Aim, Campaign, bearing
from october73.opponents.shock_troop.veteran.lifelines import Lifelines
from october73.opponents.shock_troop.veteran.reply import Reply
from october73.opponents.shock_troop.veteran.stakes import Stakes, strength
from october73.opponents.shock_troop.veteran.teams import Team, teams
from october73.opponents.travel import Field

_POSTS = 12
"""How many hexes a unit considers, besides the objectives and those from which it could attack."""
_COMRADESHIP = {ISRAEL: 1.0, ARAB: 0.4}
_CLEARING = 0.3
"""For an engineer in a minefield."""


class Ground(ground.Ground):
    """A unit stands for its team. What it risks alone is in its posts; company lessens that."""

    def __init__(
        self,
        stakes: Stakes,
        ready: Collection[Unit],
        missions: Mapping[Unit, Mission] | None = None,
        *,
        attacking: bool = True,
    ) -> None:
        state, side = stakes.state, stakes.side
        self._stakes, self._state, self._kit, self._weights = (
            stakes,
            state,
            state.kit,
            stakes.weights,
        )
        kit, lifelines = state.kit, Lifelines(state)
        self.teams = teams(state, kit.troops[side], singly=not stakes.turns)
        self._reply, self._assaults = Reply(stakes), Assaults(stakes, lifelines)
        campaign = Campaign(stakes, lifelines)
        movers = {unit: team for unit, team in self.teams.items() if unit in ready}
        if missions is None:
            own = campaign.missions(movers)
            missions = {unit: mission for first, mission in own.items() for unit in movers[first]}
        self.missions = missions
        if side is ISRAEL:
            campaign.count_on_the_roads(missions)
        self.comradeship = _COMRADESHIP[side]
        self.neighbours = kit.board.neighbours
        targets = members(state.barred(side) & ~state.attacked if attacking else 0)
        self.approaches = {hex_: kit.board.neighbours[hex_] for hex_ in targets}
        self.prizes, self.screen = self._prizes(), campaign.screen
        self._strengths = {unit: self._strength(team) for unit, team in self.teams.items()}
        self._fronts = kit.theatre.anywhere.beside(bits(self.approaches))
        self._watch = defaultdict[Place, float](float)
        for hex_, value in self.screen.items():
            for post in kit.board.within(hex_, 1):
                self._watch[post] += value
        lines = state.supply_lines(side)
        fed = lines | kit.theatre.near(lines, 1) & state.enemy_zone(side)
        self._unfed = [digit == "0" for digit in f"{fed:0{kit.board.size}b}"[::-1]]
        self.reach = {
            unit: Routes(state, routes.form(state, t)).reach for unit, t in movers.items()
        }
        self.posts = {unit: self._posts(unit) for unit in self.teams}

    def _strength(self, team: Team) -> float:
        state, first = self._state, team[0]
        idle = not state.marks[first] & SPENT and first not in command.held_back(state)
        return strength(state, team) * (idle and first not in self._kit.sps)

    def _prizes(self) -> dict[Place, float]:
        stakes, prizes = self._stakes, {}
        for hex_ in self._kit.objectives:
            if not stakes.is_ours(hex_):
                prizes[hex_] = stakes.prize(hex_)
            elif self._reply.reach >> hex_ & 1:
                prizes[hex_] = min(self._weights.denial, 1) * stakes.prize(hex_)
        return prizes

    def _posts(self, unit: Unit) -> dict[Place, float]:
        state, here = self._state, self._state.where[unit]
        if unit not in self.reach:
            return self.appeal(unit, [here])
        reach = self.reach[unit]
        if self._stakes.side is ARAB:
            fixed = bits(state.where[u] for u in self.teams if u not in self.reach)
            reach &= ~(stacking.foreign(state, unit) & fixed)
        appeal = self.appeal(unit, [here, *members(reach)])
        appeal[here] += self._weights.staying_put
        kept = [here, *nlargest(_POSTS, appeal, key=appeal.__getitem__)]
        if watched := sorted(appeal.keys() & self._watch.keys()):
            kept += nlargest(_POSTS, watched, key=lambda hex_: appeal[hex_] + self._watch[hex_])
        if (
            self._stakes.side is ISRAEL
            and len(self.teams[unit]) < self._kit.values.companies_in_a_hex
        ):
            kept += members(stacking.with_room(state, unit, reach & state.held(ISRAEL)))
        kept += sorted(appeal.keys() & self.prizes.keys())
        kept += members(reach & self._fronts if self._strengths[unit] else 0)
        return {hex_: appeal[hex_] for hex_ in kept}

    def appeal(self, unit: Unit, hexes: Iterable[Place]) -> dict[Place, float]:
        """What draws a team to each of these hexes, apart from prizes and attacks."""
        state, weights, team, unfed = self._state, self._weights, self.teams[unit], self._unfed
        perils, step = self._reply.exposure(team)
        risk = weights.caution * step
        hunger = weights.supply * strength(state, team) * bool(self._stakes.turns)
        appeal = {hex_: -risk * perils[hex_] - hunger * unfed[hex_] for hex_ in hexes}
        kind = self._kit.counters[unit].kind
        if kind is Kind.SP:
            self._draw_the_guns(team, appeal)
        elif mission := self.missions.get(unit):
            aim = mission.objective
            assert isinstance(aim, Aim)
            distance = bearing(state, unit, aim.goal)
            haste = self._haste(unit, distance) if aim.can_wait else 1
            self._draw(unit, appeal, distance, haste * weights.pull * mission.stake, aim.slack)
        for hexes_, bonus in self._lures(team):
            for hex_ in appeal:
                appeal[hex_] += bonus * (hexes_ >> hex_ & 1)
        return appeal

    def _haste(self, unit: Unit, distance: Field) -> float:
        """Less for each turn that it could spare, at the pace of a unit out of supply."""
        march = distance[self._state.where[unit]] / (self._kit.counters[unit].ma / 2)
        return 1 / (1 + self._weights.patience * max(self._stakes.turns - march, 0))

    def _draw(
        self, unit: Unit, appeal: dict[Place, float], distance: Field, gain: float, slack: int = 0
    ) -> None:
        """`gain` is for a whole move towards the goal."""
        state = self._state
        move = routes.allowance(state, unit) / SIXTHS
        start = max(distance[state.where[unit]], slack)
        rate, worst = gain / move, start + move
        for hex_ in appeal:
            gap = distance[hex_]
            appeal[hex_] += rate * (
                start - (slack if gap < slack else worst if gap > worst else gap)
            )

    def _draw_the_guns(self, team: Team, appeal: dict[Place, float]) -> None:
        """13.2: they need only be there at the end, so they hurry as time runs short."""
        state, kit, turns = self._state, self._kit, self._stakes.turns
        goal, points = (
            victory.firing_positions(kit, team[0]),
            kit.values.artillery_points * sum(unit in kit.sps for unit in team),
        )
        if turns:
            distance = gunnery.way(state, team[0])
            gain = self._haste(team[0], distance) * self._weights.pull * points
            self._draw(team[0], appeal, distance, gain)
        for hex_ in appeal:
            appeal[hex_] += points / (1 + turns) ** 2 * (goal >> hex_ & 1)

    def _lures(self, team: Team) -> list[tuple[int, float]]:
        state, kit, stakes, counter = (
            self._state,
            self._kit,
            self._stakes,
            self._kit.counters[team[0]],
        )
        if not stakes.turns:
            return []
        if counter.kind is Kind.COMMAND_POST:
            return [(kit.theatre.tels, stakes.command), (state.features.forts, stakes.command / 4)]
        if counter.kind is Kind.ARTILLERY and counter.nation == SYRIA:
            in_range = kit.theatre.near(state.held(ISRAEL), counter.range - 2)
            return [(in_range, self._weights.command * strength(state, team))]
        if counter.kind is Kind.SP:
            line = bits(state.where[unit] for unit in self.teams if unit not in kit.sps)
            return [(kit.theatre.near(line, 1), self._weights.escort * len(team))]
        if not kit.engineers.isdisjoint(team):
            return [(state.features.mines, _CLEARING)]
        return []

    def strength(self, unit: Unit) -> float:
        return self._strengths[unit]

    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        reply, prize = self._reply, self.prizes.get(place, 0)
        units = self.teams[stack[0]]
        if len(stack) > 1:
            units = tuple([unit for first in stack for unit in self.teams[first]])
            if stacking.misfits(self._kit, units):
                return BARRED * len(units)
        elif not (flanks or prize):
            return 0
        apart = sum([reply.loss(place, self.teams[first], 0, 0) for first in stack])
        return prize + self._weights.caution * (apart - reply.loss(place, units, flanks, prize))

    def strike(self, target: Place, attackers: Attackers) -> float:
        weights = self._weights
        gain = self._assaults.planned(target, [(self.teams[u], place) for u, place in attackers])
        if len({self._kit.counters[unit].army for unit, _ in attackers}) > 1:
            return BARRED
        committed = sum([self._strengths[unit] for unit, _ in attackers])
        return gain - weights.worthwhile - weights.commitment * committed

    def zone(self, unit: Unit, place: Place) -> Iterable[Place]:
        return self._kit.board.within(place, 1)
