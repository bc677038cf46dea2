"""The committed Sinai map keeps the promises that the rules rely on."""

import csv
from itertools import pairwise
from pathlib import Path

import pytest

from october73.engine.hexes import Grid

FOLDER = Path(__file__).parents[2] / "src/october73/games/yom_kippur/data/sinai"
GRID = Grid(33, 37)


def rows(name):
    return list(csv.DictReader((FOLDER / name).read_text(encoding="utf-8").splitlines()))


TERRAIN = {GRID.parse(row["hex"]): row["terrain"] for row in rows("hexes.csv")}
BANK = {GRID.parse(row["hex"]): row["region"] for row in rows("hexes.csv")}
CANAL = {frozenset(map(GRID.parse, (r["hex"], r["neighbour"]))) for r in rows("hexsides.csv")}
ROADS = [
    [GRID.parse(label) for label in row["hexes"].split()]
    for row in rows("lines.csv")
    if row["kind"] != "freshwater canal"
]
STEPS = {frozenset(step) for road in ROADS for step in pairwise(road)}
ON_ROAD = set().union(*STEPS)


def places(kind):
    return [GRID.parse(row["hex"]) for row in rows("places.csv") if row["kind"] == kind]


def across_the_canal(hex_):
    return {other for other in GRID.neighbours(hex_) if {hex_, other} in CANAL}


def reach(start, can_step):
    found, frontier = {start}, [start]
    for here in frontier:
        fresh = {n for n in GRID.neighbours(here) if n not in found and can_step(here, n)}
        found |= fresh
        frontier += fresh
    return found


@pytest.mark.parametrize(("bank", "start"), [("west", "0120"), ("east", "3320")])
def test_a_walk_covers_its_own_bank_and_never_reaches_the_other(bank, start):
    walked = reach(GRID.parse(start), lambda a, b: BANK[b] and {a, b} not in CANAL)
    assert walked == {hex_ for hex_ in GRID.hexes if BANK[hex_] == bank}


def test_every_canal_side_has_both_banks():
    assert all({BANK[hex_] for hex_ in side} == {"west", "east"} for side in CANAL)


@pytest.mark.parametrize("bank", ["west", "east"])
def test_each_bank_has_one_road_network(bank):
    network = {hex_ for hex_ in ON_ROAD if BANK[hex_] == bank}
    assert reach(min(network), lambda a, b: {a, b} in STEPS) == network


def test_roads_touch_the_entry_edges_only_where_they_end():
    assert not [h for road in ROADS for h in road[1:-1] if GRID.column(h) in (1, 33)]


def test_the_passes_and_the_exit_lie_on_roads():
    assert [TERRAIN[hex_] for hex_ in places("pass")] == ["hill"] * 3
    assert [GRID.column(hex_) for hex_ in places("exit")] == [33]
    assert set(places("pass") + places("exit") + places("camp")) <= ON_ROAD


def test_forts_and_crossings_each_have_their_own_east_bank_hex():
    sites = places("fort") + places("crossing")
    assert len(set(sites)) == 12 + 6
    assert {BANK[hex_] for hex_ in sites} == {"east"}


def test_each_crossing_has_a_road_on_both_banks():
    for hex_ in places("crossing"):
        assert hex_ in ON_ROAD
        assert across_the_canal(hex_) & ON_ROAD
