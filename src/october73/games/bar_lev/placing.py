"""What the set-up (23.0) and the deployment of reserves (22.3.1) have in common."""

from collections.abc import Sequence

from october73.engine.suggestions import Moves, Suggestions
from october73.engine.terms import ARAB, Place, Unit
from october73.games.bar_lev import stacking
from october73.games.bar_lev.marks import BERTH, WEST
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.state import State


def home_ground(state: State, front: Front) -> int:
    """The set of the hexes west of the canal, or east of the ditch, that hold no enemy."""
    hexes = state.kit.theatre.arab_home & state.kit.theatre.maps[front]
    for hex_, presence in state.presence.items():
        if presence.side is not ARAB:
            hexes &= ~(1 << hex_)
    return hexes


def israeli_zones(state: State) -> int:
    zones, hexes = state.kit.theatre.adjacency, 0
    for hex_, presence in state.presence.items():
        if presence.side is not ARAB and presence.has_zone:
            hexes |= 1 << hex_
    return zones.beside(hexes)


def stand(state: State, unit: Unit, hex_: Place) -> None:
    """An Arab unit that is placed in a canal hex is on its west bank."""
    bank = WEST if hex_ in state.kit.theatre.canal else 0
    state.send(unit, hex_, state.marks[unit] & ~BERTH | bank)


class Placing(Suggestions[State]):
    def fits(self, state: State, units: Sequence[Unit]) -> bool:
        return stacking.fits(state.kit, units, state.where[units[0]])

    def move(self, state: State, moves: Moves) -> None:
        for unit, hex_ in moves.items():
            stand(state, unit, hex_)
            text = f"{state.name(unit)} sets up in {state.label(hex_)}."
            state.tell("place", text, self.which.rule, [unit], [hex_])
