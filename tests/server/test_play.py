import json
from random import Random

import pytest

from tests.server.seats import Seat, seats_from, sit_down


def test_only_human_seats_get_tokens_and_the_computer_has_already_played(client):
    seats = sit_down(client, arab="recruit")
    standing = seats["israel"].standing

    assert list(seats) == ["israel"]
    assert (standing["side"], standing["view"]["phase"]) == ("israel", "israeli-air")
    assert "end" in standing["actions"]


def test_a_seat_that_does_not_decide_gets_no_actions_and_may_give_no_order(client):
    israel = sit_down(client)["israel"]

    assert (israel.standing["side"], israel.standing["actions"]) == ("arab", [])
    assert israel.order("accept").status_code == 403
    assert israel.post("preview", actions=["accept"]).status_code == 403


def test_the_wrong_seat_is_told_so_at_any_version_unless_it_repeats_its_last_order(client):
    israel, arab = sit_down(client).values()
    order = {"version": arab.standing["version"], "actions": ["accept"]}
    assert israel.post("orders", version=99, actions=["accept"]).status_code == 403

    assert [arab.post("orders", **order).status_code for _ in range(2)] == [200, 409]
    assert arab.post("orders", version=99, actions=["end"]).status_code == 403
    assert israel.post("orders", version=99, actions=["end"]).status_code == 409


def test_a_preview_gives_paths_and_stores_nothing(client):
    israel = sit_down(client, arab="recruit")["israel"]
    before = israel.standing

    preview = israel.post("preview", actions=["end", "move is-14-armd"]).json()

    assert all(len(choice["path"]) > 1 for choice in preview["view"]["decision"]["choices"])
    assert israel.standing == before


def test_a_refused_order_cites_its_rule_and_changes_nothing(client):
    israel = sit_down(client, arab="recruit")["israel"]
    before = israel.standing

    response = israel.order("end", "move budapest")

    assert (response.status_code, response.json()["rule"]) == (422, "B.F")
    assert israel.standing == before


def test_an_order_ends_at_the_other_seats_decision(client):
    response = sit_down(client)["arab"].order("accept", "end").json()

    assert (response["side"], response["dropped"]) == ("israel", ["end"])


def test_a_stale_order_is_refused(client):
    israel = sit_down(client, arab="recruit")["israel"]
    order = {"version": israel.standing["version"], "actions": ["end"]}

    assert [israel.post("orders", **order).status_code for _ in range(2)] == [200, 409]


def test_undo_takes_back_a_whole_move_but_only_ones_own(client):
    seats = sit_down(client)
    seats["arab"].order("accept")
    before = seats["israel"].order("end").json()["view"]
    moves = seats["israel"].post("preview", actions=["move is-14-armd"]).json()["actions"]
    seats["israel"].order("move is-14-armd", moves[0])

    assert seats["arab"].undo().status_code == 403
    assert seats["israel"].undo().json()["view"] == before


def test_a_restart_at_any_point_loses_nothing(connect):
    israel, chance = sit_down(connect(), arab="random")["israel"], Random(1)
    for _ in range(6):
        for _ in range(10):
            if not (actions := israel.standing["actions"]):
                return
            can_undo = israel.standing["view"]["can_undo"] and chance.random() < 0.2
            done = israel.undo() if can_undo else israel.order(chance.choice(actions))
            assert done.status_code == 200
        before = israel.standing

        israel = Seat(connect(), israel.id, israel.token)

        assert israel.standing == before


def test_two_servers_on_one_folder_never_overwrite_each_other(connect):
    first = sit_down(connect(), arab="recruit")["israel"]
    second = Seat(connect(), first.id, first.token)
    order = {"version": second.standing["version"], "actions": ["end"]}
    first.order("end")

    assert second.post("orders", **order).status_code == 409
    assert second.standing == first.standing


def test_a_game_goes_to_a_file_and_back(client):
    israel = sit_down(client, arab="recruit")["israel"]
    israel.order("end")

    again = seats_from(client, client.post("/api/imports", content=israel.get("/file").content))

    assert again["israel"].standing["view"] == israel.standing["view"]


def test_the_file_of_a_game_between_people_holds_no_dice_secret(client):
    arab = sit_down(client)["arab"]
    file = arab.get("/file")

    again = seats_from(client, client.post("/api/imports", content=file.content))["arab"].standing

    assert file.json()["dice"]["secret"] is None
    assert again["view"]["dice"] != arab.standing["view"]["dice"]
    assert "from a new one" in again["log"]["events"][-1]["text"]


def test_a_game_can_be_listed_resumed_and_deleted_at_the_servers_machine(client):
    arab = sit_down(client)["arab"]

    assert [game["id"] for game in client.get("/api/games").json()] == [arab.id]
    assert seats_from(client, client.post(f"{arab.path}/tokens"))["arab"].standing == arab.standing
    assert client.delete(arab.path).status_code == 204
    assert (arab.get().status_code, client.get("/api/games").json()) == (404, [])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"scenario": "waterloo"}, "no scenario"),
        ({"options": ["fog"]}, "no option"),
        ({"players": {"israel": "human"}}, "a player each"),
        ({"players": {"israel": "human", "arab": "napoleon"}}, "a player each"),
        ({"players": {"israel": "random", "arab": "random"}}, "needs a human"),
        ({"players": 3}, "malformed at body.players"),
    ],
)
def test_a_game_that_cannot_start_says_why(client, body, message):
    usual = {"scenario": "yom-kippur/basic", "players": {"israel": "human", "arab": "random"}}

    response = client.post("/api/games", json=usual | body)

    assert (response.status_code, client.get("/api/games").json()) == (422, [])
    assert message in response.json()["reason"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"version": "0", "actions": ["accept"]}',
        b'{"version": 0, "actions": []}',
        b'{"version": 0, "actions": [7]}',
        b'{"version": 0, "actions": ["\\ud800"]}',
    ],
    ids=range(8),
)
def test_a_malformed_order_gets_a_reason_and_changes_nothing(client, body):
    arab = sit_down(client)["arab"]
    headers = arab.headers | {"Content-Type": "application/json"}

    response = client.post(f"{arab.path}/orders", content=body, headers=headers)

    assert response.status_code in (400, 422)
    assert json.loads(response.text)["reason"]
    assert arab.standing["version"] == 0


def test_a_foreign_file_is_refused(client):
    response = client.post("/api/imports", content=b"Dear Sir")

    assert response.status_code == 422
    assert "not an October 73 saved game" in response.json()["reason"]
