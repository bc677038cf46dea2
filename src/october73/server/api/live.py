"""The WebSocket on which a seat hears of each change. Orders still go by HTTP."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, NonNegativeInt, ValidationError

from october73.components.errors import BadFile
from october73.server.api.access import Text, seat_for, tables_of
from october73.server.company import SPECTATOR
from october73.server.errors import Refused
from october73.server.table import Table

router = APIRouter(prefix="/api/games/{id_}")

MAX_SOCKETS = 50
"""For each seat of a game, and for its spectators together."""
_GREETING_S = 10
_REFUSED = 4000
"""A socket closes with this plus the status that a request would have got."""


class Greeting(BaseModel):
    """The token comes in a message, since an address ends up in logs."""

    token: Text
    version: int | None = None
    since: NonNegativeInt = 0


@router.websocket("/live")
async def live(id_: str, socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            if greeting := await _greeting(socket):
                await _serve(socket, await tables_of(socket).open(id_), greeting)
        except Refused as refusal:
            await socket.close(_REFUSED + refusal.status_code, refusal.detail)
        except BadFile:
            await socket.close(_REFUSED + 422, "This game cannot be read.")


async def _greeting(socket: WebSocket) -> Greeting | None:
    try:
        message = await asyncio.wait_for(socket.receive(), _GREETING_S)
        if message["type"] == "websocket.disconnect":
            return None
        return Greeting.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError) as error:
        raise Refused(422, "The first message must be {token, version, since}.") from error


async def _serve(socket: WebSocket, table: Table, greeting: Greeting) -> None:
    seat = seat_for(table.play.company, greeting.token)
    if list(table.watchers.values()).count(seat) >= MAX_SOCKETS:
        raise Refused(429, f"A seat may have {MAX_SOCKETS} pages open.")
    news = asyncio.Event()
    leaving = asyncio.create_task(_until_closed(socket))
    leaving.add_done_callback(lambda _: news.set())
    table.watchers[news] = seat
    table.wake_watchers()
    try:
        await _tell(socket, table, greeting, news, leaving)
    finally:
        leaving.cancel()
        del table.watchers[news]
        table.wake_watchers()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _tell(
    socket: WebSocket,
    table: Table,
    greeting: Greeting,
    news: asyncio.Event,
    leaving: asyncio.Task[None],
) -> None:
    """A slow reader gets fewer messages, never a queue. A change it cannot see sends nothing."""
    sent, standing_sent, chat_sent = None, None, None
    while await news.wait() and not leaving.done():
        news.clear()
        if table.is_stale:
            raise Refused(409, "The game has been played on, or deleted, somewhere else.")
        seat = seat_for(table.play.company, greeting.token)
        sight, standing, chat = table.sight(seat), table.standing(seat), table.chat_for(seat)
        if sent is None:
            is_current = seat != SPECTATOR and greeting.version == standing["version"]
            since = greeting.since if is_current else 0
        elif (sight.digest, standing, chat) == (sent.digest, standing_sent, chat_sent):
            continue
        else:
            since = sight.log.shares_with(sent.log)
        more = standing if chat == chat_sent else standing | {"chat": chat}
        await socket.send_text(sight.json(more, since, sent).decode())
        sent, standing_sent, chat_sent = sight, standing, chat
