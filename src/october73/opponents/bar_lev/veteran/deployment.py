"""The forces and objectives of one front, as a value that can be remembered."""

from typing import NamedTuple, Self

from october73.engine.terms import ARAB, ISRAEL, Place, Side
from october73.games.bar_lev import factors, victory
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN
from october73.opponents.bar_lev.veteran.forces import days_in_hand, powers, strength


class Forces(NamedTuple):
    """One side's, on a front."""

    stacks: tuple[tuple[Place, float, int], ...]
    """Each hex, with its power and, on an objective, its defence."""
    strength: float
    is_broken: bool
    has_helicopters: bool

    @classmethod
    def of(cls, state: State, side: Side, front: Front) -> Self:
        kit, power, nation = state.kit, powers(state.kit), army(side, front)
        stacks: dict[Place, tuple[Place, float, int]] = {}
        for unit in state.on_front(kit.ground[side], front):
            if power[unit]:
                hex_, had, defence = stacks.get(state.where[unit], (state.where[unit], 0, 0))
                fitness = factors.cut(4, state.marks[unit], 1) / 4
                defence += factors.defence(state, unit) * (hex_ in kit.theatre.objectives)
                stacks[hex_] = hex_, had + fitness * power[unit], defence
        base = kit.helicopter_base(side, front)
        return cls(
            tuple(stacks.values()),
            strength(state, side, front),
            bool(state.tracks[BROKEN[nation]]),
            any(state.where[unit] == base for unit in kit.helicopters[side]),
        )


class Deployment(NamedTuple):
    kit: Kit
    front: Front
    israeli_hexes: int
    to_play: Side | None
    days_in_hand: int
    israel: Forces
    arabs: Forces

    @classmethod
    def of(cls, state: State, front: Front) -> Self:
        return cls(
            state.kit,
            front,
            victory.held(state, ISRAEL) & state.kit.theatre.objectives_on(front),
            state.rules.sequence[state.phase].side,
            round(days_in_hand(state)),
            *(Forces.of(state, side, front) for side in (ISRAEL, ARAB)),
        )

    def holder(self, hex_: Place) -> Side:
        return ISRAEL if self.israeli_hexes >> hex_ & 1 else ARAB
