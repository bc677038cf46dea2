from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from october73.games import SCENARIOS
from october73.server.app import create_app
from tests.server.raid import RAID


@pytest.fixture
def connect(tmp_path, repeatable_server):
    """Starts a server on the same data folder each time it is called."""
    with ExitStack() as servers:

        def start(hosting=None, workers=ThreadPoolExecutor):
            app = create_app(tmp_path, hosting, workers)
            return servers.enter_context(TestClient(app, "http://127.0.0.1:1973"))

        yield start


@pytest.fixture
def client(connect):
    return connect()


@pytest.fixture
def raid(monkeypatch):
    monkeypatch.setitem(SCENARIOS, RAID.id, RAID)
    return RAID.id
