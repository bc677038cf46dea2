"""7.6, 7.7, 7.10, 15.0, 19: neutralization, destruction and morale."""

from collections.abc import Iterable

from october73.engine.rules import GameOver
from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev.counters import FIELD_ARTILLERY, Kind
from october73.games.bar_lev.marks import NEUTRALIZED
from october73.games.bar_lev.nations import ADJECTIVES, ALLIES, Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import BROKEN, LOSSES

_NEVER_REFITTED = *FIELD_ARTILLERY, Kind.FIXED_AIR_DEFENCE, Kind.GARRISON


def neutralize(state: State, unit: Unit, rule: str) -> None:
    hex_ = state.where[unit]
    state.marks[unit] |= NEUTRALIZED
    state.review(hex_)
    state.tell("loss", f"{state.name(unit)} is neutralized.", rule, [unit], [hex_])


def destroy(state: State, units: Iterable[Unit], rule: str) -> None:
    """These losses fall together, so morale is tested once they are all taken."""
    kit, fallen = state.kit, False
    for unit in units:
        counter, place = kit.counters[unit], state.where[unit]
        if counter.is_headquarters:
            neutralize(state, unit, "20.2")
            continue
        is_scrap = counter.kind in _NEVER_REFITTED or counter.nation in ALLIES
        state.send(unit, (kit.scrapped if is_scrap else kit.to_refit)[counter.army])
        hexes = [place] if place < kit.board.size else []
        state.tell("loss", f"{counter.name} is destroyed.", rule, [unit], hexes)
        fallen = True
    if fallen:
        _test_morale(state)


def _test_morale(state: State) -> None:
    state.count_losses()
    for army, limit in state.kit.morale.items():
        if state.tracks[LOSSES[army]] >= limit and not state.tracks[BROKEN[army]]:
            state.tracks[BROKEN[army]] = 1
            state.tell("morale", f"{ADJECTIVES[army]} morale breaks.", "19.3")
    if all(state.tracks[BROKEN[army]] for army in state.kit.armies):
        state.tell("cease-fire", "Every army's morale is broken: a cease-fire is declared.", "3.0")
        raise GameOver


def is_shaken(state: State, unit: Unit) -> bool:
    """19.0, 19.1: whether broken morale spoils this unit's direct fire."""
    counter = state.kit.counters[unit]
    if not state.tracks[BROKEN[counter.army]] or counter.nation is Nation.JORDAN:
        return False
    dug_in = state.where[unit] in state.kit.theatre.fortifications
    return not (dug_in and counter.nation is Nation.SYRIA)


def lone_missiles(state: State) -> dict[Place, Unit]:
    """Each fixed air defence unit that has its hex to itself."""
    where, presence = state.where, state.presence
    return {
        where[unit]: unit
        for unit in state.kit.fixed_missiles
        if where[unit] in presence and presence[where[unit]].is_lone_missile
    }


def lose_exposed_missiles(state: State) -> None:
    """7.10."""
    lone = lone_missiles(state)
    destroy(state, [lone[hex_] for hex_ in lone if state.in_enemy_zoc(hex_, ARAB)], "7.10")
