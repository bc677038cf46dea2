"""What really happened, day by day and front by front."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from october73.components.sheets import read_toml


class Front(BaseModel, frozen=True, extra="forbid"):
    title: str
    maps: frozenset[str]
    days: dict[int, str]

    def on(self, date: str) -> dict[int, str]:
        """The days of a turn's date, such as `6 October`, or two of them with a dash between."""
        named = [int(day) for day in re.findall(r"\b\d{1,2}\b", date)]
        if not named or "oct" not in date.lower():
            return {}
        return {day: text for day, text in self.days.items() if named[0] <= day <= named[-1]}


class _Fronts(BaseModel):
    fronts: list[Front]


@cache
def _read(path: Path) -> list[Front]:
    return read_toml({path.name: path.read_text("utf-8")}, path.name, _Fronts).fronts


def read_fronts(path: Path, maps: Collection[str]) -> list[Front]:
    """Those that these maps show."""
    return [front for front in _read(path) if front.maps.intersection(maps)]
