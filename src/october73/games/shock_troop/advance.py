"""7.9: advance after combat."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import capture, displacement, routes
from october73.games.shock_troop.capture import Path
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.marks import SUPPRESSED
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import ADVANCE, ADVANCE_HEX, ADVANCE_UNIT, STAY, TO


class Advance(NamedTuple):
    vacated: Place
    length: int
    unit: Unit | None = None


def comrades(state: State, unit: Unit) -> list[Unit]:
    """The other units of its brigade that are on the map."""
    brigade = state.kit.brigades.get(state.kit.counters[unit].brigade, ())
    return [other for other in state.on_map(brigade) if other != unit]


def steps(state: State, unit: Unit, start: Place) -> list[Place]:
    """7.9.1, 7.9.3 to 7.9.5."""
    kit, side = state.kit, state.side(unit)
    barred = state.features.mines if side is ISRAEL else 0
    for other in comrades(state, unit):
        if kit.counters[other].kind is not Kind.ARTILLERY:
            barred |= ~kit.theatre.near(1 << state.where[other], kit.values.advance_distance)
    hexes = routes.steps(state, routes.tolls(state, [unit]), start, barred)
    return [hex_ for hex_ in hexes if displacement.yields(state, hex_, side)]


def paths(state: State, unit: Unit, vacated: Place, length: int) -> dict[Place, list[Path]]:
    by_end: dict[Place, list[Path]] = {}
    onward: dict[Place, list[Place]] = {}
    ends: list[Path] = [(state.where[unit], vacated)]
    for remaining in reversed(range(length)):
        for path in ends:
            by_end.setdefault(path[-1], []).append(path)
        if remaining:
            onward |= {h: steps(state, unit, h) for h in by_end if h not in onward}
            ends = [(*path, hex_) for path in ends for hex_ in onward[path[-1]] if hex_ not in path]
    return dict(sorted(by_end.items()))


def advance(state: State, attackers: Sequence[Unit], vacated: Place, length: int) -> Flow[None]:
    counters, side, moved = state.kit.counters, state.side(attackers[0]), set[Unit]()
    mobile = [unit for unit in sorted(attackers) if counters[unit].kind is not Kind.ARTILLERY]
    while able := [
        unit
        for unit in state.unmarked(mobile, SUPPRESSED)
        if unit not in moved and vacated in steps(state, unit, state.where[unit])
    ]:
        far = f"up to {length} hexes, through" if length > 1 else "into"
        prompt = f"Choose a unit to advance {far} {state.label(vacated)}."
        offers, subject = (bare(STAY), (ADVANCE, able)), Advance(vacated, length)
        action: Action = yield state.ask(ADVANCE_UNIT, side, prompt, *offers, subject=subject)
        if action.verb is STAY:
            return
        unit = action.unit
        ways, prompt = (
            paths(state, unit, vacated, length),
            f"Choose where {state.name(unit)} stops.",
        )
        action = yield from state.choose(
            ADVANCE_HEX, side, prompt, (TO, list(ways)), subject=subject._replace(unit=unit)
        )
        path = yield from capture.choose_route(state, unit, ways[action.place])
        moved.add(unit)
        capture.travel(state, [unit], path, "advance", "7.9.1")
        yield from displacement.make_room(state, unit, displacement.Upheaval(arrived=moved))
