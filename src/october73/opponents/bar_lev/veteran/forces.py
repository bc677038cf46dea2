"""How strong each side is, and how long it has left."""

from functools import lru_cache
from math import sqrt

from october73.engine.terms import Place, Side
from october73.games.bar_lev.counters import Counter
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES, UN_ROLLS

REMNANT = 15
"""Added to a side's strength, so that its last few units do not count for everything."""
_DAILY_LOSS = 10
"""About what an army loses in a turn, in points of morale."""
_TOKEN = 0.5
"""The power of a unit that cannot fire."""
_LATECOMERS = 0.6
"""How much the units that have yet to arrive count towards a side's strength."""
_LAST_DAYS = 2
"""With so few turns to expect, any may be the last."""
_SHAKEN = 0.65
"""About what broken morale leaves of a unit's power."""
_NEAR = 3
"""What is this many hexes from an objective counts half."""


def turns_left(state: State) -> float:
    """3.0: how many more turns to expect after this one."""
    kit, values = state.kit, state.kit.values
    rolls = (values.lowest_die_for_cease_fire - 1) / max(7 - values.lowest_die_for_cease_fire, 1)
    by_date = max(values.cease_fire_turn - 1 - state.turn, 0) + rolls
    by_date = min(by_date, len(state.rules.dates) - state.turn)
    unbroken = (army for army in kit.armies if not state.tracks[BROKEN[army]])
    morale = max((kit.morale[army] - state.tracks[LOSSES[army]] for army in unbroken), default=0)
    return min(by_date, morale / _DAILY_LOSS, rolls if state.tracks[UN_ROLLS] else by_date)


def days_in_hand(state: State) -> float:
    """Of the turns to expect, those that come before any may be the last."""
    turns = turns_left(state)
    is_fixed = turns == len(state.rules.dates) - state.turn
    return turns if is_fixed else max(turns - _LAST_DAYS, 0)


@lru_cache(maxsize=8)
def powers(kit: Kit) -> list[float]:
    """Fire takes strength away in proportion, so attack and defence count by their product."""

    def power(counter: Counter) -> float:
        attack = (counter.attack + counter.defence) / 2 if counter.has_rockets else counter.attack
        return max(sqrt(attack * counter.defence), _TOKEN) if counter.bulk else 0

    return [power(counter) for counter in kit.counters]


def strength(state: State, side: Side, front: Front) -> float:
    """On the map or waiting to enter it."""
    kit, power, where = state.kit, powers(state.kit), state.where
    return sum([power[unit] for unit in kit.ground[side] if kit.front_of[where[unit]] is front])


def spirit(state: State, side: Side, front: Front) -> float:
    """19.0: the share of its strength that an army's morale leaves it."""
    return _SHAKEN if state.tracks[BROKEN[army(side, front)]] else 1


def strength_in_all(state: State, side: Side, front: Front) -> float:
    """With the reserves, and those that are still to come."""
    kit, power = state.kit, powers(state.kit)
    later = (
        (unit, kit.counters[unit]) for unit in state.at(kit.to_come) + state.at(kit.reserves[front])
    )
    coming = sum([power[unit] for unit, c in later if c.side is side and c.front is front])
    return strength(state, side, front) + _LATECOMERS * coming


@lru_cache(maxsize=256)
def nearness(kit: Kit, goal: Place) -> dict[Place, float]:
    """How much what is in each hex bears on a goal. The canal halves it."""
    theatre, board = kit.theatre, kit.board
    return {
        hex_: (1 if theatre.bank.get(hex_) == theatre.bank.get(goal) else 0.5)
        / (1 + (board.distance(hex_, goal) / _NEAR) ** 2)
        for hex_ in board.within(goal, 4 * _NEAR)
    }
