"""The games that are in memory: loaded when asked for, and dropped when idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping, Sequence

from october73.components.errors import BadFile
from october73.engine.terms import Json
from october73.records.game import Game
from october73.records.reader import read_record
from october73.server.company import Company
from october73.server.errors import Refused
from october73.server.invitations import invite
from october73.server.play import Play
from october73.server.seats import seat_players
from october73.server.table import Services, Table

IDLE_S = 300
_SWEEP_S = 30
_IDLE_KEPT = 200


class Tables:
    def __init__(self, services: Services, max_games: int) -> None:
        self.services = services
        self.in_memory: dict[str, Table] = {}
        self._max_games = max_games
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(
        self,
        game: Game,
        players: Mapping[str, str],
        guests: Sequence[str] = (),
        *,
        imported: bool = False,
        lesson_step: int | None = None,
    ) -> tuple[Table, Json]:
        """The table, and a token or else an invitation for each person's seat."""
        company = Company(seats=seat_players(game.rules, players), lesson_step=lesson_step)
        if not set(guests) <= set(company.people):
            raise Refused(422, "Only a human seat can be given an invitation.")
        if await asyncio.to_thread(self.services.store.count) >= self._max_games:
            raise Refused(429, f"This server keeps at most {self._max_games:,} games. Delete one.")
        company.is_shared = len(company.people) > 1
        company.secret_is_out = imported or not company.is_shared
        table = Table(self.services, secrets.token_hex(8), Play(game, company))
        async with table.changing() as play:
            invitations = {seat: invite(play, seat) for seat in guests}
            hosts = [seat for seat in company.people if seat not in guests]
            tokens = {seat: play.company.issue("token", seat) for seat in hosts}
        self._admit(table)
        return table, {"id": table.id, "tokens": tokens, "invitations": invitations}

    async def open(self, id_: str) -> Table:
        table = self.in_memory.get(id_)
        if table is None or table.is_stale:
            if id_ not in self._loading:
                self._loading[id_] = asyncio.create_task(self._load(id_))
            table = await asyncio.shield(self._loading[id_])
        table.last_used = time.monotonic()
        table.wake_computer()
        return table

    async def delete(self, id_: str) -> None:
        if not await self.services.store.delete(id_):
            raise _no_such_game()
        if table := self.in_memory.pop(id_, None):
            table.close()

    async def run(self) -> None:
        """Resume the computer's unfinished turns, then keep memory clear of idle games."""
        for id_ in await asyncio.to_thread(self.services.store.thinking):
            try:
                await self.open(id_)
            except (BadFile, Refused) as error:
                logging.getLogger(__name__).error("A game cannot be resumed: %s", error)
        while True:
            await asyncio.sleep(_SWEEP_S)
            self.sweep(IDLE_S)

    def sweep(self, idle_s: float) -> None:
        idle = [table for table in self.in_memory.values() if not table.is_busy]
        idle.sort(key=lambda table: table.last_used, reverse=True)
        for rank, table in enumerate(idle):
            if rank >= _IDLE_KEPT or table.last_used <= time.monotonic() - idle_s:
                del self.in_memory[table.id]

    def close(self) -> None:
        for table in self.in_memory.values():
            table.close()

    def _admit(self, table: Table) -> None:
        self.sweep(IDLE_S)
        self.in_memory[table.id] = table

    async def _load(self, id_: str) -> Table:
        try:
            self._admit(table := await asyncio.to_thread(self._read, id_))
        finally:
            del self._loading[id_]
        return table

    def _read(self, id_: str) -> Table:
        if (stored := self.services.store.read(id_)) is None:
            raise _no_such_game()
        play = Play(read_record(Game, stored.record, f"game {id_}", trusted=True), stored.company)
        return Table(self.services, id_, play, stored)


def _no_such_game() -> Refused:
    return Refused(404, "There is no such game.")
