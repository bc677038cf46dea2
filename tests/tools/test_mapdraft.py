"""The drafting tool, on an invented country five hexes wide and four deep at the equator."""

import csv
import json
import tomllib

import numpy as np
import pytest
from typer.testing import CliRunner

from tools.mapdraft.__main__ import app

# Hexes are 0.1 degrees apart, so the columns stand at longitudes -0.173, -0.087, 0, 0.087 and
# 0.173. Odd columns have rows at latitudes 0.175 to -0.125; even ones are 0.05 further south.
RECIPE = """
title = 'The "Test" Front'
credit = "Invented"
water = ["sea"]
{keys}

[frame]
columns = 5
rows = 4
km_per_hex = 11.1
latitude = 0
longitude = 0
bearing = {bearing}
pins = {{ {pins} }}

[terrain]
default = "plain"
areas = [{{ value = "sea", features = ["sea"] }}]
corrections = {{ {corrections} }}

[region]
default = "left"
areas = [{{ value = "right", features = ["Right bank"] }}]
"""


def box(west, south, east, north):
    ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
    return {"type": "Polygon", "coordinates": [ring]}


def line(*points):
    return {"type": "LineString", "coordinates": points}


FEATURES = [
    ("Eastern Sea", "sea", box(0.13, -1, 1, 1)),
    ("Right bank", "territory", box(-0.043, -1, 1, 1)),
    ("Cut", "canal", line([-0.043, -1], [-0.043, 1])),
    ("High Street", "road", line([0, 1], [0, -1])),
    ("Middleton", "town", {"type": "Point", "coordinates": [0.01, 0.07]}),
    ("Faraway", "town", {"type": "Point", "coordinates": [3, 3]}),
]
CANAL = 'hexsides = [{ kind = "canal", between = ["left", "right"], blocks_lines = true }]\n'


@pytest.fixture
def run(tmp_path):
    features = [{"properties": {"name": n, "kind": k}, "geometry": g} for n, k, g in FEATURES]
    (tmp_path / "land.json").write_text(json.dumps({"features": features}))
    np.savez(tmp_path / "z.npz", z=[[100, 200], [300, 400]], bounds=[-1, -1, 1, 1])

    def run(keys="", corrections="", bearing=0, pins=""):
        recipe = tmp_path / "recipe.toml"
        recipe.write_text(
            RECIPE.format(keys=keys, corrections=corrections, bearing=bearing, pins=pins)
        )
        files = {"geojson": "land.json", "heights": "z.npz", "out": "map"}
        options = [f"--{option}={tmp_path / name}" for option, name in files.items()]
        return CliRunner().invoke(app, [str(recipe), *options])

    return run


@pytest.fixture
def draft(run, tmp_path):
    def draft(sheet, *args, **kwargs):
        result = run(*args, **kwargs)
        assert result.exit_code == 0, result.output
        return list(csv.reader((tmp_path / "map" / f"{sheet}.csv").read_text().splitlines()))[1:]

    return draft


def test_hexes_take_their_terrain_region_and_height_from_the_ground(draft):
    hexes = draft("hexes")
    assert hexes[0] == ["0101", "plain", "left", "", "100", "historical"]
    assert hexes[15] == ["0404", "plain", "right", "", "400", "historical"]
    assert hexes[16] == ["0501", "sea", "", "", "0", "historical"]


def test_the_heading_is_toml(run, tmp_path):
    run()
    assert tomllib.loads((tmp_path / "map/map.toml").read_text()) == {
        "title": 'The "Test" Front',
        "columns": 5,
        "rows": 4,
        "km_per_hex": 11.1,
        "credit": "Invented",
    }


def test_with_east_at_the_top_the_eastern_sea_is_in_the_first_row(draft):
    sea = {row[0] for row in draft("hexes", bearing=90) if row[1] == "sea"}
    assert {"0101", "0301", "0501"} <= sea
    assert all(label.endswith("01") for label in sea)


def test_only_a_correction_that_changes_terrain_is_reconstructed(draft):
    hexes = draft("hexes", corrections='hill = "0102", plain = "0103"')
    assert [row[:2] for row in hexes if row[-1] == "reconstructed"] == [["0102", "hill"]]


@pytest.mark.parametrize("rule", ['between = ["left", "right"]', 'feature = "Cut"'])
def test_hexsides_follow_a_border_or_a_feature(draft, rule):
    sides = draft("hexsides", f'hexsides = [{{ kind = "canal", {rule} }}]')
    assert ["-".join(row[:2]) for row in sides] == [
        *("0201-0301", "0201-0302", "0202-0302", "0202-0303"),
        *("0203-0303", "0203-0304", "0204-0304"),
    ]


def test_a_listed_hexside_is_reconstructed(draft):
    sides = draft("hexsides", 'hexsides = [{ kind = "wall", pairs = [["0102", "0101"]] }]')
    assert sides == [["0101", "0102", "wall", "reconstructed"]]


ROAD = 'lines = [{ name = "A", kind = "road", feature = "High Street" }]'


def test_a_line_follows_its_feature_from_edge_to_edge(draft):
    assert draft("lines", ROAD) == [["A", "road", "0301 0302 0303 0304", "historical"]]


def test_a_line_goes_round_water_and_does_not_cross_a_barrier(draft):
    [road] = draft("lines", CANAL + ROAD, corrections='sea = "0302"')
    assert road[2] == "0301 0401 0402 0303 0304"


@pytest.mark.parametrize(
    ("keys", "hex_", "source"),
    [
        ("", "0302", "historical"),
        (', feature = "Middleton", hex = "0401"', "0401", "historical"),
        (', feature = "Middleton", hex = "0104"', "0104", "reconstructed"),
        (', hex = "0302"', "0302", "reconstructed"),
    ],
)
def test_a_place_is_historical_within_a_hex_of_its_feature(draft, keys, hex_, source):
    places = draft("places", f'places = [{{ name = "Middleton", kind = "town"{keys} }}]')
    assert places == [[hex_, "Middleton", "town", source]]


@pytest.mark.parametrize(
    ("keys", "corrections", "message"),
    [
        ('places = [{ name = "Nowhere", kind = "town" }]', "", "name or kind 'Nowhere'"),
        ('places = [{ name = "Faraway", kind = "town" }]', "", "Faraway lies off the map"),
        ('lines = [{ name = "A", kind = "road" }]', "", "A needs a feature"),
        (CANAL + 'lines = [{ name = "A", kind = "road", via = "0101 0401" }]', "", "A: No way"),
        ('hexsides = [{ kind = "wall", pairs = [["0101", "0103"]] }]', "", "not neighbouring"),
        ("rivers = []", "", "rivers"),
        ("", 'hill = "0909"', "'0909' is not a hex"),
        ("", 'hill = "0101", sea = "0101"', "0101 is corrected in two ways"),
    ],
)
def test_a_faulty_recipe_is_named_and_writes_nothing(run, tmp_path, keys, corrections, message):
    result = run(keys, corrections)
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "map").exists()


def test_a_pin_brings_a_place_to_its_hex(draft):
    town = 'places = [{ name = "Middleton", kind = "town" }]\n'
    assert draft("places", town)[0][0] == "0302"
    pinned = draft("places", town, pins='Middleton = "0203"')
    assert pinned[0][0] == "0203"


def test_a_printed_place_may_fill_a_run_of_hexes(draft):
    places = draft("places", 'places = [{ kind = "mine", hex = "0101-0102", printed = true }]')
    assert places == [["0101", "", "mine", "printed"], ["0102", "", "mine", "printed"]]


def test_a_downhill_side_is_listed_from_its_higher_hex(draft):
    keys = 'hexsides = [{ kind = "cliff", between = ["0201", "0301-0302"], downhill = true }]'
    assert [row[:2] for row in draft("hexsides", keys)] == [["0301", "0201"], ["0302", "0201"]]
