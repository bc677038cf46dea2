from itertools import permutations

import pytest

from tests.server.raid import SEATS
from tests.server.seats import Seat, seats_from, sit_down, start


def bids(seat):
    return {track["title"]: track["value"] for track in seat.standing["view"]["tracks"]}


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
