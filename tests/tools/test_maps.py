"""The committed maps keep the promises that docs/maps.md makes to the rules."""

import csv
from functools import cache
from pathlib import Path

import pytest

from october73.components.atlas import Atlas
from october73.games import CONTENTS

GAMES = Path(__file__).parents[2] / "src/october73/games"


def column(path, heading):
    return {row[heading] for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines())}


class Map:
    """One map, with every hex given by its printed number."""

    def __init__(self, game, name):
        folder = GAMES / game / "data"
        looks = dict.fromkeys(column(folder / name / "hexes.csv", "terrain"), "plain")
        contents = CONTENTS[game.replace("_", "-")]
        legends = [legend for legend in contents.maps if legend.map == name]
        self.atlas = atlas = Atlas(contents.shipped, legends, [], looks)
        self.label = atlas.board.labels.__getitem__
        self.ground = {ground.hex: ground for ground in atlas.ground}
        self.steps = {
            (self.label(a), self.label(b))
            for a in atlas.board.hexes
            for b in atlas.board.neighbours[a]
        }
        self.roads = self.pairs(atlas.roads)

    def pairs(self, pairs):
        return {(self.label(a), self.label(b)) for a, b in pairs}

    def sides(self, *kinds):
        return {side for kind in kinds for side in self.pairs(self.atlas.sides_with(kind))}

    def places(self, *kinds):
        return {self.label(hex_) for kind in kinds for hex_ in self.atlas.hexes_with(kind)}

    def region(self, *names):
        return {hex_ for hex_, ground in self.ground.items() if ground.region in names}

    def terrain(self, *names):
        return {hex_ for hex_, ground in self.ground.items() if ground.terrain in names}

    def between(self, first, second):
        one, other = self.region(first), self.region(second)
        return {(a, b) for a, b in self.steps if {a, b} & one and {a, b} & other}


load = cache(Map)


def reach(starts, steps):
    found = set(starts)
    while fresh := {b for a, b in steps if a in found} - found:
        found |= fresh
    return found


@pytest.mark.parametrize("game", ["yom_kippur", "shock_troop", "bar_lev"])
def test_each_golan_map_has_one_road_network_outside_lebanon(game):
    map_ = load(game, "golan")
    on_road = {a for a, _ in map_.roads} - map_.region("lebanon")
    assert reach([min(on_road)], map_.roads) == on_road


@pytest.mark.parametrize(("game", "count"), [("yom_kippur", 5), ("bar_lev", 3)])
def test_roads_cross_the_jordan_at_its_bridges_and_nowhere_else(game, count):
    map_ = load(game, "golan")
    assert map_.between("galilee", "golan") <= map_.sides("river")
    assert map_.roads & map_.sides("river") == map_.sides("bridge")
    assert len(map_.sides("bridge")) == 2 * count


def test_yom_kippur_roads_and_places_can_all_be_reached():
    map_ = load("yom_kippur", "golan")
    barred = map_.terrain("mountain", "lake")
    steps = {(a, b) for a, b in map_.steps - map_.sides("lava") if b not in barred}
    assert map_.roads <= steps
    wanted = map_.places("town", "city", "kibbutz", "fort", "division", "entry")
    assert wanted <= reach(map_.places("entry"), steps)


def test_yom_kippur_places_start_on_their_own_side():
    map_ = load("yom_kippur", "golan")
    assert map_.places("town", "kibbutz") <= map_.region("galilee", "golan")
    assert map_.places("city", "division", "entry") <= map_.region("syria", "rear")
    assert len(map_.places("fort") & map_.region("golan")) == 6


def test_red_sides_are_canal_sides():
    map_ = load("yom_kippur", "sinai")
    assert set() < map_.sides("red") < map_.sides("canal")


def test_forts_leave_six_hexes_to_bridge_and_two_on_each_side_of_the_red_road():
    map_ = load("yom_kippur", "sinai")
    forts = map_.places("fort")
    covered = forts | {b for a, b in map_.steps if a in forts}
    banks = {a for a, _ in map_.sides("canal") - map_.sides("red")} & map_.region("east")
    (road,) = (line for line in map_.atlas.lines if line.kind == "red road")
    lakeside = map_.label(road.hexes[0])
    assert {b for a, b in map_.steps if a == lakeside} & map_.terrain("lake")
    north = {hex_ for hex_ in banks - covered if hex_[2:] < lakeside[2:]}
    assert len(banks - covered) >= 6
    assert min(len(north), len(banks - covered - north)) >= 2


def test_shock_troop_sets_up_on_the_right_sides_of_the_line():
    map_ = load("shock_troop", "golan")
    assert {"3611", "3510", "3310", "3210", "3110", "1603"} <= map_.region("west")
    assert {"1105", "1407", "1108", "2912", "3116", "2411", "2712", "1506"} <= map_.region("east")
    assert map_.sides("set-up line") == map_.between("west", "east")


def test_shock_troop_mines_leave_no_gap_north_of_row_13():
    map_ = load("shock_troop", "golan")
    front = {a for a, _ in map_.sides("set-up line")} & map_.region("east")
    assert map_.places("minefield") == {hex_ for hex_ in front if hex_[:2] >= "14"}


def test_shock_troop_towns_are_town_terrain():
    map_ = load("shock_troop", "golan")
    for kind in ("town", "city"):
        assert map_.places(kind) == map_.terrain(kind)


def test_bar_lev_canal_hexes_part_the_banks_and_each_touch_both():
    map_ = load("bar_lev", "suez")
    assert not map_.between("west", "east")
    assert map_.region("canal") == map_.terrain("canal")
    for bank in ("west", "east"):
        assert map_.region("canal") <= {a for a, _ in map_.between("canal", bank)}
    assert not [step for step in map_.roads if set(step) <= map_.region("canal")]


@pytest.mark.parametrize(("bank", "entry"), [("west", "arab entry"), ("east", "israeli entry")])
def test_bar_lev_entries_and_places_share_their_bank_s_roads(bank, entry):
    map_ = load("bar_lev", "suez")
    land = map_.region(bank)
    wanted = map_.places(entry) | (map_.places("town", "village", "fortified hex") & land)
    assert wanted <= reach([min(wanted)], {(a, b) for a, b in map_.roads if b in land})


def test_bar_lev_has_the_forts_that_its_rules_count():
    suez, golan = load("bar_lev", "suez"), load("bar_lev", "golan")
    on_the_bank = {a for a, _ in suez.between("canal", "east")} & suez.region("east")
    assert len(suez.places("fortified hex") & on_the_bank) == 8
    assert len(golan.places("fortified hex") & golan.region("golan")) == 6
    assert len(golan.places("fortification") & golan.region("syria")) >= 9


def test_bar_lev_golan_front_is_closed_and_entered_by_road():
    map_ = load("bar_lev", "golan")
    assert map_.sides("ditch", "ceasefire line") == map_.between("golan", "syria")
    assert map_.places("israeli entry", "arab entry") <= {a for a, _ in map_.roads}


@pytest.mark.parametrize("name", ["suez", "golan"])
def test_escarpments_are_listed_from_the_high_side(name):
    map_ = load("bar_lev", name)
    sides = map_.pairs(map_.atlas.sides_from("escarpment"))
    assert sides
    assert all(map_.ground[high].height >= map_.ground[low].height for high, low in sides)
