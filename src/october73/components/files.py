"""Gathers a set of component files, as text, from a folder or a zip."""

import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from charset_normalizer import from_bytes

from october73.components.errors import BadFile

MAX_FILE_BYTES = 4_000_000

Files = Mapping[str, str]
"""The text of each file, by its path in the set, such as `sinai/hexes.csv`."""


def read_shipped(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".csv", ".toml")
    }


def overlay(shipped: Files, source: Path) -> dict[str, str]:
    """The shipped files, with an owner's files of the same names in their place."""
    try:
        if source.is_dir():
            found = dict(_matches(shipped, source))
        else:
            with zipfile.ZipFile(source) as archive:
                found = dict(_matches(shipped, zipfile.Path(archive)))
    except OSError as error:
        raise BadFile(str(source), "", (error.strerror or str(error)).lower()) from error
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise BadFile(str(source), "", "this is neither a folder nor a readable zip") from error
    if not found:
        cause = f"it holds none of this game's files, such as {next(iter(shipped))}"
        raise BadFile(str(source), "", cause)
    return {**shipped, **found}


def _matches(shipped: Files, root: Path | zipfile.Path) -> Iterator[tuple[str, str]]:
    # Zipping a folder usually wraps the files in one more folder, so names match from the end.
    seen: dict[str, PurePosixPath] = {}
    for relative, entry in _walk(root, PurePosixPath()):
        for name in (name for name in shipped if PurePosixPath(str(relative).lower()).match(name)):
            if name in seen:
                raise BadFile(str(relative), "", f"{seen[name]} could equally be {name}")
            seen[name] = relative
            yield name, _text(name, entry)


def _walk(
    folder: Path | zipfile.Path, above: PurePosixPath
) -> Iterator[tuple[PurePosixPath, Path | zipfile.Path]]:
    for entry in folder.iterdir():
        if not entry.is_dir():
            yield above / entry.name, entry
        elif len(above.parts) < 2:
            yield from _walk(entry, above / entry.name)


def _text(name: str, entry: Path | zipfile.Path) -> str:
    with entry.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(name, "", f"it is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    if (match := from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()) is None:
        raise BadFile(name, "", "this is not a text file; save it as CSV")
    return str(match)
