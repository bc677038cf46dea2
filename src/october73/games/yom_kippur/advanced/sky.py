"""K: who is in the air, what each is worth in a fight, and what a hit does."""

from collections.abc import Iterable

from october73.engine.forecast import Outcome, Tone
from october73.engine.terms import ISRAEL, Place, Side, Unit
from october73.games.yom_kippur.advanced.kit import halved
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import SINAI
from october73.games.yom_kippur.counters import AIRCRAFT, Kind
from october73.games.yom_kippur.losses import eliminate, reduce
from october73.games.yom_kippur.marks import (
    AIRBORNE,
    FOUGHT,
    INTERCEPTING,
    LANDED,
    MOVED,
    REDUCED,
    SPOTTED,
)

OUTCOMES = {
    outcome.code: outcome
    for outcome in (
        Outcome("-", "no effect", Tone.NEUTRAL),
        Outcome("A", "repulsed", Tone.GOOD),
        Outcome("R", "reduced", Tone.GOOD),
        Outcome("D", "eliminated", Tone.GOOD),
    )
}
FIGHTERS = (Kind.INTERCEPTOR, Kind.FIGHTER_BOMBER)
BOMBERS = (Kind.BOMBER, Kind.FIGHTER_BOMBER)


def flights(state: AdvancedState, side: Side) -> dict[Place, list[Unit]]:
    """A side's counters in the air over this front, by hex. A loaded helicopter is one."""
    counters = state.kit.counters
    found: dict[Place, list[Unit]] = {}
    units = state.on_map(state.kit.aircraft[side]) + [
        unit
        for unit, journey in state.journeys.items()
        if journey.carrier is None and counters[unit].side is side
    ]
    for unit in state.in_front(units):
        found.setdefault(state.where[unit], []).append(unit)
    return found


def is_bombing(state: AdvancedState, unit: Unit) -> bool:
    return state.kit.counters[unit].kind in BOMBERS and not state.marks[unit] & INTERCEPTING


def ready(state: AdvancedState, side: Side, kinds: tuple[Kind, Kind]) -> list[Unit]:
    """The aircraft of these kinds on the ground: the specialists first, the whole ones first."""
    counters = state.kit.counters
    units = [unit for unit in state.grounded_aircraft(side) if counters[unit].kind in kinds]
    return sorted(units, key=lambda u: (counters[u].kind is kinds[1], state.marks[u] & REDUCED))


def reminder(state: AdvancedState, side: Side) -> str:
    """To end a prompt with."""
    is_shared = side is ISRAEL and state.front == SINAI
    return " Aircraft that stay behind can fly to the Golan next." if is_shared else ""


def value(state: AdvancedState, unit: Unit) -> int:
    air, kind = state.kit.air, state.kit.counters[unit].kind
    if kind is Kind.FIGHTER_BOMBER and is_bombing(state, unit):
        full = air.fighter_bomber_bombing
        return halved(full) if state.marks[unit] & REDUCED else full
    if kind in AIRCRAFT:
        return state.cf(unit)
    return air.helicopter if kind is Kind.HELICOPTER else air.paratroops


def send(state: AdvancedState, aircraft: Unit, hex_: Place, role: str, rule: str) -> None:
    state.put(aircraft, hex_)
    state.marks[aircraft] |= 0 if role == "bomb" else INTERCEPTING
    text = f"{state.name(aircraft)} flies to {state.label(hex_)}, to {role}."
    state.tell("place", text, rule, [aircraft], [hex_])


def fly_home(state: AdvancedState, aircraft: Unit, text: str = "", rule: str = "A.K.seq") -> None:
    state.put(aircraft, state.kit.base(aircraft))
    state.marks[aircraft] &= ~(INTERCEPTING | SPOTTED | FOUGHT)
    state.tell("return", text, rule, [aircraft])


def suffer(state: AdvancedState, units: Iterable[Unit], outcome: Outcome, rule: str) -> None:
    """K.a: apply a result of SAM fire or air combat."""
    for unit in units:
        aboard = [other for other, journey in state.journeys.items() if journey.carrier == unit]
        if outcome.code == "A":
            for each in (unit, *aboard):
                _repulse(state, each, rule)
        elif outcome.code == "D":
            for each in (unit, *aboard):
                _end_journey(state, each)
                eliminate(state, each, rule)
        elif outcome.code == "R":
            for each in (unit, *aboard):
                if state.marks[each] & REDUCED or state.kit.counters[each].kind is Kind.HELICOPTER:
                    _end_journey(state, each)
                reduce(state, each, rule)
            for passenger in state.on_map(aboard):
                arrive(state, passenger)


def arrive(state: AdvancedState, unit: Unit) -> None:
    """Troops come down, or a helicopter flies the rest of its route."""
    hex_, (origin, end, _) = state.where[unit], state.journeys[unit]
    _end_journey(state, unit)
    if state.kit.counters[unit].is_brigade:
        state.marks[unit] |= LANDED | AIRBORNE
        text = f"{state.name(unit)} lands in {state.label(hex_)}."
        state.tell("mark", text, "A.K.para", [unit], [hex_])
        state.after_move(unit, (origin, hex_))
    elif end != hex_:
        state.put(unit, end)
        goes = (
            "leaves the map" if end == state.kit.in_transit else f"flies on to {state.label(end)}"
        )
        state.tell("move", f"{state.name(unit)} {goes}.", "A.K.heli", [unit], (hex_, end))


def _repulse(state: AdvancedState, unit: Unit, rule: str) -> None:
    kit, text = state.kit, f"{state.name(unit)} turns back."
    if unit not in state.journeys:
        fly_home(state, unit, text, rule)
        return
    path, back = (state.where[unit], state.journeys[unit].origin), [unit]
    _end_journey(state, unit)
    state.marks[unit] |= MOVED
    if path[-1] == kit.base(unit) and unit in kit.alternates:  # it may yet come by road instead
        back.append(kit.alternates[unit])
        state.marks[back[-1]] = state.marks[unit]
    for each in back:
        state.put(each, path[-1])
    state.tell("move", text, rule, back, path)
    state.after_move(unit, path)


def _end_journey(state: AdvancedState, unit: Unit) -> None:
    state.journeys = {other: journey for other, journey in state.journeys.items() if other != unit}
    state.marks[unit] &= ~SPOTTED


def harm(state: AdvancedState, targets: Iterable[Unit], codes: Iterable[str]) -> int:
    """A rough measure of what these results would do, by which shots are suggested."""
    stakes = sum(1 if state.marks[unit] & INTERCEPTING else 2 for unit in targets)
    return stakes * sum(list(OUTCOMES).index(code) for code in codes)
