"""A.H: which of Israel's two fronts a brigade belongs on."""

from heapq import nlargest

from october73.engine.terms import ARAB, ISRAEL, Unit
from october73.games.yom_kippur import reinforcements
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import FRONTS, SINAI
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.outlook import field
from october73.opponents.yom_kippur.staff import Staff


def _is_in_danger(state: AdvancedState, front: str) -> bool:
    """Whether Israel is the weaker there, and is down to its last brigades or has lost a town."""
    kit, hexes = state.kit, state.kit.theatre.hexes[front]
    own, enemies = ([u for u in kit.brigades[s] if state.where[u] in hexes] for s in (ISRAEL, ARAB))
    town_lost = any(state.where[unit] in kit.theatre.israeli_towns for unit in enemies)
    is_weaker = sum(map(state.cf, own)) < sum(map(state.cf, enemies))
    return is_weaker and (town_lost or len(own) <= weights.LAST_BRIGADES)


def _neediest(state: AdvancedState) -> str | None:
    """The front that is in danger, if just one is."""
    fronts = [front for front in FRONTS if _is_in_danger(state, front)]
    return fronts[0] if len(fronts) == 1 else None


def _waiting(state: AdvancedState) -> list[Unit]:
    """The brigades off the map that could go by road to fight on either front."""
    kit = state.kit
    units = (*state.at(kit.in_transit), *state.at(kit.reserve[ISRAEL]))
    return [
        u for u in units if kit.counters[u].is_line_unit and not reinforcements.may_drop(state, u)
    ]


def _posted_to(state: AdvancedState, unit: Unit) -> str:
    posting = state.kit.postings.get(unit)
    return posting.front if posting else SINAI


def is_held_for_the_golan(state: AdvancedState, unit: Unit) -> bool:
    """Reserves go where the force sheet says, but a front in danger gets a few more."""
    if state.front != SINAI or state.kit.counters[unit].side is ARAB:
        return False
    front = _posted_to(state, unit)
    if neediest := _neediest(state):
        others = [u for u in _waiting(state) if _posted_to(state, u) != neediest]
        front = neediest if unit in nlargest(weights.DIVERTED, others, key=state.cf) else front
    return front != SINAI


def send_help(state: AdvancedState, staff: Staff) -> None:
    """With the other front in danger and no reserve left for it, start one brigade on its way."""
    kit = state.kit
    if staff.side is ARAB or _neediest(state) in (None, state.front):
        return
    can_spare = len(staff.outlook.own) > weights.LAST_BRIGADES + 1
    able = [unit for unit in state.on_map(list(staff.free)) if kit.counters[unit].is_line_unit]
    if _waiting(state) or not (able and can_spare and stakes.turns_left(state)):
        return
    if leaving := [unit for unit in able if kit.in_transit in staff.free[unit]]:
        staff.order(max(leaving, key=state.cf), kit.in_transit)
        return
    to_edge = field(state, kit.theatre.israeli_edges)
    unit = min(able, key=lambda unit: to_edge[state.where[unit]])
    if hexes := staff.open_to(unit, staff.over_land(unit) & kit.theatre.land):
        staff.order(unit, min(hexes, key=lambda hex_: to_edge[hex_]))
