"""Each kind of draft, laid out as a sheet whose rows a player can strike out or add to."""

from collections.abc import Iterator
from functools import singledispatch

from october73.engine.brief import Row
from october73.engine.decisions import Action
from october73.engine.forecast import Forecast, Tone
from october73.engine.terms import ENEMY, Place, Unit
from october73.games.bar_lev import bombardment
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import aircraft, anti_aircraft, bounces, ground_attacks
from october73.games.bar_lev.air.air_defence import AirDefence
from october73.games.bar_lev.air.allocation import Allocation, Tasks, count
from october73.games.bar_lev.air.placement import PURPOSES, Bounces, Strikes
from october73.games.bar_lev.direct_fire import SimultaneousFire
from october73.games.bar_lev.drafts import Draft
from october73.games.bar_lev.screening import Screens
from october73.games.bar_lev.state import State


def chances(roll: Forecast | None) -> str:
    if roll is None:
        return "too weak to have any effect"
    meanings = [face.meaning for face in roll.faces if face.tone is Tone.GOOD]
    parts = [f"{text} ({meanings.count(text)} in 6)" for text in dict.fromkeys(meanings)]
    return "; ".join(parts) or "no chance of effect"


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
        roll = draft.forecast(attack.firers, attack.targets)
        odds = f"{roll.column}, {chances(roll)}" if roll else "short of 1 to 2"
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
        detail = "No landing hex yet"
        if lift.hex is not None:
            is_assault = state.occupant(lift.hex) is ENEMY[draft.side]
            aim = "assault" if is_assault else "land in"
            detail = f"By helicopter, to {aim} {state.label(lift.hex)}"
            if guns := draft.lifts.guns_passed(lift):
                detail += f", over guns in {', '.join(map(state.label, guns))}"
        yield Row(state.names(cargo), detail, cargo, list(map(str, lift.steps)))
    for helicopter, load, action in draft.lifts.ferries:
        unit = helicopter if load is None else load
        yield Row(state.name(unit), "Flies to the other Front Box", [unit], [str(action)])
    if idle := [unit for units in draft.idle.values() for unit in units]:
        yield Row(count(state, idle), "On the ground, where bouncers may raid them", idle)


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
    for action, group in groups.items():
        _, place, mission = draft.sorties[draft.actions.index(action)]
        where = "" if mission == m.RAIDING else f" in {state.label(place)}"
        label = f"{count(state, group)}: {PURPOSES[mission]}{where}"
        yield _tallied(draft, action, label, prospects(draft, group, place, mission), group)
    if waiting := [unit for units in draft.waiting.values() for unit in units]:
        yield Row(count(state, waiting), "Still to be placed", waiting)


def prospects(draft: Strikes | Bounces, group: list[Unit], place: Place, mission: int) -> str:
    """If these aircraft get through."""
    state, enemy = draft.state, ENEMY[draft.side]
    if mission == m.SHRIKE:
        return f"Adds {state.kit.values.shrike_modifier} to the die of each missile there"
    if mission == m.STRIKE:
        rolls = {
            t: ground_attacks.forecast(state, group, t)
            for t in bombardment.exposed(state, place, enemy)
        }
        return ". ".join(f"{state.name(target)}: {chances(roll)}" for target, roll in rolls.items())
    if mission == m.BOUNCE and not aircraft.flying(state, place, enemy, m.STRIKE):
        return f"Interdicts: leaving the hex costs the enemy {len(group)} more"
    times = bounces.multiplier(state, draft.side, mission)
    flak = "After losing a die of raiders, at best: " * (mission == m.RAIDING)
    return flak + chances(aircraft.air_to_air(state, group, times, "", ""))


@rows.register
def _air_defence(draft: AirDefence) -> Iterator[Row]:
    state = draft.state
    for index, (unit, hex_) in enumerate(draft.shots.items()):
        steps = list(map(str, draft.actions[2 * index : 2 * index + 2]))
        detail = chances(anti_aircraft.forecast(state, unit, hex_, "40.2"))
        yield Row(f"{state.name(unit)} at {state.label(hex_)}", detail, [unit], steps)
    if draft.aiming is not None:
        yield Row(
            state.name(draft.aiming), "No target yet", [draft.aiming], [str(draft.actions[-1])]
        )
