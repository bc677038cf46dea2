"""13.0: screening artillery."""

from functools import cached_property

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.terms import Place, Side, Unit
from october73.games.bar_lev import drafts
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.marks import SCREENED
from october73.games.bar_lev.nations import on
from october73.games.bar_lev.state import State


def screen(state: State, hex_: Place, side: Side) -> list[Unit]:
    """The units that stand, or could stand, between the guns in a hex and the enemy."""
    return [unit for unit in state.troops(hex_, side) if state.kit.counters[unit].bulk]


class Screens(drafts.Draft):
    question = v.SCREENS
    title = "Screens"

    @cached_property
    def threatened(self) -> list[Place]:
        """Screening changes nothing where no enemy could fire."""
        state, kit, side = self.state, self.state.kit, self.side
        hazard = state.hazard[side]
        guns = state.on_front((*kit.guns[side], *kit.air_defence[side]), self.fronts[0])
        hexes = sorted({state.where[gun] for gun in guns if hazard[state.where[gun]]})
        return [hex_ for hex_ in hexes if screen(state, hex_, side)]

    @property
    def hexes(self) -> list[Place]:
        return [action.place for action in self.actions]

    def prompt(self) -> str:
        return (
            f"Screen any artillery{on(self.front)}, in secret. "
            "It cannot then be fired on, but is lost if the troops with it are."
        )

    def offers(self) -> list[Offer]:
        return [bare(v.SEAL), (v.SCREEN, [h for h in self.threatened if h not in self.hexes])]

    def _note(self, action: Action) -> None:
        """The actions are all there is to it."""


def take_effect(state: State) -> Flow[None]:
    for plan in (yield from drafts.reveal(state, Screens)):
        for hex_ in plan.hexes:
            guns = [u for u in state.troops(hex_, plan.side) if state.kit.counters[u].is_artillery]
            for gun in guns:
                state.marks[gun] |= SCREENED
            text = f"The artillery in {state.label(hex_)} is screened."
            state.tell("screen", text, "13.0", guns, [hex_])


def overrun(state: State, fallen: list[Unit]) -> list[Unit]:
    """The screened artillery whose whole screen is among the fallen."""
    lost = []
    for hex_ in dict.fromkeys(state.where[unit] for unit in fallen):
        for gun in state.marked(state.at(hex_), SCREENED):
            if set(screen(state, hex_, state.kit.counters[gun].side)) <= set(fallen):
                lost.append(gun)
    return lost
