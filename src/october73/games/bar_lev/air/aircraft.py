"""What every part of the air turn needs: who is where, random losses, and the air-to-air table."""

from collections.abc import Iterable, Sequence

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import Place, Side, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.nations import Front, army
from october73.games.bar_lev.state import State

ASSIGNED = m.FOR_SUEZ | m.FOR_GOLAN
FOR_FRONT = {Front.SUEZ: m.FOR_SUEZ, Front.GOLAN: m.FOR_GOLAN}


def flying(state: State, place: Place, side: Side, missions: int) -> list[Unit]:
    counters = state.kit.counters
    return [unit for unit in state.marked(state.at(place), missions) if counters[unit].side is side]


def is_available(state: State, unit: Unit, front: Front) -> bool:
    """33.2.3."""
    return not state.marks[unit] & ASSIGNED & ~FOR_FRONT[front]


def grounded(state: State, side: Side, front: Front) -> list[Unit]:
    """44.1: the aircraft that fly no mission, leaving out any that a front not in play has."""
    kit = state.kit
    idle = state.unmarked(state.at(kit.airfields[army(side, front)]), m.FLOWN)
    aircraft = [unit for unit in idle if kit.counters[unit].kind is not Kind.HELICOPTER]
    return [unit for unit in aircraft if any(is_available(state, unit, f) for f in kit.fronts)]


def go_home(state: State, units: Sequence[Unit], text: str = "", rule: str = "36.0") -> None:
    for unit in units:
        state.send(unit, state.kit.airfields[state.kit.counters[unit].army], m.FLOWN)
    if units:
        state.tell("flight", text, rule, units)


def by_type(state: State, units: Iterable[Unit]) -> dict[str, list[Unit]]:
    types: dict[str, list[Unit]] = {}
    for unit in units:
        types.setdefault(state.kit.counters[unit].type, []).append(unit)
    return types


def draw(state: State, units: Sequence[Unit], count: int, rule: str) -> Flow[list[Unit]]:
    """39.3: losses are drawn at random. Among counters that are alike there is no need."""
    pool, drawn, wing = list(units), list[Unit](), state.kit.wing_of.get
    while pool and len(drawn) < count:
        alike = wing(pool[0]) and len({(id(wing(unit)), state.marks[unit]) for unit in pool}) == 1
        index = 0
        if not alike and len(pool) > count - len(drawn):
            ids = [state.kit.counters[unit].id for unit in pool]
            faces = (
                Outcome(id_, state.name(u), Tone.NEUTRAL) for id_, u in zip(ids, pool, strict=True)
            )
            outcome = yield from state.roll(Forecast("The loss is drawn", rule, tuple(faces)))
            index = ids.index(outcome.code)
        drawn.append(pool.pop(index))
    return drawn


def kills(count: int) -> Outcome:
    meaning = f"{count} destroyed" if count else "no effect"
    return Outcome(str(count), meaning, Tone.GOOD if count else Tone.BAD)


def air_to_air(
    state: State, group: Sequence[Unit], times: int, what: str, rule: str
) -> Forecast | None:
    """For aircraft of one type. None if they are too few for the first column."""
    tables = state.kit.tables
    type_, strength = tables.aircraft[state.kit.counters[group[0]].type], len(group) * times
    reached = [needed for needed in type_.air_combat if needed <= strength]
    if not reached:
        return None
    faces = tuple([kills(int(code)) for code in tables.air_to_air.faces(len(reached) - 1)])
    terms = Term(type_.title, len(group)), Term(f"Multiplied by {times}", strength - len(group))
    tally = Tally("Air units", terms if times > 1 else terms[:1])
    return Forecast(
        f"{type_.title} {what}",
        rule,
        faces,
        f"column {reached[-1]}",
        (tally,),
        side=state.kit.counters[group[0]].side,
    )


def roll_kills(state: State, units: Sequence[Unit], times: int, what: str, rule: str) -> Flow[int]:
    """One roll for each type."""
    total, size = 0, state.kit.board.size
    for group in by_type(state, units).values():
        if roll := air_to_air(state, group, times, what, rule):
            hexes = [place for place in [state.where[group[0]]] if place < size]
            total += int((yield from state.roll(roll, group, hexes)).code)
    return total
