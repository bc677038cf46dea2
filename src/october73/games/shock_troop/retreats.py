"""7.8: retreats."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from october73.engine.decisions import Flow, Offer, bare
from october73.engine.terms import ISRAEL, Place, Unit
from october73.games.shock_troop import capture, casualties, displacement
from october73.games.shock_troop.capture import Path
from october73.games.shock_troop.counters import MORALE_RATINGS, Kind
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import FIRST, HOLD, RETREAT, TO

WORST = len(MORALE_RATINGS)


class Retreat(NamedTuple):
    unit: Unit
    paths: dict[Place, list[Path]]
    """The best ways to each hex where it may end."""
    fled: Collection[Unit]


def length(state: State, unit: Unit) -> int:
    """7.8.1, 11.3.2."""
    return min(state.factors(unit).morale + state.is_broken(unit), WORST)


def may_refuse(state: State, unit: Unit) -> bool:
    """7.8.2.B, 11.3.2. The command post has no step to spare."""
    routed = state.is_broken(unit) and length(state, unit) == WORST
    return not routed and state.kit.counters[unit].kind is not Kind.COMMAND_POST


def best_paths(state: State, unit: Unit, fled: Collection[Unit]) -> dict[Place, list[Path]]:
    """7.8.4, 7.8.7: the fewest mines, then the longest, then the nearest to its own edge."""
    steps: dict[Place, list[Place]] = {}
    paths: list[Path] = []
    ends: list[Path] = [(state.where[unit],)]
    for _ in range(length(state, unit)):
        for here in {path[-1] for path in ends} - steps.keys():
            steps[here] = displacement.retreat_steps(state, unit, here, fled)
        ends = [(*path, hex_) for path in ends for hex_ in steps[path[-1]] if hex_ not in path]
        paths += ends
    israeli, easting = state.side(unit) is ISRAEL, state.kit.theatre.easting
    mines, homeward = (state.features.mines, -1) if israeli else (0, 1)

    def merit(path: Path) -> tuple[int, int, float]:
        mined = sum([mines >> hex_ & 1 for hex_ in path[1:]]) if mines else 0
        return -mined, len(path), homeward * easting[path[-1]]

    merits = [merit(path) for path in paths]
    best, by_end = max(merits, default=None), dict[Place, list[Path]]()
    for path, own in zip(paths, merits, strict=True):
        if own == best:
            by_end.setdefault(path[-1], []).append(path)
    return dict(sorted(by_end.items()))


def retreat(state: State, units: Sequence[Unit]) -> Flow[int]:
    """Retreat each unit in turn. Returns the set of the hexes where a retreat ended."""
    waiting, fled, refuges, chosen = list(units), set[Unit](), 0, False
    while waiting := state.on_map(waiting):
        unit, *others = waiting
        paths = best_paths(state, unit, fled)
        may_stay = not paths or may_refuse(state, unit)
        offers: list[Offer] = [(TO, list(paths)), bare(HOLD, may_stay)]
        if others and not chosen:
            offers.append((FIRST, others))
        fate = f"must retreat. Choose where it goes{', or stay and lose a step' * may_stay}"
        prompt = f"{state.name(unit)} {fate if paths else 'has no way out, and must lose a step'}."
        action = yield from state.choose(
            RETREAT, state.side(unit), prompt, *offers, subject=Retreat(unit, paths, fled)
        )
        if chosen := action.verb is FIRST:
            waiting.insert(0, waiting.pop(waiting.index(action.unit)))
            continue
        waiting = others
        if action.verb is HOLD:
            text = f"{state.name(unit)} {'stays where it is' if paths else 'cannot retreat'}."
            state.tell("hold", text, "7.8.2", [unit], [state.where[unit]])
            casualties.lose_step(state, unit, "7.8.2")
        else:
            fled.add(unit)
            refuges |= 1 << action.place
            yield from _withdraw(state, unit, paths[action.place], fled)
    return refuges


def _withdraw(state: State, unit: Unit, paths: Sequence[Path], fled: set[Unit]) -> Flow[None]:
    disintegrates = state.is_broken(unit) and state.factors(unit).morale == WORST
    path = yield from capture.choose_route(state, unit, paths)
    capture.travel(state, [unit], path, "retreat", "7.8.1")
    if disintegrates:
        casualties.lose_step(state, unit, "11.3")
    if state.on_map([unit]):
        yield from displacement.make_room(state, unit, displacement.Upheaval(fled, fled))
