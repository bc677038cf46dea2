"""Gives a map another size or numbering. Each hex that stays keeps its number, and all it holds."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from october73.components.cells import hex_numbers
from october73.components.documents import Grid
from october73.components.maps import Layout, Legend
from october73.engine.terms import Source

Record = dict[str, str]


def resize(legend: Legend, layout: Layout, sheets: Mapping[str, Grid]) -> dict[str, Grid]:
    grid = layout.grid()
    around = {grid.label(h): set(map(grid.label, grid.neighbours(h))) for h in grid.hexes}

    def records(name: str) -> list[Record]:
        headings, *rows = sheets[name]
        return [dict(zip(headings, row, strict=False)) for row in rows]

    def hex_in(record: Record, column: str = "hex") -> str:
        return hex_numbers(record.get(column, ""))

    old = {hex_in(it): it for it in records(legend.ground.name)}
    kept = {
        legend.ground.name: list(_ground(list(around), old)),
        legend.sides.name: [
            it
            for it in records(legend.sides.name)
            if hex_in(it, "neighbour") in around.get(hex_in(it), ())
        ],
        legend.routes.name: [
            it | {"hexes": " ".join(run)}
            for it in records(legend.routes.name)
            for run in _runs(hex_in(it, "hexes").split(), around)
        ],
        legend.sites.name: [it for it in records(legend.sites.name) if hex_in(it) in around],
    }
    return {
        name: [
            sheets[name][0],
            *([it.get(heading, "") for heading in sheets[name][0]] for it in own),
        ]
        for name, own in kept.items()
    }


def _ground(numbers: list[str], old: Mapping[str, Record]) -> Iterator[Record]:
    """A new hex is like the one at the old edge."""
    known = [divmod(int(number), 100) for number in old if number.isdecimal()] or [(0, 0)]
    files, places = ([min(part), max(part)] for part in zip(*known, strict=True))
    last = next(iter(old.values()), {})
    for number in numbers:
        file, place = divmod(int(number), 100)
        file, place = sorted([file, *files])[1], sorted([place, *places])[1]
        last = old.get(f"{file:02}{place:02}") or old.get(f"{file:02}{place + 1:02}", last)
        yield old.get(number) or last | {"hex": number, "source": Source.RECONSTRUCTED}


def _runs(hexes: list[str], around: Mapping[str, set[str]]) -> list[list[str]]:
    """The pieces of a line that still lie on the map."""
    runs = [hexes[:1]]
    for here, there in pairwise(hexes):
        if there not in around.get(here, ()):
            runs.append([])
        runs[-1].append(there)
    return [run for run in runs if run and run[0] in around and len(run) >= min(len(hexes), 2)]
