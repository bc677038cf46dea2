"""Massing brigades against the enemy hexes that promise most."""

from typing import NamedTuple

from october73.engine.terms import ENEMY, Place, Unit
from october73.games.yom_kippur import declaration
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.attacks import Appraisal
from october73.opponents.yom_kippur.staff import Staff


class Assault(NamedTuple):
    gain: float
    positions: dict[Unit, Place]

    @property
    def merit(self) -> float:
        """Between the gain in all and the gain for each brigade."""
        return float(self.gain / (1 + len(self.positions)) ** 0.5)


def mount_assaults(staff: Staff) -> list[Place]:
    """Order the best assault, then the best for the brigades left, and so on. Returns the hexes."""
    state = staff.state
    reach = {u: staff.over_land(u) for u in staff.free if state.kit.counters[u].is_line_unit}
    enemies = state.on_map(state.in_front(state.kit.units[ENEMY[staff.side]]))
    hexes = sorted({state.where[unit] for unit in enemies if state.kit.counters[unit].is_land})
    studies = {hex_: _study(staff, reach, hex_) for hex_ in hexes}
    stale: set[Place] = set()
    mounted = []
    while studies := {h: a for h, a in studies.items() if a.gain >= weights.WORTHWHILE}:
        target = max(studies, key=lambda hex_: studies[hex_].merit)
        if target in stale:  # its brigades or its hexes may have been taken since
            stale.remove(target)
            studies[target] = _study(staff, reach, target)
            continue
        for unit, hex_ in studies.pop(target).positions.items():
            staff.order(unit, hex_)
            del reach[unit]
        mounted.append(target)
        stale = set(studies)
    return mounted


def _study(staff: Staff, reach: dict[Unit, set[Place]], target: Place) -> Assault:
    """Bring up one brigade after another, the strongest first, and see how many it pays to use."""
    state, beside = staff.state, staff.state.kit.theatre.touching[target]
    able = [unit for unit, hexes in reach.items() if not hexes.isdisjoint(beside)]
    able.sort(key=lambda unit: (state.where[unit] not in beside, -state.cf(unit)))
    needed = stakes.defence(state, target) * weights.LEAST_ODDS
    best = Assault(0, {})
    origins: dict[Unit, Place] = {}
    if sum(map(state.cf, able)) < needed:
        return best
    for unit in able:
        hexes = [hex_ for hex_ in staff.open_to(unit, beside) if hex_ in reach[unit]]
        if not hexes or len(origins) == weights.LARGEST_ASSAULT:
            continue
        taken = [state.where[other] for other in origins]
        origins[unit] = state.where[unit]
        state.put(unit, min(hexes, key=lambda hex_: _drawbacks(staff, hex_, taken)))
        if sum(map(state.cf, origins)) >= needed:
            gain = _gain(staff, target, list(origins))
            if gain > best.gain:
                best = Assault(gain, {other: state.where[other] for other in origins})
    for unit, origin in origins.items():
        state.put(unit, origin)
    return best


def _drawbacks(staff: Staff, hex_: Place, taken: list[Place]) -> tuple[int, int, bool, int]:
    """Avoid owing other attacks, and marsh; close the ring; then keep the stacks whole."""
    state, theatre = staff.state, staff.state.kit.theatre
    contacts = sum(state.enemy_in(near, staff.side) for near in theatre.touching[hex_])
    opposite = len(set(taken)) == 1 and hex_ not in state.kit.board.within(taken[0], 1)
    return contacts, theatre.terrain[hex_].attack_divisor, not opposite, -taken.count(hex_)


def _gain(staff: Staff, target: Place, units: list[Unit]) -> float:
    state, side = staff.state, staff.side
    front = declaration.survey(state, side, units, with_guns=True)
    if len(front.contacts) < len(units):
        return 0
    gain = Appraisal(state, side, front).group(target, frozenset(units)).gain
    hexes = sorted({state.where[unit] for unit in units})
    exposure = sum(staff.outlook.peril(state, hex_) for hex_ in hexes) / len(hexes)
    return gain - exposure * weights.EXPOSURE[side] - len(units) * weights.COMMITMENT[side]
