"""A proposal for refitting: return the strongest units, and give up the weakest."""

from october73.engine.decisions import Action, Decision
from october73.engine.terms import Unit
from october73.games.bar_lev import refit
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.proposals.worth import worth
from october73.games.bar_lev.state import State


def answer(state: State, decision: Decision) -> Action:
    """For any question of the Refit Phase."""
    kit = state.kit

    def strength(unit: Unit) -> float:
        return worth(state, [unit])

    if hexes := decision.targets(v.TO):
        posting = kit.postings.get(decision.subject)
        home = hexes[0] if posting is None or posting.hex is None else posting.hex
        return decision.action(v.TO, min(hexes, key=lambda hex_: kit.board.distance(hex_, home)))
    if units := decision.targets(v.SCRAP):
        return decision.action(v.SCRAP, min(units, key=strength))
    if units := decision.targets(v.REFIT):
        return decision.action(v.REFIT, max(units, key=strength))
    if units := decision.targets(v.AID):
        scrap = kit.scrapped.values()
        return decision.action(v.AID, max(units, key=lambda unit: state.where[unit] in scrap))
    if units := decision.targets(v.INVERT):
        return decision.action(v.INVERT, min(units, key=strength))
    return decision.action(v.END)


def all_repairs(state: State, decision: Decision) -> list[Action]:
    """Found by playing the phase out on a copy."""
    trial, actions = state.copy(), list[Action]()
    front = None if decision.front is None else Front(decision.front)
    while True:
        flow = refit.activation(trial, decision.side, front)
        try:
            asked = next(flow)
            while isinstance(asked, Decision):
                actions.append(answer(trial, asked))
                asked = flow.send(actions[-1])
        except StopIteration as stop:
            if not stop.value:
                return actions
