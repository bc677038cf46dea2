"""The choices made out of contact: the set-up (D) and recovery (Q)."""

from collections.abc import Iterator

from october73.engine.decisions import Action, Decision
from october73.engine.terms import Unit
from october73.games.yom_kippur import recovery
from october73.games.yom_kippur.marks import REDUCED
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import ACCEPT, END, PLACE, RECOVER, TO
from october73.opponents.yom_kippur import campaign, stakes, weights
from october73.opponents.yom_kippur.stakes import Stakes


def deploy(state: State, decision: Decision) -> Iterator[Action]:
    """Take the suggested set-up, once every bridge has a guard: Israel moves first."""
    kit, bridges = state.kit, stakes.bridge_hexes(state)
    for bridge in campaign.unguarded_bridges(state):
        spare = [
            (kit.board.distance(state.where[unit], bridge), unit)
            for unit in decision.targets(PLACE)
            if kit.counters[unit].is_line_unit
            and state.where[unit] not in bridges
            and bridge in kit.postings[unit].zone
        ]
        if spare:
            yield decision.action(PLACE, min(spare)[1])
            yield decision.action(TO, bridge)
            return
    yield decision.action(ACCEPT)


def recover(state: State, decision: Decision, stakes: Stakes = stakes) -> Iterator[Action]:
    """Whatever gives most for its points."""

    def return_on(unit: Unit) -> float:
        whole = state.copy()
        whole.marks[unit] &= ~REDUCED
        is_lost = state.where[unit] == state.kit.eliminated
        share = weights.RETURNING if is_lost else weights.STEP
        return stakes.worth(whole, unit) * share / (recovery.cost(state, unit) or 1)

    units = [unit for unit in decision.targets(RECOVER) if recovery.cost(state, unit)]
    yield decision.action(RECOVER, max(units, key=return_on)) if units else decision.action(END)
