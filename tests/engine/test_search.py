from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from october73.engine.hexes import Grid
from october73.engine.paths import OCCUPIED, path, points, search

GRID = Grid(5, 5)


def per_hex(*values):
    return st.lists(st.sampled_from(values), min_size=25, max_size=25)


@given(per_hex(2, 3, 6, 12), per_hex(0, 0, 1, OCCUPIED), st.integers(0, 40), st.booleans())
def test_the_search_agrees_with_plain_relaxation(costs, hazard, budget, halts):
    def price(hex_):
        return 12 if hazard[hex_] else costs[hex_]

    best = {12: 0}
    for _ in GRID.hexes:
        for here, spent in list(best.items()):
            for there in () if here != 12 and halts and hazard[here] else GRID.neighbours(here):
                if hazard[there] < OCCUPIED and spent + price(there) < best.get(there, budget + 1):
                    best[there] = spent + price(there)
    steps = [[(n, costs[n], 12) for n in GRID.neighbours(hex_)] for hex_ in GRID.hexes]

    reach = search(steps, 12, budget, hazard, zoc_halts=halts)

    assert {hex_: cost for hex_, (cost, _) in reach.items()} == best
    for end in reach:
        assert sum(map(price, path(reach, end)[1:])) == best[end]
        assert all(GRID.distance(a, b) == 1 for a, b in pairwise(path(reach, end)))


@pytest.mark.parametrize(("sixths", "text"), [(0, "0"), (2, "⅓"), (15, "2½"), (18, "3")])
def test_costs_read_as_fractions(sixths, text):
    assert points(sixths) == text
