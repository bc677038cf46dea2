import json

import pytest
from starlette.websockets import WebSocketDisconnect

from october73.server import guards
from october73.server.hosting import Hosting
from tests.server.seats import Seat, sit_down, start

PEOPLE = {"israel": "human", "arab": "human"}


def test_a_game_needs_one_of_its_own_tokens(client):
    mine, other = sit_down(client)["arab"], sit_down(client)["arab"]

    assert client.get(mine.path).status_code == 401
    assert Seat(client, mine.id, other.token).get().status_code == 401
    assert Seat(client, "nothing", mine.token).get().status_code == 404


def test_tokens_are_stored_only_as_hashes(client, tmp_path):
    token = sit_down(client)["arab"].token

    assert not any(token.encode() in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize(
    "headers",
    [{"Host": "site.test"}, {"Origin": "http://site.test"}, {"X-Forwarded-For": "192.0.2.1"}],
)
def test_another_sites_page_cannot_use_a_local_server(client, headers):
    assert client.get("/api/games", headers=headers).status_code == 403


def test_another_sites_page_cannot_open_a_socket(client):
    address = f"ws://127.0.0.1:1973{sit_down(client)['arab'].path}/live"

    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect(address, headers={"Origin": "http://site.test"}).__enter__()


def test_a_public_server_needs_its_key_to_start_list_take_or_delete_games(connect):
    client = connect(Hosting(key="sesame"))
    client.headers["X-Host-Key"] = "sesame"
    arab = sit_down(client)["arab"]
    client.headers["X-Host-Key"] = "barley"

    responses = (
        start(client, PEOPLE),
        client.post("/api/imports", content=arab.get("/file").content),
        client.get("/api/games"),
        client.post(f"{arab.path}/tokens"),
        client.delete(arab.path),
    )

    assert [response.status_code for response in responses] == [403] * 5
    assert client.post(f"{arab.path}/invitations", json={"seat": "arab"}).status_code == 401
    assert arab.order("accept").status_code == 200


@pytest.mark.parametrize(
    ("host", "url", "is_public"),
    [("127.0.0.1", None, False), ("0.0.0.0", None, True), ("::1", "https://games.test", True)],
)
def test_a_server_that_others_can_reach_has_a_key_and_keeps_it(tmp_path, host, url, is_public):
    first, again = (Hosting.at(host, tmp_path, url, (), 1) for _ in range(2))

    assert (first.is_host(""), first.key) == (not is_public, again.key)


def test_a_public_server_answers_only_at_its_own_names(tmp_path):
    hosting = Hosting.at("0.0.0.0", tmp_path, "https://games.test", (), 1)

    names = "games.test", "192.0.2.7:1973", "localhost", "site.test", "[", ""
    assert [hosting.answers_at(name) for name in names] == [True] * 3 + [False] * 3


def test_a_flood_is_refused(connect, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0.01)
    monkeypatch.setattr(guards, "REQUESTS_AT_ONCE", 3)
    client = connect(Hosting(key="sesame"))

    assert [client.get("/api/server").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_a_full_server_refuses_another_game(connect):
    client = connect(Hosting(max_games=1))

    assert [start(client, PEOPLE).status_code for _ in range(2)] == [201, 429]


def test_an_oversized_request_is_refused(client):
    response = client.post("/api/games", json={"scenario": "x" * 300_000})

    assert (response.status_code, "at most" in response.json()["reason"]) == (413, True)


@pytest.mark.parametrize("path", ["/api/summaries", "/api/imports"])
@pytest.mark.parametrize(("depth", "is_too_deep"), [(32, False), (33, True), (50_000, True)])
def test_a_request_may_be_nested_32_deep(client, path, depth, is_too_deep):
    in_text = json.dumps(["\\", '"]]', "[" * 40])[1:-1]
    body = "[" * (depth - 1) + f"{in_text}, {{}}" + "]" * (depth - 1)

    response = client.post(path, content=body, headers={"Content-Type": "application/json"})

    assert (response.status_code, "at most 32 deep" in response.text) == (422, is_too_deep)


def test_the_page_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
