from october73.engine.paths import OCCUPIED, SIXTHS
from october73.opponents.travel import FAR, distances

# Four hexes in a row, a point apart, and an island.
ROW = [[(n, SIXTHS, SIXTHS) for n in near] for near in ([1], [0, 2], [1, 3], [2], [])]


def test_distance_is_to_the_nearest_hex_of_the_goal():
    assert distances(ROW, [0])[:5] == [0, 1, 2, 3, FAR]
    assert distances(ROW, [0, 3])[:5] == [0, 1, 1, 0, FAR]


def test_an_enemy_bars_the_way():
    assert distances(ROW, [0], [0, 0, OCCUPIED, 0, 0])[:5] == [0, 1, FAR, FAR, FAR]
