"""The Arab movement phase: one plan, and its orders in a sequence that the nations allow."""

from collections.abc import Iterator
from random import Random

from october73.engine.decisions import Action, Decision
from october73.games.shock_troop.vocabulary import END, MOVE
from october73.opponents.planning.planner import plan_phase
from october73.opponents.shock_troop.veteran.ground import Ground
from october73.opponents.shock_troop.veteran.march import march
from october73.opponents.shock_troop.veteran.stakes import Stakes


def manoeuvre(stakes: Stakes, decision: Decision, chance: Random, effort: int) -> Iterator[Action]:
    """3.2.1: a unit waits until another nation has left its hex."""
    state, ready = stakes.state, set(decision.targets(MOVE))
    orders = plan_phase(Ground(stakes, ready), chance, effort).plan.orders if ready else {}
    waiting = [unit for unit in sorted(ready) if orders[unit].place != state.where[unit]]
    waiting.sort(key=lambda unit: unit in state.kit.command_posts)
    moved = True
    while moved:
        moved = False
        for unit in list(waiting):
            if actions := march(stakes, decision, (unit,), orders[unit].place):
                waiting.remove(unit)
                moved = True
                yield from actions
    yield decision.action(END)
