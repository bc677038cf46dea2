"""Ground attacks, weighed against the air defences and fighters that they would meet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from october73.engine.paths import SIXTHS
from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.bar_lev import artillery, bombardment
from october73.games.bar_lev.air import anti_aircraft
from october73.games.bar_lev.kit import Wing
from october73.games.bar_lev.marks import NEUTRALIZED
from october73.opponents.bar_lev.veteran.fire import destruction, silencing
from october73.opponents.bar_lev.veteran.lethality import hit_chances
from october73.opponents.bar_lev.veteran.stakes import Stakes

_TARGETS_WEIGHED = 12
_FOLLOW_UP = 0.2
"""The odds that the guns finish off a unit that the aircraft have neutralized (7.7)."""


@dataclass
class _Victim:
    unit: Unit
    destroyed: float
    neutralized: float
    """What each result is worth."""
    fresh: float
    shaken: float
    """The odds that the strikes so far leave it unhurt, and neutralized."""


class Strike(NamedTuple):
    rate: float
    """The expected gain for each aircraft."""
    term: int
    hex: Place
    aircraft: int


class Bombing:
    """The targets on one front, and what the strikes planned so far leave of them."""

    def __init__(self, stakes: Stakes, fighters: int) -> None:
        """`fighters` are the enemy's that may bounce."""
        self._stakes, state, enemy = stakes, stakes.state, ENEMY[stakes.side]
        self._bounced = stakes.weights.interception * fighters
        self._defences = [
            (unit, artillery.covered(state, unit))
            for unit in anti_aircraft.ready(state, enemy, stakes.front)
        ]
        stacks = {
            h: bombardment.exposed(state, h, enemy) for h in state.occupied(enemy, stakes.front)
        }
        self._victims = {
            h: [self._victim(u, stack) for u in stack] for h, stack in stacks.items() if stack
        }
        self._risks = {hex_: self._risk(hex_) for hex_ in self._victims}
        self.hexes = sorted(self._victims, key=self._appeal, reverse=True)[:_TARGETS_WEIGHED]
        self._struck: set[tuple[str, Place]] = set()
        self._studies: dict[tuple[int, Place, int], float] = {}

    def _victim(self, unit: Unit, stack: Sequence[Unit]) -> _Victim:
        stakes = self._stakes
        # 14.0: an Arab unit stays neutralized through both player turns.
        phases = 1 if stakes.side is ARAB else 2
        destroyed, is_shaken = (
            destruction(stakes, unit, stack),
            stakes.state.marks[unit] & NEUTRALIZED,
        )
        neutralized = min(phases * silencing(stakes, unit) + _FOLLOW_UP * destroyed, destroyed)
        return _Victim(unit, destroyed, neutralized, float(not is_shaken), float(bool(is_shaken)))

    def _risk(self, hex_: Place) -> tuple[float, float]:
        """The odds of getting through, and the aircraft lost."""
        state, share = self._stakes.state, min(self._stakes.weights.exposure, 1)
        through, lost = 1.0, self._bounced
        for unit, covered in self._defences:
            if covered >> hex_ & 1:
                codes = anti_aircraft.results(state, unit, hex_)
                aimed = share if state.kit.counters[unit].range else 1
                through *= 1 - aimed * (6 - codes.count("-")) / 6
                lost += aimed * sum([anti_aircraft.KILLS[code] for code in codes]) / 6
        return through, lost

    def _appeal(self, hex_: Place) -> float:
        through, lost = self._risks[hex_]
        worth = sum([victim.destroyed + victim.neutralized for victim in self._victims[hex_]])
        return through * worth / 4 - lost * self._stakes.weights.aircraft

    def harm(self, wing: Wing, hex_: Place, count: int, *, share: float = 0) -> float:
        """If they get through. `share` is the odds that they do, if they are now being sent."""
        state = self._stakes.state
        table, gain = state.kit.tables.ground_attack, 0.0
        column = table.column(count * wing.type.strike_points // SIXTHS)
        for victim in self._victims.get(hex_, ()) if column is not None else ():
            killed, stunned = hit_chances(state, table, column or 0, victim.unit)
            gain += victim.fresh * (killed * victim.destroyed + stunned * victim.neutralized)
            gain += victim.shaken * (killed + stunned) * (victim.destroyed - victim.neutralized)
            spared = 1 - share * (killed + stunned)
            victim.shaken = victim.shaken * spared + victim.fresh * share * stunned
            victim.fresh *= spared
        return gain

    def best(self, waiting: Mapping[int, int]) -> Strike | None:
        """Given how many aircraft each wing has left."""
        kit, found = self._stakes.state.kit, list[Strike]()
        for term, most in waiting.items():
            wing = kit.wing[term]
            points = wing.type.strike_points
            needed = {
                -(-n * SIXTHS // points) for n in kit.tables.ground_attack.strengths if points
            }
            counts = [count for count in sorted(needed) if count <= most] or [most] * bool(most)
            for hex_ in self.hexes:
                if (wing.type.type, hex_) not in self._struck:
                    found += [Strike(self._rate(wing, hex_, n), term, hex_, n) for n in counts]
        return max(found, default=None)

    def _rate(self, wing: Wing, hex_: Place, count: int) -> float:
        if (key := (wing.term, hex_, count)) not in self._studies:
            through, lost = self._risks[hex_]
            risk = min(lost, count) * self._stakes.worth(wing.units[0])
            self._studies[key] = (through * self.harm(wing, hex_, count) - risk) / count
        return self._studies[key]

    def send(self, strike: Strike) -> None:
        wing, hex_ = self._stakes.state.kit.wing[strike.term], strike.hex
        self.harm(wing, hex_, strike.aircraft, share=self._risks[hex_][0])
        self._struck.add((wing.type.type, hex_))
        self._studies = {key: rate for key, rate in self._studies.items() if key[1] != hex_}
