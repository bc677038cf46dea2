"""One movement phase on one front, as the planner needs to see it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import artillery, movement
from october73.games.yom_kippur.state import State
from october73.opponents.planning import ground
from october73.opponents.planning.ground import BARRED, Attackers, Stack
from october73.opponents.yom_kippur import stakes as recruit
from october73.opponents.yom_kippur.outlook import crossings, field, reach
from october73.opponents.yom_kippur.veteran import campaign, fronts, screens
from october73.opponents.yom_kippur.veteran.assault import Assaults
from october73.opponents.yom_kippur.veteran.posts import Posts
from october73.opponents.yom_kippur.veteran.reply import Reply
from october73.opponents.yom_kippur.veteran.screens import Stretch
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes, scorer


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
        self._front = fronts.present(state)
        self.approaches = {} if self._is_second else self._approaches()
        self._assaults = Assaults(state, side, stakes, self._by_water, self._fire(moves))
        self._at_risk = self._prizes()
        self.prizes: dict[Place, float] = dict(self._at_risk)
        self._stretches = defaultdict[Place, list[Stretch]](list)
        self._covered = cache(self._cover)
        self.screen = self._watch_the_canal() if side is ARAB else self._israeli_screen()
        on_map = (u for u in kit.units[side] if state.where[u] in self._front)
        self.posts = {u: {state.where[u]: 0.0} for u in on_map if kit.counters[u].is_land}
        posts = Posts(state, side, stakes, moves_again=self._moves_again)
        self._spare = posts.spare
        for unit, ends in moves.items():
            if own := posts.of(unit, ends):
                for hex_ in self._by_water[unit] & own.keys():
                    own[hex_] += self._assaults.forced(unit, hex_)
                self.posts[unit] = own

    def _moves(self, unit: Unit) -> set[Place]:
        state, kit = self._state, self._kit
        dry, self._by_water[unit] = reach(state, unit, second_move=self._is_second)
        ends = (dry | self._by_water[unit]) - state.off_limits(self._side)
        return ends & kit.theatre.land | ends & {kit.coast_exit, fronts.transit(kit)}

    def _approaches(self) -> dict[Place, Sequence[Place]]:
        state, touching = self._state, self._kit.theatre.touching
        held = sorted(h for h in state.stacks if h in self._front and state.enemy_in(h, self._side))
        return {hex_: touching[hex_] for hex_ in held}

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
                campaign.turns_away(state, unit, field(state, frozenset([hex_]))) <= 1
                for unit in self._reply.enemies
            ):
                prizes[hex_] = self._weights.denial * prize(state, hex_)
        if self._side is ARAB:
            prizes |= {hex_: prize(state, hex_) for hex_ in recruit.bridge_hexes(state)}
        return prizes

    def _watch_the_canal(self) -> dict[Place, float]:
        """To be in the way during Israel's move is a prize too, whatever follows."""
        state, stakes, weights = self._state, self._stakes, self._weights
        landings = screens.landings(state, stakes)
        bridges = screens.bridge_traffic(state, stakes, self._reply.open_moves)
        for hex_, stake in (landings | bridges).items():
            self.prizes[hex_] = self.prizes.get(hex_, 0) + weights.blocking * stake
        return {hex_: weights.watching * stake for hex_, stake in landings.items()}

    def _israeli_screen(self) -> Mapping[Any, float]:
        if self._moves_again:
            return screens.open_bridges(self._state, self._stakes)
        known = self._state, self._stakes, self._reply.open_moves
        roads = screens.enemy_roads(*known)
        for stretch in roads:
            for hex_ in stretch:
                self._stretches[hex_].append(stretch)
        return roads | screens.openings(*known)

    def strength(self, unit: Unit) -> float:
        return self._state.cf(unit) * self._kit.counters[unit].is_line_unit

    def hold(self, place: Place, stack: Stack, flanks: int) -> float:
        state, kit = self._state, self._kit
        if place >= kit.board.size:
            return self._off_the_map(place, stack)
        if sum([kit.counters[unit].is_brigade for unit in stack]) > kit.values.stacking_limit:
            return BARRED
        prize, at_risk = self.prizes.get(place, 0), self._at_risk.get(place, 0)
        is_pass = prize and self._side is ARAB and place in kit.theatre.passes
        if is_pass and not any(recruit.holds_passes(state, unit) for unit in stack):
            prize = at_risk = 0
        if self._moves_again:
            return prize
        return prize - self._weights.caution * self._reply.loss(place, stack, flanks, at_risk)

    def _off_the_map(self, box: Place, stack: Stack) -> float:
        """Egypt must keep an army east of the canal, and Israel a few brigades on each front."""
        missed = max(len(stack) - self._spare, 0)
        if box == self._kit.coast_exit:
            return -missed * self._kit.values.shortfall_points
        return BARRED if missed and box == fronts.transit(self._kit) else 0

    def strike(self, target: Place, attackers: Attackers) -> float:
        gain = self._assaults.gain(target, attackers) - self._weights.worthwhile
        for unit, place in attackers:  # this is the attack that it owes
            if place in self._by_water.get(unit, ()):
                gain -= self._assaults.forced(unit, place)
        return gain

    def zone(self, unit: Unit, place: Place) -> Iterable[Place | Stretch]:
        counter = self._kit.counters[unit]
        return self._covered(place, counter.mf, counter.is_line_unit)

    def _cover(self, place: Place, mf: int, has_zoc: bool) -> list[Place | Stretch]:
        kit, covered = self._kit, list[Place | Stretch]()
        controlled = (place, *kit.theatre.zone[place]) if has_zoc else (place,)
        if self._side is ARAB:
            covered += (place, *kit.theatre.zone[place])
        elif self._moves_again:
            covered += kit.board.within(place, 1) if place < kit.board.size else ()
        else:
            covered += crossings(kit, mf).get(place, ())
            covered += dict.fromkeys(s for h in controlled for s in self._stretches.get(h, ()))
        return [each for each in covered if each in self.screen]

    def support(self, targets: Iterable[Place]) -> dict[Place, float]:
        """What a battery would add in each hex, once the assaults are known."""
        kit, found = self._kit, defaultdict[Place, float](float)
        for target in targets:
            for hex_ in kit.board.within(target, kit.values.artillery_range):
                found[hex_] += self._weights.in_range / (1 + 3 * (hex_ in found))
        return found
