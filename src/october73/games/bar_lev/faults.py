"""Positions that play can never lead to. These guard saved games, puzzles and the test suite."""

from collections.abc import Iterator

from october73.engine.paths import NEVER
from october73.engine.terms import ARAB, ISRAEL, Place, Unit
from october73.games.bar_lev import drafts, placing, stacking
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.counters import MARKERS, Kind
from october73.games.bar_lev.kit import Start
from october73.games.bar_lev.proposals.plans import DRAFTS
from october73.games.bar_lev.sequence import Staged
from october73.games.bar_lev.state import State

_MISSIONS = m.SUPERIORITY | m.BOUNCE | m.HUNTING | m.RAIDING | m.STRIKE | m.SHRIKE
_GROUND_MARKS = m.NEUTRALIZED | m.BERTH | m.SCREENED | m.LIMBERED


def faults(state: State) -> Iterator[str]:
    kit = state.kit
    for place, stack in state.stacks.items():
        if place < kit.board.size:
            yield from _hex_faults(state, place)
        for unit in stack if place != state.rules.out_of_play else ():
            if not _belongs(state, unit, place):
                yield f"{kit.counters[unit].id} cannot be in {kit.board.labels[place]}"
            elif (state.marks[unit] or place in kit.theatre.canal) and not _marks_fit(state, unit):
                yield f"the marks of {kit.counters[unit].id} do not fit where it is"
    yield from _extras_faults(state)


def set_up_faults(state: State) -> Iterator[str]:
    yield from faults(state)
    kit, zones = state.kit, placing.israeli_zones(state)
    for unit, posting in kit.postings.items():
        counter, hex_ = kit.counters[unit], state.where[unit]
        if posting.start is Start.FREE or counter.kind in MARKERS:
            barred = zones if counter.is_artillery else 0
            if not (kit.theatre.arab_home & ~barred) >> hex_ & 1:
                yield f"{counter.id} cannot set up in {kit.board.labels[hex_]}"


def _hex_faults(state: State, hex_: Place) -> Iterator[str]:
    kit, stack = state.kit, state.at(hex_)
    if len(stack) > 1:
        sides = {
            kit.counters[unit].side
            for unit in stack
            if kit.counters[unit].is_ground
            and not (kit.counters[unit].is_headquarters and state.marks[unit] & m.NEUTRALIZED)
        }
        if len(sides) > 1:
            yield f"both sides have units in {kit.board.labels[hex_]}"
        if not stacking.fits(kit, stack, hex_):
            yield f"{kit.board.labels[hex_]} is overstacked"


def _belongs(state: State, unit: Unit, place: Place) -> bool:
    kit, counter = state.kit, state.kit.counters[unit]
    if place < kit.board.size:
        theatre = kit.theatre
        if counter.side is ARAB and theatre.front[place] is not counter.front:
            return False
        if unit in kit.wing_of:
            return place not in theatre.neutral
        afloat = counter.amphibious or counter.kind is Kind.PARATROOP
        return (
            place in theatre.land or place in theatre.canal or (afloat and place in theatre.lakes)
        )
    if place in (kit.to_come, kit.scrapped[counter.army], kit.to_refit[counter.army]):
        return counter.kind not in MARKERS
    if unit in kit.wing_of:
        return place == kit.airfields[counter.army] or place in kit.sky.values()
    if counter.side is ISRAEL:
        aside = kit.set_aside, kit.reserve_tanks, kit.west_exit, kit.aboard
        return place in kit.front_box.values() or (counter.is_ground and place in aside)
    if not counter.is_ground:
        return counter.kind is Kind.HELICOPTER and place == kit.airfields[counter.army]
    waiting = place == kit.aboard or (
        place in kit.arrivals.values() and kit.front_of[place] is counter.front
    )
    return (waiting and not counter.is_headquarters) or (
        unit in kit.marker_of and place in kit.reserves.values()
    )


def _marks_fit(state: State, unit: Unit) -> bool:
    kit, marks, place = state.kit, state.marks[unit], state.where[unit]
    counter, on_map = kit.counters[unit], place < kit.board.size
    if marks & _MISSIONS and not (unit in kit.wing_of and (on_map or place in kit.sky.values())):
        return False
    if marks & m.SUGGESTED and on_map and not (counter.side is ARAB and counter.is_ground):
        return False
    if marks & m.LANDED and not counter.is_ground:
        return False
    if not (counter.is_ground and on_map):
        return not marks & _GROUND_MARKS
    if place not in kit.theatre.canal:
        return not marks & m.BERTH
    berth = marks & m.BERTH
    bridged = place in state.bridges or not berth & m.ON_BRIDGE
    return (place, berth) in kit.ways.spot and bridged


def _extras_faults(state: State) -> Iterator[str]:
    kit, staged = state.kit, state.rules.sequence[state.phase].activation
    assert isinstance(staged, Staged)
    if state.stage and state.stage not in staged.stages:
        yield f"this phase has no stage {state.stage[:40]!r}; it has {', '.join(staged.stages)}"
    if not state.bridges <= kit.theatre.canal or any(
        h not in state.bridges for _, h in state.crossings
    ):
        yield "a bridge is not in a canal hex, or a unit has crossed one that is not there"
    if any(not 0 <= value < NEVER for value in state.tracks.values()):
        yield "a track is below 0, or absurdly high"
    if state.mover and not (
        state.on_map([state.mover.unit]) and kit.counters[state.mover.unit].is_ground
    ):
        yield "a unit is part way through a move that it cannot make"
    if state.is_over:
        return
    flown = [flight.helicopter for flight in state.flights]
    if (
        sorted(f.cargo for f in state.flights) != list(state.at(kit.aboard))
        or state.on_map(flown) != flown
    ):
        yield "troops are aboard a helicopter that is not flying"
    for plan in state.plans:
        yield from drafts.faults(state, DRAFTS[plan.question], plan)
