"""What happens as units enter hexes: captures (11.1, 13.1), mines, works and releases."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from october73.engine.decisions import Flow
from october73.engine.flood import bits
from october73.engine.rules import GameOver
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import features as f
from october73.games.shock_troop.marks import UNBOUND
from october73.games.shock_troop.options import INTERVENTION
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import ROUTE, VIA

Path = Sequence[Place]


class Route(NamedTuple):
    """A unit on its way, as a reserve or in a retreat or advance."""

    unit: Unit
    path_by: Callable[[Place], Path]


def prizes(state: State, units: Sequence[Unit]) -> int:
    """The hexes that these units would change by entering them."""
    kit, features = state.kit, state.features
    if state.side(units[0]) is ARAB:
        return features.taken
    hexes = kit.objective_hexes & ~features.taken | features.forts
    if features.boundary:
        hexes |= kit.boundary_keys
    return hexes if kit.engineers.isdisjoint(units) else hexes | features.mines


def _zones(state: State, units: Sequence[Unit]) -> list[int]:
    """The areas that it matters whether these units enter at all."""
    if state.side(units[0]) is ARAB:
        return []
    zones = [formation.release_zone for formation in state.features.commanded]
    if state.features.boundary and state.unmarked(units, UNBOUND):
        zones.append(state.kit.theatre.past_boundary)
    return zones


def travel(state: State, units: Sequence[Unit], path: Path, verb: str, rule: str) -> None:
    """Move units along a path, with all that their passing brings about."""
    eventful = bits(path[1:]) & reduce(or_, _zones(state, units), prizes(state, units))
    if eventful:
        path = _until_the_end(state, state.side(units[0]), path)
    for unit in units:
        state.put(unit, path[-1])
    if state.events is not None:
        action = verb if len(units) > 1 else f"{verb}s"
        text = (
            f"{state.name(*units)} {action} from {state.label(path[0])} to {state.label(path[-1])}."
        )
        kind = verb if verb in ("retreat", "advance") else "move"
        state.tell(kind, text, rule, [*units, *state.tows_of(units)], path)
    for hex_ in path[1:] if eventful else ():
        enter(state, units, hex_)


def _until_the_end(state: State, side: Side, path: Path) -> Path:
    """15.2: the game may end part way along."""
    if side is ISRAEL and INTERVENTION in state.kit.options:
        morale = state.tracks[f.MORALE]
        open_ = state.kit.objective_hexes & ~state.features.taken & ~state.held(ARAB)
        for length, hex_ in enumerate(path[1:], 2):
            morale += state.kit.objectives[hex_].morale if open_ >> hex_ & 1 else 0
            if morale >= state.kit.values.intervention_morale:
                return path[:length]
    return path


def enter(state: State, units: Sequence[Unit], hex_: Place) -> None:
    side = state.side(units[0])
    if side is ISRAEL:
        _lift_restrictions(state, units, hex_)
    if not (prizes(state, units) & ~state.held(ENEMY[side])) >> hex_ & 1:
        return
    if side is ISRAEL:
        _break_through(state, units, hex_)
    if hex_ in state.kit.objectives and (side is ARAB or not state.features.taken >> hex_ & 1):
        _capture(state, side, hex_)


def _lift_restrictions(state: State, units: Sequence[Unit], hex_: Place) -> None:
    if state.features.boundary and state.kit.theatre.past_boundary >> hex_ & 1:
        state.mark(units, UNBOUND)
    for formation in state.features.commanded:
        if formation.release_zone >> hex_ & 1:
            state.record(formation.track)
            text = f"Syria's {formation.name} no longer depends on the command post."
            state.tell("release", text, "3.2.3", places=[hex_])


def _break_through(state: State, units: Sequence[Unit], hex_: Place) -> None:
    kit, features = state.kit, state.features
    if features.mines >> hex_ & 1 and not kit.engineers.isdisjoint(units):
        state.record(kit.register.ids[f.CLEARED][hex_])
        text = f"The minefield in {state.label(hex_)} is cleared."
        state.tell("clear", text, "3.3.2", places=[hex_])
    if features.forts >> hex_ & 1:
        destroy(state, f.FORT_LOST, hex_)
    if features.boundary and kit.boundary_keys >> hex_ & 1:
        state.record(f.BOUNDARY_LIFTED)
        state.tell("release", "The operational boundary is lifted.", "3.1.4", places=[hex_])


def destroy(state: State, fact: str, hex_: Place) -> None:
    state.record(state.kit.register.ids[fact][hex_])
    text = f"The {'fort' if fact == f.FORT_LOST else 'emplacement'} in {state.label(hex_)}"
    state.tell("destroy", f"{text} is destroyed.", "3.3.6", places=[hex_])


def _capture(state: State, side: Side, hex_: Place) -> None:
    kit, before = state.kit, state.tracks[f.MORALE]
    objective, limit = kit.objectives[hex_], kit.values.broken_morale
    state.record(kit.register.ids[f.HELD][hex_], f.TAKEN if side is ISRAEL else f.RETAKEN)
    morale = max(before + (objective.morale if side is ISRAEL else -objective.morale), 0)
    state.tracks[f.MORALE] = morale
    text = f"{'Israel takes' if side is ISRAEL else 'The Arabs retake'} {objective.name}."
    if objective.morale:
        text += f" The Syrian morale track stands at {morale}."
    state.tell("capture", text, "11.2" if objective.morale else "13.1", places=[hex_])
    if (before >= limit) != (morale >= limit):
        state.tell(
            "morale", f"Syrian morale {'breaks' if morale >= limit else 'recovers'}.", "11.3"
        )
    if has_intervened(state):
        state.tell("end", "The Soviet Union intervenes, and the game ends.", "15.2")
        raise GameOver


def has_intervened(state: State) -> bool:
    kit = state.kit
    return INTERVENTION in kit.options and state.tracks[f.MORALE] >= kit.values.intervention_morale


def choose_route(state: State, unit: Unit, paths: Sequence[Path]) -> Flow[Path]:
    """Of several ways to one hex, ask only about those that differ in what they bring about."""
    hexes, zones = prizes(state, [unit]), _zones(state, [unit])
    by_effect: dict[tuple[int, ...], Path] = {}
    for path in sorted(paths, key=len):
        entered = bits(path[1:])
        by_effect.setdefault((entered & hexes, *(bool(entered & zone) for zone in zones)), path)
    paths, index = list(by_effect.values()), 0
    while len(paths) > 1:
        index += 1
        prompt = f"Choose the next hex on {state.name(unit)}'s way to {state.label(paths[0][-1])}."
        ways = {path[index]: path for path in paths}
        offer, route = (VIA, sorted(ways)), Route(unit, ways.__getitem__)
        action = yield from state.choose(ROUTE, state.side(unit), prompt, offer, subject=route)
        paths = [path for path in paths if path[index] == action.place]
    return paths[0]
