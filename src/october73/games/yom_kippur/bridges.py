"""K: the capture of bridges."""

from october73.engine.terms import ISRAEL, Side
from october73.games.yom_kippur.losses import eliminate
from october73.games.yom_kippur.state import State


def capture(state: State, side: Side) -> None:
    """As Israel's combat phase ends, it takes each unguarded bridge that a brigade is beside."""
    kit = state.kit
    held = {state.where[unit] for unit in kit.brigades[ISRAEL]}
    for bridge in state.on_map(kit.bridges):
        hex_ = state.where[bridge]
        if not state.enemy_in(hex_, ISRAEL) and held & kit.board.within(hex_, 1):
            eliminate(state, bridge, "B.K", "is found unguarded")
