"""Moving a force to its post, by way of any objective that it can take as it passes."""

from collections.abc import Iterator
from contextlib import suppress

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits, members
from october73.engine.rules import GameOver
from october73.engine.terms import ARAB, Place
from october73.games.shock_troop import capture, routes
from october73.games.shock_troop.routes import Leg, Routes
from october73.games.shock_troop.state import Force, State
from october73.games.shock_troop.vocabulary import MOVE, TO, WITH
from october73.opponents.shock_troop.veteran.stakes import Stakes
from october73.opponents.shock_troop.veteran.teams import Team


def march(stakes: Stakes, decision: Decision, team: Team, end: Place) -> list[Action]:
    """No actions if it cannot get there. The move is made on the imagined state too."""
    state = stakes.state
    ways = Routes(state, routes.form(state, team))
    if not ways.destinations >> end & 1:
        return []
    actions = [decision.action(MOVE, team[0]), *(decision.action(WITH, u) for u in team[1:])]
    return actions + [decision.action(TO, hex_) for hex_ in _legs(stakes, ways, end)]


def _legs(stakes: Stakes, ways: Routes, end: Place) -> Iterator[Place]:
    state, wanted = stakes.state, members(_wanted(stakes, ways) & ~(1 << end))
    for hex_ in sorted(wanted, key=stakes.swing, reverse=True):
        if ways.destinations >> hex_ & 1 and not (leg := ways.leg(hex_)).force.halted:
            trial = state.copy()
            if Routes(trial, _make(trial, leg)).destinations >> end & 1:
                ways = Routes(state, _make(state, leg))
                yield hex_
    _make(state, ways.leg(end))
    yield end


def _make(state: State, leg: Leg) -> Force:
    with suppress(GameOver):  # 15.2
        return routes.make(state, leg, "")
    return leg.force


def _wanted(stakes: Stakes, ways: Routes) -> int:
    """13.1: what Israel takes and leaves scores for the Arabs, so a place must offer more."""
    state, objectives = stakes.state, stakes.state.kit.objectives
    hexes = capture.prizes(state, ways.force.units) & state.kit.objective_hexes & ways.destinations
    if stakes.side is ARAB:
        return hexes
    return bits(h for h in members(hexes) if stakes.swing(h) > objectives[h].victory_points)
