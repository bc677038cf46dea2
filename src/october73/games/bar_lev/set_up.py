"""23.0: setting up. Each Arab unit starts where suggested, and may be moved once."""

from dataclasses import dataclass

from october73.engine.decisions import Flow
from october73.engine.terms import ARAB, Unit
from october73.games.bar_lev import placing
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import AIR_UNITS
from october73.games.bar_lev.kit import Start
from october73.games.bar_lev.marks import SUGGESTED
from october73.games.bar_lev.nations import HOSTS, Front, on
from october73.games.bar_lev.options import CONVERGED_RECCE
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import OPS


def lay_out(state: State) -> None:
    kit = state.kit
    for unit, posting in kit.postings.items():
        counter = kit.counters[unit]
        if posting.hex is not None:
            if posting.start is Start.FREE:
                placing.stand(state, unit, posting.hex)
            else:
                state.put(unit, posting.hex)
        elif posting.start is Start.RESERVE and counter.front:
            state.put(unit, kit.reserves[counter.front])
        elif posting.start is Start.RESERVE_TANK:
            state.put(unit, kit.reserve_tanks)
        elif posting.start is Start.ARRIVES:
            state.put(unit, kit.to_come)
        elif CONVERGED_RECCE.id in kit.options:
            state.put(unit, kit.set_aside)
    for front in kit.fronts:
        state.tracks[OPS[HOSTS[front]]] = kit.tables.scheduled_ops(HOSTS[front], 1)
    arrive(state, 0)


def arrive(state: State, turn: int) -> None:
    """28.0: the allies and the aircraft that are due. Israel's other units mobilize (24.0)."""
    kit, arrived = state.kit, list[Unit]()
    for unit in due(state, turn):
        counter = kit.counters[unit]
        if counter.side is ARAB and counter.is_ground:
            state.put(unit, kit.arrivals.get(counter.nation, kit.arrivals[counter.army]))
        elif counter.kind in AIR_UNITS and (counter.side is ARAB or unit in kit.wing_of):
            state.put(unit, kit.airfields[counter.army])
        else:
            continue
        arrived.append(unit)
    if arrived:
        state.tell("arrival", f"Now available: {state.names(arrived)}.", "28.0", arrived)


def due(state: State, turn: int) -> list[Unit]:
    postings = state.kit.postings
    return [u for u in state.at(state.kit.to_come) if u in postings and postings[u].turn <= turn]


@dataclass(eq=False)
class _SetUp(placing.Placing):
    ground: int
    zones: int

    def zone(self, state: State, unit: Unit) -> int:
        """7.8: artillery keeps out of the enemy's zones."""
        return self.ground & ~self.zones if state.kit.counters[unit].is_artillery else self.ground


def suggest(state: State, front: Front) -> None:
    postings = state.kit.postings
    units = state.on_front(state.kit.ground[ARAB], front)
    free = [unit for unit in units if unit in postings and postings[unit].start is Start.FREE]
    for unit in free:
        state.marks[unit] |= SUGGESTED


def activation(state: State, front: Front) -> Flow[bool]:
    if not state.marked(state.kit.ground[ARAB], SUGGESTED):
        return False
    words = SUGGESTED, v.SET_UP, v.SET_UP_HEX, v.ACCEPT, v.PLACE, v.TO
    ground, zones = placing.home_ground(state, front), placing.israeli_zones(state)
    set_up = _SetUp(*words, ground, zones, front=front, title=f"set-up{on(front)}")
    return (yield from set_up.activation(state, ARAB))
