"""A doctrine's judgements by number. They are data, so that `tools.tuning` can improve them."""

import csv
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random
from typing import Self

from october73.engine.terms import Side


def read_numbers(path: Path) -> dict[str, dict[str, float]]:
    """A table by the name of its row, and then by its heading."""
    with path.open(encoding="utf-8", newline="") as file:
        (_, *headings), *rows = csv.reader(file)
    return {name: dict(zip(headings, map(float, cells), strict=True)) for name, *cells in rows}


@dataclass(frozen=True)
class Weights:
    """A doctrine adds the fields. Each is a float that makes sense at any positive value."""

    @classmethod
    def read(cls, path: Path) -> dict[Side, Self]:
        rows = read_numbers(path)
        return {side: cls(**{name: row[side] for name, row in rows.items()}) for side in Side}

    def scaled(self, factors: Mapping[str, float]) -> Self:
        return replace(self, **{name: getattr(self, name) * by for name, by in factors.items()})

    def varied(self, chance: Random, spread: float) -> Self:
        return self.scaled({name: chance.lognormvariate(0, spread) for name in asdict(self)})
