"""Keeps the games of an unfinished batch, so that it can resume."""

import hashlib
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter

from october73.lab.matches import Match
from october73.lab.measures import Played
from october73.lab.players import source_file

_PACKAGE = Path(__file__).parents[1]
_PLAYED = TypeAdapter(Played)


def fingerprint(match: Match) -> str:
    """Changes with whatever could change a result, the code included."""
    set_up = match.set_up
    asked = set_up.scenario, set_up.options, sorted(set_up.edited.items()), match.players
    digest = hashlib.sha256(repr(asked).encode())
    ours = sorted(path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".csv", ".toml"))
    for path in (*ours, *filter(None, map(source_file, match.players.values()))):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class Journal:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, timeout=60, isolation_level=None)
        try:
            self._db.executescript("""
                PRAGMA auto_vacuum = FULL;
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                PRAGMA cache_size = 64;
                CREATE TABLE IF NOT EXISTS games (
                    fingerprint TEXT, seed TEXT, played BLOB, PRIMARY KEY (fingerprint, seed)
                );
            """)
        except sqlite3.DatabaseError as error:
            self._db.close()
            raise ValueError(f"The journal {path} cannot be used: {error}") from error

    def find(self, key: str, seed: int) -> Played | None:
        query = "SELECT played FROM games WHERE fingerprint = ? AND seed = ?"
        row = self._db.execute(query, (key, str(seed))).fetchone()
        return _PLAYED.validate_json(row[0]) if row else None

    def keep(self, key: str, played: Played) -> None:
        row = key, str(played.seed), _PLAYED.dump_json(played)
        self._db.execute("REPLACE INTO games VALUES (?, ?, ?)", row)

    def forget(self, key: str, seeds: Iterable[int]) -> None:
        with self._db:
            self._db.execute("BEGIN")
            query = "DELETE FROM games WHERE fingerprint = ? AND seed = ?"
            self._db.executemany(query, ((key, str(seed)) for seed in seeds))

    def close(self) -> None:
        self._db.close()
