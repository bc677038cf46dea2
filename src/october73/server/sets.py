"""The component sets that a server keeps, a zip for each, and their scans. Every method blocks."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from october73.components.contents import Contents
from october73.components.errors import BadFile
from october73.components.sets import ComponentSet, read_set, unzip_set
from october73.components.sheets import Files
from october73.components.staging import NAME, Staging, staged_in, staging_sheet
from october73.engine.terms import Json
from october73.games import CONTENTS
from october73.server.errors import Refused

MAX_SETS = 200


class Sets:
    def __init__(self, data: Path) -> None:
        self._sets, self._scans = data / "sets", data / "scans"
        self._lock = Lock()

    def summaries(self) -> list[Json]:
        paths = (path for path in sorted(self._sets.glob("*.zip")) if re.fullmatch(NAME, path.stem))
        return [_summary(path, self.revision(path.stem)) for path in paths]

    def revision(self, name: str) -> str:
        """It changes whenever the set does, and is empty if there is none."""
        path = self._path(name)
        return f"{path.stat().st_mtime_ns}-{path.stat().st_size}" if path.exists() else ""

    def read(self, name: str) -> ComponentSet:
        """Its scans are kept apart from then on, so that its games outlast a change to it."""
        if not self.revision(name):
            raise Refused(404, "There is no such component set.")
        found = read_set(self._path(name), CONTENTS.values())
        for picture in found.pictures.values():
            self.keep_scan(picture)
        return found

    def files_for(self, scenario: str, name: str | None) -> Files:
        if name is None:
            return {}
        found = self.read(name)
        if found.contents.game != scenario.partition("/")[0]:
            raise Refused(422, f"That set is for {found.contents.title}.")
        return found.files

    def write(self, name: str, found: ComponentSet, revision: str) -> str:
        """Only over the revision that was read, so that no other window's work is lost."""
        data = found.whole().zipped()
        unzip_set(data, "The set", [found.contents])  # whatever is kept must open again
        with self._lock:
            if (now := self.revision(name)) and now != revision:
                raise Refused(409, "That set has been saved from elsewhere since you opened it.")
            if not now and len(list(self._sets.glob("*.zip"))) >= MAX_SETS:
                raise Refused(429, f"This server keeps at most {MAX_SETS} sets. Delete one.")
            _write(self._path(name), data)
            return self.revision(name)

    def add(self, found: ComponentSet) -> str:
        """Under a title that no other set of its game has, and a name that is made from that."""
        taken = {it["title"] for it in self.summaries() if it["game"] == found.contents.game}
        titles = (found.title, *(f"{found.title[:95]} {n}" for n in range(2, MAX_SETS + 2)))
        found = replace(found, title=next(title for title in titles if title not in taken))
        stem = "-".join(re.findall("[a-z0-9]+", found.title.lower()))[:34] or found.contents.game
        names = (stem, *(f"{stem}-{n}" for n in range(2, MAX_SETS + 2)))
        name = next(name for name in names if not self.revision(name))
        self.write(name, found, "")
        return name

    def delete(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def keep_scan(self, picture: bytes) -> str:
        digest = sha256(picture).hexdigest()
        if not (self._scans / digest).exists():
            _write(self._scans / digest, picture)
        return digest

    def has_scan(self, digest: str) -> bool:
        return bool(re.fullmatch("[0-9a-f]{64}", digest)) and (self._scans / digest).exists()

    def scan(self, digest: str) -> bytes:
        if not self.has_scan(digest):
            raise Refused(404, "This server does not have that scan.")
        return (self._scans / digest).read_bytes()

    def _path(self, name: str) -> Path:
        if not re.fullmatch(NAME, name):
            raise Refused(404, "There is no such component set.")
        return self._sets / f"{name}.zip"


def _write(path: Path, data: bytes) -> None:
    """A failure leaves any older file whole."""
    try:
        path.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            with (draft := Path(folder, "draft")).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise Refused(503, f"The server could not store that: {error.strerror}.") from error


@lru_cache(maxsize=MAX_SETS)
def _summary(path: Path, revision: str) -> Json:
    """It has no game if it cannot be opened."""
    summary: Json = {"name": path.stem, "title": path.stem, "game": None, "scenarios": []}
    try:
        found = read_set(path, CONTENTS.values())
    except BadFile as error:
        return summary | {"fault": str(error)}
    contents, files = found.contents, found.files
    for name in staged_in(files):
        with suppress(BadFile):  # the editor will list its problems
            summary["scenarios"].append(offer(contents, name, staging_sheet(name).read(files)))
    return summary | {"title": found.title or path.stem, "game": contents.game}


def offer(contents: Contents, name: str, staging: Staging) -> Json:
    """A scenario that is made of files, as the front page lists it."""
    return {
        "id": f"{contents.game}/{name}",
        "title": f"{contents.title}: {staging.title}",
        "summary": staging.summary,
        "base": staging.base,
    }
