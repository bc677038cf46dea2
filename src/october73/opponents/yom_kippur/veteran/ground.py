"""One movement phase on one front, as the planner needs to see it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import artillery, movement, sams
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.state import State
from october73.opponents.planning import ground
from october73.opponents.planning.ground import BARRED, Attackers, Stack
from october73.opponents.planning.objectives import Mission
from october73.opponents.travel import FAR, distances
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.outlook import crossings, field, reach
from october73.opponents.yom_kippur.veteran.assault import Assaults
from october73.opponents.yom_kippur.veteran.campaign import Campaign
from october73.opponents.yom_kippur.veteran.reply import Reply
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, scorer
from october73.opponents.yom_kippur.weights import ENOUGH_COVER

_SPARE_BRIGADES = 2
"""Egypt keeps this many above its army's size, against the losses of the last turn."""


class Ground(ground.Ground):
    def __init__(
        self, state: State, side: Side, ready: Sequence[Unit], stakes: VeteranStakes
    ) -> None:
        self._state, self._side, self._stakes, self._weights = state, side, stakes, stakes.weights
        self._kit = kit = state.kit
        self._is_second = state.rules.sequence[state.phase].activation is movement.second_move
        self._moves_again = side is ISRAEL and not self._is_second
        self._reply = Reply(state, side, stakes)
        self.neighbours = kit.theatre.zone
        self._by_water: dict[Unit, set[Place]] = {}
        moves = {unit: self._moves(unit) for unit in ready}
        self._front = _hexes_of_front(state)
        self.approaches = self._approaches()
        self._assaults = Assaults(state, side, stakes, self._by_water, self._fire(moves))
        self.prizes, self.screen = self._prizes(), self._screen()
        self._east = sum(state.where[unit] in kit.theatre.east for unit in kit.brigades[ARAB])
        missions = Campaign(state, side, stakes, self._front).missions(ready)
        on_map = (u for u in kit.units[side] if state.where[u] in self._front)
        self.posts = {u: {state.where[u]: 0.0} for u in on_map if kit.counters[u].is_land}
        self._lure = self._lures()
        self.posts |= {unit: self._posts(unit, moves[unit], missions.get(unit)) for unit in ready}

    def _moves(self, unit: Unit) -> set[Place]:
        state, kit = self._state, self._kit
        dry, self._by_water[unit] = reach(state, unit, second_move=self._is_second)
        ends = (dry | self._by_water[unit]) - state.off_limits(self._side)
        return ends & kit.theatre.land | ends & {kit.coast_exit}

    def _approaches(self) -> dict[Place, Sequence[Place]]:
        state, touching = self._state, self._kit.theatre.touching
        held = sorted(h for h in state.stacks if h in self._front and state.enemy_in(h, self._side))
        return {} if self._is_second else {hex_: touching[hex_] for hex_ in held}

    def _fire(self, moves: dict[Unit, set[Place]]) -> Counter[Place]:
        state, kit, found = self._state, self._kit, Counter[Place]()
        for gun in kit.guns[self._side]:
            sites = moves.get(gun) or {state.where[gun]}
            for target in self.approaches:
                if not sites.isdisjoint(kit.board.within(target, kit.values.artillery_range)):
                    found[target] += artillery.fire(state, gun)
        return found

    def _prizes(self) -> dict[Place, float]:
        state, kit, prize = self._state, self._kit, self._stakes.prize
        prizes = {}
        for hex_ in recruit.scoring_places(kit).keys() & self._front:
            if scorer(kit, hex_) is self._side:
                prizes[hex_] = prize(state, hex_)
            elif not self._moves_again and any(
                hex_ in hexes and recruit.holds_passes(state, unit)
                for unit, hexes in self._reply.open_moves.items()
            ):
                prizes[hex_] = self._weights.denial * prize(state, hex_)
        if self._side is ARAB:
            prizes |= {hex_: prize(state, hex_) for hex_ in recruit.bridge_hexes(state)}
        return prizes

    def _screen(self) -> dict[Place, float]:
        if self._side is ARAB:
            return self._landings()
        return self._enemy_roads() if self._is_second else self._open_bridges()

    def _landings(self) -> dict[Place, float]:
        """G.4.b: a brigade that lands beside an enemy must attack, and dies if it fails."""
        state, kit, found = self._state, self._kit, defaultdict[Place, float](float)
        value = (
            self._weights.blocking
            * kit.values.west_of_canal_points
            / (1 + self._stakes.turns[ARAB])
        )
        for unit in kit.brigades[ISRAEL]:
            for hex_ in (landings := crossings(kit).get(state.where[unit], ())):
                found[hex_] += value / len(landings)
        return found

    def _open_bridges(self) -> dict[Place, float]:
        """K: a brigade on or beside an unguarded bridge destroys it."""
        state = self._state
        unguarded = (h for h in recruit.bridge_hexes(state) if not state.enemy_in(h, ISRAEL))
        return {hex_: self._stakes.prize(state, hex_) for hex_ in unguarded}

    def _enemy_roads(self) -> dict[Place, float]:
        """H.1: the way that each Arab brigade would take towards the nearest place that scores."""
        state, kit, found = self._state, self._kit, defaultdict[Place, float](float)
        goals = {
            h for h in recruit.scoring_places(kit) if scorer(kit, h) is ARAB
        } | kit.theatre.exits
        distance, steps = field(state, frozenset(goals & self._front)), state.steps()[0]
        for unit, hexes in self._reply.open_moves.items():
            road = [state.where[unit]]
            while 0 < distance[road[-1]] < FAR and road[-1] in hexes:
                onward = [step[0] for step in steps[road[-1]]]
                there = min(onward, key=distance.__getitem__, default=road[-1])
                if distance[there] >= distance[road[-1]]:
                    break
                road.append(there)
            for hex_ in road[1:]:
                found[hex_] += self._weights.line * state.cf(unit) / (1 + distance[hex_] / 10) / 3
        return found

    def _lures(self) -> dict[Place, float]:
        """What draws any Arab brigade to each hex: SAM cover, and making up the army."""
        if self._side is ISRAEL:
            return {}
        state, kit, left = self._state, self._kit, self._stakes.turns[ARAB]
        cover = sams.cover_by_hex(state).items()
        lure = {hex_: self._weights.shelter * min(n, ENOUGH_COVER) for hex_, n in cover}
        if self._east <= kit.values.army_size + _SPARE_BRIGADES:
            for hex_ in kit.theatre.east:
                lure[hex_] = lure.get(hex_, 0) + kit.values.shortfall_points / (1 + left) ** 2
        return lure

    def _posts(self, unit: Unit, ends: set[Place], mission: Mission | None) -> dict[Place, float]:
        state, kit, weights, lure = self._state, self._kit, self._weights, self._lure
        here, mf = state.where[unit], kit.counters[unit].mf
        posts = {hex_: lure.get(hex_, 0) for hex_ in (here, *ends)}
        if mission:
            distance, slack = mission.objective.distance, mf * self._moves_again
            rate, worst = weights.pull * mission.stake / mf, self._remotest(distance, posts, mf)
            for hex_ in posts:
                posts[hex_] -= rate * max(min(distance[hex_], worst) - slack, 0)
        if self._side is ISRAEL and not self._front.isdisjoint(kit.theatre.west):
            self._draw_to_the_canal(unit, posts)
        if kit.coast_exit in posts:
            best = max(posts.values())
            lost = self._stakes.fighting_worth(state, unit) + weights.army * bool(
                self._stakes.turns[ARAB]
            )
            posts[kit.coast_exit] = best + kit.values.exit_points - lost
        posts[here] += weights.staying_put if here in kit.theatre.land else BARRED / 4
        return posts

    @staticmethod
    def _remotest(distance: Sequence[float], hexes: Iterable[Place], mf: int) -> float:
        """How far from its objective a hex counts as, if there is no way to it from there."""
        return min(distance[hex_] for hex_ in hexes) + 2 * mf

    def _draw_to_the_canal(self, unit: Unit, posts: dict[Place, float]) -> None:
        kit, mf = self._kit, self._kit.counters[unit].mf
        distance, slack = self._to_crossing, mf * self._moves_again
        for hex_ in posts:
            gap = max(distance[hex_] - slack, 0)
            posts[hex_] += kit.values.west_of_canal_points * self._stakes.prospect(hex_, mf, gap)
        for hex_ in self._by_water[unit] & posts.keys():
            posts[hex_] += self._assaults.forced(unit, hex_)

    @cached_property
    def _to_crossing(self) -> Sequence[float]:
        state = self._state
        open_ = [hex_ for hex_ in crossings(self._kit) if not state.enemy_in(hex_, ISRAEL)]
        return distances(state.kit.theatre.steps(state.spans)[0], open_, state.hazard[ISRAEL])

    def strength(self, unit: Unit) -> float:
        return self._state.cf(unit) * self._kit.counters[unit].is_line_unit

    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        state, kit = self._state, self._kit
        if place >= kit.board.size:
            spare = max(self._east - kit.values.army_size - _SPARE_BRIGADES, 0)
            missed = max(len(stack) - spare, 0) if place == kit.coast_exit else 0
            return -missed * kit.values.shortfall_points
        if sum([kit.counters[unit].is_brigade for unit in stack]) > kit.values.stacking_limit:
            return BARRED
        prize = self.prizes.get(place, 0)
        if prize and place in kit.theatre.passes and self._side is ARAB:
            prize *= any(recruit.holds_passes(state, unit) for unit in stack)
        if self._moves_again:
            return prize
        return prize - self._weights.caution * self._reply.loss(place, stack, flanks, prize)

    def strike(self, target: Place, attackers: Attackers) -> float:
        gain = self._assaults.gain(target, attackers) - self._weights.worthwhile
        for unit, place in attackers:  # this is the attack that it owes
            if place in self._by_water.get(unit, ()):
                gain -= self._assaults.forced(unit, place)
        return gain

    def zone(self, unit: Unit, place: Place) -> Iterable[Place]:
        kit = self._kit
        if self._moves_again:
            return kit.board.within(place, 1) if place < kit.board.size else ()
        if self._side is ISRAEL and not kit.counters[unit].is_line_unit:
            return ()
        return (place, *kit.theatre.zone[place])

    def support(self, targets: Iterable[Place]) -> dict[Place, float]:
        """What a battery would add in each hex, once the assaults are known."""
        kit, found = self._kit, defaultdict[Place, float](float)
        for target in targets:
            for hex_ in kit.board.within(target, kit.values.artillery_range):
                found[hex_] += self._weights.in_range / (1 + 3 * (hex_ in found))
        return found


def _hexes_of_front(state: State) -> frozenset[Place]:
    if isinstance(state, AdvancedState) and state.front:
        return state.kit.theatre.hexes[state.front]
    return frozenset(state.kit.board.hexes)
