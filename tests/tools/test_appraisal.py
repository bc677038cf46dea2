import numpy as np
import pytest

from tools.tuning.appraisal import Measured, fitted


def test_the_fit_finds_what_a_lead_is_worth_once_the_luck_is_taken_off():
    chance, games = np.random.default_rng(1), []
    for _ in range(5):
        leads = chance.normal(size=7).cumsum()  # only luck changes a lead, and each point scores 2
        rows = leads[:-1].reshape(-1, 1, 1)
        games.append(Measured("", rows, 2 * np.diff(leads), 2 * leads[-1]))

    assert fitted(games, np.zeros((1, 1)), 0, 0) == pytest.approx(2, abs=0.01)
