"""What the enemy's next attacks are expected to cost a stack, wherever it stands."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from sys import byteorder

from october73.engine.flood import members
from october73.engine.terms import ARAB, ENEMY, Place, Side
from october73.engine.tolls import Tolls
from october73.games.shock_troop import command, odds, routes
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.tables import RESULTS
from october73.opponents.planning.ground import FLANKS
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.teams import Team, teams

_GRAIN = 4
"""Strengths and odds are kept in these parts of a point."""
_WORST_ODDS = 6 * _GRAIN
_RETREAT = 0.25
"""What one costs, in steps."""
_ELITE = 1.4
"""About what a column is worth to a defender."""


@lru_cache(maxsize=8192)
def _open_reach(tolls: Tolls, start: Place, allowance: int) -> int:
    return sum(tolls.spread({0: 1 << start}, allowance, 0, 0).values())


def _lanes(hexes: int) -> int:
    """A set with 16 bits for each hex, so that one addition counts over the whole map."""
    return int("000".join(f"{hexes:b}"), 16)


@lru_cache(maxsize=256)
def _tolls_of_fire(kit: Kit, attacker: Side, drm: int, only_red: bool) -> list[float]:
    """The steps lost at each ratio of strengths. Between two columns it is between their tolls."""

    def steps(column: int) -> float:
        hits = [RESULTS[c] for c in kit.tables.combat[attacker].faces(column, drm) if c in RESULTS]
        return sum(h.steps + _RETREAT * h.retreat for h in hits if h.red or not only_red) / 6

    tolls = [0, *(steps(odds.column(n, 1)) for n in range(1, _WORST_ODDS // _GRAIN + 2))]
    shares = (divmod(ratio, _GRAIN) for ratio in range(_WORST_ODDS + 1))
    return [tolls[n] + (tolls[n + 1] - tolls[n]) * rest / _GRAIN for n, rest in shares]


class Reply:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._state, self._side = stakes, stakes.state, stakes.side
        state, enemy, size = self._state, ENEMY[stakes.side], stakes.state.kit.board.size
        self.reach = 0
        """Where the enemy could go, if nothing stood in its way."""
        self._fixed = command.frozen(state).union(command.without_orders(state))
        pressures = [0] * len(Type)
        for team in teams(state, state.kit.troops[enemy] * stakes.is_answered).values():
            for share, hexes in self._threats(team):
                lanes = _lanes(hexes)
                for type_ in Type:
                    strength = sum([state.factors(unit)[type_] for unit in team])
                    pressures[type_] += round(_GRAIN * share * strength) * lanes
        self._pressure = [array("H", each.to_bytes(2 * size, byteorder)) for each in pressures]
        self._cover = self._covers()
        self._perils, self._exposure = cache(self._steps_lost), cache(self._weigh)

    def _threats(self, team: Team) -> list[tuple[float, int]]:
        """The hexes that a force could attack, with how much of it each should expect."""
        state, weights, theatre = self._state, self._stakes.weights, self._state.kit.theatre
        if not state.kit.counters[team[0]].ma:
            return []
        start = state.where[team[0]]
        now = in_the_open = 1 << start
        if team[0] not in self._fixed:
            force = routes.form(state, team)
            in_the_open = _open_reach(routes.tolls(state, team), start, force.allowance)
            if in_the_open & routes.halts(state, ENEMY[self._side]):
                now |= Routes(state, force).reach
            else:
                now = in_the_open
        self.reach |= in_the_open
        sure, possible = theatre.anywhere.beside(now), theatre.anywhere.beside(in_the_open)
        choices = (sure & state.held(self._side)).bit_count()
        share = min(weights.concentration / (1 + choices), 1)
        rest = possible & ~sure
        return [(share, sure), *[(share * min(weights.porosity, 1), rest)] * bool(rest)]

    def _covers(self) -> list[int]:
        kit, features = self._state.kit, self._state.features
        cover = [terrain.drm for terrain in kit.theatre.terrain]
        for hex_ in members(features.forts if self._side is ARAB else 0):
            cover[hex_] += kit.values.fort_drm
        for hex_ in members(features.emplacements if self._side is ARAB else 0):
            cover[hex_] += kit.values.emplacement_drm
        return cover

    def _steps_lost(self, type_: Type, defence: int, only_red: bool) -> list[float]:
        kit, enemy = self._state.kit, ENEMY[self._side]
        tolls = {drm: _tolls_of_fire(kit, enemy, drm, only_red) for drm in set(self._cover)}
        most = _WORST_ODDS * defence
        return [
            tolls[cover][pressure // defence if pressure < most else _WORST_ODDS]
            for cover, pressure in zip(self._cover, self._pressure[type_], strict=True)
        ]

    def _weigh(self, units: Team) -> tuple[Sequence[float], float, int]:
        state, counters = self._state, [self._state.kit.counters[unit] for unit in units]
        in_armour = sum([counter.type is Type.ARMOUR for counter in counters])
        defences = [sum([state.factors(unit)[type_] for unit in units]) for type_ in Type]
        type_ = max(Type, key=lambda t: (abs(t * len(units) - in_armour), defences[t]))
        defence = defences[type_] * (_ELITE if any(c.elite for c in counters) else 1)
        only_red = self._side is not ARAB and all(c.is_battalion for c in counters)
        steps = sorted([step for unit in units for step in self._stakes.steps(unit)])
        perils = self._perils(type_, max(round(defence), 1), only_red)
        return perils, (2 * steps[0] + steps[:2][-1]) / 3, len(steps)

    def exposure(self, units: Team) -> tuple[Sequence[float], float]:
        """For a stack on its own: the steps that it would lose in each hex, and the cost of one."""
        perils, step, _ = self._exposure(units)
        return perils, step * (1 + self._stakes.weights.cut_off)

    def loss(self, place: Place, units: Team, flanks: int, prize: float) -> float:
        perils, step, steps = self._exposure(units)
        open_ = 1 + self._stakes.weights.cut_off * (1 - flanks / FLANKS)
        # Guns and aircraft reach everywhere, and choose the stacks where a step is dearest.
        shelled = self._stakes.weights.shelling * step**2 * self._stakes.is_answered
        return perils[place] * step * open_ + prize * min(perils[place] / steps, 1) + shelled
