"""6.0, 30.0: stacking, counted in battalions."""

from collections.abc import Collection, Iterable, Sequence

from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev.counters import BRIGADE, Counter, Kind
from october73.games.bar_lev.kit import Kit
from october73.games.bar_lev.state import State


def _size(counters: Sequence[Counter]) -> int:
    size = companies = 0
    has_recce = False
    for counter in counters:
        if not counter.is_company:
            size += counter.bulk
        elif counter.bulk:
            companies += 1
            has_recce = has_recce or counter.kind is Kind.RECCE
    return size - (has_recce - companies) // BRIGADE


def size(kit: Kit, units: Iterable[Unit]) -> int:
    counters = [kit.counters[unit] for unit in units]
    least = _size(counters)
    if kit.stacks_by_brigade:
        brigades = sorted({c.formation for c in counters if c.formation and c.side is not ARAB})
        for chosen in range(1, 1 << len(brigades)) if least > BRIGADE else ():
            whole = [name for bit, name in enumerate(brigades) if chosen >> bit & 1]
            rest = [counter for counter in counters if counter.formation not in whole]
            least = min(least, BRIGADE * len(whole) + _size(rest))
    return least


def fits(kit: Kit, units: Collection[Unit], hex_: Place) -> bool:
    limit, most = kit.stacking_limit[kit.theatre.front[hex_]], 0
    for unit in units:
        most += kit.counters[unit].bulk
    return most <= limit or size(kit, units) <= limit


def has_room(state: State, unit: Unit, place: Place) -> bool:
    kit = state.kit
    if place >= kit.board.size:
        return True
    if state.crowd[place] + kit.counters[unit].bulk <= kit.stacking_limit[kit.theatre.front[place]]:
        return True
    return fits(kit, {unit, *state.at(place)}, place)
