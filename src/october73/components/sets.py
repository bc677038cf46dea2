"""An owner's component set: a folder or a zip of files that take the place of ours."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import IO, Self

import tomli_w
from charset_normalizer import from_bytes
from pydantic import BaseModel, Field

from october73.components import pictures
from october73.components.cells import write_cells
from october73.components.contents import Contents
from october73.components.errors import BadFile, apart, gathering
from october73.components.sheets import Spreadsheet, not_one_of, parse_toml, read_toml
from october73.components.staging import staged_in

FORMAT = 1
LABEL = "set.toml"
MAX_ZIP_BYTES = 32_000_000
MAX_UNPACKED_BYTES = 48_000_000
MAX_FILE_BYTES = 4_000_000
MAX_ENTRIES = 1000

_DEPTH = 3
_SHEETS = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")

Entries = Mapping[PurePosixPath, Callable[[], IO[bytes]]]


class _Label(BaseModel):
    format: int = Field(ge=1)
    game: str
    title: str = Field(default="", max_length=100)


@dataclass(frozen=True)
class ComponentSet:
    contents: Contents
    files: Mapping[str, str]
    """Ours stand in for any that it lacks."""
    title: str = ""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """The scans, by digest."""

    def whole(self) -> Self:
        """With a copy of each file of ours that it leans on, which a later release may change."""
        scenarios = set(staged_in(self.files))
        ours = self.contents.shipped.items()
        needed = {name: text for name, text in ours if scenarios.issuperset(staged_in([name]))}
        return replace(self, files={**needed, **self.files})

    def entries(self) -> Iterator[tuple[str, bytes]]:
        """Each file to hand out, with every sheet safe to open in a spreadsheet."""
        label = _Label(format=FORMAT, game=self.contents.game, title=self.title)
        yield LABEL, tomli_w.dumps(label.model_dump()).encode()
        for name, text in sorted(self.files.items()):
            if isinstance(sheet := self.contents.sheet(name), Spreadsheet):
                _, headings, rows = sheet.cells(text)
                # Without its byte-order mark, Excel takes UTF-8 for the local code page.
                yield name, write_cells([headings, *rows]).encode("utf-8-sig")
            else:
                yield name, text.encode()
        for legend in self.contents.maps:
            if legend.scan.name in self.files:
                picture = self.pictures[legend.scan.read(self.files).picture]
                yield f"{legend.map}/scan.{pictures.inspect(picture, legend.scan.name)}", picture

    def zipped(self) -> bytes:
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name, content in self.entries():  # undated, so that one set gives one zip
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return data.getvalue()

    def write(self, target: Path) -> None:
        """To a new zip, or to a folder that is new or empty."""
        if target.is_file() or (target.is_dir() and any(target.iterdir())):
            raise BadFile(str(target), "", "it exists already, and an export never overwrites")
        is_zip = target.suffix.lower() == ".zip"
        for name, content in [("", self.zipped())] if is_zip else self.entries():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)


def read_set(source: Path, games: Collection[Contents]) -> ComponentSet:
    """`games` are those that it may be for. Its files are gathered here, but not yet checked."""
    try:
        if source.is_dir():
            return _Reader(str(source), _in_folder(source)).read(games)
        with source.open("rb") as file:
            return unzip_set(file.read(MAX_ZIP_BYTES + 1), str(source), games)
    except OSError as error:
        raise BadFile(str(source), "", (error.strerror or str(error)).lower()) from error


def unzip_set(data: bytes, name: str, games: Collection[Contents]) -> ComponentSet:
    """Nothing is unpacked to disk."""
    if len(data) > MAX_ZIP_BYTES:
        raise BadFile(name, "", f"a set's zip is at most {MAX_ZIP_BYTES // 1_000_000} MB")
    if data.count(b"PK\x01\x02") > MAX_ENTRIES:  # counted before the slow work of listing them
        raise _too_many(name)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Reader(name, _in_zip(name, archive)).read(games)
    except BadFile:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise BadFile(name, "", "this is neither a folder nor a readable zip") from error


def _too_many(name: str) -> BadFile:
    return BadFile(name, "", f"a set holds at most {MAX_ENTRIES:,} files")


def _in_folder(root: Path) -> Entries:
    found: dict[PurePosixPath, Callable[[], IO[bytes]]] = {}
    for folder, inner, names in os.walk(root):
        above = PurePosixPath(Path(folder).relative_to(root).as_posix())
        inner[:] = [it for it in sorted(inner) if len(above.parts) < _DEPTH and it[0] != "."]
        paths = (Path(folder, name) for name in sorted(names))
        found |= {above / path.name: partial(io.FileIO, path) for path in paths if path.is_file()}
        if len(found) > MAX_ENTRIES:
            raise _too_many(str(root))
    return found


def _in_zip(name: str, archive: zipfile.ZipFile) -> Entries:
    infos = {PurePosixPath(it.filename.replace("\\", "/")): it for it in archive.infolist()}
    if sum(info.file_size for info in infos.values()) > MAX_UNPACKED_BYTES:
        raise BadFile(name, "", f"it unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB")
    for path, info in infos.items():
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", str(path)):
            raise BadFile(name, "", f"the path {str(path)[:80]!r} leads outside the set")
        # The other methods unpack all that they are given, whatever size the zip declares.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile(name, "", "it is packed in an unusual way; make an ordinary zip")
    return {path: partial(archive.open, it) for path, it in infos.items() if not it.is_dir()}


class _Reader:
    def __init__(self, name: str, entries: Entries) -> None:
        self._name = name
        self._entries = {
            path: open_
            for path, open_ in entries.items()
            if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
        }

    def read(self, games: Collection[Contents]) -> ComponentSet:
        label = self._label()
        contents = self._game(label, games)
        files, scans = dict[str, str](), dict[str, bytes]()
        with gathering():
            paths = self._paths(contents)
            for name, path in paths.items():
                with apart():
                    if contents.sheet(name):
                        files[name] = self._text(path)
            for legend in contents.maps:
                name, path_or_none = legend.scan.name, paths.get(f"{legend.map}/scan")
                if name in files and path_or_none:
                    picture = self._bytes(path_or_none, pictures.MAX_BYTES)
                    pictures.inspect(picture, str(path_or_none))
                    scans[digest := sha256(picture).hexdigest()] = picture
                    files[name] = tomli_w.dumps(parse_toml(name, files[name]) | {"picture": digest})
                elif name in files:
                    raise BadFile(
                        name, "", f"its picture, such as {legend.map}/scan.jpg, is missing"
                    )
        if not (files or label):
            cause = f"it holds none of this game's files, such as {next(iter(contents.sheets))}"
            raise BadFile(self._name, "", cause)
        return ComponentSet(contents, files, label.title if label else "", scans)

    def _label(self) -> _Label | None:
        paths = [path for path in self._entries if path.name.lower() == LABEL]
        if len(paths) > 1:
            raise BadFile(self._name, "", f"it holds two sets, with {paths[0]} and {paths[1]}")
        for path in paths:
            text = self._text(path)
            if isinstance(number := parse_toml(LABEL, text).get("format"), int) and number > FORMAT:
                cause = f"it has format {number}; this release of October 73 reads up to {FORMAT}"
                raise BadFile(LABEL, "", cause)
            return read_toml({LABEL: text}, LABEL, _Label)
        return None

    def _game(self, label: _Label | None, games: Collection[Contents]) -> Contents:
        by_id = {contents.game: contents for contents in games}
        if label:
            if label.game not in by_id:
                raise BadFile(LABEL, "game", not_one_of(label.game, by_id))
            return by_id[label.game]
        known = {
            id_: sum(bool(_name_in(contents, path)) for path in self._entries)
            for id_, contents in by_id.items()
        }
        likely = [id_ for id_, count in known.items() if count == max(known.values())]
        if len(likely) > 1:
            cause = f"it has no {LABEL} to say which game it is for: {' or '.join(likely)}"
            raise BadFile(self._name, "", cause)
        return by_id[likely[0]]

    def _paths(self, contents: Contents) -> dict[str, PurePosixPath]:
        """By the name that the game knows each file by."""
        found: dict[str, PurePosixPath] = {}
        for path in self._entries:
            with apart():
                if name := _name_in(contents, path):
                    if found.setdefault(name, path) != path:
                        raise BadFile(str(path), "", f"{found[name]} could equally be {name}")
                elif path.suffix.lower() in (".csv", ".toml") and path.name.lower() != LABEL:
                    # Passing over a misspelt name would quietly play our file in its place.
                    near = get_close_matches(str(path).lower()[-60:], contents.sheets, 1, 0.5)
                    hint = "".join(f"; is it meant for {name}?" for name in near)
                    raise BadFile(str(path), "", f"{contents.title} has no such file{hint}")
        for path in (path for path in self._entries if path.suffix.lower() in _WORKBOOKS):
            if (name := _name_in(contents, path.with_suffix(".csv"))) and name not in found:
                raise BadFile(str(path), "", "a workbook is not read; save it as CSV")
        return found

    def _bytes(self, path: PurePosixPath, limit: int) -> bytes:
        with self._entries[path]() as stream:
            data = stream.read(limit + 1)
        if len(data) > limit:
            raise BadFile(str(path), "", f"it is larger than {limit // 1_000_000} MB")
        return data

    def _text(self, path: PurePosixPath) -> str:
        data = self._bytes(path, MAX_FILE_BYTES)
        matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"])
        # What is valid UTF-8 is so by design, however odd its names look to the detector.
        if (
            match := next((it for it in matches if it.encoding == "utf_8"), matches.best())
        ) is None:
            raise BadFile(str(path), "", "this is not a text file; save it as CSV")
        return str(match)


def _name_in(contents: Contents, path: PurePosixPath) -> str | None:
    """Zipping a folder usually wraps the files in one more, so names match from the end."""
    path = PurePosixPath(str(path).lower())
    if path.stem == "scan" and path.suffix in pictures.SUFFIXES:
        return next((f"{it.map}/scan" for it in contents.maps if it.map == path.parent.name), None)
    parts = (path.with_suffix(".csv") if path.suffix in _SHEETS else path).parts
    return next((name for n in (2, 1) if contents.sheet(name := "/".join(parts[-n:]))), None)
