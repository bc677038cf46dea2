"""A short run of the conformance suite, for every scenario and option."""

from pathlib import Path

import pytest

import october73
from benchmarks.conformance import play_checked, random_options, unreached

MOST_GAMES = 60


def melee(scenario):
    """A crowded last turn, if the scenario has one. Rare decisions come up much sooner there."""
    path = Path(__file__).parent / "melees" / f"{scenario.replace('/', '-')}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else None


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_games_conform_until_every_kind_of_decision_has_come_up(scenario):
    asked = play_checked(scenario, seed=0)
    for seed, option in enumerate(october73.options(scenario), 1):
        asked += play_checked(scenario, seed, [option])
    for seed in range(100, 100 + MOST_GAMES):
        position = melee(scenario) if seed % 10 else None
        asked += play_checked(scenario, seed, random_options(scenario, seed), position=position)
        if not unreached(scenario, asked):
            break

    assert unreached(scenario, asked) == []
