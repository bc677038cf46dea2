"""9.2, 18.0, 20.1: a unit's factors as they stand. Combat factors are held in quarters."""

from october73.engine.paths import SIXTHS
from october73.engine.terms import Unit
from october73.games.bar_lev.marks import ON_BRIDGE, UNCONTROLLED, UNSUPPLIED
from october73.games.bar_lev.state import State
from october73.games.bar_lev.theatre import Cover

QUARTERS = 4


def cut(factor: int, marks: int, parts: int = QUARTERS) -> int:
    """Halved for want of supply and again for want of command, but never to less than 1."""
    whole = factor * parts
    if not marks & (UNSUPPLIED | UNCONTROLLED):
        return whole
    halvings = bool(marks & UNSUPPLIED) + bool(marks & UNCONTROLLED)
    return max(whole >> halvings, min(whole, parts))


def attack(state: State, unit: Unit) -> int:
    return cut(state.kit.counters[unit].attack, state.marks[unit])


def bare_defence(state: State, unit: Unit) -> int:
    """Before terrain."""
    printed, marks = state.kit.counters[unit].defence, state.marks[unit]
    return cut((printed + 1) // 2 if marks & ON_BRIDGE else printed, marks)


def with_cover(cover: Cover, bare: int) -> int:
    """With the best single effect of a hex."""
    best = bare
    for terrain in cover.terrains:
        best = max(best, bare * terrain.defence_multiplier + terrain.defence_bonus * QUARTERS)
    return best


def defence(state: State, unit: Unit) -> int:
    kit, place, bare = state.kit, state.where[unit], bare_defence(state, unit)
    if place >= kit.board.size:
        return bare
    return with_cover(kit.theatre.cover[kit.counters[unit].side][place], bare)


def allowance(state: State, unit: Unit) -> int:
    """In sixths of a movement point."""
    return cut(state.kit.counters[unit].move, state.marks[unit], SIXTHS)


def written(quarters: int) -> str:
    whole, part = divmod(quarters, QUARTERS)
    return f"{whole if whole or not part else ''}{('', '¼', '½', '¾')[part]}"
