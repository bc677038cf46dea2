"""Israel's operations phase, in waves: plan it all, attack, and plan again for the rest."""

from collections.abc import Iterator, Mapping
from random import Random

from october73.engine.decisions import Action, Decision
from october73.engine.flood import members
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import israeli_operations, routes, stacking
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.marks import FOUGHT, SPENT
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.opponents.planning.objectives import Mission
from october73.opponents.planning.plan import Plan
from october73.opponents.planning.planner import plan_phase
from october73.opponents.shock_troop.veteran import gunnery
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.ground import Ground
from october73.opponents.shock_troop.veteran.march import march
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.teams import Team

_WAVES = 3
_CANDIDATES = 4
"""How many forces are weighed for a second attack or a pursuit."""


class Offensive:
    def __init__(self, stakes: Stakes, decision: Decision, chance: Random, effort: int) -> None:
        self.turn, self._chance, self._effort = stakes.state.turn, chance, effort
        self._waves = 0
        self._missions: Mapping[Unit, Mission] | None = None
        self.attackers: list[Unit] = []
        """Those that are meant to make the attack that is being declared."""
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
        actions = self._as_it_stands(stakes, decision) or self._follow_up(stakes, decision)
        while not actions and (self._targets or self._is_stale):
            if self._targets:
                actions = self._assault(stakes, decision, self._targets.pop())
            else:
                self._plan_afresh(stakes, decision)
        self._is_stale = True
        return iter(actions or self._take_up_posts(stakes, decision))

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
            if (team := self._intact(state, unit, FOUGHT)) and _can_go(state, team, place)
        ]
        leaders = state.unmarked([team[0] for team, _ in forces], SPENT)
        if not leaders or Assaults(stakes).planned(target, forces) <= 0:
            return []
        return self._attack(stakes, decision, target, forces)

    def _attack(
        self, stakes: Stakes, decision: Decision, target: Place, forces: list[tuple[Team, Place]]
    ) -> list[Action]:
        actions, self.attackers = [], [unit for team, _ in forces for unit in team]
        for team, place in forces:
            if place != stakes.state.where[team[0]]:
                actions += march(stakes, decision, team, place)
        return [*actions, decision.action(v.ATTACK, target)]

    def _follow_up(self, stakes: Stakes, decision: Decision) -> list[Action]:
        """3.1.7, 3.4: a fresh force strikes again at once, if it has nothing better to do."""
        state, assaults = stakes.state, Assaults(stakes)
        options = [
            (gain, target, force)
            for target in members(0 if state.force else israeli_operations.windows(state))
            for gain, force in self._fresh_forces(stakes, assaults, target)
        ]
        for gain, target, force in sorted(options, reverse=True)[:_CANDIDATES]:
            if gain > stakes.weights.worthwhile and _can_go(state, *force):
                return self._attack(stakes, decision, target, [force])
        return []

    def _fresh_forces(
        self, stakes: Stakes, assaults: Assaults, target: Place
    ) -> Iterator[tuple[float, tuple[Team, Place]]]:
        state, ground = stakes.state, self.ground
        around = state.kit.theatre.ring[target] & ~state.barred(ISRAEL)
        for unit, reach in ground.reach.items():
            if reach & around and ground.strength(unit) and (team := self._intact(state, unit)):
                ends = members(reach & around & ~(1 << state.where[unit]))
                hexes = [hex_ for hex_ in ends if _has_room(state, team, hex_)]
                if appeal := ground.attraction.of(team, hexes):
                    place = max(appeal, key=appeal.__getitem__)
                    cost = self._plan.contribution(unit) - appeal[place]
                    cost += stakes.weights.commitment * ground.strength(unit)
                    yield assaults.planned(target, [(team, place)]) - cost, (team, place)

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


def _has_room(state: State, team: Team, hex_: Place) -> bool:
    return not stacking.misfits(state.kit, {*state.at(hex_), *team})


def _can_go(state: State, team: Team, place: Place) -> bool:
    if place == state.where[team[0]]:
        return True
    spent = state.marked(state.troops(place), SPENT)
    if state.marked(team, SPENT) or stacking.misfits(state.kit, [*spent, *team]):
        return False
    return bool(Routes(state, routes.form(state, team)).reach >> place & 1)
