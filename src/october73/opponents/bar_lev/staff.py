"""Spending operation points: bridges, reserves and headquarters."""

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import bridges, operations, reserves
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.marks import NEUTRALIZED
from october73.games.bar_lev.nations import Nation
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import HQ_HEXES
from october73.opponents.bar_lev.fronts import strength

_ENOUGH_BRIDGES = {ARAB: 14, ISRAEL: 4}
_FEW_BRIDGES = 6
_KEPT_IN_HAND = 2
"""Egypt's points that go on neither bridges nor reserves, once it has a few bridges."""
_HQ_HEX = 1.5
"""A hex of HQ movement must bring this many more units under command."""


def first_order(state: State, decision: Decision) -> Action | None:
    """Whatever should be done before any unit moves."""
    if decision.targets(v.EFFORT):
        return decision.action(v.EFFORT)
    if brigades := decision.targets(v.REFORM):
        return decision.action(v.REFORM, brigades[0])
    markers = [marker for marker in decision.targets(v.RELEASE) if _can_spare(state, marker)]
    if not markers:
        return None

    def bargain(marker: Unit) -> float:
        units = (unit for unit, own in state.kit.marker_of.items() if own == marker)
        return strength(state, units) / (reserves.cost(state, marker) + 0.1)

    return decision.action(v.RELEASE, max(markers, key=bargain))


def _can_spare(state: State, marker: Unit) -> bool:
    army, cost = state.kit.counters[marker].army, reserves.cost(state, marker)
    if army is Nation.SYRIA or not cost:
        return True
    is_across = len(state.bridges) >= _FEW_BRIDGES and state.turn > 1
    return is_across and operations.available(state, army) - cost >= _KEPT_IN_HAND


def bridge_site(state: State, side: Side) -> Place | None:
    """The one with most troops at hand to use it."""
    built = len(state.bridges)
    if not bridges.can_afford(state, side) or built >= _ENOUGH_BRIDGES[side]:
        return None
    if (
        side is ARAB
        and built >= _FEW_BRIDGES
        and operations.available(state, Nation.EGYPT) <= _KEPT_IN_HAND
    ):
        return None

    def at_hand(hex_: Place) -> float:
        return strength(
            state, (u for h in state.kit.board.within(hex_, 2) for u in state.troops(h, side))
        )

    return max(bridges.sites(state, side), key=at_hand, default=None)


def command_from(state: State, hq: Unit, hex_: Place) -> float:
    """How many more fighting units an HQ would command from a hex, less its risk and price."""
    kit, counter = state.kit, state.kit.counters[hq]
    theatre, radius = kit.theatre, kit.values.command_radius
    others = theatre.always_commanded
    for other in state.unmarked(state.on_map(kit.headquarters), NEUTRALIZED):
        others |= theatre.disc(state.where[other], radius - 1) if other != hq else 0
    # One hex short of its radius, to leave the troops room to advance.
    own = theatre.disc(hex_, radius - 1) & ~others
    gain = sum(own >> state.where[u] & 1 for u in kit.ground[ARAB] if kit.counters[u].bulk)
    unpaid = kit.board.distance(state.where[hq], hex_) - state.tracks[HQ_HEXES[counter.army]]
    price = 0 if state.marks[hq] & NEUTRALIZED else _HQ_HEX * max(unpaid, 0)
    danger = state.in_enemy_zoc(hex_, ARAB) or state.occupant(hex_) is ISRAEL
    return gain - price - radius * danger
