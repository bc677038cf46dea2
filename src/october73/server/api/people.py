"""Invitations, spectators, a seat's own settings, and chat."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StringConstraints

from october73.games import find_scenario, reference, title_of
from october73.opponents import LEVELS
from october73.server import duties, invitations
from october73.server.api.access import (
    Player,
    Since,
    Text,
    is_host,
    json_response,
    player,
    tables_of,
)
from october73.server.api.orders import REPLY_S
from october73.server.company import SPECTATOR, StandingOrder
from october73.server.errors import Refused
from october73.server.rates import RateLimit
from october73.server.seats import title

router = APIRouter(prefix="/api/games/{id_}")

_Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)]
_CHAT_RATE = RateLimit(per_second=1, burst=10)


class Invitation(BaseModel):
    seat: Text


class Claim(BaseModel):
    invitation: Text
    name: _Name = ""


class Handover(BaseModel):
    seat: Text
    player: Text


class Settings(BaseModel):
    name: _Name | None = None
    webhook: Annotated[str, Field(max_length=500)] | None = None
    standing_orders: Annotated[list[StandingOrder], Field(max_length=200)] | None = None


class Message(BaseModel):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    to_side: StrictBool = False


@router.post("/invitations", status_code=201)
async def invite(id_: str, body: Invitation, request: Request) -> Response:
    """With no token it is the host who asks, for a player who has lost theirs."""
    as_host = "authorization" not in request.headers and is_host(request)
    giver = None if as_host else await player(id_, request)
    async with (giver or await tables_of(request).open(id_)).changing() as play:
        invitations.check_may_give(play.company, giver.seat if giver else None, body.seat)
        invitation = invitations.invite(play, body.seat)
    return json_response({"invitation": invitation}, 201)


@router.post("/invitations/look")
async def look_at_invitation(id_: str, body: Claim, request: Request) -> Response:
    play = (await tables_of(request).open(id_)).play
    seat, rules = invitations.invited_to(play.company, body.invitation), play.game.rules
    return json_response(
        {"scenario": rules.setting.scenario, "title": title_of(rules), "seat": title(rules, seat)}
    )


@router.post("/claims", status_code=201)
async def claim(id_: str, body: Claim, request: Request) -> Response:
    table = await tables_of(request).open(id_)
    async with table.changing() as play:
        seat, token = invitations.claim(play.company, body.invitation, body.name)
    return json_response({"id": id_, "tokens": {seat: token}}, 201)


@router.post("/spectators", status_code=201)
async def admit_spectators(player: Player) -> Response:
    async with player.changing() as play:
        token = play.company.issue("token", SPECTATOR)
    return json_response({"token": token}, 201)


@router.delete("/spectators", status_code=204)
async def dismiss_spectators(player: Player) -> None:
    async with player.changing() as play:
        play.company.revoke(SPECTATOR, "token")


@router.post("/handovers")
async def hand_over(body: Handover, player: Player, since: Since = None) -> Response:
    async with player.changing() as play:
        invitations.check_may_give(play.company, player.seat, body.seat)
        invitations.hand_over(play.company, body.seat, body.player)
    await player.table.await_computer(REPLY_S)
    return player.standing(since)


@router.get("/delegable")
async def list_delegable(player: Player) -> Response:
    rules = player.table.play.game.rules
    subjects = duties.delegable(rules, player.seat)
    titles = {it.id: it.title for it in reference(find_scenario(rules.setting.scenario).game)}
    topics = {question.id: titles.get(question.rule, "") for question in rules.questions}
    levels = {id_: level.title for id_, level in LEVELS.items()}
    return json_response({"subjects": subjects, "topics": topics, "levels": levels})


@router.patch("/seat")
async def change_settings(
    body: Settings, player: Player, request: Request, since: Since = None
) -> Response:
    async with player.changing() as play:
        seat = play.company.seats[player.seat]
        if body.name is not None:
            seat.name = body.name
        if body.webhook:
            tables_of(request).services.webhooks.check(body.webhook)
        if body.webhook is not None:
            seat.webhook = body.webhook
        if body.standing_orders is not None:
            seat.standing_orders = duties.checked(
                play.game.rules, player.seat, body.standing_orders
            )
            play.company.proposal = None  # a take-back's points depend on who decides what
    await player.table.await_computer(REPLY_S)
    return player.standing(since)


@router.get("/chat")
async def read_chat(player: Player) -> Response:
    return json_response(player.table.chat_for(player.seat))


@router.post("/chat", status_code=204)
async def say(body: Message, player: Player) -> None:
    if not _CHAT_RATE.allows(f"{player.table.id} {player.seat}"):
        raise Refused(429, "A seat may send one message a second. Wait a little.")
    await player.table.say(player.seat, body.text, to_side=body.to_side)
