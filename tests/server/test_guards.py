import pytest

from tests.server.seats import Seat, sit_down


def test_a_game_needs_one_of_its_own_tokens(client):
    mine, other = sit_down(client)["arab"], sit_down(client)["arab"]

    assert client.get(mine.path).status_code == 401
    assert Seat(client, mine.id, other.token).get().status_code == 401
    assert Seat(client, "nothing", mine.token).get().status_code == 404


def test_tokens_are_stored_only_as_hashes(client, tmp_path):
    token = sit_down(client)["arab"].token

    assert not any(token.encode() in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize("headers", [{"Host": "site.test"}, {"Origin": "http://site.test"}])
def test_another_sites_page_cannot_use_a_local_server(client, headers):
    assert client.get("/api/games", headers=headers).status_code == 403


def test_nobody_elsewhere_may_list_take_or_delete_games(connect):
    path = sit_down(connect())["arab"].path
    stranger = connect("192.0.2.1", local=False)

    responses = stranger.get("/api/games"), stranger.post(f"{path}/tokens"), stranger.delete(path)

    assert [response.status_code for response in responses] == [403] * 3


def test_an_oversized_request_is_refused(client):
    response = client.post("/api/games", json={"scenario": "x" * 300_000})

    assert (response.status_code, "at most" in response.json()["reason"]) == (413, True)


def test_the_page_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
