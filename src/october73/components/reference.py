"""A game's rules reference: one entry for each rule, with the rulings that settle it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Entry:
    id: str
    chapter: str
    title: str
    text: str
    rulings: tuple[str, ...]
    """Our readings of what the rulebook leaves unclear. They are model-labelled."""


def read_reference(path: Path) -> list[Entry]:
    return [
        Entry(
            entry["id"],
            chapter["title"],
            entry["title"],
            _unwrap(entry["text"]),
            tuple(map(_unwrap, entry.get("rulings", ()))),
        )
        for chapter in tomllib.loads(path.read_text(encoding="utf-8"))["chapter"]
        for entry in chapter["rule"]
    ]


def _unwrap(text: str) -> str:
    return " ".join(text.split())
