"""Each kind of draft, laid out as a sheet whose rows a player can strike out or add to."""

from collections.abc import Iterator
from functools import singledispatch

from october73.engine.brief import Row
from october73.engine.decisions import Action
from october73.engine.terms import ENEMY, Unit
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import prospects
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import anti_aircraft
from october73.games.bar_lev.air.air_defence import AirDefence
from october73.games.bar_lev.air.allocation import Allocation, Tasks, count
from october73.games.bar_lev.air.lifts import Lift
from october73.games.bar_lev.air.placement import PURPOSES, Bounces, Strikes
from october73.games.bar_lev.direct_fire import SimultaneousFire
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.screening import Screens
from october73.games.bar_lev.state import State


def _tallied(draft: Draft, action: Action, label: str, detail: str, units: list[Unit]) -> Row:
    """A row for an action that may be taken many times. It is struck out one at a time."""
    more = str(action) if action.target in draft.open_to(action.verb) else ""
    return Row(label, detail, units, [str(action)], more)


@singledispatch
def rows(draft: Draft) -> Iterator[Row]:
    raise TypeError(f"{draft.title} has no sheet")


@rows.register
def _screens(draft: Screens) -> Iterator[Row]:
    state = draft.state
    for action in draft.actions:
        units = state.troops(action.place, draft.side)
        yield Row(f"Screen {state.label(action.place)}", state.names(units), units, [str(action)])


@rows.register
def _fire(draft: SimultaneousFire) -> Iterator[Row]:
    state = draft.state
    for attack in draft.attacks:
        odds = prospects.of_fire(draft, attack.firers, attack.targets)
        label = f"{state.label(state.where[attack.targets[0]])}: {state.names(attack.targets)}"
        detail = f"{odds}. Fired on by {state.names(attack.firers) or 'no one yet'}"
        yield Row(label, detail, [*attack.targets, *attack.firers], list(map(str, attack.steps)))


@rows.register
def _allocation(draft: Allocation) -> Iterator[Row]:
    state = draft.state
    for task, verb in v.ALLOCATE.items():
        for group in _by_wing(state, draft.missions.get(task, [])):
            wing = state.kit.wing_of[group[0]]
            action = state.rules.action(verb, wing.term)
            yield _tallied(draft, action, f"{len(group)} {wing.title}", verb.label, group)
    for lift in draft.lifts.lifts:
        cargo = [unit for _, unit in lift.loads]
        yield Row(state.names(cargo), _flight(draft, lift), cargo, list(map(str, lift.steps)))
    for helicopter, load, action in draft.lifts.ferries:
        unit = helicopter if load is None else load
        yield Row(state.name(unit), "Flies to the other Front Box", [unit], [str(action)])
    if idle := [unit for units in draft.idle.values() for unit in units]:
        yield Row(count(state, idle), "No mission: grounded, where fighters may raid them", idle)


def _flight(draft: Allocation, lift: Lift) -> str:
    state, lifts, hex_ = draft.state, draft.lifts, lift.hex
    if hex_ is None:
        return "No landing hex yet"
    is_assault, troops = state.occupant(hex_) is ENEMY[draft.side], lifts.bound_for(hex_)
    text = f"By helicopter, to {'assault' if is_assault else 'land in'} {state.label(hex_)}"
    if guns := lifts.guns_passed(lift):
        text += f", over guns in {', '.join(map(state.label, guns))}"
    if lift is lifts.lifts[-1] and draft.open_to(v.AVOID):
        text += ". Click the guns for another route"
    if is_assault and lifts.has_odds(troops, hex_):
        text += f". {prospects.of_assault(state, troops, hex_)}"
    return text


def _by_wing(state: State, units: list[Unit]) -> list[list[Unit]]:
    terms = sorted({state.kit.wing_of[unit].term for unit in units})
    return [[unit for unit in units if state.kit.wing_of[unit].term == term] for term in terms]


@rows.register
def _tasks(draft: Tasks) -> Iterator[Row]:
    state = draft.state
    yield Row(count(state, draft.dogfighters), "Dogfight", draft.dogfighters)
    for group in _by_wing(state, draft.bouncers):
        wing = state.kit.wing_of[group[0]]
        action = next(action for action in draft.actions if action.target == wing.term)
        yield _tallied(draft, action, f"{len(group)} {wing.title}", "Bounce", group)


@rows.register
def _sorties(draft: Strikes | Bounces) -> Iterator[Row]:
    state, groups = draft.state, dict[Action, list[Unit]]()
    for action, sortie in zip(draft.actions, draft.sorties, strict=True):
        groups.setdefault(action, []).append(sortie.unit)
    outlook = prospects.Sorties(draft)
    for action, group in groups.items():
        _, place, mission = draft.sorties[draft.actions.index(action)]
        where = "" if mission == m.RAIDING else f" in {state.label(place)}"
        label = f"{count(state, group)}: {PURPOSES[mission]}{where}"
        yield _tallied(draft, action, label, outlook.of(group, place, mission), group)
    if waiting := [unit for units in draft.waiting.values() for unit in units]:
        yield Row(count(state, waiting), "Still to be placed", waiting)


@rows.register
def _air_defence(draft: AirDefence) -> Iterator[Row]:
    state = draft.state
    for index, (unit, hex_) in enumerate(draft.shots.items()):
        steps = list(map(str, draft.actions[2 * index : 2 * index + 2]))
        detail = prospects.chances(anti_aircraft.forecast(state, unit, hex_, "40.2"))
        yield Row(f"{state.name(unit)} at {state.label(hex_)}", detail, [unit], steps)
    if draft.aiming is not None:
        yield Row(
            state.name(draft.aiming), "No target yet", [draft.aiming], [str(draft.actions[-1])]
        )
