"""What draws each brigade to each hex, whatever the others do."""

from collections.abc import Iterable, Set
from functools import cached_property

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.state import State
from october73.opponents.planning.ground import BARRED
from october73.opponents.planning.objectives import Mission
from october73.opponents.travel import Field, distances
from october73.opponents.yom_kippur.outlook import crossings
from october73.opponents.yom_kippur.veteran import campaign, fronts, screens
from october73.opponents.yom_kippur.veteran.stakes import VeteranStakes
from october73.opponents.yom_kippur.weights import ENOUGH_COVER

_MARGIN = {ARAB: 2, ISRAEL: 4}
"""The brigades kept on a map against losses, above the fewest that the victory conditions ask."""
_CROSSING_TURNS = 3
"""With more than this many turns left, Egypt has time to move to any crossing."""
_GRADES = 0.8, 0.55, 0.3
"""Of openness. Each costs a search, so there are few."""


class Posts:
    def __init__(self, state: State, side: Side, stakes: VeteranStakes, *, moves_again: bool):
        self._state, self._side, self._stakes, self._moves_again = state, side, stakes, moves_again
        self._kit, self._weights, self._front = state.kit, stakes.weights, fronts.present(state)
        has_sequel = moves_again or stakes.turns[side]  # after the last move, nearer is no better
        self._missions = campaign.missions(state, side, stakes) if has_sequel else {}
        counted = self._kit.theatre.east if side is ARAB else self._front
        present = sum(state.where[unit] in counted for unit in self._kit.brigades[side])
        fewest = self._kit.values.army_size if side is ARAB else 1
        self.spare = max(present - fewest - _MARGIN[side], 0)
        """How many brigades may leave the map."""

    def of(self, unit: Unit, ends: Set[Place]) -> dict[Place, float]:
        """None at all for a reserve that is wanted on the other front."""
        here, mission, lures = self._state.where[unit], self._missions.get(unit), self._lures
        is_leaving = mission is not None and not campaign.is_on(mission.objective, self._front)
        if is_leaving and here not in self._front:
            return {}
        posts = {hex_: lures.get(hex_, 0) for hex_ in (here, *sorted(ends))}
        if mission:
            self._draw(unit, posts, mission, is_leaving=is_leaving)
        if self._side is ISRAEL:
            self._draw_to_the_canal(unit, posts)
        elif self._kit.coast_exit in posts:
            posts[self._kit.coast_exit] = max(posts.values()) + self._for_leaving(unit)
        posts[here] += self._weights.staying_put if here in self._front else BARRED / 4
        return posts

    @cached_property
    def _lures(self) -> dict[Place, float]:
        """What draws any Arab brigade: SAM cover, making up the army, and Syria's defences."""
        if self._side is ISRAEL:
            return {}
        kit, cover = self._kit, sams.cover_by_hex(self._state).items()
        lures = {hex_: self._weights.shelter * min(n, ENOUGH_COVER) for hex_, n in cover}
        points = kit.values.shortfall_points / (1 + self._stakes.turns[ARAB]) ** 2
        for hex_ in () if self.spare else kit.theatre.east:
            lures[hex_] = lures.get(hex_, 0) + points
        if home := fronts.syria(kit) & self._front:
            safety = self._weights.home * campaign.fear(self._state, ARAB, self._stakes)
            lures |= {hex_: lures.get(hex_, 0) + safety for hex_ in home}
        return lures | dict.fromkeys(self._state.off_limits(ARAB), BARRED / 4)

    def _draw(
        self, unit: Unit, posts: dict[Place, float], mission: Mission, *, is_leaving: bool
    ) -> None:
        """With a second move to come, a hex from which the objective can be reached is as good."""
        mf, transit = self._kit.counters[unit].mf, fronts.transit(self._kit)
        distance = fronts.to_other_front(self._kit) if is_leaving else mission.objective.distance
        rate, slack = self._weights.pull * mission.stake / mf, mf * self._moves_again
        worst = min([distance[hex_] for hex_ in posts]) + 2 * mf  # for a hex with no way there
        for hex_ in posts.keys() - {transit} if is_leaving else posts:
            posts[hex_] -= rate * max(min(distance[hex_], worst) - slack, 0)
        if transit in posts and not is_leaving:
            posts[transit] -= self._weights.change_of_front * mission.stake
        elif transit in posts:  # to wait at the edge is to be called back, turn after turn
            posts[transit] += rate

    def _draw_to_the_canal(self, unit: Unit, posts: dict[Place, float]) -> None:
        """A brigade's prospect is the better for a crossing that Egypt will find hard to block."""
        kit, mf, prospect = self._kit, self._kit.counters[unit].mf, self._stakes.prospect
        left, odds = self._stakes.turns[ISRAEL], self._weights.crossing_odds
        urgency = self._weights.opening / (1 + self._weights.opening) / (1 + odds) ** (left - 1)
        for hex_ in posts:
            slack = mf * (self._moves_again and hex_ in self._front)
            chance = prospect(hex_, mf, max(self._to_crossing[hex_] - slack, 0))
            for openness, distance in self._to_openings:
                if distance[hex_] <= slack:
                    chance += (1 - chance) * urgency * openness
                    break
            posts[hex_] += kit.values.west_of_canal_points * chance

    @cached_property
    def _to_crossing(self) -> Field:
        """In the Sinai, to a crossing that the enemy does not hold."""
        state, kit = self._state, self._kit
        if self._front.isdisjoint(kit.theatre.east):
            return fronts.to_crossing(kit)
        return self._round_the_enemy(h for h in crossings(kit) if not state.enemy_in(h, ISRAEL))

    @cached_property
    def _to_openings(self) -> list[tuple[float, Field]]:
        """The ways to the most open crossings, then to the fairly open, once time is short."""
        is_time = 0 < self._stakes.turns[ISRAEL] <= _CROSSING_TURNS
        if not is_time or self._front.isdisjoint(self._kit.theatre.east):
            return []
        banks = screens.openness(self._state).items()
        grades = {least: [hex_ for hex_, open_ in banks if open_ >= least] for least in _GRADES}
        return [(least, self._round_the_enemy(hexes)) for least, hexes in grades.items() if hexes]

    def _round_the_enemy(self, goal: Iterable[Place]) -> Field:
        return distances(self._state.steps()[Going.LAND], goal, self._state.hazard[ISRAEL])

    def _for_leaving(self, unit: Unit) -> float:
        """R.2: the point for the coast road, less the use that the brigade could still be."""
        later = self._weights.army * bool(self._stakes.turns[ARAB])
        return self._kit.values.exit_points - later - self._stakes.fighting_worth(self._state, unit)
