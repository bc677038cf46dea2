"""Israel's companies are planned for as the forces that they would move in."""

from collections.abc import Iterable

from october73.engine.terms import ISRAEL, Place, Unit
from october73.engine.tolls import Tolls
from october73.games.shock_troop import routes, stacking
from october73.games.shock_troop.marks import SPENT, UNBOUND
from october73.games.shock_troop.routes import Routes
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.bearings import field
from october73.opponents.travel import Field

Team = tuple[Unit, ...]


def teams(state: State, units: Iterable[Unit], *, singly: bool = False) -> dict[Unit, Team]:
    """By its first unit: the companies of one gait in a hex, as many as may stack.

    Any SP units lead, and keep the others as an escort. Arab units go singly.
    """
    kit, groups = state.kit, dict[object, list[Team]]()
    for unit in sorted(state.on_map(units), key=lambda each: not kit.counters[each].range):
        counter = kit.counters[unit]
        if singly or counter.side is not ISRAEL:
            groups[unit] = [(unit,)]
            continue
        kind = state.where[unit], counter.gait, state.marks[unit] & SPENT
        parts = groups.setdefault(kind, [()])
        if stacking.misfits(kit, (*parts[-1], unit)):
            parts.append(())
        parts[-1] += (unit,)
    return {team[0]: team for parts in groups.values() for team in parts}


def plain_tolls(state: State, unit: Unit) -> Tolls:
    """Mines are left out, so that the same few tables serve a whole game."""
    counter = state.kit.counters[unit]
    bound = counter.side is ISRAEL and state.features.boundary and not state.marks[unit] & UNBOUND
    return state.kit.theatre.tolls(counter.gait, bound, 0)


def bearing(state: State, unit: Unit, goal: int) -> Field:
    return field(plain_tolls(state, unit), goal)


def has_zone(state: State, team: Team) -> bool:
    return len(team) > 1 or state.kit.counters[team[0]].is_battalion


def can_go(state: State, team: Team, place: Place) -> bool:
    if place == state.where[team[0]]:
        return True
    spent = state.marked(state.troops(place), SPENT)
    if state.marked(team, SPENT) or stacking.misfits(state.kit, [*spent, *team]):
        return False
    return bool(Routes(state, routes.form(state, team)).reach >> place & 1)
