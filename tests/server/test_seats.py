import pytest

from tests.server.raid import SEATS
from tests.server.seats import claim, seats_from, sit_down, start

PEOPLE = {"israel": "human", "arab": "human"}


def test_an_invitation_claims_its_seat_once(client):
    made = start(client, PEOPLE, invite=["arab"]).json()
    id_, invitation = made["id"], made["invitations"]["arab"]

    arab = seats_from(client, claim(client, id_, invitation, " Dana "))["arab"]

    assert list(made["tokens"]) == ["israel"]
    assert arab.standing["seats"]["arab"]["name"] == "Dana"
    assert claim(client, id_, invitation).status_code == 401
    assert claim(client, id_, arab.token).status_code == 401
    assert list(client.post(f"{arab.path}/tokens").json()["tokens"]) == ["israel"]


def test_a_seat_that_is_handed_to_a_friend_is_closed_to_its_old_holder(client):
    israel, arab = sit_down(client).values()
    assert israel.post("invitations", seat="arab").status_code == 403

    invitation = arab.post("invitations", seat="arab").json()["invitation"]
    friend = seats_from(client, claim(client, arab.id, invitation))["arab"]

    assert (arab.get().status_code, friend.order("accept").status_code) == (401, 200)


def test_inviting_a_friend_into_a_solo_game_renews_the_secret_that_its_player_could_read(client):
    israel = sit_down(client, arab="random")["israel"]
    known = israel.get("/file").json()["dice"]

    israel.post("invitations", seat="arab")

    assert known["secret"]
    assert israel.standing["view"]["dice"] != known["fingerprint"]
    assert israel.get("/file").json()["dice"]["secret"] is None


def test_a_seat_goes_to_the_computer_and_back(client):
    israel, arab = sit_down(client).values()
    assert israel.post("handovers", seat="arab", player="random").status_code == 403

    arab.post("handovers", seat="arab", player="recruit")

    assert israel.standing["side"] == "israel"
    assert israel.get("/file").json()["dice"]["secret"] is None
    assert arab.post("handovers", seat="arab", player="human").json()["players"] == PEOPLE


def test_a_spectator_watches_but_cannot_play_or_hear_the_chat(client):
    arab = sit_down(client)["arab"]
    spectator = arab.spectator()

    assert (spectator.standing["side"], spectator.standing["actions"]) == ("arab", [])
    assert (spectator.order("accept").status_code, spectator.get("/chat").status_code) == (403, 403)
    client.delete(f"{arab.path}/spectators", headers=arab.headers)
    assert spectator.get().status_code == 401


def test_a_fronts_commander_neither_orders_nor_undoes_for_the_other_front(client, raid):
    seats = seats_from(client, start(client, dict.fromkeys(SEATS, "human"), raid))
    for seat in seats.values():
        seat.order("end")
    north, south = seats["arab/north"], seats["arab/south"]
    assert south.order("end").status_code == 403

    assert north.order("end", "fire").json()["dropped"] == ["fire"]

    assert (north.standing["actions"], south.standing["actions"]) == ([], ["fire", "end"])
    assert (south.undo().status_code, north.undo().status_code) == (403, 200)


@pytest.mark.parametrize(
    ("seats", "status"),
    [
        (["israel", "arab/north", "arab/south"], 201),
        (["israel", "arab/north"], 422),
        (["israel", "arab", "arab/north"], 422),
    ],
)
def test_a_side_has_one_seat_or_one_for_each_front(client, raid, seats, status):
    assert start(client, dict.fromkeys(seats, "human"), raid).status_code == status


def test_the_list_shows_only_ones_own_games_and_whose_move_it_is(client):
    first, second, other = (sit_down(client) for _ in range(3))
    held = first["arab"], second["israel"]
    tokens = {seat.id: [seat.token] for seat in held} | {other["arab"].id: [held[0].token]}

    games = client.post("/api/summaries", json={"tokens": tokens}).json()

    assert {game["id"]: game["your_move"] for game in games} == {
        held[0].id: True,
        held[1].id: False,
    }


def test_an_opponent_can_neither_take_nor_weaken_a_sides_computer_ally(client, raid):
    players = {"arab": "human", "israel/north": "human", "israel/south": "recruit"}
    arab, israel = map(seats_from(client, start(client, players, raid)).get, list(players)[:2])

    assert arab.post("invitations", seat="israel/south").status_code == 403
    assert arab.post("handovers", seat="israel/south", player="random").status_code == 403
    assert israel.post("invitations", seat="israel/south").status_code == 201


def test_a_game_that_was_left_to_the_computer_opens_again_from_its_file(client):
    record = sit_down(client)["arab"].get("/file").json()
    record["players"] = {"israel": "recruit", "arab": "recruit"}

    assert set(seats_from(client, client.post("/api/imports", json=record))) == {"israel", "arab"}
