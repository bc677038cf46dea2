"""A short run of the conformance suite, for every scenario and option."""

from functools import partial

import pytest

import october73
from benchmarks.conformance import melee, play_checked, random_options, set_pieces, unreached

MOST_GAMES = 60
LONG_GAME = 3000
"""Counters times turns. Longer games are checked in full only at first, and most are cut short."""


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_games_conform_until_every_kind_of_decision_has_come_up(scenario):
    rules = october73.new_game(scenario).rules
    is_long = len(rules.counters) * len(rules.dates) > LONG_GAME
    play = partial(play_checked, scenario, budget=300 if is_long else None)

    asked = play(0, budget=2000 if is_long else None)
    play = partial(play, probes=10, stride=5)  # the first game has had the closest checks
    for seed, option in enumerate(october73.options(scenario), 1):
        asked += play(seed, [option], last_turn=3 if is_long else None)
    for question, position in set_pieces(scenario).items():
        for seed in range(MOST_GAMES):
            if not asked[question]:
                asked += play(seed, position=position, last_turn=2)
    for seed in range(100, 100 + MOST_GAMES):
        position = melee(scenario) if seed % 10 else None
        last_turn = 8 if is_long else None
        asked += play(seed, random_options(scenario, seed), position=position, last_turn=last_turn)
        if not unreached(scenario, asked):
            break

    assert unreached(scenario, asked) == []
