"""What one side can tell from the map: how far things are, and where the enemy can strike."""

from collections import Counter
from functools import cached_property, lru_cache

from october73.engine.paths import SIXTHS, search
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import SHOCKED
from october73.games.yom_kippur.routes import Routes, fresh
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.theatre import Span
from october73.opponents.travel import Field, distances
from october73.opponents.yom_kippur import stakes, weights


@lru_cache(maxsize=1024)
def _open_country(kit: Kit, spans: frozenset[Span], goal: frozenset[Place]) -> Field:
    return distances(kit.theatre.steps(spans)[Going.LAND], goal)


def field(state: State, goal: frozenset[Place]) -> Field:
    """Distances over the bridges that stand, with no enemy in the way."""
    return _open_country(state.kit, state.spans, goal)


def reach(state: State, unit: Unit, *, second_move: bool) -> tuple[set[Place], set[Place]]:
    """Where a unit could get to, room or no room: by land, and then only across water."""
    routes = Routes(state, fresh(unit), second_move=second_move)
    dry = routes.by_land.keys() | routes.by_column.keys()
    return dry, (routes.by_water.keys() & state.kit.theatre.land) - dry


@lru_cache(maxsize=32)
def crossings(kit: Kit, mf: int = 0) -> dict[Place, frozenset[Place]]:
    """For each hex where a brigade of this MF, or else any, can cross: where it could land."""
    theatre, no_enemy = kit.theatre, bytes(len(kit.board.labels))
    slowest = min((kit.counters[unit].mf for unit in kit.brigades[ISRAEL]), default=0)
    budget = SIXTHS * (mf or slowest)
    found = {}
    for hex_ in sorted(theatre.east):
        neighbours = kit.board.neighbours[hex_]
        landings = {near for near in neighbours if (hex_, near) in theatre.crossable}
        if not theatre.water.isdisjoint(neighbours):
            landings |= search(
                theatre.raft_steps(hex_), hex_, budget, no_enemy, zoc_halts=False
            ).keys()
        if west := theatre.west & landings:
            found[hex_] = west
    return found


@lru_cache(maxsize=1 << 14)
def _loss_rate(kit: Kit, attacker: Side, attack: int, defence: int) -> float:
    """The share of its worth that a stack can expect to lose. The enemy makes no bad attack."""
    rate = 0.0
    for code, chance in stakes.chances(kit, attacker, attack, defence).items():
        share = {"E": 1, "R": weights.STEP}.get(code[1:], weights.STEP * weights.CUT_OFF)
        rate += chance * share * {"D": 1, "A": -1, "-": 0}[code[0]]
    return max(rate, 0)


class Outlook:
    """Worked out once a phase, since the enemy does not move meanwhile."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side = state, side
        self.own = state.on_map(state.in_front(state.kit.brigades[side]))
        self.enemies = state.on_map(state.in_front(state.kit.brigades[ENEMY[side]]))

    @cached_property
    def cover(self) -> dict[Place, int]:
        return sams.cover_by_hex(self.state)

    @cached_property
    def threat(self) -> dict[Place, int]:
        """The strength of the attack to expect in each hex, in the enemy's next turn."""
        state, kit = self.state, self.state.kit
        able = [
            unit
            for unit in self.enemies
            if kit.counters[unit].is_line_unit and not state.marks[unit] & SHOCKED
        ]
        if not able or (self.side is ISRAEL and not stakes.turns_left(state)):
            return {}
        within_reach: Counter[Place] = Counter()
        for unit in able:
            reach = Routes(state, fresh(unit), second_move=False).destinations
            touched = [kit.theatre.touching[hex_] for hex_ in (state.where[unit], *reach)]
            strength = state.cf(unit)
            for hex_ in set[Place]().union(*touched):
                within_reach[hex_] += strength
        average = sum(map(state.cf, able)) / len(able)
        most = average * weights.LARGEST_COUNTERATTACK
        return {
            hex_: round(min(strength, average + strength * weights.CONCENTRATION, most))
            for hex_, strength in within_reach.items()
        }

    def risk(self, hex_: Place, defence: int) -> float:
        """The share of their worth that defenders of this strength can expect to lose here."""
        threat = self.threat.get(hex_)
        if not threat or not defence:
            return 0
        return _loss_rate(self.state.kit, ENEMY[self.side], threat, defence)

    def peril(self, state: State, hex_: Place) -> float:
        """What the units now in a hex can expect to lose."""
        if hex_ not in self.threat or not (units := state.land_units(hex_)):
            return 0
        at_stake = sum([stakes.worth(state, unit) for unit in units])
        return at_stake * self.risk(hex_, stakes.defence(state, hex_))

    def shelter(self, hex_: Place) -> float:
        """What SAM cover is worth to a brigade here."""
        if self.side is not ARAB:
            return 0
        return weights.UNDER_COVER * min(self.cover.get(hex_, 0), weights.ENOUGH_COVER)

    def strength(self, units: list[Unit]) -> int:
        return sum(map(self.state.cf, units))
