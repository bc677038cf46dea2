from itertools import permutations

import pytest

import october73
from october73.records.format import encode
from october73.records.writer import write_record
from tests.server.raid import SEATS, STAKES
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


@pytest.mark.parametrize(("hider", "seeker"), [("arab", "israel"), ("israel", "arab")])
def test_no_byte_sent_to_a_seat_or_a_spectator_holds_anothers_secret(client, raid, hider, seeker):
    seats = sit_down(client, scenario=raid)
    hider, seeker = seats[hider], seats[seeker]
    spectator, heard = seeker.spectator(), []
    hider.settings(name="Dana")
    hider.post("chat", text="for allies only", to_side=True)

    def look():
        for seat in (seeker, spectator):
            paths = "?since=0", "/file", "/components", "/chat", "/take-backs", "/delegable"
            responses = [seat.get(path) for path in paths]
            responses += [seat.post("preview", actions=["end"] * n) for n in range(3)]
            responses += [client.post("/api/summaries", json={"tokens": {seat.id: [seat.token]}})]
            heard.extend(f"{response.headers} {response.text}" for response in responses)

    with seeker.listen() as socket, spectator.listen() as spectators_socket:
        look()
        hider.order("raise high")
        look()
        hider.order("end", "end")
        look()
        heard.append(seeker.order("raise low").text)
        look()
        seeker.settings(name="The last word")
        for line in (socket, spectators_socket):
            while "The last word" not in (message := line.receive_text()):
                heard.append(message)
            heard.append(message)
    seeker.order("end", "end")
    assert STAKES[1] in bids(seeker).values()
    seeker.propose("resignation")
    secret = seeker.get("/file").json()["dice"]["secret"]

    everything = "".join(heard)
    for hidden in (str(STAKES[1]), hider.token, secret, "for allies only"):
        assert hidden not in everything
    assert not any("raise high" in file for file in heard if "saved game" in file)


def test_a_file_does_not_tell_of_the_other_sides_standing_orders(client):
    israel, arab = sit_down(client).values()
    arab.delegate("phase", "egyptian-set-up")
    assert any("Standing order" in text for text in arab.told)

    file = israel.get("/file")

    assert "Standing order" not in file.text
    reopened = seats_from(client, client.post("/api/imports", content=file.content))["israel"]
    assert reopened.told[: len(israel.told)] == israel.told


def test_israel_is_sent_the_same_bytes_whatever_syria_has_allocated(client):
    game, recruit = october73.new_game("bar-lev/golan", 1), october73.opponent("recruit", 1)
    while not (game.decision.question.sealed and game.side == "arab"):
        game.apply(recruit.choose(game))
    file = encode(write_record(game, {}, with_secret=True))

    def heard_after(plan):
        israel, arab = seats_from(client, client.post("/api/imports", content=file)).values()
        assert arab.order(*plan, "seal").status_code == 200
        phases = [f"/phases/{phase['number']}" for phase in israel.get("/phases").json()]
        paths = "?since=0", "/file", "/charts", "/overlays?show=arab-air-defence", *phases
        heard = [seat.get(path).text for seat in (israel, israel.spectator()) for path in paths]
        return [*heard, israel.post("preview", actions=["seal"]).text]

    plan = game.view("arab")["decision"]["proposal"]
    assert plan
    assert heard_after([]) == heard_after(plan)
