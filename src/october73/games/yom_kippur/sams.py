"""M: surface-to-air missiles."""

from collections import Counter

from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.yom_kippur.marks import MOVED, PACKED, REDUCED, SHOCKED, UNPACKING
from october73.games.yom_kippur.state import State

SILENT = PACKED | UNPACKING

MISSED = Outcome("miss", "the aircraft gets through", Tone.GOOD)
REPELLED = Outcome("abort", "the aircraft turns back", Tone.NEUTRAL)
HIT = Outcome("hit", "the aircraft is hit, but presses on", Tone.BAD)


def active(state: State) -> list[Unit]:
    where, marks, size = state.where, state.marks, state.kit.board.size
    return [sam for sam in state.kit.sams if where[sam] < size and not marks[sam] & SILENT]


def is_weakened(state: State, sam: Unit) -> bool:
    """M.5: countermeasures make every SAM count as reduced."""
    return bool(state.marks[sam] & REDUCED) or state.turn >= state.kit.values.countermeasures_turn


def cover(state: State, hex_: Place, apart_from: Unit | None = None) -> int:
    """M.4: how many SAMs count as covering a hex. Reduced ones count half, rounded up."""
    near = state.kit.board.within(hex_, state.kit.values.sam_range)
    covering = [sam for sam in active(state) if state.where[sam] in near and sam != apart_from]
    return _rounded_up(sum([_halves(state, sam) for sam in covering]))


def cover_by_hex(state: State) -> dict[Place, int]:
    """The cover in every hex that has any."""
    halves: Counter[Place] = Counter()
    for sam in active(state):
        for _ in range(_halves(state, sam)):
            halves.update(state.kit.board.within(state.where[sam], state.kit.values.sam_range))
    return {hex_: _rounded_up(count) for hex_, count in halves.items()}


def _halves(state: State, sam: Unit) -> int:
    return 1 if is_weakened(state, sam) else 2


def _rounded_up(halves: int) -> int:
    return (halves + 1) // 2


def self_defence(state: State, sam: Unit) -> Forecast:
    """M.3."""
    values, penalty = state.kit.values, int(is_weakened(state, sam))

    def outcome(total: int) -> Outcome:
        if total >= values.sam_lowest_die_to_hit:
            return HIT
        return REPELLED if total >= values.sam_lowest_die_to_repel else MISSED

    return Forecast(
        f"{state.name(sam)} defends itself",
        "B.M.3.air",
        tuple(outcome(die - penalty) for die in range(1, 7)),
        tallies=(Tally("Die", (Term("Reduced or jammed", -penalty),)),) if penalty else (),
        side=ISRAEL,
    )


def able_to_pack(state: State) -> list[Unit]:
    marks, barred = state.marks, SILENT | MOVED | SHOCKED
    return state.on_map(state.in_front([sam for sam in state.kit.sams if not marks[sam] & barred]))


def able_to_unpack(state: State) -> list[Unit]:
    marks, concerned = state.marks, PACKED | MOVED
    return state.in_front([sam for sam in state.kit.sams if marks[sam] & concerned == PACKED])


def pack(state: State, sam: Unit) -> None:
    state.marks[sam] |= PACKED | MOVED
    state.tell("mark", f"{state.name(sam)} packs up.", "B.M.2", [sam], [state.where[sam]])


def unpack(state: State, sam: Unit) -> None:
    state.marks[sam] = state.marks[sam] & ~PACKED | UNPACKING | MOVED
    state.tell("mark", f"{state.name(sam)} unpacks.", "B.M.2", [sam], [state.where[sam]])
