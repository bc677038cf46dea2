"""Writes the tables that `opponents.weights.read_numbers` reads."""

import csv
from collections.abc import Iterable, Mapping
from pathlib import Path


def rewrite(path: Path, rows: Mapping[str, Iterable[float]]) -> None:
    """The headings stay as they are."""
    headings = path.read_text(encoding="utf-8").splitlines()[0].split(",")
    with path.open("w", encoding="utf-8", newline="") as file:
        cells = ([name, *(f"{float(f'{n:.3g}'):g}" for n in row)] for name, row in rows.items())
        csv.writer(file, lineterminator="\n").writerows([headings, *cells])
