"""What an attack is expected to gain, on the exact column and modifiers."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from october73.engine.flood import bits
from october73.engine.terms import ENEMY, ISRAEL, Place, Unit
from october73.games.shock_troop import displacement, odds, supply, support
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import COUNTERATTACK, RESULTS
from october73.opponents.shock_troop.veteran import gunnery
from october73.opponents.shock_troop.veteran.lifelines import Lifelines, once_entered
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.teams import Team, has_zone

HOPELESS = -1.0


class Assaults:
    def __init__(self, stakes: Stakes, lifelines: Lifelines | None = None) -> None:
        self._stakes, self._state, self._side = stakes, stakes.state, stakes.side
        self._lifelines = lifelines
        self._harm, self._exits = cache(self._cost), cache(self._ways_out)
        self._guns = cache(self._fire)
        self._defence, self._yield = cache(self._defenders), cache(self._expected)
        self._prize = cache(self._worth_clearing)

    @cached_property
    def _supplied(self) -> int:
        state, side = self._state, self._side
        return once_entered(state, side, supply.supplied_hexes(state, side))

    @cached_property
    def _sandbox(self) -> State:
        return self._state.copy()

    @cached_property
    def _obstacles(self) -> dict[Place, float]:
        return gunnery.obstacles(self._state, self._stakes.turns)

    def _worth_clearing(self, hex_: Place) -> float:
        stakes, prize = self._stakes, self._stakes.prize(hex_)
        if self._side is ISRAEL and self._lifelines:
            kit, weights = self._state.kit, stakes.weights
            prize += stakes.stoppage(self._lifelines.choked_by(kit.board.within(hex_, 1)))
            points = kit.values.artillery_points * self._obstacles.get(hex_, 0)
            prize += weights.breach * points / (1 + stakes.turns)
        return prize

    def _cost(self, hex_: Place, code: str, trapped: bool) -> float:
        if code == COUNTERATTACK:
            return 0
        return self._stakes.harm(hex_, RESULTS[code], self._prize(hex_), trapped=trapped)

    def _ways_out(self, hex_: Place) -> int:
        state = self._state
        troops = state.troops(hex_)[-1:]
        return bits(h for unit in troops for h in displacement.retreat_steps(state, unit, hex_, ()))

    def _defenders(self, hex_: Place) -> tuple[list[Unit], dict[Type, int]]:
        state = self._state
        battle = Battle(self._side, hex_, state.troops(hex_))
        types = odds.types(state, battle)
        return battle.defenders, {t: odds.total(odds.defence(state, battle, t)) for t in types}

    def _fire(self, hex_: Place) -> list[Unit]:
        state = self._state
        guns = state.on_map(state.kit.sps) if self._side is ISRAEL else []
        return [u for u in guns if support.is_ready(state, u) and support.in_range(state, u, hex_)]

    def _expected(self, hex_: Place, column: int, drm: int, trapped: bool) -> tuple[float, float]:
        """The harm done, and the odds of a counterattack."""
        codes = self._state.kit.tables.combat[self._side].faces(column, drm)
        harm = sum([self._harm(hex_, code, trapped) for code in codes])
        return harm / len(codes), codes.count(COUNTERATTACK) / len(codes)

    def harm(self, hex_: Place, codes: Sequence[str]) -> float:
        """Of a barrage or an air strike, which takes no ground."""
        stakes, trapped = self._stakes, not self._exits(hex_)
        prize = self._prize(hex_) / 2
        return sum([stakes.harm(hex_, RESULTS[c], prize, trapped=trapped) for c in codes]) / 6

    def _gain(self, state: State, battle: Battle, attacks: Iterable[int], closed: int = 0) -> float:
        hex_, gains = battle.hex, []
        trapped = not self._exits(hex_) & (~closed | state.held(ENEMY[self._side]))
        for attack, (type_, defence) in zip(attacks, self._defence(hex_)[1].items(), strict=True):
            if not attack:
                return HOPELESS
            column, _, modifiers = odds.reckon(state, battle, type_, attack, defence)
            harm, risk = self._yield(hex_, column, sum([m.value for m in modifiers]), trapped)
            danger = 2 * defence / (defence + attack) * bool(battle.defenders)
            gains.append(harm - risk * danger * self._stakes.weights.counterattack)
        return min(gains)

    def declared(self, hex_: Place, attackers: Sequence[Unit], guns: Sequence[Unit] = ()) -> float:
        """With everyone where they stand."""
        state, (defenders, types) = self._state, self._defence(hex_)
        battle = Battle(self._side, hex_, defenders, False, list(attackers), list(guns))
        return self._gain(state, battle, [odds.total(odds.attack(state, battle, t)) for t in types])

    def planned(self, hex_: Place, forces: Sequence[tuple[Team, Place]]) -> float:
        """Once these have moved up, and with some of their own guns."""
        state, counters = self._sandbox, self._state.kit.counters
        defenders, types = self._defence(hex_)
        units, closed, attacks = list[Unit](), 0, dict.fromkeys(types, 0.0)
        for team, place in forces:
            share = 1 if self._supplied >> place & 1 else 0.5
            closed |= 1 << place | state.kit.theatre.ring[place] * has_zone(state, team)
            for unit in team:
                units.append(unit)
                state.where[unit] = place
            for type_ in types:
                own = odds.engaged(state, team, type_)
                attacks[type_] += share * sum([state.factors(unit)[type_] for unit in own])
        for gun in self._guns(hex_):
            if counters[gun].formation in [counters[unit].formation for unit in units]:
                for type_ in types:
                    attacks[type_] += self._stakes.weights.own_fire * state.factors(gun)[type_]
        battle = Battle(self._side, hex_, defenders, False, units)
        gain = self._gain(state, battle, map(int, attacks.values()), closed)
        for unit in units:
            state.where[unit] = self._state.where[unit]
        return gain
