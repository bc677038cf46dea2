"""22.3: releasing reserves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from october73.engine.decisions import Flow
from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, Unit
from october73.games.bar_lev import operations, placing, stacking, supply
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.marks import SUGGESTED
from october73.games.bar_lev.nations import SUEZ, Front
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import FREE_BRIGADE


def cost(state: State, marker: Unit) -> int:
    counter, values = state.kit.counters[marker], state.kit.values
    if counter.size == "brigade":
        return 0 if state.tracks[FREE_BRIGADE] else values.two_brigades_ops
    armoured = counter.kind is Kind.ARMOURED_RESERVE
    return values.armoured_division_ops if armoured else values.division_ops


def affordable(state: State, markers: list[Unit]) -> list[Unit]:
    if not markers:
        return markers
    ops = operations.available(state, state.kit.counters[markers[0]].army)
    if not ops and not state.tracks[FREE_BRIGADE]:
        return []
    return [marker for marker in markers if cost(state, marker) <= ops]


def pay_and_release(state: State, marker: Unit) -> Flow[None]:
    counter = state.kit.counters[marker]
    operations.spend(state, counter.army, cost(state, marker))
    if counter.size == "brigade":
        state.tracks[FREE_BRIGADE] ^= 1
    yield from _release(state, [marker], "22.3.1")


def _alarm(state: State, marker: Unit) -> int:
    """22.3.2: the set of the hexes in which an Israeli unit frees this reserve."""
    theatre, hex_ = state.kit.theatre, state.where[marker]
    if theatre.front[hex_] is SUEZ:
        return theatre.arab_home & theatre.maps[SUEZ]
    return theatre.arab_home & theatre.disc(hex_, state.kit.values.syrian_alarm_radius)


def alarms(state: State, front: Front) -> int:
    hexes = 0
    for marker in state.on_front(state.kit.markers, front):
        hexes |= _alarm(state, marker)
    return hexes


def answer_alarm(state: State, front: Front, hexes: int) -> Flow[None]:
    """An Israeli unit has reached these hexes."""
    markers = state.on_front(state.kit.markers, front)
    yield from _release(state, [m for m in markers if _alarm(state, m) & hexes], "22.3.2")


def radius(state: State, marker: Unit) -> int:
    values, on_suez = state.kit.values, state.kit.counters[marker].front is SUEZ
    return values.suez_deployment_radius if on_suez else values.golan_deployment_radius


def _open_ground(state: State, front: Front) -> int:
    return placing.home_ground(state, front) & ~placing.israeli_zones(state)


@dataclass(eq=False)
class _Deployment(placing.Placing):
    ground: int

    def zone(self, state: State, unit: Unit) -> int:
        kit = state.kit
        marker = kit.marker_of[unit]
        centre = state.where[marker]
        reach = max(radius(state, marker), kit.board.distance(centre, state.where[unit]))
        return kit.theatre.disc(centre, reach) & self.ground


def _release(state: State, markers: Sequence[Unit], rule: str) -> Flow[None]:
    kit, released = state.kit, list[Unit]()
    if not markers:
        return
    front = kit.theatre.front[state.where[markers[0]]]
    ground = _open_ground(state, front)
    for marker in markers:
        units = [u for u in state.at(kit.reserves[front]) if kit.marker_of.get(u) == marker]
        for unit in units:
            _suggest(state, unit, marker, ground)
        text = f"{state.name(marker)} is released from reserve."
        state.tell("release", text, rule, units, [state.where[marker]])
        released += state.on_map(units)
    words = SUGGESTED, v.DEPLOYMENT, v.DEPLOYMENT_HEX, v.ACCEPT, v.PLACE, v.TO
    deployment = _Deployment(*words, ground, front=front, title="deployment of the reserve")
    while released and (yield from deployment.activation(state, ARAB)):
        pass
    for marker in markers:
        state.put(marker, state.rules.out_of_play)
    state.take(ARAB, bits(state.where[unit] for unit in released))
    state.tell("release", "", rule, [*markers, *released])
    supply.check_supply(state, ARAB, released)
    supply.check_command(state, released)


def _suggest(state: State, unit: Unit, marker: Unit, ground: int) -> None:
    """As near the marker as there is room. With no room on the whole map, it waits off it."""
    theatre, centre = state.kit.theatre, state.where[marker]
    front, inner = theatre.front[centre], 0
    for distance in count():
        disc = theatre.disc(centre, distance)
        if disc == inner:
            state.put(unit, state.kit.base(ARAB, front))
            return
        for hex_ in members(disc & ~inner & ground):
            if stacking.has_room(state, unit, hex_):
                state.marks[unit] = SUGGESTED
                placing.stand(state, unit, hex_)
                return
        inner = disc
