"""Who is asking, and how they are answered."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request, Response
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, Field, StrictInt
from pydantic_core import to_json

from october73.engine.terms import Json, Side
from october73.server.company import SPECTATOR, Company, side_of
from october73.server.errors import Refused
from october73.server.hosting import Hosting
from october73.server.play import Play
from october73.server.table import Table
from october73.server.tables import Tables

Text = Annotated[str, Field(max_length=200)]
Since = Annotated[int | None, Query(ge=0, description="Also send the log from this event on")]


class Versioned(BaseModel):
    version: StrictInt


def json_response(content: object, status: int = 200) -> Response:
    # FastAPI's own encoder takes longer over a view than the rules do.
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, media_type="application/json")


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


def hosting_of(connection: HTTPConnection) -> Hosting:
    hosting: Hosting = connection.app.state.hosting
    return hosting


def is_host(request: Request) -> bool:
    return hosting_of(request).is_host(request.headers.get("x-host-key", ""))


async def _host_only(request: Request) -> None:
    if not is_host(request):
        raise Refused(403, "Only this server's host may do that, with the host's key.")


def seat_for(company: Company, token: str) -> str:
    if (seat := company.admits("token", token)) is None:
        raise Refused(401, "This needs the token of a seat at this game.")
    return seat


class Visitor(NamedTuple):
    table: Table
    seat: str
    token: str

    @property
    def side(self) -> Side | None:
        return None if self.seat == SPECTATOR else side_of(self.seat)

    def look(self) -> Play:
        """A copy, which holds still while others play on."""
        play = self.table.play
        return Play(play.game.copy(), play.company)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Play]:
        async with self.table.changing() as play:
            seat_for(play.company, self.token)  # the seat may have changed hands meanwhile
            yield play

    def standing(self, since: int | None = None, more: Json | None = None) -> Response:
        standing = self.table.standing(self.seat) | (more or {})
        return json_response(self.table.sight(self.seat).json(standing, since))


async def visitor(id_: str, request: Request) -> Visitor:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    table = await tables_of(request).open(id_)
    return Visitor(table, seat_for(table.play.company, token), token)


async def player(id_: str, request: Request) -> Visitor:
    found = await visitor(id_, request)
    if found.seat == SPECTATOR:
        raise Refused(403, "A spectator can only watch.")
    return found


AnyVisitor = Annotated[Visitor, Depends(visitor)]
Player = Annotated[Visitor, Depends(player)]
HOST_ONLY = [Depends(_host_only)]
