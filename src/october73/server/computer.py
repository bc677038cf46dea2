"""The computer's share of a game. `think` runs in a worker process, and `enact` in the server."""

import time
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from october73.engine.decisions import Action, Decision, Takes
from october73.engine.orders import try_order
from october73.engine.refusals import IllegalAction
from october73.opponents import General, Opponent, opponent
from october73.records.format import Record
from october73.records.game import Game
from october73.records.reader import read_record
from october73.records.writer import write_record
from october73.server import progress
from october73.server.company import Seats, side_of
from october73.server.duties import (
    NEVER,
    Duty,
    computers_duty,
    formation_of,
    is_march,
    log_use,
    march_of,
)

_REPORT_AFTER_S = 0.5
"""A longer think is handed back phase by phase, to be stored and shown."""
_GENERAL = "general"
_STUDY_S = 6
"""The most that the general may take over a phase, however slow the machine."""


class Job(NamedTuple):
    id: str
    record: Record
    seats: Seats


class Step(NamedTuple):
    duty: Duty
    actions: list[str]


def job_for(id_: str, game: Game, seats: Seats) -> Job:
    """The history before the resume point stays behind: no player looks at it."""
    record = write_record(game, {}, with_secret=True, first_phase=game.anchor.chapter)
    record["resume"]["phase"] = 0
    return Job(id_, record, seats)


def think(job: Job) -> list[Step]:
    """Play until a person must decide, or a phase ends that was slow or leads to a slow one."""
    game, steps = read_record(Game, job.record, f"game {job.id}"), []
    phase, deadline = game.phase, time.monotonic() + _REPORT_AFTER_S
    while (due := computers_duty(game, job.seats)) and (decision := game.decision):
        if game.phase != phase and (due.player == _GENERAL or time.monotonic() > deadline):
            break
        phase = game.phase
        if due.order and is_march(due, decision):
            actions = _march(game, decision, _player(job.id, due), due.order.id)
            _enact_march(game, job.seats, due, due.order.id, actions)
        else:
            actions = _choose(game, job.id, due)
        steps.append(Step(due, actions))
    return steps


def advise(job: Job, due: Duty) -> list[str]:
    """One order, chosen on an imagined game: it knows neither the dice nor the enemy's secrets."""
    game = read_record(Game, job.record, f"game {job.id}")
    return _choose(game.imagine(side_of(due.seat)), f"{job.id} hints", due)


def enact(game: Game, seats: Seats, steps: Sequence[Step]) -> None:
    """Play what a worker chose, logging each use of a standing order."""
    last = None
    for due, actions in steps:
        use = due, game.turn, game.phase
        if due.order and actions and (use != last or due.order.scope == "question"):
            log_use(game, due.seat, due.order)
            last = use
        if due.order and is_march(due, game.decision):
            _enact_march(game, seats, due, due.order.id, actions)
        else:
            for action in actions:
                game.apply(action)


@lru_cache(maxsize=64)
def _player(id_: str, due: Duty) -> Opponent:
    """Kept between jobs, since a player studies the map and remembers its plan."""
    if due.player == _GENERAL:
        return General(deadline=_STUDY_S, on_progress=partial(progress.report, id_))
    return opponent(due.player)


def _choose(game: Game, id_: str, due: Duty) -> list[str]:
    """Take one action, and the further steps of a compound choice that it begins."""
    decision, actions = game.decision, []
    if due.player == NEVER and decision and (refusal := decision.declining()):
        game.apply(refusal)
        return [str(refusal)]
    while True:
        game.apply(action := _player(id_, due).choose(game))
        actions.append(str(action))
        if not _goes_on(decision, game.decision):
            return actions


def _goes_on(first: Decision | None, now: Decision | None) -> bool:
    if not (first and now and now.question.drafting):
        return False
    if (first.question.sealed or now.question.sealed) and now.question is not first.question:
        return False
    return (now.side, now.front) == (first.side, first.front)


def _march(game: Game, decision: Decision, player: Opponent, formation: str) -> list[str]:
    """The formation's part in what the player would do with the phase, as far as its first halt."""
    trial, chosen = game, list[str]()
    for actions in _unit_orders(game, decision, player):
        if formation_of(game.rules, decision, actions[0].target) != formation:
            continue
        try:
            moved, halt, dropped = try_order(trial, actions, lambda it: it.phase == game.phase)
        except IllegalAction:  # it counted on another formation's move
            continue
        trial = moved
        chosen += map(str, actions[: len(actions) - len(dropped)])
        if halt:
            break
    return chosen


def _unit_orders(game: Game, decision: Decision, player: Opponent) -> Iterator[list[Action]]:
    """The player's phase, played on an imagined copy and cut into the orders of single units."""
    pictured, order = game.imagine(decision.side), list[Action]()
    while (now := pictured.decision) and (pictured.turn, pictured.phase) == (game.turn, game.phase):
        pictured.apply(action := player.choose(pictured))
        if now.side is not decision.side:
            continue
        if now.question.drafting or action.verb.takes is Takes.PLACE:
            order += [action] if order else []
            continue
        if order:
            yield order
        order = [action] if action.verb.takes is Takes.UNIT else []
    if order:
        yield order


def _enact_march(
    game: Game, seats: Seats, due: Duty, formation: str, actions: Sequence[str]
) -> None:
    """A march is asked for again after an interruption, and is over once it adds nothing."""
    march, rolls = march_of(game, formation), game.rolls
    this_phase = f"{game.turn} {game.phase} "
    for action in actions:
        game.apply(action)
    if not actions or (game.rolls == rolls and computers_duty(game, seats) == due):
        seat = seats[due.seat]
        seat.marched = (*(it for it in seat.marched if it.startswith(this_phase)), march)
