"""What units and hexes are worth, and what a combat table is likely to do to them."""

from functools import lru_cache
from typing import Protocol

from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import artillery, odds
from october73.games.yom_kippur.advanced.kit import AdvancedKit
from october73.games.yom_kippur.counters import AIRCRAFT, PARATROOPS, Kind
from october73.games.yom_kippur.kit import Kit
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.opponents.yom_kippur import weights


class Stakes(Protocol):
    """This module holds the recruit's. The veteran has its own."""

    def worth(self, state: State, unit: Unit) -> float: ...
    def step_worth(self, state: State, unit: Unit) -> float: ...
    def prize(self, state: State, hex_: Place) -> float: ...


def turns_left(state: State) -> int:
    return len(state.kit.dates) - state.turn


def worth(state: State, unit: Unit) -> float:
    """What its side loses if the unit is eliminated."""
    counter, values = state.kit.counters[unit], state.kit.values
    if counter.kind is Kind.STRONGPOINT:
        reduced = state.marks[unit] & REDUCED
        return values.reduced_strongpoint_points if reduced else values.strongpoint_points
    fade = min(1, weights.LAST_TURN_SHARE + turns_left(state) / weights.FADING_TURNS)
    if counter.kind is Kind.SAM:
        return weights.SAM * fade
    if counter.kind is Kind.HELICOPTER:
        return weights.HELICOPTER * fade
    points = values.kill_points if counter.side is ISRAEL else 0.0
    if counter.kind in AIRCRAFT:
        return points + weights.AIRCRAFT[counter.side] * fade
    if counter.side is ARAB:
        points += values.shortfall_points * weights.ARMY_PROSPECT
    elif state.where[unit] in state.kit.theatre.west:
        points += values.west_of_canal_points
    else:
        points += values.west_of_canal_points * weights.CROSSING_PROSPECT * fade
    factors = state.cf(unit) + (
        artillery.fire(state, unit) if counter.kind is Kind.ARTILLERY else 0
    )
    return points + weights.FACTOR[counter.side] * factors * fade


def step_worth(state: State, unit: Unit) -> float:
    """What its side loses if the unit is reduced."""
    return worth(state, unit) * (1 if state.marks[unit] & REDUCED else weights.STEP)


def holds_passes(state: State, unit: Unit) -> bool:
    """Whether the unit is of a kind that Egypt sends to a pass."""
    counter = state.kit.counters[unit]
    return counter.is_line_unit and counter.kind not in (*PARATROOPS, Kind.COMMANDO)


def bridge_hexes(state: State) -> list[Place]:
    return sorted(hex_ for hex_, _ in state.spans)


@lru_cache(maxsize=8)
def scoring_places(kit: Kit) -> dict[Place, int]:
    """The points for each place that scores."""
    points = dict.fromkeys(kit.theatre.passes, kit.values.pass_points)
    if isinstance(kit, AdvancedKit):
        points |= dict.fromkeys(kit.theatre.israeli_towns, kit.more.town_points)
        points |= dict.fromkeys(kit.theatre.cities, kit.more.city_points)
        points |= dict.fromkeys(kit.theatre.damascus, kit.more.damascus_points)
    return points


def prize(state: State, hex_: Place) -> float:
    """What hangs on who holds a hex."""
    values = state.kit.values
    if points := scoring_places(state.kit).get(hex_):
        return points * (weights.EARLY_PASS if turns_left(state) > 1 else 1)
    if any(hex_ == bridge for bridge, _ in state.spans):
        return values.bridge_points
    return weights.GROUND


def defence(state: State, hex_: Place) -> int:
    return sum([term.value for term in odds.defence_terms(state, hex_)])


@lru_cache(maxsize=1 << 14)
def chances(kit: Kit, attacker: Side, attack: int, defence: int) -> dict[str, float]:
    """The chance of each result, by its code."""
    column, bonus = odds.odds(attack, defence)
    codes = [kit.tables[attacker].result(column, die + bonus) for die in range(1, 7)]
    return {code: codes.count(code) / len(codes) for code in codes}
