"""O: paratroops and helicopter-borne troops."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.paths import OCCUPIED, SIXTHS, Reach, path, search
from october73.engine.terms import ARAB, ENEMY, Place, Side, Unit
from october73.games.yom_kippur import combat, declaration, reinforcements, sams
from october73.games.yom_kippur.counters import Kind
from october73.games.yom_kippur.losses import eliminate
from october73.games.yom_kippur.marks import (
    AIRBORNE,
    CAME_BY_ROAD,
    LANDED,
    RETREATED,
    SHOCKED,
    TARGETED,
)
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import ASSAULT, END, IMMEDIATE_ATTACK

SAFE = Outcome("safe", "lands safely", Tone.GOOD)
LOST = Outcome("lost", "shot down", Tone.BAD)
_COMMANDO = Kind.COMMANDO


def able_to_drop(state: State, side: Side) -> list[Unit]:
    kit = state.kit
    return [
        unit
        for unit in state.at(kit.reserve[side])
        if reinforcements.may_drop(state, unit)
        and any(_can_land(state, unit, hex_) for hex_ in kit.theatre.land)
    ]


def drop_zones(state: State, unit: Unit) -> list[Place]:
    hazard = state.hazard[state.kit.counters[unit].side]
    return state.with_room(
        unit, sorted([h for h in state.kit.theatre.land if hazard[h] < OCCUPIED])
    )


def _can_land(state: State, unit: Unit, hex_: Place) -> bool:
    side = state.kit.counters[unit].side
    open_ground = hex_ in state.kit.theatre.land and not state.enemy_in(hex_, side)
    return open_ground and bool(state.with_room(unit, [hex_]))


def flies_by_helicopter(state: State, unit: Unit) -> bool:
    return state.kit.counters[unit].kind is _COMMANDO or state.marks[unit] & CAME_BY_ROAD > 0


def able_to_lift(state: State, side: Side) -> list[Unit]:
    neighbours = state.kit.board.neighbours
    return [
        unit
        for unit in state.on_map(state.kit.brigades[side])
        if flies_by_helicopter(state, unit)
        and not state.marks[unit] & (LANDED | SHOCKED)
        and (
            any(_can_land(state, unit, hex_) for hex_ in neighbours[state.where[unit]])
            or landing_zones(state, unit)
        )
    ]


def landing_zones(state: State, unit: Unit) -> list[Place]:
    hexes = state.kit.theatre.land.intersection(_fly(state, unit, ())) - {state.where[unit]}
    return state.with_room(unit, sorted(hexes))


def _fly(state: State, unit: Unit, avoiding: Iterable[Place]) -> Reach:
    kit = state.kit
    hazard = state.hazard[kit.counters[unit].side][:]
    for hex_ in avoiding:
        hazard[hex_] = OCCUPIED
    budget = kit.values.helicopter_range * SIXTHS
    return search(kit.theatre.flight_steps, state.where[unit], budget, hazard, zoc_halts=False)


def safest_flights(state: State, unit: Unit) -> dict[Place, tuple[int, Reach]]:
    """For each hex in range, the cover in its flight's worst hex and a search with that route."""
    flights: dict[Place, tuple[int, Reach]] = {}
    for level, reach in _ever_bolder(state, unit):
        flights |= dict.fromkeys(reach.keys() - flights.keys(), (level, reach))
    return flights


def _ever_bolder(state: State, unit: Unit, to: Place | None = None) -> Iterator[tuple[int, Reach]]:
    """O.2: a flight is as risky as its worst hex, so it takes the route whose worst is best."""
    kit, cover = state.kit, sams.cover_by_hex(state)
    by_cover = defaultdict[int, list[Place]](list)
    for hex_ in kit.board.within(state.where[unit], kit.values.helicopter_range):
        by_cover[cover.get(hex_, 0)].append(hex_)
    # Cover shields the Arabs, and endangers the Israelis.
    levels = sorted(by_cover, reverse=kit.counters[unit].side is ARAB)
    for index in range(0 if to is None else levels.index(cover.get(to, 0)), len(levels)):
        worse = [hex_ for level in levels[index + 1 :] for hex_ in by_cover[level]]
        yield levels[index], _fly(state, unit, worse)


def drop(state: State, unit: Unit, hex_: Place) -> None:
    set_aside = reinforcements.leave_reserve(state, unit)
    _set_down(state, unit, hex_, sams.cover(state, hex_))
    text = f"{state.name(unit)} is to drop on {state.label(hex_)}."
    state.tell("place", text, "B.O.1", [unit, *set_aside], [hex_])


def lift(state: State, unit: Unit, hex_: Place) -> None:
    cover, reach = next(flight for flight in _ever_bolder(state, unit, hex_) if hex_ in flight[1])
    unit, *set_aside = leave_vehicles(state, unit)
    _set_down(state, unit, hex_, cover)
    text = f"{state.name(unit)} flies by helicopter to {state.label(hex_)}."
    state.tell("move", text, "B.O.2", [unit, *set_aside], path(reach, hex_))


def leave_vehicles(state: State, unit: Unit) -> list[Unit]:
    """O.2: the counter that flies, then the mechanised one that it replaces, if any."""
    if state.kit.counters[unit].kind is not Kind.MECHANISED_PARATROOP:
        return [unit]
    on_foot = state.kit.alternates[unit]
    state.marks[on_foot], state.marks[unit] = state.marks[unit], 0
    state.put(unit, state.rules.out_of_play)
    return [on_foot, unit]


def _set_down(state: State, unit: Unit, hex_: Place, cover: int) -> None:
    state.put(unit, hex_)
    state.marks[unit] |= LANDED | AIRBORNE
    state.flights += ((unit, cover),)


def risk(state: State, unit: Unit, hex_: Place, cover: int) -> Forecast:
    values, arab = state.kit.values, state.kit.counters[unit].side is ARAB
    paired = any(other != unit and state.where[other] == hex_ for other, _ in state.flights)
    terms = Term("SAM cover", cover if arab else -cover), Term("Two in one hex", -paired)
    modifier = Tally("Die", tuple(term for term in terms if term.value))
    lost_on = values.egyptian_landing_lost_on if arab else values.israeli_landing_lost_on
    faces = tuple(LOST if die + modifier.total <= lost_on else SAFE for die in range(1, 7))
    title = f"{state.name(unit)} comes down in {state.label(hex_)}"
    return Forecast(
        title,
        "B.O.1.risk",
        faces,
        tallies=(modifier,) if modifier.terms else (),
        side=state.kit.counters[unit].side,
    )


def land(state: State) -> Flow[None]:
    """Roll for every landing, once all have been declared."""
    risks = [(unit, risk(state, unit, state.where[unit], cover)) for unit, cover in state.flights]
    state.flights = ()
    for unit, forecast in risks:
        if (yield from state.roll(forecast, [unit], [state.where[unit]])) is LOST:
            eliminate(state, unit, forecast.rule)


def immediate_attack(state: State, side: Side) -> Flow[bool]:
    """O.1: the units that landed in one hex may attack at once. Neither side has artillery."""
    fronts = {}
    for unit in state.marked(state.in_front(state.kit.brigades[side]), LANDED):
        together = state.marked(state.at(state.where[unit]), LANDED)
        front = declaration.survey(state, side, together, with_guns=False)
        if unit in front.owing:
            fronts[unit] = front
    prompt = "Choose any landed unit to attack at once, alone. The rest attack in the combat phase."
    offers = bare(END), (ASSAULT, list(fronts))
    action: Action = yield state.ask(IMMEDIATE_ATTACK, side, prompt, *offers)
    if action.verb is END:
        return False
    front = fronts[action.unit]
    ledger = front.opening()._replace(owed_targets=front.contacts[action.unit])
    combats = yield from declaration.declare(state, side, declaration.Draft(front, ledger), None)
    yield from combat.fight(state, side, combats, with_guns=False)
    for unit in state.kit.units[ENEMY[side]]:  # these targets may be attacked again
        state.marks[unit] &= ~(TARGETED | RETREATED)
    return True
