from itertools import permutations

import pytest

import october73
from october73.records.format import encode
from october73.records.writer import write_record
from tests.server.raid import SEATS
from tests.server.seats import Seat, seats_from, sit_down, start


def bids(seat):
    return {track["title"]: track["value"] for track in seat.standing["view"]["tracks"]}


def bar_lev_from(client, scenario, players, has_come):
    game, recruit = october73.new_game(scenario, 1), october73.opponent("recruit", 1)
    while not has_come(game):
        game.apply(recruit.choose(game))
    file = encode(write_record(game, players, with_secret=True))
    return seats_from(client, client.post("/api/imports", content=file))


@pytest.mark.parametrize("order", list(permutations(SEATS))[::7])
def test_four_seats_seal_their_plans_in_any_order(client, raid, order):
    seats = seats_from(client, start(client, dict.fromkeys(SEATS, "human"), raid))
    assert all(seat.standing["actions"] for seat in seats.values())

    for name in order:
        seats[name].order(*["raise low"] * (SEATS.index(name) + 1))
    for name in order:
        assert seats[name].order("end").status_code == 200

    assert bids(seats[order[0]]) == dict(zip(SEATS, (1, 2, 3, 4), strict=True))


def test_a_seats_version_does_not_move_with_the_other_sides_sealed_choices(client, raid):
    israel, arab = sit_down(client, scenario=raid).values()
    before = israel.standing

    arab.order("raise high")
    arab.undo()
    arab.order("raise low", "end", "end")

    after = israel.standing
    assert (after["version"], after["view"]) == (before["version"], before["view"])
    assert israel.post("orders", version=before["version"], actions=["end"]).status_code == 200


def test_an_allys_choice_is_not_told_before_it_is_made_and_makes_no_order_stale(client):
    players = {"israel": "human", "arab/suez": "human", "arab/golan": "human"}
    seats = bar_lev_from(
        client, "bar-lev/campaign", players, lambda it: it.decision.question.sealed
    )
    before = seats["arab/golan"].standing
    assert not any("committed" in text for text in seats["arab/golan"].told)

    seats["arab/suez"].order("seal").raise_for_status()

    assert seats["arab/golan"].standing["version"] == before["version"]
    assert seats["arab/golan"].undo().status_code == 403
    assert seats["israel"].order("seal").json()["plan_waits"] is True


def test_a_seat_that_is_planning_cannot_tell_from_undo_when_the_enemy_begins(client):
    def israel_could_undo(game):
        asked = game.decision.question.id, game.side, game.undo_side
        return asked == ("ground-attacks", "arab", "israel")

    players = {"israel": "human", "arab": "human"}
    israel, arab = bar_lev_from(client, "bar-lev/golan", players, israel_could_undo).values()
    before = israel.standing
    assert before["actions"]

    arab.order(arab.standing["actions"][-1]).raise_for_status()

    assert israel.standing == before
    assert israel.undo().status_code == 422


def test_a_waiting_plan_can_be_undone_and_survives_a_restart(connect, raid):
    israel, arab = sit_down(connect(), scenario=raid).values()
    israel.order("raise low")
    israel.order("raise high")
    israel.undo()
    israel.order("end", "end")

    arab = Seat(connect(), arab.id, arab.token)
    arab.order("end", "end")

    assert bids(arab)["israel/north"] == 1


def test_a_file_does_not_tell_of_the_other_sides_standing_orders(client):
    israel, arab = sit_down(client).values()
    arab.delegate("phase", "egyptian-set-up")
    assert any("Standing order" in text for text in arab.told)

    file = israel.get("/file")

    assert "Standing order" not in file.text
    reopened = seats_from(client, client.post("/api/imports", content=file.content))["israel"]
    assert reopened.told[: len(israel.told)] == israel.told
