"""Writes a game's components anew, on another map and with other factors.

    python -m tools.redraw yom-kippur DIR [--shift 4] [--area 10] [--seed 1]

No rule or doctrine should notice: benchmarks/other_maps.py plays on what this writes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

import typer

from october73.components.contents import Contents
from october73.components.documents import to_documents, to_files
from october73.components.maps import ROADS, Layout, Legend
from october73.components.scenario import without_scenarios
from october73.components.sets import ComponentSet
from october73.components.sheets import Spreadsheet
from october73.games import find_game

Record = dict[str, str]

_FACTORS = "cf,reduced cf", "armour,back armour", "leg,back leg", "attack", "defence", "mf,ma,move"
"""The columns that change together."""
_RENUMBERED = 202
"""Added to every number besides, so that no map begins where ours does."""


def redraw(contents: Contents, shift: int = 4, area: int = 1, seed: int | None = 1) -> ComponentSet:
    """Move the ground `shift` hexes along each axis, on a map of at least `area` times the hexes.

    With a `seed`, each factor of each counter changes by -1, 1 or 2.
    """
    if shift % 2:
        raise ValueError("An odd shift would change which hexes touch.")
    documents: dict[str, Any] = to_documents(contents, without_scenarios(contents.shipped))
    chance, offset = Random(seed), _RENUMBERED + 101 * shift
    sheets: dict[str, list[Record]] = {}
    for name, document in documents.items():
        if isinstance(sheet := contents.sheets[name], Spreadsheet):
            sheets[name] = [dict(zip(document[0], row, strict=True)) for row in document[1:]]
            hexes = [column.heading for column in sheet.columns if column.holds == "hexes"]
            for record in sheets[name]:
                record.update({heading: _moved(record[heading], offset) for heading in hexes})
                if seed is not None:
                    _revalue(record, chance)
        elif isinstance(document, str):
            documents[name] = re.sub(r'"\d{4}"', lambda it: _moved(it[0], offset), document)
    for legend in contents.maps:
        old = Layout.model_validate(documents[legend.heading.name])
        documents[legend.heading.name] |= (larger := _larger(old, shift, area))
        moved = old.model_copy(update={"first": old.first + offset})
        _Margin(legend, sheets, moved, old.model_copy(update=larger)).fill()
    for name, records in sheets.items():
        documents[name][1:] = [list(record.values()) for record in records]
    return ComponentSet(contents, to_files(contents, documents), f"{contents.title}, redrawn")


def _moved(text: str, offset: int) -> str:
    return re.sub(r"\d{4}", lambda number: f"{int(number[0]) + offset:04}", text)


def _revalue(record: Record, chance: Random) -> None:
    for headings in _FACTORS:
        change = chance.choice((-1, 1, 2))
        for heading in headings.split(","):
            if value := int(record.get(heading) or 0):
                record[heading] = str(max(value + change, 1))


def _larger(old: Layout, shift: int, area: int) -> dict[str, int]:
    files, length = ("rows", "columns") if old.pointy else ("columns", "rows")
    first = old.first + _RENUMBERED
    along = max(getattr(old, length) + shift, (100 - first % 100) * (area > 1))
    across = max(getattr(old, files) + shift, ceil(area * len(old.grid().hexes) / along))
    return {"first": first, files: across, length: along}


@dataclass
class _Margin:
    """The new hexes, which carry the ground at the old edge on to the new one."""

    legend: Legend
    sheets: dict[str, list[Record]]
    old: Layout
    new: Layout

    def fill(self) -> None:
        old, new = self.old.grid(), self.new.grid()
        self._around = {new.label(h): [new.label(n) for n in new.neighbours(h)] for h in new.hexes}
        self._files: dict[int, list[int]] = {}
        for hex_ in old.hexes:
            file, place = divmod(int(old.label(hex_)), 100)
            self._files.setdefault(file, []).append(place)
        self._like = like = {number: self._model(number) for number in self._around}
        self._ground = ground = {it["hex"]: it for it in self.sheets[self.legend.ground.name]}
        self.sheets[self.legend.ground.name] = [ground[like[it]] | {"hex": it} for it in like]

        sides = self.sheets[self.legend.sides.name]
        listed: dict[tuple[str, str], list[Record]] = {}
        for side in sides:
            listed.setdefault((side["hex"], side["neighbour"]), []).append(side)
        self._barred = {*listed, *(pair[::-1] for pair in listed)}
        for here, around in self._around.items():
            for there in (it for it in around if here not in ground or it not in ground):
                copied = listed.get((like[here], like[there]), ())
                sides += [side | {"hex": here, "neighbour": there} for side in copied]

        for line in self.sheets[self.legend.routes.name]:
            if line["kind"] in ROADS:
                hexes = line["hexes"].split()
                before, after = self._onward(hexes[0]), self._onward(hexes[-1])
                line["hexes"] = " ".join([*[*before][::-1], *hexes, *after])

    def _model(self, number: str) -> str:
        """The old hex that it copies. Hexes that touch copy hexes that touch, or the same one."""
        file, place = divmod(int(number), 100)
        first, last = min(self._files), max(self._files)
        if not first <= file <= last:
            file = first + (first - file) % 2 if file < first else last - (file - last) % 2
        places = self._files[file]
        return f"{file:02}{sorted([places[0], place, places[-1]])[1]:02}"

    def _onward(self, end: str) -> Iterator[str]:
        """A road that ran off the old edge runs on, in a straight line."""
        for step in (-100, 100, -1, 1):
            if (ahead := f"{int(end) + step:04}") in self._around and ahead not in self._ground:
                while ahead in self._around and self._is_open(end, ahead):
                    yield ahead
                    end, ahead = ahead, f"{int(ahead) + step:04}"
                return

    def _is_open(self, here: str, there: str) -> bool:
        a, b = self._like[here], self._like[there]
        return self._ground[a]["region"] == self._ground[b]["region"] and (a, b) not in self._barred


def main(game: str, target: Path, shift: int = 4, area: int = 1, seed: int = 1) -> None:
    redraw(find_game(game), shift, area, seed).write(target)


if __name__ == "__main__":
    typer.run(main)
