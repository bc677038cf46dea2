"""Israel's operations phase, in waves: plan it all, attack, and plan again for the rest."""

from collections.abc import Iterator, Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.flood import members
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import israeli_operations
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.marks import FOUGHT, SPENT
from october73.games.shock_troop.state import State
from october73.opponents.planning.objectives import Mission
from october73.opponents.planning.plan import Plan
from october73.opponents.planning.planner import plan_phase
from october73.opponents.shock_troop.veteran import gunnery, missiles
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.follow_up import Forces, Volunteer, best_blow
from october73.opponents.shock_troop.veteran.ground import Ground
from october73.opponents.shock_troop.veteran.march import march
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.teams import Team, can_go

_WAVES = 3


class Offensive:
    def __init__(self, stakes: Stakes, decision: Decision, chance: Random, effort: int) -> None:
        self.turn, self._chance, self._effort = stakes.state.turn, chance, effort
        self._waves = 0
        self._missions: Mapping[Unit, Mission] | None = None
        self.attackers: list[Unit] = []
        """Those that are meant to make the attack that is being declared."""
        self.reserves: dict[Unit, Place] = {}
        """Those that are to be called to it, and their hexes."""
        self._plan_afresh(stakes, decision)

    def _plan_afresh(self, stakes: Stakes, decision: Decision) -> None:
        ready, attacking = set(decision.targets(v.MOVE)), self._waves < _WAVES
        self.ground = Ground(stakes, ready, self._missions, attacking=attacking)
        self._plan: Plan = plan_phase(self.ground, self._chance, self._effort).plan
        self._missions, self._waves, self._is_stale = self.ground.missions, self._waves + 1, False
        gains = {hex_: self.ground.strike(hex_, each) for hex_, each in self._plan.assaults.items()}
        self._targets = sorted(gains, key=gains.__getitem__)

    def actions(self, stakes: Stakes, decision: Decision) -> Iterator[Action]:
        """Up to the next attack, or to the end of the phase."""
        self.reserves = {}
        transfers = list(self._transfers(stakes.state, decision))
        actions = self._as_it_stands(stakes, decision) or self._follow_up(stakes, decision)
        while not actions and (self._targets or self._is_stale):
            if self._targets:
                actions = self._assault(stakes, decision, self._targets.pop())
            else:
                self._plan_afresh(stakes, decision)
        self._is_stale = True
        return iter(transfers + (actions or self._take_up_posts(stakes, decision)))

    def _transfers(self, state: State, decision: Decision) -> Iterator[Action]:
        if decision.targets(v.TRANSFER):
            teams = self.ground.teams
            orders = {u: order for first, order in self._plan.orders.items() for u in teams[first]}
            for tow, host in missiles.new_hosts(state, self._targets[::-1], orders):
                yield from (decision.action(v.TRANSFER, tow), decision.action(v.ON, host))

    def _intact(self, state: State, unit: Unit, barring: int = SPENT) -> Team:
        """Its team, if that is still as it was planned for and has none of these marks."""
        team = self.ground.teams[unit]
        together = all(state.where[each] == state.where[unit] for each in team)
        return team if together and len(state.unmarked(team, barring)) == len(team) else ()

    def _as_it_stands(self, stakes: Stakes, decision: Decision) -> list[Action]:
        """3.1.5: a force that another hand has moved up attacks now, unless more are to come."""
        state, assaults = stakes.state, Assaults(stakes)
        force = state.force.units if state.force else ()
        for target in decision.targets(v.ATTACK) if force else ():
            draft = israeli_operations.draft(state, target, force, others_may_lead=False)
            coming = state.unmarked([u for u, _ in self._plan.assaults.get(target, ())], SPENT)
            units = [
                unit for unit in state.marked(draft.adjacent, SPENT) if unit not in state.kit.sps
            ]
            if (
                not coming
                and set(draft.leaders) & set(units)
                and assaults.declared(target, units) > 0
            ):
                self.attackers = units
                return [decision.action(v.ATTACK, target)]
        return []

    def _assault(self, stakes: Stakes, decision: Decision, target: Place) -> list[Action]:
        state = stakes.state
        if not (state.barred(ISRAEL) & ~state.attacked) >> target & 1:
            return []
        forces = [
            (team, place)
            for unit, place in self._plan.assaults[target]
            if (team := self._intact(state, unit, FOUGHT)) and can_go(state, team, place)
        ]
        leaders = state.unmarked([team[0] for team, _ in forces], SPENT)
        if not leaders or Assaults(stakes).planned(target, forces) <= 0:
            return []
        return self._attack(stakes, decision, target, forces)

    def _attack(
        self, stakes: Stakes, decision: Decision, target: Place, forces: Forces
    ) -> list[Action]:
        actions, self.attackers = [], [unit for team, _ in forces for unit in team]
        for team, place in forces:
            if place != stakes.state.where[team[0]]:
                actions += march(stakes, decision, team, place)
        return [*actions, decision.action(v.ATTACK, target)]

    def _follow_up(self, stakes: Stakes, decision: Decision) -> list[Action]:
        """Fresh forces strike again at once, if they have nothing better to do."""
        state, assaults = stakes.state, Assaults(stakes)
        blows = [
            (*best_blow(state, assaults, target, list(self._volunteers(stakes, target))), target)
            for target in members(0 if state.force else israeli_operations.windows(state))
        ]
        gain, forces, target = max(blows, default=(0, [], None))
        if target is None or gain <= stakes.weights.worthwhile:
            return []
        actions = self._attack(stakes, decision, target, forces[:1])
        self.reserves = {unit: place for team, place in forces[1:] for unit in team}
        return actions

    def _volunteers(self, stakes: Stakes, target: Place) -> Iterator[Volunteer]:
        state, ground = stakes.state, self.ground
        around = state.kit.theatre.ring[target] & ~state.barred(ISRAEL)
        for unit, reach in ground.reach.items():
            if reach & around and ground.strength(unit) and (team := self._intact(state, unit)):
                ends = members(reach & around & ~(1 << state.where[unit]))
                cost = self._plan.contribution(unit)
                cost += stakes.weights.commitment * ground.strength(unit)
                appeal = ground.attraction.of(team, list(ends))
                yield Volunteer(team, {place: cost - value for place, value in appeal.items()})

    def cost_of_firing(self, stakes: Stakes, gun: Unit) -> float:
        """7.2.1: an SP unit that fires gives up its move, and any way that the attack may open."""
        state, cost = stakes.state, 0.0
        if gun not in state.kit.sps:
            return 0
        for unit, team in self.ground.teams.items():
            if gun in team:
                posts = self.ground.posts[unit]
                stay, go = next(iter(posts.values())), posts[self._plan.orders[unit].place]
                cost = (go - stay) / len(team)
        if gunnery.is_due(state, gun, min(stakes.turns, 1)):
            return max(cost, stakes.firing_position)
        return cost

    def _take_up_posts(self, stakes: Stakes, decision: Decision) -> list[Action]:
        state, actions = stakes.state, []
        for unit, (place, _) in self._plan.orders.items():
            if place != state.where[unit] and (team := self._intact(state, unit)):
                actions += march(stakes, decision, team, place)
        return [*actions, decision.action(v.END)]
