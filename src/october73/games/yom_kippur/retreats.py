"""I.3.a to I.3.g: retreat, and advance after combat."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.paths import Steps
from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur.counters import Going
from october73.games.yom_kippur.losses import reduce
from october73.games.yom_kippur.marks import GARRISON, RETREATED, SHOCKED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import (
    ADVANCE,
    ADVANCE_HEX,
    ADVANCE_UNIT,
    FIRST,
    REDUCE,
    RETREAT,
    STAY,
    TO,
)


class Retreat(NamedTuple):
    unit: Unit
    length: int
    paths: dict[Place, list[Place]]
    """A path to each hex where it may end."""


def retreat_paths(state: State, unit: Unit, length: int) -> dict[Place, list[Place]]:
    ways = (_paths(state, unit, length, steps) for steps in state.retreat_steps(unit))
    return next(filter(None, ways), {})


def _paths(state: State, unit: Unit, length: int, steps: Steps) -> dict[Place, list[Place]]:
    """Each step leads further away, and into an enemy zone only where a friendly brigade stands."""
    kit, start = state.kit, state.where[unit]
    counter = kit.counters[unit]
    paths = {start: [start]}
    for distance in range(1, length + 1):
        ring = kit.board.within(start, distance) - kit.board.within(start, distance - 1)
        paths = {
            there: [*path, there]
            for here, path in paths.items()
            for there, _, _ in steps[here]
            if there in ring
            and not state.enemy_in(there, counter.side)
            and (state.crowd[there] or not state.in_enemy_zoc(there, counter.side))
        }
    return {end: paths[end] for end in state.with_room(unit, sorted(paths))}


def retreat(state: State, side: Side, units: Sequence[Unit], length: int) -> Flow[None]:
    waiting, chosen = list(units), False
    while waiting:
        unit = waiting[0]
        paths = retreat_paths(state, unit, length)
        # Order matters only between hexes, where one unit may fall back through another.
        others = [] if chosen else [u for u in waiting if state.where[u] != state.where[unit]]
        hexes = "1 hex" if length == 1 else f"{length} hexes"
        prompt = (
            f"Retreat {state.name(unit)} {hexes}, or have it stay and be reduced."
            if paths
            else f"{state.name(unit)} cannot retreat {hexes}."
        )
        offers = (TO, list(paths)), bare(REDUCE), (FIRST, others)
        subject = Retreat(unit, length, paths)
        action: Action = yield state.ask(RETREAT, side, prompt, *offers, subject=subject)
        if chosen := action.verb is FIRST:
            waiting.remove(action.unit)
            waiting.insert(0, action.unit)
            continue
        waiting.remove(unit)
        if action.verb is REDUCE:
            reduce(state, unit, "B.I.3.f", "stands fast" if paths else "has nowhere to retreat")
        else:
            state.put(unit, action.place)
            state.marks[unit] |= RETREATED
            text = f"{state.name(unit)} retreats to {state.label(action.place)}."
            state.tell("move", text, "B.I.3.a-d", [unit], paths[action.place])
            state.after_move(unit, paths[action.place])


def advance(
    state: State, side: Side, attackers: Sequence[Unit], targets: Sequence[Place]
) -> Flow[None]:
    vacated = [hex_ for hex_ in targets if not state.enemy_in(hex_, side)]
    waiting = [unit for unit in attackers if not state.marks[unit] & (SHOCKED | GARRISON)]
    while openings := {u: hexes for u in waiting if (hexes := _openings(state, u, vacated))}:
        prompt = "Choose any attacker to advance into the vacated hex."
        offers = bare(STAY), (ADVANCE, list(openings))
        action: Action = yield state.ask(ADVANCE_UNIT, side, prompt, *offers, subject=vacated)
        if action.verb is STAY:
            return
        unit, hex_ = action.unit, openings[action.unit][0]
        if len(openings[unit]) > 1:
            prompt = f"Choose where {state.name(unit)} advances."
            offer = TO, openings[unit]
            hex_ = (yield state.ask(ADVANCE_HEX, side, prompt, offer, subject=unit)).place
        path = state.where[unit], hex_
        waiting.remove(unit)
        state.put(unit, hex_)
        text = f"{state.name(unit)} advances to {state.label(hex_)}."
        state.tell("move", text, "B.I.3.g", [unit], path)
        state.after_move(unit, path)


def _openings(state: State, unit: Unit, vacated: Sequence[Place]) -> list[Place]:
    counter, theatre, here = state.kit.counters[unit], state.kit.theatre, state.where[unit]
    hexes = [
        hex_
        for hex_ in vacated
        if (counter.going is Going.MARINE or hex_ in theatre.land)
        and (here, hex_) not in theatre.lava
        and hex_ not in state.off_limits(counter.side)
    ]
    return state.with_room(unit, hexes)
