"""Every way of numbering a grid, against plain geometry and the rulebooks' own numbers."""

from itertools import product
from math import dist

import pytest

from october73.engine.hexes import Grid

SHOCK_TROOP = Grid(38, 29, pointy=True, first=1001, origin="south-west", shifted="odd")
BAR_LEV = Grid(24, 36, pointy=True, origin="north-east", half_hexes=True)
CORNERS = ["north-west", "north-east", "south-west", "south-east"]
LAYOUTS = list(product([False, True], [101, 1204], CORNERS, ["even", "odd"], [False, True]))


def labels(grid, hexes):
    return {grid.label(hex_) for hex_ in hexes}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_neighbours_are_one_apart_and_distance_counts_steps(layout):
    grid = Grid(5, 4, *layout)
    for a in grid.hexes:
        assert grid.parse(grid.label(a)) == a
        touching = {b for b in grid.hexes if 0 < dist(grid.centre(a), grid.centre(b)) < 1.001}
        assert set(grid.neighbours(a)) == touching
        for b in set(grid.hexes) - {a}:
            assert grid.distance(a, b) == 1 + min(grid.distance(n, b) for n in touching)


def test_shock_troop_counts_north_and_east_from_1001():
    grid = SHOCK_TROOP
    assert labels(grid, grid.edge("south")) == {f"10{column:02}" for column in range(1, 39)}
    assert labels(grid, grid.edge("west")) == {f"{row}01" for row in range(10, 39)}
    assert "3611" in labels(grid, grid.neighbours(grid.parse("3510")))
    assert (grid.row(grid.parse("2923")), grid.column(grid.parse("2923"))) == (29, 23)


def test_bar_lev_counts_from_the_east_and_has_a_partial_hex_between_2501_and_2701():
    grid = BAR_LEV
    assert {"2501", "2600", "2701"} <= labels(grid, grid.edge("east"))
    assert labels(grid, grid.neighbours(grid.parse("2600"))) == {"2501", "2601", "2701"}
    with pytest.raises(ValueError, match="not a hex"):
        grid.parse("2500")


def test_a_grid_that_outruns_its_numbers_is_refused():
    with pytest.raises(ValueError, match="at most 99"):
        Grid(20, 20, first=190)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_disc_holds_just_the_hexes_that_are_near_enough(layout):
    grid = Grid(5, 4, *layout)

    for centre, radius in product(grid.hexes, (0, 1, 2, 7)):
        near = [hex_ for hex_ in grid.hexes if grid.distance(centre, hex_) <= radius]
        assert [hex_ for file in grid.within(centre, radius) for hex_ in file] == near
