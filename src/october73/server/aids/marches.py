"""One phase's part of a formation's march: each unit takes the best move that it is offered."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from october73.engine.board import Board
from october73.engine.decisions import Action, Takes
from october73.engine.forecast import Tone
from october73.engine.orders import Trial
from october73.engine.paths import Roadmap
from october73.engine.terms import Json, Place
from october73.opponents.travel import FAR, distances
from october73.records.game import Game
from october73.server.errors import Refused

Attempt = Callable[[Game, Sequence[str]], Trial[Game]]
"""Plays a seat's order on a copy."""

_TRIES = 6
"""How many hexes a unit tries, the nearest to the goal first, before it stays where it is."""


class _Bearing(NamedTuple):
    """The movement points that one unit needs to reach the goal."""

    from_here: float
    from_hex: Mapping[Place, float]


class _Move(NamedTuple):
    after: Game
    actions: list[str]
    route: Sequence[Place]


def plot(game: Game, attempt: Attempt, verb: str, formation: str, goal: str) -> Json:
    """The order, and the route of each unit. The head of the column goes first."""
    rules, board = game.rules, game.rules.board
    end = board.by_label.get(goal)
    if end is None or not board.map_of(end):
        raise Refused(422, f"There is no hex called {goal!r}.")
    column = {
        first: _bearing(board, rules.roadmap(game.state, first.unit), end)
        for first in game.legal_actions()
        if (first.verb.word, first.verb.takes) == (verb, Takes.UNIT)
        and rules.counters[first.unit].formation == formation
    }
    moves = []
    for first in sorted(column, key=lambda it: column[it].from_here):
        if first in game.legal_actions() and (move := _best(game, attempt, first, column[first])):
            moves.append(move)
            game = move.after
    if not moves:
        raise Refused(422, f"No unit of {formation} has a clear way to get nearer to that hex.")
    return {
        "actions": [action for move in moves for action in move.actions],
        "routes": [[board.labels[place] for place in move.route] for move in moves],
    }


def _bearing(board: Board, roadmap: Roadmap, goal: Place) -> _Bearing:
    """If no way leads to the goal, the hexes nearest to it as the crow flies stand in for it."""
    steps, start, places = roadmap
    hexes = {
        Place(part): place
        for part, place in enumerate(places or board.hexes)
        if board.map_of(place) == board.map_of(goal)
    }
    outward = distances(steps, [start])
    # A reserve may enter by a rule of its own, and not by a step.
    reachable = {part: hex_ for part, hex_ in hexes.items() if outward[part] < FAR} or hexes
    gaps = {part: board.distance(place, goal) for part, place in reachable.items()}
    least = min(gaps.values(), default=0)
    inward = distances(steps, [part for part, gap in gaps.items() if gap == least])
    # A hex of several parts counts as its furthest, or the near bank would pass for the far one.
    parts = sorted((part for part in reachable if inward[part] < FAR), key=inward.__getitem__)
    return _Bearing(inward[start], {reachable[part]: inward[part] for part in parts})


def _best(game: Game, attempt: Attempt, first: Action, bearing: _Bearing) -> _Move | None:
    """A move that would ask more, roll a die or leave its hex flagged is left to the player."""
    in_hand, halt, _ = attempt(game, [str(first)])
    if halt or not (asked := in_hand.decision) or not asked.question.drafting:
        return None
    (main_verb, _), *_ = asked.offers
    notes = game.rules.brief(in_hand.state, asked).notes
    nearer = [
        action
        for action in asked
        if action.verb is main_verb and (note := notes.get(action))
        if note.path and note.tone is not Tone.BAD
        if bearing.from_hex.get(action.place, FAR) < bearing.from_here
    ]
    for action in sorted(nearer, key=lambda it: bearing.from_hex[it.place])[:_TRIES]:
        after, halt, _ = attempt(in_hand, [str(action)])
        if halt or not (next_ := after.decision) or next_.question.drafting:
            continue
        if action.place not in game.rules.brief(after.state, next_).flags:
            return _Move(after, [str(first), str(action)], notes[action].path)
    return None
