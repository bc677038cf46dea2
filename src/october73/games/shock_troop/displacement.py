"""4.0, 7.8.5: displacement, and the steps that it shares with a retreat."""

from collections.abc import Collection
from typing import NamedTuple

from october73.engine.decisions import Flow
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import capture, casualties, routes, stacking
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import (
    DISPLACE,
    DISPLACEMENT,
    DISPLACEMENT_HEX,
    ELIMINATE,
    TO,
)


class Upheaval(NamedTuple):
    """What one result has set in motion."""

    arrived: Collection[Unit] = ()
    """The units that have retreated or advanced. Others are displaced before they are."""
    fled: Collection[Unit] = ()
    chain: int = 0
    """The hexes that this chain of displacements has come through."""


def yields(state: State, hex_: Place, side: Side) -> bool:
    """7.8.3, 7.9.1: the hex has no enemy, or none but tank hunters and the command post."""
    if not state.barred(side) >> hex_ & 1:
        return True
    if side is ARAB or state.features.emplacements >> hex_ & 1:
        return False
    return all(state.kit.counters[unit].is_slight for unit in state.troops(hex_))


def retreat_steps(state: State, unit: Unit, start: Place, fled: Collection[Unit]) -> list[Place]:
    """5.3.A, 7.8.3: an enemy zone may be entered only where a friend has stood its ground."""
    side = state.side(unit)
    zone = state.enemy_zone(side)
    return [
        hex_
        for hex_ in routes.steps(state, routes.tolls(state, [unit]), start)
        if yields(state, hex_, side)
        and (
            not zone >> hex_ & 1
            or any(state.side(u) is side and u not in fled for u in state.troops(hex_))
        )
    ]


def end_phase(state: State, side: Side) -> Flow[None]:
    for hex_ in stacking.overstacked(state, side):
        yield from _thin(state, hex_, None, Upheaval())


def make_room(state: State, newcomer: Unit, upheaval: Upheaval) -> Flow[None]:
    hex_ = state.where[newcomer]
    overrun = bool(state.held(ENEMY[state.side(newcomer)]) >> hex_ & 1)
    state.overrun(hex_, now=overrun)
    yield from _thin(state, hex_, newcomer, upheaval)
    state.overrun(hex_, now=False)
    if overrun:
        capture.enter(state, [newcomer], hex_)


def _thin(state: State, hex_: Place, newcomer: Unit | None, upheaval: Upheaval) -> Flow[None]:
    upheaval = upheaval._replace(chain=upheaval.chain | 1 << hex_)
    while crowd := _crowd(state, hex_, newcomer, upheaval):
        side, label = state.side(crowd[0]), state.label(hex_)
        ways = {unit: hexes for unit in crowd if (hexes := _ways(state, unit, upheaval))}
        if not ways:
            prompt = f"{label} is too full and no unit can leave it. Choose one to eliminate."
            action = yield from state.choose(
                DISPLACEMENT, side, prompt, (ELIMINATE, crowd), subject=hex_
            )
            casualties.eliminate(state, action.unit, "7.8.5")
            continue
        prompt = f"{label} is too full. Choose a unit to displace."
        offer = DISPLACE, list(ways)
        unit = (yield from state.choose(DISPLACEMENT, side, prompt, offer, subject=hex_)).unit
        prompt = f"Choose where {state.name(unit)} is displaced to."
        action = yield from state.choose(
            DISPLACEMENT_HEX, side, prompt, (TO, ways[unit]), subject=unit
        )
        capture.travel(state, [unit], [hex_, action.place], "shift", "7.8.5")
        yield from make_room(state, unit, upheaval)


def _crowd(state: State, hex_: Place, newcomer: Unit | None, upheaval: Upheaval) -> list[Unit]:
    """The units of which one must go."""
    crowd = stacking.misfits(state.kit, state.at(hex_))
    if newcomer is None:
        return crowd
    counters = state.kit.counters
    strangers = [unit for unit in crowd if counters[unit].army != counters[newcomer].army]
    others = [unit for unit in crowd if unit != newcomer]
    return strangers or [unit for unit in others if unit not in upheaval.arrived] or others


def _ways(state: State, unit: Unit, upheaval: Upheaval) -> list[Place]:
    steps = retreat_steps(state, unit, state.where[unit], upheaval.fled)
    hexes = sorted(hex_ for hex_ in steps if not upheaval.chain >> hex_ & 1)
    mines = state.features.mines if state.side(unit) is ISRAEL else 0
    return [hex_ for hex_ in hexes if not mines >> hex_ & 1] or hexes
