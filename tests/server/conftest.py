import pytest
from fastapi.testclient import TestClient

from october73.server.app import create_app


@pytest.fixture
def connect(tmp_path):
    """Starts a server on the same data folder each time it is called."""

    def start(address="127.0.0.1", local=True):
        app = create_app(tmp_path, local=local)
        return TestClient(app, "http://127.0.0.1:1973", client=(address, 50000))

    return start


@pytest.fixture
def client(connect):
    with connect() as client:
        yield client
