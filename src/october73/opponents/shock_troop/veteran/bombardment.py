"""Air strikes and barrages: the next is whichever does most for the strength that it uses."""

from collections.abc import Iterator, Sequence

from october73.engine.decisions import Action, Decision
from october73.engine.forecast import Term
from october73.engine.terms import Place, Unit
from october73.games.shock_troop import air, odds
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Type
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.stakes import Stakes

_FOLLOW_UP = 3
"""In hexes from the firing side's troops."""
_THRIFT = 0.8
"""Each hex is hit only once, so a heavy blow is worth a little more than its strength."""


class _Targets:
    def __init__(self, stakes: Stakes) -> None:
        state = self._state = stakes.state
        self._assaults, self._softening = Assaults(stakes), stakes.weights.softening
        self._front = state.kit.theatre.near(state.held(stakes.side), _FOLLOW_UP)
        self._gains: dict[tuple[Place, int], float] = {}

    def gain(self, hex_: Place, strength: int, drm: int) -> float:
        tables = self._state.kit.tables
        if (key := (hex_, tables.barrage_column(strength))) not in self._gains:
            harm = self._assaults.harm(hex_, tables.barrage.faces(key[1], drm))
            self._gains[key] = harm * (1 + self._softening * (self._front >> hex_ & 1))
        return self._gains[key]

    def best(
        self, hex_: Place, units: Sequence[Unit], types: Sequence[Type], drm: int
    ) -> tuple[float, Place, Sequence[Unit]]:
        """The merit of the best blow that the first so many of the units could strike."""
        factors, best = [self._state.factors(unit) for unit in units], (0.0, 0)
        for count in range(1, len(units) + 1):
            strength = min(sum([each[type_] for each in factors[:count]]) for type_ in types)
            used = sum([each.leg for each in factors[:count]]) or 1
            best = max(best, (self.gain(hex_, strength, drm) / used**_THRIFT, -count))
        return best[0], hex_, units[: -best[1]]


def _drm(terms: Sequence[Term]) -> int:
    return sum([term.value for term in terms])


def strikes(stakes: Stakes, decision: Decision) -> Iterator[Action]:
    """Strong and weak aircraft are tried in both orders, to waste little over a column's edge."""
    state, side, targets = stakes.state, decision.side, _Targets(stakes)
    ready = air.ready(state, side)
    open_ = [hex_ for hex_ in decision.targets(v.STRIKE) if not air.over(state, side, hex_)]
    drms = {hex_: _drm(odds.fort(state, hex_)) for hex_ in open_}
    most = sum(state.factors(unit).armour for unit in ready)
    open_ = sorted(open_, key=lambda hex_: -targets.gain(hex_, most, drms[hex_]))[: 3 * len(ready)]
    while ready and open_:
        mixed = [u for pair in zip(ready, ready[::-1], strict=True) for u in pair][: len(ready)]
        merit, hex_, flight = max(
            targets.best(hex_, order, [Type.ARMOUR], drms[hex_])
            for hex_ in open_
            for order in (ready, ready[::-1], mixed)
        )
        if not merit:
            break
        open_.remove(hex_)
        ready = [unit for unit in ready if unit not in flight]
        for unit in flight:
            yield decision.action(v.FLY, unit)
            yield decision.action(v.TO, hex_)
    yield decision.action(v.END)


def barrage(stakes: Stakes, decision: Decision) -> Iterator[Action]:
    """The guns with the fewest targets fire first."""
    state, targets, blows = stakes.state, _Targets(stakes), []
    fields: dict[Unit, int] = decision.subject
    counters, guns = state.kit.counters, sorted(fields, key=lambda gun: fields[gun].bit_count())
    for hex_ in decision.targets(v.BARRAGE):
        types = odds.dominant_types(state, hex_, state.troops(hex_))
        able = [gun for gun in guns if fields[gun] >> hex_ & 1]
        for army in {counters[gun].army for gun in able}:
            own = [gun for gun in able if counters[gun].army == army]
            blows.append(targets.best(hex_, own, types, _drm(odds.cover(state, hex_))))
    merit, hex_, battery = max(blows, default=(0, 0, ()))
    if not merit:
        yield decision.action(v.END)
        return
    yield decision.action(v.BARRAGE, hex_)
    yield from (decision.action(v.WITH, gun) for gun in battery)
    yield decision.action(v.ROLL)
