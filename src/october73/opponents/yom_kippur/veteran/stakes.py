"""What units and hexes are worth to the veteran, given how much of the game is left."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import artillery
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.counters import AIRCRAFT, Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.travel import FAR
from october73.opponents.yom_kippur import stakes
from october73.opponents.yom_kippur.outlook import crossings
from october73.opponents.yom_kippur.veteran.fronts import to_crossing
from october73.opponents.yom_kippur.veteran.weights import Weights
from october73.opponents.yom_kippur.weights import SHOCK

_WIDE_CROSSING = 4
"""With this many landings, a crossing is as good as any."""
LAST_BRIGADE = 60.0
"""What Israel's last brigade on a map is worth, since the game is lost with it (A.M)."""


class Chances(NamedTuple):
    """What a combat may do to the defenders, and then to the attackers."""

    eliminated: float
    reduced: float
    retreated: float
    attackers_eliminated: float
    attackers_reduced: float
    attackers_retreated: float


@lru_cache(maxsize=1 << 14)
def chances(kit: Kit, attacker: Side, attack: int, defence: int) -> Chances:
    by_code = stakes.chances(kit, attacker, attack, defence)
    effects = "E", "R", "123"
    return Chances(
        *(sum(by_code.get(who + e, 0) for e in effect) for who in "DA" for effect in effects)
    )


def scorer(kit: Kit, hex_: Place) -> Side:
    """Who scores for one of the scoring places."""
    is_syrian = isinstance(kit, AdvancedKit) and hex_ in kit.theatre.cities | kit.theatre.damascus
    return ISRAEL if is_syrian else ARAB


class VeteranStakes:
    def __init__(self, state: State, weights: Weights) -> None:
        self.weights, self._kit = weights, state.kit
        left, acting = stakes.turns_left(state), state.rules.sequence[state.phase].side
        self.turns = {ARAB: left, ISRAEL: left + (acting is ARAB)}
        """Each side's player turns after this one."""
        self._fade = min(1, (self.turns[ARAB] + self.turns[ISRAEL]) / 2 / weights.fading_turns)
        self._to_crossing = to_crossing(state.kit)
        self._worths: dict[tuple[Unit, Place, int], float] = {}

    def prospect(self, hex_: Place, mf: int, distance: float | None = None) -> float:
        """The chance that an Israeli brigade in a hex ends the game west of the canal.

        `distance` is how far it still has to go, to start a turn where it can cross.
        """
        if hex_ in self._kit.theatre.west:
            return 1
        distance = self._to_crossing[hex_] if distance is None else distance
        if distance >= FAR:
            return 0
        if distance:
            march = distance / (2 * mf)
            tries = self.turns[ISRAEL] - ceil(march) - march % 1 / 4
        else:
            landings = len(crossings(self._kit).get(hex_, ())) or _WIDE_CROSSING
            tries = self.turns[ISRAEL] - (1 - min(landings / _WIDE_CROSSING, 1)) / 2
        return float(1 - (1 + self.weights.crossing_odds) ** -max(tries, 0))

    def fighting_worth(self, state: State, unit: Unit) -> float:
        counter, weights = self._kit.counters[unit], self.weights
        factors = state.cf(unit)
        factors += artillery.fire(state, unit) if counter.kind is Kind.ARTILLERY else 0
        rate = weights.israeli_factor if counter.side is ISRAEL else weights.arab_factor
        return rate * factors * self._fade

    def worth(self, state: State, unit: Unit, hex_: Place | None = None) -> float:
        """What its side loses if the unit is eliminated, in its own hex or another."""
        if hex_ is None or self._kit.counters[unit].side is ARAB:  # the same anywhere
            hex_ = state.where[unit]
        key = unit, hex_, state.marks[unit]
        if key not in self._worths:
            self._worths[key] = self._worth(state, unit, hex_)
        return self._worths[key]

    def _worth(self, state: State, unit: Unit, hex_: Place) -> float:
        counter, values, weights = self._kit.counters[unit], self._kit.values, self.weights
        points = values.kill_points if counter.side is ISRAEL else 0.0
        if counter.kind in AIRCRAFT:
            return points + weights.aircraft * self._fade
        if counter.kind is Kind.SAM:
            return weights.sam * self._fade
        if not counter.is_brigade:
            return stakes.worth(state, unit)
        if counter.side is ARAB:
            points += weights.army if counter.nation == "egypt" else weights.garrison * self._fade
        else:
            points += values.west_of_canal_points * self.prospect(hex_, counter.mf or 1)
            points += self._last_stand(state, hex_)
        return points + self.fighting_worth(state, unit)

    def _last_stand(self, state: State, hex_: Place) -> float:
        kit = self._kit
        if not isinstance(kit, AdvancedKit) or (front := kit.board.map_of(hex_)) is None:
            return 0
        hexes = kit.theatre.hexes[front]
        brigades = sum([state.where[unit] in hexes for unit in kit.brigades[ISRAEL]])
        return float(LAST_BRIGADE / 4 ** max(brigades - 1, 0))

    def step_worth(self, state: State, unit: Unit, hex_: Place | None = None) -> float:
        """What its side loses if the unit is reduced."""
        worth, odds = self.worth(state, unit, hex_), self.weights.step
        if state.marks[unit] & REDUCED:
            return worth
        if self._kit.counters[unit].kind is Kind.STRONGPOINT:
            return worth - self._kit.values.reduced_strongpoint_points
        return worth * odds / (1 + odds) * min(1, self._fade + 0.1)

    def shock_worth(self, state: State, unit: Unit) -> float:
        """It stands still for a turn, so an Israeli brigade has one try fewer at crossing."""
        counter, hex_ = self._kit.counters[unit], state.where[unit]
        worth = SHOCK * self.step_worth(state, unit)
        if counter.side is ISRAEL and counter.is_brigade and hex_ not in self._kit.theatre.west:
            chance, odds = self.prospect(hex_, counter.mf), self.weights.crossing_odds
            worth += self._kit.values.west_of_canal_points * min(chance, (1 - chance) * odds)
        return worth

    def prize(self, state: State, hex_: Place) -> float:
        """What hangs on who holds a hex."""
        if points := stakes.scoring_places(self._kit).get(hex_):
            weights = self.weights
            share = (1 + weights.early_prize) ** -self.turns[ARAB]
            return float(points * max(share, weights.foothold / (1 + weights.foothold)))
        if any(hex_ == bridge for bridge, _ in state.spans):
            return self._kit.values.bridge_points * (1 + (self.weights.bridge - 1) * self._fade)
        return self.weights.ground * self._fade
