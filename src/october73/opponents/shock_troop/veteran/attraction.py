"""What draws a team to a hex or keeps it away, apart from prizes, attacks and company."""

from collections.abc import Iterable, Mapping

from october73.engine.flood import bits
from october73.engine.paths import SIXTHS
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import routes, victory
from october73.games.shock_troop.counters import SYRIA, Kind
from october73.opponents.planning.objectives import Mission
from october73.opponents.shock_troop.veteran import gunnery
from october73.opponents.shock_troop.veteran.campaign import Aim
from october73.opponents.shock_troop.veteran.lifelines import once_entered
from october73.opponents.shock_troop.veteran.reply import Reply
from october73.opponents.shock_troop.veteran.stakes import Stakes, strength
from october73.opponents.shock_troop.veteran.teams import Team, bearing
from october73.opponents.travel import Field

_CLEARING = 0.3
"""For an engineer in a minefield."""
_FORTIFIED = 0.25
"""The share of the command post's worth that a fort saves."""
_SPARE_RANGE = 2


class Attraction:
    def __init__(self, stakes: Stakes, reply: Reply, missions: Mapping[Unit, Mission]) -> None:
        self._stakes, self._reply, self._missions = stakes, reply, missions
        self._state, self._kit, self._weights = stakes.state, stakes.state.kit, stakes.weights
        fed = once_entered(stakes.state, stakes.side, stakes.state.supply_lines(stakes.side))
        self._unfed = [digit == "0" for digit in f"{fed:0{self._kit.board.size}b}"[::-1]]

    def of(self, team: Team, hexes: Iterable[Place]) -> dict[Place, float]:
        weights, unfed, (perils, step) = self._weights, self._unfed, self._reply.exposure(team)
        risk = weights.caution * step
        hunger = weights.supply * strength(self._state, team) * bool(self._stakes.turns)
        appeal = {hex_: -risk * perils[hex_] - hunger * unfed[hex_] for hex_ in hexes}
        if self._stakes.turns:
            self._draw_to_its_aim(team, appeal)
        for lure, bonus in self._lures(team):
            for hex_ in appeal:
                appeal[hex_] += bonus * (lure >> hex_ & 1)
        return appeal

    def _guns(self, team: Team) -> int:
        return sum(unit in self._kit.sps for unit in team)

    def _draw_to_its_aim(self, team: Team, appeal: dict[Place, float]) -> None:
        state, unit = self._state, team[0]
        if guns := self._guns(team):
            distance, slack = gunnery.way(state, unit), 0
            stake = guns * self._kit.values.artillery_points * self._haste(unit, distance)
        elif mission := self._missions.get(unit):
            aim, stake = mission
            assert isinstance(aim, Aim)
            distance, slack = bearing(state, unit, aim.goal), aim.slack
            stake *= self._haste(unit, distance) if aim.can_wait else 1
        else:
            return
        move = routes.allowance(state, unit) / SIXTHS
        start = max(distance[state.where[unit]], slack)
        rate, worst = self._weights.pull * stake / move, start + move
        for hex_ in appeal:
            gap = distance[hex_]
            gap = slack if gap < slack else worst if gap > worst else gap  # min and max are slower
            appeal[hex_] += rate * (start - gap)

    def _haste(self, unit: Unit, distance: Field) -> float:
        """Less for each turn that it could spare, at the pace of a unit out of supply."""
        march = distance[self._state.where[unit]] / (self._kit.counters[unit].ma / 2)
        return 1 / (1 + self._weights.patience * max(self._stakes.turns - march, 0))

    def _lures(self, team: Team) -> list[tuple[int, float]]:
        """The hexes that suit units with special tasks, and by how much."""
        state, kit, stakes, weights = self._state, self._kit, self._stakes, self._weights
        counter, near = kit.counters[team[0]], kit.theatre.near
        if guns := self._guns(team):
            line = (state.where[u] for u in state.on_map(kit.troops[ISRAEL]) if u not in kit.sps)
            return [
                (victory.firing_positions(kit, team[0]), guns * stakes.firing_position),
                (near(bits(line), 1), weights.escort * len(team) * bool(stakes.turns)),
            ]
        if not stakes.turns:
            return []
        if counter.kind is Kind.COMMAND_POST:
            forts = state.features.forts
            return [(kit.theatre.tels, stakes.command), (forts, _FORTIFIED * stakes.command)]
        if counter.kind is Kind.ARTILLERY and counter.nation == SYRIA:
            in_range = near(state.held(ISRAEL), max(counter.range - _SPARE_RANGE, 1))
            return [(in_range, weights.command * strength(state, team))]
        return [] if kit.engineers.isdisjoint(team) else [(state.features.mines, _CLEARING)]
