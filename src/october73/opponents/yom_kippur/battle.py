"""The choices within a combat: supporting fire, retreat and advance."""

from collections.abc import Iterator

from october73.engine.decisions import Action, Decision
from october73.engine.forecast import Tone
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.yom_kippur import odds, sams
from october73.games.yom_kippur.combat import Battle
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ADVANCE,
    REDUCE,
    RESOLVE,
    ROLL,
    STAY,
    SUPPORT,
    TO,
)
from october73.opponents.yom_kippur import stakes, weights


def next_combat(state: State, decision: Decision) -> Iterator[Action]:
    """The best odds first, while the holding attacks still bar the enemy's retreat."""

    def successes(index: int) -> int:
        faces = odds.forecast(state, decision.side, decision.subject[index]).faces
        return sum(face.tone is Tone.GOOD for face in faces)

    best = max(range(len(decision.subject)), key=successes)
    yield decision.action(RESOLVE, min(decision.subject[best].targets))


def call_for_fire(state: State, decision: Decision) -> Iterator[Action]:
    """The fewest guns that shift the odds as far as they can be shifted."""
    battle: Battle = decision.subject
    side, combat, defending = battle
    guns = list(decision.targets(SUPPORT))

    def column(firing: list[Unit]) -> str:
        if decision.side is side:
            supported = combat._replace(guns=combat.guns.union(firing))
            return odds.forecast(state, side, supported, defending).column
        return odds.forecast(state, side, combat, defending.union(firing)).column

    utmost = column(guns)
    needed = next(n for n in range(len(guns) + 1) if column(guns[:n]) == utmost)
    yield from (decision.action(SUPPORT, gun) for gun in guns[:needed])
    yield decision.action(ROLL)


def retreat(state: State, decision: Decision) -> Iterator[Action]:
    unit: Unit = decision.subject.unit
    hexes, side, theatre = decision.targets(TO), decision.side, state.kit.theatre

    def safety(hex_: Place) -> tuple[bool, int, int, int]:
        cover = sams.cover(state, hex_) if side is ARAB else 0
        scores = hex_ in (theatre.west if side is ISRAEL else theatre.east)
        return scores, -state.hazard[side][hex_], state.crowd[hex_], cover

    if not hexes or _stands_fast(state, unit):
        yield decision.action(REDUCE)
    else:
        yield decision.action(TO, max(hexes, key=safety))


def _stands_fast(state: State, unit: Unit) -> bool:
    """The last full-strength brigade in a pass or on a bridge takes a loss to keep it."""
    here = state.where[unit]
    whole = [
        other
        for other in state.at(here)
        if state.kit.counters[other].is_brigade and not state.marks[other] & REDUCED
    ]
    return whole == [unit] and stakes.prize(state, here) > max(
        stakes.step_worth(state, unit), weights.GROUND
    )


def advance(state: State, decision: Decision) -> Iterator[Action]:
    """Only into a pass or onto a bridge: anywhere else it breaks up the line."""
    best = max(stakes.prize(state, hex_) for hex_ in decision.subject)
    units = [u for u in decision.targets(ADVANCE) if stakes.prize(state, state.where[u]) < best]
    if units:
        unit = max(units, key=lambda unit: (stakes.holds_passes(state, unit), state.cf(unit)))
        yield decision.action(ADVANCE, unit)
    else:
        yield decision.action(STAY)


def advance_hex(state: State, decision: Decision) -> Iterator[Action]:
    yield decision.action(TO, max(decision.targets(TO), key=lambda h: stakes.prize(state, h)))
