"""Playing: looking, previewing, ordering, undoing, and what needs the others' consent."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictBool

from october73.engine import views
from october73.engine.forecast import Forecast
from october73.server import accords, progress, take_backs
from october73.server.api.access import AnyVisitor, Player, Since, Text, Versioned, json_response
from october73.server.digest import digest

router = APIRouter(prefix="/api/games/{id_}")

REPLY_S = 1
"""How long an order waits for the computer's reply. After that the client polls or listens."""


class Draft(BaseModel):
    actions: list[Text] = Field(max_length=2000)


class Order(Versioned):
    actions: list[Text] = Field(min_length=1, max_length=2000)


class NewProposal(Versioned):
    kind: Literal["resignation", "cease-fire", "take-back"]
    point: int = Field(default=0, ge=0)


class Answer(BaseModel):
    proposal: Text
    accept: StrictBool


@router.post("/orders")
async def give_order(body: Order, player: Player, since: Since = None) -> Response:
    table, seat, _ = player
    async with player.changing() as play:
        before = table.sight(seat)
        play.check_order(seat, body.version, is_asked=before.is_asked)
        dropped = play.order(seat, body.actions)
        play.spend_version(seat)
    if not table.sight(seat).is_asked:
        await table.await_computer(REPLY_S)
    since = since and min(since, table.sight(seat).log.shares_with(before.log))
    return player.standing(since, {"dropped": dropped})


@router.post("/preview")
async def preview(body: Draft, player: Player) -> Response:
    play = player.table.play
    game, halt, dropped = play.preview(player.seat, body.actions)
    seen = player.table.painter.view(game, play.company.seats, player.seat, can_undo=game.can_undo)
    roll = views.forecast(game.request, player.side) if isinstance(game.request, Forecast) else None
    return json_response(seen.json({"halt": halt, "roll": roll, "dropped": dropped}))


@router.get("")
async def get_game(visitor: AnyVisitor, since: Since = None) -> Response:
    return visitor.standing(since)


@router.get("/progress")
async def get_progress(visitor: AnyVisitor) -> Response:
    return json_response({"done": progress.read(visitor.table.id)})


@router.get("/digest")
def get_digest(visitor: AnyVisitor, since: Since = None) -> Response:
    return json_response(digest(visitor.look().game, visitor.side, since or 0))


@router.post("/undo")
async def undo(body: Versioned, player: Player, since: Since = None) -> Response:
    async with player.changing() as play:
        play.check_version(player.seat, body.version)
        play.undo(player.seat)
        play.spend_version(player.seat)
    return player.standing(since)


@router.get("/take-backs")
def list_take_backs(player: Player) -> Response:
    play = player.look()
    points = take_backs.points(play.game, play.company.seats, player.seat)
    return json_response([{"title": point.title, "rolls": point.rolls} for point in points])


@router.post("/proposals")
async def propose(body: NewProposal, player: Player, since: Since = None) -> Response:
    async with player.changing() as play:
        play.check_version(player.seat, body.version)
        await asyncio.to_thread(accords.propose, play, player.seat, body.kind, body.point)
    return player.standing(since)


@router.post("/answers")
async def answer(body: Answer, player: Player, since: Since = None) -> Response:
    async with player.changing() as play:
        await asyncio.to_thread(accords.answer, play, player.seat, body.proposal, body.accept)
    return player.standing(since)
