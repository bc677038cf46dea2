"""How the commands are divided: a seat for a side, such as `arab`, or a front, `arab/golan`."""

from collections.abc import Mapping
from typing import Any

from october73.engine.decisions import Decision
from october73.engine.rules import Rules
from october73.engine.terms import Side
from october73.opponents import LEVELS
from october73.server.company import HUMAN, Seat, Seats, side_of
from october73.server.errors import Refused


def fronts(rules: Rules[Any]) -> list[str]:
    """Those that may have a commander each."""
    return list(rules.board.grids) if len(rules.board.grids) > 1 else []


def title(rules: Rules[Any], seat: str) -> str:
    side, front = rules.side_names[side_of(seat)], seat.partition("/")[2]
    return f"{side} ({front.title()})" if front else side


def seat_players(rules: Rules[Any], players: Mapping[str, str]) -> dict[str, Seat]:
    names: list[str] = []
    for side in Side:
        divided = [f"{side}/{front}" for front in fronts(rules)]
        names += divided if divided and side not in players else [side.value]
    if set(players) != set(names) or not set(players.values()) <= {HUMAN, *LEVELS}:
        choices = ", ".join([HUMAN, *LEVELS])
        raise Refused(422, f"Give {' and '.join(names)} a player each: {choices}.")
    if HUMAN not in players.values():
        raise Refused(422, "At least one side needs a human; `october73 simulate` needs none.")
    return {name: Seat(player=players[name]) for name in names}


def seat_of(decision: Decision, seats: Seats) -> str:
    """What concerns a whole side falls to its first seat, a person's if it has one."""
    if (front := f"{decision.side}/{decision.front}") in seats:
        return front
    own = [name for name in seats if side_of(name) is decision.side]
    return next((name for name in own if seats[name].player == HUMAN), own[0])
