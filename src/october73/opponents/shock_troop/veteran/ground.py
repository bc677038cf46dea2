"""One side's move, or what is left of Israel's, as the planner needs to see it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from heapq import nlargest

from october73.engine.flood import members
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.shock_troop import command, routes, stacking
from october73.games.shock_troop.marks import FOUGHT
from october73.games.shock_troop.routes import Routes
from october73.opponents.planning import ground
from october73.opponents.planning.ground import BARRED, Attackers, Stack
from october73.opponents.planning.objectives import Mission
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.attraction import Attraction
from october73.opponents.shock_troop.veteran.campaign import Campaign
from october73.opponents.shock_troop.veteran.lifelines import Lifelines, cut_off_by
from october73.opponents.shock_troop.veteran.reply import Reply
from october73.opponents.shock_troop.veteran.stakes import Stakes, strength
from october73.opponents.shock_troop.veteran.teams import Team, teams

_POSTS = 12
"""How many hexes a unit considers, besides the objectives and those from which it could attack."""
_COMRADESHIP = {ISRAEL: 1.0, ARAB: 0.4}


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
        state, side, kit = stakes.state, stakes.side, stakes.state.kit
        self._stakes, self._state, self._kit, self._weights = stakes, state, kit, stakes.weights
        self.teams = teams(state, kit.troops[side], singly=not stakes.turns)
        movers = {unit: team for unit, team in self.teams.items() if unit in ready}
        self.reach = {u: Routes(state, routes.form(state, t)).reach for u, t in movers.items()}
        self._strengths = {unit: self._strength(team) for unit, team in self.teams.items()}

        lifelines = Lifelines(state)
        campaign = Campaign(stakes, lifelines)
        self.missions = campaign.missions(movers) if missions is None else missions
        if side is ISRAEL:
            campaign.count_on_the_roads(self.missions)
        self._reply, self._assaults = Reply(stakes), Assaults(stakes, lifelines)
        self.attraction = Attraction(stakes, self._reply, self.missions)

        targets = state.barred(side) & ~state.attacked if attacking else 0
        self.neighbours, self.comradeship = kit.board.neighbours, _COMRADESHIP[side]
        self.approaches = {hex_: self.neighbours[hex_] for hex_ in members(targets)}
        self._relevance = cache(campaign.relevance)
        self.prizes, self.screen = self._prizes(lifelines), campaign.screen
        self._fronts, self._watch = kit.theatre.anywhere.beside(targets), self._watch_posts()
        self.posts = {unit: self._posts(unit) for unit in self.teams}

    def _watch_posts(self) -> dict[Place, float]:
        """How much of the screen a unit would cover from each hex."""
        found = defaultdict[Place, float](float)
        for hex_, value in self.screen.items():
            for post in self._kit.board.within(hex_, 1):
                found[post] += value
        return found

    def _strength(self, team: Team) -> float:
        state, first = self._state, team[0]
        able = not state.marks[first] & FOUGHT and first not in command.held_back(state)
        return strength(state, team) * (able and first not in self._kit.sps)

    def _prizes(self, lifelines: Lifelines) -> dict[Place, float]:
        stakes, prizes = self._stakes, {}
        for hex_ in self._kit.objectives:
            if not stakes.is_ours(hex_):
                prizes[hex_] = stakes.prize(hex_)
            elif self._reply.reach >> hex_ & 1:
                prizes[hex_] = min(self._weights.denial, 1) * stakes.prize(hex_)
        # 3.3.6: works without a garrison are soon lost, and with them any road that they shut.
        works = self._state.features.forts | self._state.features.emplacements
        for hex_ in members(works & self._reply.reach if stakes.side is ARAB else 0):
            shut = stakes.stoppage(cut_off_by(self._state, lifelines.blocked, hex_))
            prizes[hex_] = prizes.get(hex_, 0) + sum(stakes.works(hex_)) + shut
        return prizes

    def _posts(self, unit: Unit) -> dict[Place, float]:
        state, team, here = self._state, self.teams[unit], self._state.where[unit]
        reach = self.reach.get(unit, 0)
        appeal = self.attraction.of(team, [here, *members(reach)])
        appeal[here] += self._weights.staying_put
        kept = [here, *nlargest(_POSTS, appeal, key=appeal.__getitem__)]
        watched = sorted(appeal.keys() & self._watch.keys())
        kept += nlargest(_POSTS, watched, key=lambda hex_: appeal[hex_] + self._watch[hex_])
        if self._stakes.side is ISRAEL and len(team) < self._kit.values.companies_in_a_hex:
            kept += members(stacking.with_room(state, unit, reach & state.held(ISRAEL)))
        kept += sorted(appeal.keys() & self.prizes.keys())
        kept += members(reach & self._fronts if self._strengths[unit] else 0)
        return {hex_: appeal[hex_] for hex_ in kept}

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
        if len({self._kit.counters[unit].army for unit, _ in attackers}) > 1:
            return BARRED
        weights = self._weights
        gain = self._assaults.planned(target, [(self.teams[u], place) for u, place in attackers])
        committed = sum([self._strengths[unit] for unit, _ in attackers])
        return gain * self._relevance(target) - weights.worthwhile - weights.commitment * committed

    def zone(self, unit: Unit, place: Place) -> Iterable[Place]:
        return self._kit.board.within(place, 1)
