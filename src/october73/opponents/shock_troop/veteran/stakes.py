"""What units and places are worth at this point of the game, and so what a result costs."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import exp

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import command, results, retreats, victory
from october73.games.shock_troop.counters import SYRIA, Factors, Kind
from october73.games.shock_troop.features import HELD, MORALE
from october73.games.shock_troop.marks import REDUCED
from october73.games.shock_troop.options import INTERVENTION
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import Result
from october73.opponents.shock_troop.veteran.weights import Weights

MOVE = 14.0
"""The movement points of a turn's march by tanks."""
_NEIGHBOURHOOD = 7
_RAIDERS = 10.0
"""The strength that either side could bring to a place from further off."""
_SPARE_MORALE = 4
"""This far past its breaking point, Syria's morale is not expected to recover."""


def might(factors: Factors) -> float:
    return (factors.armour + factors.leg) / 2


def strength(state: State, units: Sequence[Unit]) -> float:
    return sum([might(state.factors(unit)) for unit in units])


class Stakes:
    def __init__(self, state: State, side: Side, weights: Weights) -> None:
        """As `side` sees them in its own part of the turn."""
        self.state, self.side, self.weights = state, side, weights
        self.turns = len(state.rules.dates) - state.turn
        """How many follow this one."""
        self.is_answered = side is ISRAEL or self.turns > 0
        self._fade = min((self.turns + 0.5 * (side is ISRAEL)) / weights.fading_turns, 1)
        self.steps, self.swing = cache(self._steps), cache(self._swing)

    def _steps(self, unit: Unit) -> tuple[float, ...]:
        """What each step that the unit has left would cost it, in order."""
        state, weights, counter = self.state, self.weights, self.state.kit.counters[unit]
        points = victory.worth(state.kit, unit) + self._gunnery(unit)
        rate = weights.israeli_strength if counter.side is ISRAEL else weights.arab_strength
        whole = points + rate * self._fade * might(counter.front)
        if counter.back is None:
            return (whole,)
        share = min(weights.step, 1) * (0.5 + self._fade / 2)
        first = share * points + rate * self._fade * (might(counter.front) - might(counter.back))
        return (whole - first,) if state.marks[unit] & REDUCED else (first, whole - first)

    def _gunnery(self, unit: Unit) -> float:
        """What dies with it of Syria's barrages, or of Israel's points for its guns."""
        kit = self.state.kit
        if kit.counters[unit].kind is Kind.COMMAND_POST:
            return self.command / 2  # 12.4: it is missed for a turn
        if kit.counters[unit].kind is not Kind.SP:
            return 0
        in_range = victory.firing_positions(kit, unit) >> self.state.where[unit] & 1
        chance = min(self.weights.gun, 1) * (self.turns > 0 or self.side is ISRAEL)
        return kit.values.artillery_points * max(chance, in_range)

    @cached_property
    def command(self) -> float:
        """8.3: what it is worth that the command post directs the guns for a turn."""
        state = self.state
        guns = [u for u in state.on_map(state.kit.artillery) if _is_syrian(state, u)]
        return self.weights.command * strength(state, guns)

    def _swing(self, hex_: Place) -> float:
        """13.1, 11.2: what changes if an objective changes hands for good."""
        state, kit = self.state, self.state.kit
        if (objective := kit.objectives.get(hex_)) is None:
            return 0
        points = objective.victory_points * 2.0
        if not state.tracks[kit.register.ids[HELD][hex_]]:
            points = objective.victory_points * self._tenure(hex_)
        in_doubt = state.tracks[MORALE] < kit.values.broken_morale + _SPARE_MORALE
        matters = (self.turns > 0 and in_doubt) or INTERVENTION in kit.options
        return points + self.weights.morale * objective.morale * self._fade * matters

    def _tenure(self, hex_: Place) -> float:
        """A place scores for the Arabs only if they win it back, so a raid may do harm."""
        state, near = self.state, self.state.kit.board.within(hex_, _NEIGHBOURHOOD)
        if self.side is ARAB:
            return 1
        forces = dict.fromkeys(Side, _RAIDERS)
        for each in sorted(near & state.stacks.keys()):
            forces[state.side(state.stacks[each][0])] += strength(state, state.troops(each))
        odds = self.weights.recapture * self.turns * forces[ARAB] / forces[ISRAEL]
        return max((1 - odds) / (1 + odds), 0)

    def prize(self, hex_: Place) -> float:
        """What it is worth to take an objective now, with time left to lose it again."""
        return self.swing(hex_) / (1 + self.weights.early_prize * self.turns)

    @property
    def firing_position(self) -> float:
        """13.2: what it is worth that an SP unit is in range already."""
        return self.state.kit.values.artillery_points / (1 + self.turns) ** 2

    def urgency(self, gap: float) -> float:
        """How much a place needs guarding, with the enemy this many movement points off."""
        march = gap / MOVE
        return exp(-self.weights.delay * max(march - 1, 0)) * (march <= self.turns + 1)

    def stoppage(self, load: float) -> float:
        """6.4: what it is worth that the road which feeds this much strength is open, or shut."""
        return self.weights.supply * load * min(self.turns / 3, 1)

    def is_ours(self, hex_: Place) -> bool:
        return bool(self.state.features.taken >> hex_ & 1) == (self.side is ISRAEL)

    def works(self, hex_: Place) -> list[float]:
        """7.8.6: what each of the works in an Arab hex is worth."""
        features, values = self.state.features, self.state.kit.values
        built = (features.emplacements, values.emplacement_drm), (features.forts, values.fort_drm)
        return [self.weights.works * drm for hexes, drm in built if hexes >> hex_ & 1]

    def harm(self, hex_: Place, result: Result, prize: float, *, trapped: bool) -> float:
        """What a result costs those in a hex, if they choose well. The prize goes with the hex."""
        state = self.state
        counters, troops = state.kit.counters, state.troops(hex_)
        works = self.works(hex_) if not troops or state.side(troops[0]) is ARAB else []
        lives = {u: self.steps(u) for u in troops if not results.shrugs_off(counters[u], result)}
        if not (result.steps or result.retreat) or not (lives or works):
            return 0
        if not troops:
            return prize + sum(works) * self._fade
        prize = prize + self.weights.ground if len(lives) == len(troops) else 0
        lost, depth = self._suppression(troops), sum(map(len, lives.values())) + len(works)
        for _ in range(result.steps):
            lost += _lose_a_step(lives)
        if not lives:
            return lost + sum(works) + prize
        worn = result.steps + (result.retreat and (trapped or bool(works)))
        lost += (won := min(self.weights.inroad, 1) * prize * worn / depth)
        prize -= won
        if not result.retreat:
            return lost
        if works:
            return lost + min(*works, *(steps[0] for steps in lives.values()))
        if trapped:
            survives = any(len(steps) > 1 for steps in lives.values())
            return lost + sum([steps[0] for steps in lives.values()]) + prize * (not survives)
        return lost + self._flight(lives, prize)

    def _suppression(self, troops: Sequence[Unit]) -> float:
        state = self.state
        has_post = any(post in troops for post in state.kit.command_posts)
        return self.command if has_post and command.directs(state) else 0

    def _flight(self, lives: dict[Unit, tuple[float, ...]], prize: float) -> float:
        """7.8.2, 11.3.2: all give way, or one stays and pays a step."""
        state, routed, stands = self.state, 0.0, [prize]
        for unit, steps in lives.items():
            is_fresh = len(steps) == len(self.steps(unit))
            factors = state.factors(unit) if is_fresh else state.kit.counters[unit].back
            if factors and state.is_broken(unit) and factors.morale == retreats.WORST:
                routed += steps[0]
            elif len(steps) > 1 and retreats.may_refuse(state, unit):
                stands.append(steps[0])
        return routed + min(stands)


def _is_syrian(state: State, unit: Unit) -> bool:
    return state.kit.counters[unit].nation == SYRIA


def _lose_a_step(lives: dict[Unit, tuple[float, ...]]) -> float:
    if not lives:
        return 0
    unit = min(lives, key=lambda each: lives[each][0])
    cost, *rest = lives.pop(unit)
    if rest:
        lives[unit] = tuple(rest)
    return cost
