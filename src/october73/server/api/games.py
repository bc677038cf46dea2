"""Starting, listing, exporting and deleting games."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from october73.engine.terms import Side
from october73.records.format import EventRecord, Record, decode, encode
from october73.records.game import Game
from october73.records.reader import read_record
from october73.records.writer import write_record
from october73.server.api.access import HOST_ONLY, AnyVisitor, Text, json_response, tables_of
from october73.server.api.catalogue import start
from october73.server.api.sets import KeptSets
from october73.server.company import HUMAN
from october73.server.errors import Refused

router = APIRouter(prefix="/api")

OPENING_S = 3
"""How long a new game waits for the computer's opening, for which a worker may have to start."""


class NewGame(BaseModel):
    scenario: Text
    options: list[Text] = Field(default=[], max_length=50)
    components: Text | None = None
    """The name of a set that this server keeps."""
    players: dict[Text, Text] = Field(max_length=10)
    invite: list[Text] = Field(default=[], max_length=10)


class Held(BaseModel):
    tokens: dict[Text, list[Text]] = Field(max_length=500)


@router.post("/games", status_code=201, dependencies=HOST_ONLY)
async def create_game(body: NewGame, request: Request, sets: KeptSets) -> Response:
    own = await asyncio.to_thread(sets.files_for, body.scenario, body.components)
    game = await asyncio.to_thread(start, body.scenario, body.options, 422, own)
    table, seating = await tables_of(request).create(game, body.players, body.invite)
    await table.await_computer(OPENING_S)
    return json_response(seating, 201)


@router.post("/imports", status_code=201, dependencies=HOST_ONLY)
async def import_game(request: Request) -> Response:
    record = await asyncio.to_thread(decode, await request.body(), "That file")
    game = await asyncio.to_thread(read_record, Game, record, "That file")
    players = record["players"]
    if HUMAN not in players.values():  # as when its last player had left it to the computer
        players = {side.value: HUMAN for side in Side}
    table, seating = await tables_of(request).create(game, players, imported=True)
    await table.await_computer(OPENING_S)
    return json_response(seating, 201)


@router.get("/games", dependencies=HOST_ONLY)
def list_games(request: Request) -> Response:
    return json_response([summary for summary, _ in tables_of(request).services.store.summaries()])


@router.post("/summaries")
def list_own_games(body: Held, request: Request) -> Response:
    """The games at which these tokens are good, without loading any of them."""
    own = []
    for summary, company in tables_of(request).services.store.summaries(list(body.tokens)):
        seats = {company.admits("token", token) for token in body.tokens[summary["id"]]} - {None}
        if seats:
            your_move = bool(seats & set(summary.get("awaited", ())))
            own.append(
                summary | {"your_move": your_move, "lesson": company.lesson_step is not None}
            )
    return json_response(own)


@router.post("/games/{id_}/tokens", status_code=201, dependencies=HOST_ONLY)
async def take_seats(id_: str, request: Request) -> Response:
    """Fresh tokens for the host's own seats. The old ones stay good."""
    table = await tables_of(request).open(id_)
    async with table.changing() as play:
        company = play.company
        own = [name for name, seat in company.seats.items() if not seat.is_guest]
        tokens = {name: company.issue("token", name) for name in own if company.is_held(name)}
        if not tokens:
            raise Refused(403, "Every seat at this game belongs to a guest.")
    return json_response({"id": id_, "tokens": tokens}, 201)


@router.delete("/games/{id_}", status_code=204, dependencies=HOST_ONLY)
async def delete_game(id_: str, request: Request) -> None:
    await tables_of(request).delete(id_)


@router.get("/games/{id_}/components")
def get_components(visitor: AnyVisitor) -> Response:
    return json_response(visitor.table.play.game.components())


@router.get("/games/{id_}/file")
def export_game(visitor: AnyVisitor) -> Response:
    """The secret would tell one person the dice to come in a game against another."""
    play = visitor.look()
    game, company = play.game, play.company
    if game.is_over or (visitor.seat and not company.is_shared):
        return json_response(encode(write_record(game, company.players, with_secret=True)))
    record = write_record(game.known_to(visitor.side), company.players, with_secret=False)
    _drop_private_events(record, visitor.side)
    return json_response(encode(record))


def _drop_private_events(record: Record, side: Side | None) -> None:
    """The file tells no more than the log does, of the other side's standing orders for one."""

    def known(events: list[EventRecord]) -> list[EventRecord]:
        return [event for event in events if event.get("only_for", side) is side]

    resume = record["resume"]
    resume["events"] = len(known(record["phases"][resume["phase"]]["events"][: resume["events"]]))
    for phase in record["phases"]:
        phase["events"] = known(phase["events"])
