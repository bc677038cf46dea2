import json

import pytest
from typer.testing import CliRunner

import october73
from october73.cli import app
from tests.server.raid import SEATS
from tests.server.seats import Seat, seats_from, sit_down, start


@pytest.fixture
def shooting(client, raid):
    """Two people, of whom the Arab has just fired three times."""
    israel, arab = sit_down(client, scenario=raid).values()
    for seat in (israel, arab):
        seat.order("end", "end")
    for _ in range(3):
        arab.order("fire")
    return israel, arab


def rolls(seat):
    return [event["die"] for event in seat.standing["log"]["events"] if event["die"]]


def verify(path, record, *options):
    path.write_text(json.dumps(record))
    return CliRunner().invoke(app, ["verify", str(path), *options])


def test_a_resignation_ends_the_game_for_good(connect, tmp_path):
    arab = sit_down(connect())["arab"]

    arab.propose("resignation")

    arab = Seat(connect(), arab.id, arab.token)
    (tmp_path / "game.json").write_bytes(arab.get("/file").content)
    assert arab.standing["view"]["result"]["winner"] == "israel"
    assert october73.load(tmp_path / "game.json").result.winner == "israel"
    assert (arab.order("accept").status_code, arab.propose("take-back").status_code) == (422, 422)


def test_one_commander_cannot_resign_for_an_ally(client, raid):
    seats = seats_from(client, start(client, dict.fromkeys(SEATS, "human"), raid))

    assert seats["arab/north"].propose("resignation").json()["view"]["result"] is None
    assert seats["israel/north"].answer(True).status_code == 403
    assert seats["arab/south"].answer(True).json()["view"]["result"]["winner"] == "israel"


def test_a_cease_fire_needs_the_other_sides_consent(shooting):
    israel, arab = shooting
    arab.propose("cease-fire")
    assert arab.answer(True).status_code == 403
    assert israel.answer(False).json()["view"]["result"] is None

    arab.propose("cease-fire")

    assert israel.answer(True).json()["view"]["result"]["verdict"] == "Cease-fire. A draw"


def test_the_computer_accepts_no_cease_fire(client):
    assert sit_down(client, israel="random")["arab"].propose("cease-fire").status_code == 422


def test_a_proposal_lapses_when_play_goes_on(shooting):
    israel, arab = shooting
    proposal = arab.propose("take-back").json()["proposal"]["id"]

    arab.order("fire")

    assert israel.post("answers", proposal=proposal, accept=True).status_code == 409


def test_a_take_back_lists_its_rolls_waits_for_consent_and_renews_the_dice(shooting):
    israel, arab = shooting
    before, fingerprint = rolls(arab), arab.standing["view"]["dice"]

    proposal = arab.propose("take-back", point=1).json()["proposal"]
    assert ([int(roll[0]) for roll in proposal["rolls"]], rolls(arab)) == (before[1:], before)
    israel.answer(True)

    assert rolls(arab) == before[:1]
    assert arab.standing["view"]["dice"] != fingerprint
    assert any("cancelling 2 rolls" in text for text in israel.told)


def test_solo_take_backs_stay_in_the_log(connect):
    israel = sit_down(connect(), arab="recruit")["israel"]
    for _ in range(2):
        israel.order("end")
        israel.propose("take-back")

    israel = Seat(connect(), israel.id, israel.token)

    assert israel.standing["view"]["phase"] == "israeli-air"
    assert sum("took play back" in text for text in israel.told) == 2


def test_verify_proves_every_roll_across_a_take_back(shooting, tmp_path):
    israel, arab = shooting
    path, fingerprint = tmp_path / "game.json", arab.standing["view"]["dice"]
    arab.propose("take-back")
    israel.answer(True)
    for _ in range(8):
        arab.order("fire")
    assert "only when the game is over" in verify(path, arab.get("/file").json()).stderr
    arab.propose("resignation")
    record = israel.get("/file").json()

    result = verify(path, record, "--fingerprint", fingerprint)

    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        0,
        "Every roll checks: 10 in all.",
    )
    assert verify(path, record, "--fingerprint", "0" * 64).exit_code == 1


def change_a_roll(record):
    phase = next(phase for phase in record["phases"] if "fire" in phase["answers"])
    event = next(event for event in phase["events"] if "die" in event)
    event["die"] = phase["answers"][1] = event["die"] % 6 + 1


def call_it_preset(record):
    change_a_roll(record)
    record["dice"]["preset"] = {"0": 1}


def change_the_secret(record):
    record["dice"]["secret"] = "0" * 64


@pytest.mark.parametrize(
    ("forge", "message"),
    [
        (change_a_roll, "roll 1 is recorded as"),
        (call_it_preset, "1 cannot be proven"),
        (change_the_secret, "does not match the fingerprint"),
    ],
)
def test_verify_finds_a_forgery(shooting, tmp_path, forge, message):
    shooting[0].propose("resignation")
    forge(record := shooting[0].get("/file").json())

    result = verify(tmp_path / "game.json", record)

    assert (result.exit_code, message in result.stdout) == (1, True)
