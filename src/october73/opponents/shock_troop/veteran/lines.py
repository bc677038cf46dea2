"""3.0.D: the Arab lines, as what it is worth that Israel would have to halt in each hex."""

from collections import defaultdict
from collections.abc import Iterator
from math import exp

from october73.engine.flood import bits, members
from october73.engine.terms import ISRAEL, Place
from october73.games.shock_troop import victory
from october73.games.shock_troop.counters import ON_TRACKS
from october73.games.shock_troop.state import State
from october73.opponents.shock_troop.bearings import field
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.travel import FAR, Field

DEPTH = 3
"""How many hexes in front of a place it is defended."""
_WORTH_A_LINE = 4
_NEGLIGIBLE = 0.03


def drive_from(state: State, hexes: int) -> Field:
    return field(state.kit.theatre.tolls(ON_TRACKS, False, 0), hexes)


def screen(stakes: Stakes) -> dict[Place, float]:
    """A ring round each place that matters, and two round the ground that the guns want."""
    found = defaultdict[Place, float](float)
    for ring in _rings(stakes) if stakes.side is not ISRAEL and stakes.turns else ():
        for hex_, value in ring.items():
            found[hex_] += value
    return {hex_: value for hex_, value in found.items() if value > _NEGLIGIBLE}


def _rings(stakes: Stakes) -> Iterator[dict[Place, float]]:
    state, kit = stakes.state, stakes.state.kit
    distance = drive_from(state, state.held(ISRAEL))
    for hex_ in kit.objectives:
        if stakes.is_ours(hex_) and (value := stakes.swing(hex_)) >= _WORTH_A_LINE:
            radius = int(min(max(distance[hex_] - 2, 1), DEPTH))
            yield _ring(stakes, 1 << hex_, radius, value, distance)
    guns = state.on_map(kit.sps)
    guns = [gun for gun in guns if not victory.firing_positions(kit, gun) >> state.where[gun] & 1]
    if guns:
        distance = drive_from(state, bits(state.where[gun] for gun in guns))
        value = min(stakes.weights.gun, 1) * kit.values.artillery_points * len(guns)
        for radius in (1, DEPTH):
            yield _ring(stakes, victory.firing_positions(kit, guns[0]), radius, value, distance)


def _ring(
    stakes: Stakes, inner: int, radius: int, value: float, distance: Field
) -> dict[Place, float]:
    """Share a place's value round it, most where the enemy would come by."""
    near, weights = stakes.state.kit.theatre.near, stakes.weights
    ring = near(inner, radius) & ~near(inner, radius - 1)
    gaps = {hex_: distance[hex_] for hex_ in members(ring) if distance[hex_] < FAR}
    least = min(gaps.values(), default=0)
    shares = {hex_: exp((least - gap) / weights.detour) for hex_, gap in gaps.items()}
    whole, total = weights.line * value * stakes.urgency(least), sum(shares.values())
    return {hex_: whole * share / total for hex_, share in shares.items()}
