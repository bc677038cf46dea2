"""Writing to the database. Changes that arrive while the disk is busy share its next commit."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

Change = Callable[[sqlite3.Connection], bool]

_PATIENCE_MS = 250
"""While another program holds the database, every game here waits. So a change is soon refused."""


class Commits:
    """Statements run on the event loop, and only the wait for the disk goes to a thread.

    A thread would have to win the interpreter back after each, which costs more than they do.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        db.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        self._disk = ThreadPoolExecutor(1)
        self._waiting: list[Change] = []
        self._latest: asyncio.Task[list[bool]] | None = None

    async def make(self, change: Change) -> bool:
        """Its answer, once it is on disk. If one change fails, so do all that share its commit."""
        if self._latest is None or not self._waiting:
            self._latest = asyncio.create_task(self._commit(after=self._latest))
        place = len(self._waiting)
        self._waiting.append(change)
        return (await asyncio.shield(self._latest))[place]

    async def _commit(self, after: asyncio.Task[list[bool]] | None) -> list[bool]:
        if after and not after.done():
            await asyncio.wait([after])
        changes, self._waiting = self._waiting, []
        try:
            answers = [change(self.db) for change in changes]
            await asyncio.wrap_future(self._disk.submit(self.db.commit))
        except Exception:
            self.db.rollback()
            raise
        return answers

    def close(self) -> None:
        self._disk.shutdown()
        self.db.close()
