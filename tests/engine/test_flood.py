from random import Random

import pytest

from october73.engine.board import Board
from october73.engine.flood import Network, Places, bits, members
from october73.engine.hexes import Grid

BOARD = Board({"north": Grid(9, 7), "south": Grid(6, 11)}, [])
STEPS = [(hex_, neighbour) for hex_ in BOARD.hexes for neighbour in BOARD.neighbours[hex_]]


def plain_search(steps, sources, blocked, limit):
    reached = set(sources) - set(blocked)
    for _ in range(BOARD.size if limit is None else limit):
        reached |= {end for start, end in steps if start in reached and end not in blocked}
    return sorted(reached)


@pytest.mark.parametrize("seed", range(30))
def test_a_flood_reaches_what_a_plain_search_does(seed):
    chance = Random(seed)
    steps = chance.sample(STEPS, len(STEPS) * 2 // 3)
    sources, blocked = chance.sample(BOARD.hexes, 3), set(chance.sample(BOARD.hexes, 25))
    limit = chance.choice([None, 0, 1, 2, 5])

    flooded = Network(steps).flood(bits(sources), bits(blocked), limit)

    assert list(members(flooded)) == plain_search(steps, sources, blocked, limit)


def test_a_flood_fills_its_own_map_and_no_other():
    flooded = Network(STEPS).flood(bits([BOARD.hex("north", "0907")]))

    assert list(members(flooded)) == [h for h in BOARD.hexes if BOARD.map_of(h) == "north"]


def test_a_set_reads_as_a_sequence_of_its_places():
    chosen = [0, 3, 64, 65, 700]
    places = Places(bits(chosen))

    assert [places[index] for index in range(-5, 5)] == chosen * 2
    assert (list(places), len(places), places[1:3]) == (chosen, 5, [3, 64])
    assert [place for place in range(-1, 800) if place in places] == chosen
