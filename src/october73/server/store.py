"""Games on disk.

A game is kept as the pieces of its saved-game record, a row for each phase, so that storing an
order costs the same on the last turn as on the first. The methods that read it block.
"""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pydantic_core import to_json

from october73.engine.terms import Json
from october73.records.format import Record, decode
from october73.server import database
from october73.server.commits import Commits
from october73.server.company import Company

_PIECES = "components", "resume", "phases"


class Progress(NamedTuple):
    """What is written with each change."""

    revision: int
    record: Record
    first_phase: int
    """How many phases are stored already, and left out of the record."""
    company: Company
    summary: Json
    is_thinking: bool


class Stored(NamedTuple):
    revision: int
    record: Record
    company: Company
    chat: list[Json]


class Store:
    def __init__(self, data: Path) -> None:
        self._lock = Lock()
        self.commits = Commits(database.connect(data))
        self._db = database.connect(data)
        """For reading, which holds up no write."""

    def close(self) -> None:
        self.commits.close()
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    async def write(self, id_: str, progress: Progress) -> bool:
        """False, and nothing is written, if another process has moved the game on."""
        record, first = progress.record, progress.first_phase
        phases = [
            (id_, number, database.deflate(to_json(phase)))
            for number, phase in enumerate(record["phases"], first)
        ]
        row = (
            to_json({key: value for key, value in record.items() if key not in _PIECES}),
            to_json(record["resume"]),
            to_json(progress.summary),
            progress.company.model_dump_json(),
            progress.is_thinking,
            time.time(),
        )

        def change(db: sqlite3.Connection) -> bool:
            if progress.revision == 0:
                _add_game(db, id_, record["components"])
            if not db.execute(
                "UPDATE games SET head = ?, resume = ?, summary = ?, company = ?, thinking = ?,"
                " updated = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
                (*row, id_, progress.revision - 1),
            ).rowcount:
                return False
            db.execute("DELETE FROM phases WHERE game = ? AND number >= ?", (id_, first))
            db.executemany("INSERT INTO phases VALUES (?, ?, ?)", phases)
            return True

        return await self.commits.make(change)

    async def write_chat(self, id_: str, chat: Sequence[Json]) -> None:
        query = "INSERT OR REPLACE INTO chats SELECT id, ? FROM games WHERE id = ?"
        await self._change(query, to_json(chat), id_)

    async def delete(self, id_: str) -> bool:
        return await self._change("DELETE FROM games WHERE id = ?", id_)

    async def _change(self, query: str, *values: object) -> bool:
        return await self.commits.make(lambda db: db.execute(query, values).rowcount > 0)

    def read(self, id_: str) -> Stored | None:
        with self._transaction() as db:
            db.execute("BEGIN")  # the game and its phases must be of one moment
            row = db.execute(
                "SELECT revision, company, messages, head, files, resume FROM games"
                " JOIN component_sets ON hash = components LEFT JOIN chats ON game = id"
                " WHERE id = ?",
                (id_,),
            ).fetchone()
            rows = db.execute("SELECT record FROM phases WHERE game = ? ORDER BY number", (id_,))
            deflated = rows.fetchall()
        if row is None:
            return None
        phases = b",".join(zlib.decompress(record) for (record,) in deflated)
        revision, company, chat, head, *pieces = row
        whole = b'%s,"components":%s,"resume":%s,"phases":[%s]}' % (head[:-1], *pieces, phases)
        return Stored(
            revision,
            decode(whole, f"game {id_}"),
            Company.model_validate_json(company),
            json.loads(chat or "[]"),
        )

    def count(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM games").fetchone()[0])

    def thinking(self) -> list[str]:
        """The games that wait for the computer."""
        with self._transaction() as db:
            return [id_ for (id_,) in db.execute("SELECT id FROM games WHERE thinking")]

    def summaries(self, ids: Sequence[str] | None = None) -> list[tuple[Json, Company]]:
        """Of these games or of all, the latest first."""
        with self._transaction() as db:
            chosen = "" if ids is None else f"WHERE id IN ({', '.join('?' * len(ids))})"
            query = f"SELECT id, updated, summary, company FROM games {chosen} ORDER BY 2 DESC"
            rows = db.execute(query, ids or ()).fetchall()
        return [
            ({"id": id_, "updated": when, **json.loads(text)}, Company.model_validate_json(company))
            for id_, when, text, company in rows
        ]


def _add_game(db: sqlite3.Connection, id_: str, components: Mapping[str, str]) -> None:
    files = to_json(components)
    digest = hashlib.sha256(files).hexdigest()
    db.execute("INSERT OR IGNORE INTO component_sets VALUES (?, ?)", (digest, files))
    db.execute("INSERT INTO games VALUES (?, ?, '', '', '', -1, 0, '', 0)", (id_, digest))
