from itertools import pairwise
from random import Random

import pytest

from october73.engine.board import Board
from october73.engine.flood import bits, members
from october73.engine.hexes import Grid
from october73.engine.paths import OCCUPIED, search
from october73.engine.tolls import Tolls, cost_of

BOARD = Board({"north": Grid(9, 7), "south": Grid(6, 11)}, [])


def random_tolls(chance):
    return Tolls(
        [
            {n: chance.choice([3, 6, 6, 12]) for n in around if chance.random() < 0.9}
            for around in BOARD.neighbours
        ]
    )


@pytest.mark.parametrize("backward", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_a_spread_costs_what_the_cheapest_path_search_does(seed, backward):
    chance = Random(seed)
    tolls = random_tolls(chance).patched(random_tolls(chance), bits(chance.sample(BOARD.hexes, 30)))
    start, *others = chance.sample(BOARD.hexes, 25)
    barred, halts = others[:12], others[12:]
    steps = [[] for _ in BOARD.hexes]
    for end, costs in enumerate(tolls.into):
        for before, cost in costs.items():
            here, there = (end, before) if backward else (before, end)
            steps[here].append((there, cost, cost))
    hazard = [OCCUPIED * (hex_ in barred) + (hex_ in halts) for hex_ in BOARD.hexes]

    waves = tolls.spread({0: 1 << start}, 30, bits(barred), bits(halts), backward=backward)

    found = {place: cost for cost, wave in waves.items() for place in members(wave)}
    reach = search(steps, start, 30, hazard, zoc_halts=True)
    assert found == {place: cost for place, (cost, _) in reach.items()}
    for end in () if backward else found:
        path = tolls.trace(waves, end, bits(halts))
        assert path[0] == start
        assert not set(path[:-1]) & set(halts)
        assert sum(tolls.into[b][a] for a, b in pairwise(path)) == cost_of(waves, end)
