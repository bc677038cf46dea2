"""Overlays, hints, marches, the review and the lessons. docs/aids.md describes them."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from october73.engine.orders import Trial
from october73.engine.terms import ENEMY
from october73.records.format import encode
from october73.records.game import Game
from october73.records.writer import write_record
from october73.server import computer
from october73.server.aids import hints, lessons, marches, review, situation
from october73.server.aids.side_board import side_board
from october73.server.api.access import (
    HOST_ONLY,
    AnyVisitor,
    Player,
    Since,
    Text,
    json_response,
    tables_of,
)
from october73.server.company import HUMAN, side_of
from october73.server.duties import Duty
from october73.server.errors import Refused
from october73.server.rates import RateLimit
from october73.server.sealed import facing, play_for

router = APIRouter(prefix="/api")

_HINT_RATE = RateLimit(per_second=1, burst=10)


@router.get("/games/{id_}/overlays")
def get_overlays(
    visitor: AnyVisitor, show: Annotated[list[str] | None, Query(max_length=50)] = None
) -> Response:
    game = visitor.look().game
    seen = game.rules.seen_by(game.state, visitor.side)
    return json_response(situation.overlays(seen, show or ()))


@router.get("/games/{id_}/days")
def get_days(visitor: AnyVisitor) -> Response:
    return json_response(situation.days(visitor.table.play.game.rules))


@router.post("/games/{id_}/hints")
async def ask_for_a_hint(player: Player, request: Request) -> Response:
    table, seat, _ = player
    play = player.look()
    play.preview(seat, [])  # refuses a seat that has nothing to decide
    if not _HINT_RATE.allows(f"{table.id} {seat}"):
        raise Refused(429, "A seat may have one hint a second. Wait a little.")
    game = facing(play.game, play.company.seats, seat)
    job, due = computer.job_for(table.id, game, {}), Duty(seat, hints.LEVEL)
    actions = await tables_of(request).services.workers.run(computer.advise, job, due)
    trial = await asyncio.to_thread(play.preview, seat, actions)
    hint = await asyncio.to_thread(hints.explain, game, side_of(seat), actions, trial)
    return json_response(hint | {"version": play.company.seats[seat].version})


@router.get("/games/{id_}/march")
def plot_march(player: Player, verb: Text, formation: Text, goal: Text) -> Response:
    play, seat = player.look(), player.seat

    def attempt(game: Game, actions: Sequence[str]) -> Trial[Game]:
        return play_for(game.copy(), play.company.seats, seat, actions)

    return json_response(marches.plot(play.preview(seat, []).game, attempt, verb, formation, goal))


@router.get("/games/{id_}/phases")
def get_timeline(visitor: AnyVisitor) -> Response:
    return json_response(review.timeline(visitor.look().game, visitor.side))


@router.get("/games/{id_}/phases/{number}")
def get_phase(number: int, visitor: AnyVisitor) -> Response:
    return json_response(review.phase(visitor.look().game, visitor.side, number))


@router.get("/games/{id_}/phases/{number}/file")
def export_phase(
    number: int, visitor: AnyVisitor, events: Annotated[int, Query(ge=0)] = 0
) -> Response:
    board = side_board(visitor.look().game, visitor.side, number, events)
    return json_response(encode(write_record(board, {}, with_secret=True)))


@router.get("/games/{id_}/charts")
def get_charts(visitor: AnyVisitor) -> Response:
    game, side = visitor.look().game, visitor.side
    figures = {"turns": review.turns(game, side), "luck": review.luck(game, side)}
    return json_response(figures | {"course": review.course(game)})


@router.get("/lessons")
def list_lessons() -> Response:
    found = lessons.catalogue().items()
    return json_response({game: it.model_dump(include={"title", "summary"}) for game, it in found})


@router.post("/lessons/{game}", status_code=201, dependencies=HOST_ONLY)
async def start_lesson(game: str, request: Request, part: int = 0) -> Response:
    if (lesson := lessons.catalogue().get(game)) is None:
        raise Refused(404, f"There are lessons for {', '.join(lessons.catalogue())}.")
    if not 0 <= part < len(lesson.parts):
        raise Refused(404, f"This lesson's parts are 0 to {len(lesson.parts) - 1}.")
    chosen, done = lesson.parts[part], sum(len(earlier.steps) for earlier in lesson.parts[:part])
    board = await asyncio.to_thread(lessons.set_out, chosen)
    players = {chosen.side.value: HUMAN, ENEMY[chosen.side].value: lessons.ENEMY_LEVEL}
    _, seating = await tables_of(request).create(board, players, lesson_step=done)
    return json_response(seating, 201)


@router.delete("/games/{id_}/lesson")
async def leave_lesson(player: Player, since: Since = None) -> Response:
    async with player.changing() as play:
        play.company.lesson_step = None
    return player.standing(since)
