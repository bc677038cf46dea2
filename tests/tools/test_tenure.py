import numpy as np
import pytest

from tools.tuning.tenure import logistic


def test_the_regression_finds_the_odds_that_made_the_cases():
    rows = np.repeat([[1, 0], [1, 1]], 10_000, axis=0)
    happened = np.concatenate([np.arange(10_000) < 5_000, np.arange(10_000) < 7_500])

    assert logistic(rows, happened) == pytest.approx([0, np.log(3)], abs=0.01)
