from math import sqrt

import pytest

from october73.lab.statistics import Sample, share


def sample(values):
    made = Sample()
    for value in values:
        made.add(value)
    return made


@pytest.mark.parametrize(
    ("count", "total", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_the_interval_in_newcombes_1998_examples(count, total, low, high):
    assert share(count, total) == pytest.approx((count / total, low, high), abs=1e-4)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (6, 2.571), (8, 2.365), (30, 2.045)])
def test_a_mean_has_students_interval(size, t):
    reach = t / sqrt(size - 1)

    assert sample([4, 6] * (size // 2)).mean() == pytest.approx((5, 5 - reach, 5 + reach), abs=1e-3)


def test_one_game_gives_no_interval():
    assert sample([3]).mean() == (3, None, None)


def test_quantiles():
    assert [sample(range(10, 0, -1)).quantile(part) for part in (0.1, 0.5, 0.9)] == [1, 5, 9]
    assert sample([]).quantile(0.5) is None


def test_the_median_of_what_happened_in_few_games_is_never():
    turns = sample([2, 4, 6])

    assert [turns.quantile(0.5, out_of=games) for games in (3, 6, 7)] == [4, 6, None]
