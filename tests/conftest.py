import gc
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

import october73
from october73.engine import dice
from october73.server import computer

gc.set_threshold(20_000)  # by default a sixth of the time goes on searching maps for garbage

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture
def repeatable_server(monkeypatch):
    """Its dice and its computer play alike in each run, so that no test fails by chance."""
    monkeypatch.setattr(dice, "secrets", SimpleNamespace(token_bytes=Random(0).randbytes))
    monkeypatch.setattr(computer, "opponent", partial(october73.opponent, seed=0))
