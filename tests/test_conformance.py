"""A short run of the conformance suite, for every scenario and option."""

import pytest

import october73
from benchmarks.conformance import play_checked, random_options, unreached

MOST_GAMES = 60


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_games_conform_until_every_kind_of_decision_has_come_up(scenario):
    asked = play_checked(scenario, seed=0)
    for seed, option in enumerate(october73.options(scenario), 1):
        asked += play_checked(scenario, seed, [option])
    for seed in range(100, 100 + MOST_GAMES):
        asked += play_checked(scenario, seed, random_options(scenario, seed))
        if not unreached(scenario, asked):
            break

    assert unreached(scenario, asked) == []
