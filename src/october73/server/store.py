"""Games on disk, in SQLite.

A game is kept as the pieces of its saved-game record, a row for each phase, so that storing an
order costs the same on the last turn as on the first.
"""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from pydantic_core import to_json

from october73.components.errors import BadFile
from october73.records.format import PhaseRecord, Record, Resume, decode

SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE component_sets (hash TEXT PRIMARY KEY, files BLOB NOT NULL);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    components TEXT NOT NULL REFERENCES component_sets,
    head BLOB NOT NULL,
    resume BLOB NOT NULL,
    summary BLOB NOT NULL,
    version INTEGER NOT NULL,
    updated REAL NOT NULL
);
CREATE TABLE phases (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat TEXT NOT NULL
);
CREATE INDEX tokens_by_game ON tokens (game);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class Progress(NamedTuple):
    """What changes in a stored game with an order."""

    version: int
    summary: Mapping[str, Any]
    resume: Resume
    first_phase: int
    phases: Sequence[PhaseRecord]
    """Every phase from `first_phase` on."""


class Store:
    def __init__(self, path: Path) -> None:
        self._lock = Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._db = sqlite3.connect(path, check_same_thread=False)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                raise BadFile(str(path), "", "a newer release of October 73 wrote this database")
            # FULL: an acknowledged order must survive a power cut too.
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            if version == 0:
                self._db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise BadFile(str(path), "", f"the games cannot be kept here: {error}") from error

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def create(
        self, id_: str, record: Record, summary: Mapping[str, Any], tokens: Mapping[str, str]
    ) -> None:
        files = to_json(record["components"])
        head = {k: v for k, v in record.items() if k not in ("components", "phases", "resume")}
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO component_sets VALUES (?, ?)", (_hash(files), files))
            row = id_, _hash(files), to_json(head)
            db.execute("INSERT INTO games VALUES (?, ?, ?, '', '', 0, 0)", row)
            _write(db, id_, Progress(0, summary, record["resume"], 0, record["phases"]))
            _add_tokens(db, id_, tokens)

    def update(self, id_: str, progress: Progress) -> bool:
        """False, and nothing is written, if another process has moved the game on."""
        with self._transaction() as db:
            claim = "UPDATE games SET version = version + 1 WHERE id = ? AND version = ?"
            if claimed := bool(db.execute(claim, (id_, progress.version - 1)).rowcount):
                _write(db, id_, progress)
        return claimed

    def read(self, id_: str) -> tuple[Record, int] | None:
        with self._transaction() as db:
            row = db.execute(
                "SELECT head, files, resume, version FROM games"
                " JOIN component_sets ON hash = components WHERE id = ?",
                (id_,),
            ).fetchone()
            rows = db.execute("SELECT record FROM phases WHERE game = ? ORDER BY number", (id_,))
            phases = b",".join(record for (record,) in rows)
        if row is None:
            return None
        head, files, resume, version = row
        whole = b'%s,"components":%s,"resume":%s,"phases":[%s]}' % (
            head[:-1],
            files,
            resume,
            phases,
        )
        return decode(whole, f"game {id_}"), version

    def delete(self, id_: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (id_,))

    def summaries(self) -> list[dict[str, Any]]:
        with self._transaction() as db:
            rows = db.execute("SELECT id, updated, summary FROM games ORDER BY updated DESC")
            return [{"id": id_, "updated": when, **json.loads(text)} for id_, when, text in rows]

    def add_tokens(self, id_: str, tokens: Mapping[str, str]) -> None:
        with self._transaction() as db:
            _add_tokens(db, id_, tokens)

    def seat(self, id_: str, token: str) -> str | None:
        with self._transaction() as db:
            query = "SELECT seat FROM tokens WHERE hash = ? AND game = ?"
            row = db.execute(query, (_hash(token.encode()), id_)).fetchone()
        return row[0] if row else None

    def exists(self, id_: str) -> bool:
        with self._transaction() as db:
            return db.execute("SELECT 1 FROM games WHERE id = ?", (id_,)).fetchone() is not None


def _write(db: sqlite3.Connection, id_: str, progress: Progress) -> None:
    db.execute(
        "UPDATE games SET resume = ?, summary = ?, version = ?, updated = ? WHERE id = ?",
        (to_json(progress.resume), to_json(progress.summary), progress.version, time.time(), id_),
    )
    db.execute("DELETE FROM phases WHERE game = ? AND number >= ?", (id_, progress.first_phase))
    numbered = enumerate(progress.phases, progress.first_phase)
    db.executemany(
        "INSERT INTO phases VALUES (?, ?, ?)", [(id_, n, to_json(p)) for n, p in numbered]
    )


def _add_tokens(db: sqlite3.Connection, id_: str, tokens: Mapping[str, str]) -> None:
    rows = [(_hash(token.encode()), id_, seat) for seat, token in tokens.items()]
    db.executemany("INSERT INTO tokens VALUES (?, ?, ?)", rows)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
