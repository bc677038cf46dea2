"""The SQLite file: its schema, its migrations and its backups."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from october73.components.errors import BadFile

FILE_NAME = "games.sqlite3"

MIGRATIONS = (
    """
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
    """,
    """
    ALTER TABLE games RENAME COLUMN version TO revision;
    ALTER TABLE games ADD COLUMN company BLOB NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN thinking INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET company = json_object(
        'seats', json((
            SELECT json_group_object(key, json_object('player', value, 'version', revision))
            FROM json_each(CAST(head AS TEXT), '$.players')
        )),
        'passes', json((
            SELECT json_group_object(hash, json_object('kind', 'token', 'seat', seat))
            FROM tokens WHERE game = games.id
        )),
        'is_shared', (
            SELECT count(*) > 1 FROM json_each(CAST(head AS TEXT), '$.players')
            WHERE value = 'human'
        )
    );
    DROP TABLE tokens;
    CREATE TABLE chats (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        messages BLOB NOT NULL
    );
    """,
    "UPDATE phases SET record = deflate(record);",
)
"""Script n takes a database from version n to n + 1. A released script never changes."""


def deflate(record: bytes) -> bytes:
    """A long game's phases come to megabytes, and even the quickest setting saves four-fifths."""
    return zlib.compress(record, 1)


def connect(data: Path) -> sqlite3.Connection:
    """Open the database in this folder, bringing it up to date."""
    path = data / FILE_NAME
    try:
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        db = sqlite3.connect(path, check_same_thread=False)
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise BadFile(str(path), "", "a newer release of October 73 wrote this database")
        # FULL: an acknowledged order must survive a power cut too.
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        db.create_function("deflate", 1, deflate)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    except (OSError, sqlite3.Error) as error:
        raise BadFile(str(path), "", f"the games cannot be kept here: {error}") from error
    return db


def back_up(data: Path, target: Path) -> int:
    """Write a consistent copy, even while a server is writing. Returns the number of games."""
    source = data / FILE_NAME
    if not source.is_file():
        raise BadFile(str(data), "", "no games are kept in this folder")
    if target.exists():
        raise BadFile(str(target), "", "it exists already, and a backup never overwrites")
    draft = target.with_name(f".{target.name}.part")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as db, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
            games: int = copy.execute("SELECT count(*) FROM games").fetchone()[0]
        draft.replace(target)
    except sqlite3.Error as error:
        raise BadFile(str(source), "", f"it could not be copied: {error}") from error
    finally:
        draft.unlink(missing_ok=True)
    return games
