"""What each release wrote opens whole. A failure here calls for a migration, not a new sample."""

import json
import tarfile
from pathlib import Path

import pytest

import october73
from october73.components.documents import changed
from october73.components.sets import read_set
from october73.games import CONTENTS
from tests.releases import gists
from tests.server.seats import Seat, seats_from, start

ARCHIVES = sorted(Path(__file__).parent.glob("*.tar.xz"))


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.name)
def kept(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


@pytest.fixture
def seen(kept):
    """What the release itself made of its files."""
    return json.loads((kept / "seen.json").read_bytes())


def test_the_first_release_has_its_sample():
    assert "0.1.0.tar.xz" in [path.name for path in ARCHIVES]


def test_its_saved_games_open_as_they_stood(kept, seen):
    games = {path.name: gists.of_game(october73.load(path)) for path in (kept / "games").iterdir()}

    assert games == seen["games"]


def test_its_database_gives_each_seat_what_it_had_and_plays_on(kept, seen):
    with gists.serve(kept / "data") as client:
        seats = [Seat(client, id_, token) for id_, token, _ in seen["seats"]]

        assert list(map(gists.of_seat, seats)) == [gist for *_, gist in seen["seats"]]
        assert len(client.get("/api/games").json()) == 3
        asked = [(seat, actions[0]) for seat in seats if (actions := seat.standing["actions"])]
        assert {seat.order(action).status_code for seat, action in asked} == {200}


def test_its_servers_set_starts_a_game_on_its_scan(kept, seen):
    players = {"israel": "human", "arab": "human"}
    with gists.serve(kept / "data") as client:
        made = start(client, players, "yom-kippur/mine", components="mine")
        israel = seats_from(client, made)["israel"]
        (sinai,) = israel.get("/components").json()["maps"]

        assert gists.of_seat(israel)["units"] == seen["sets"]["yom-kippur"]["units"]
        assert client.get(f"/api/scans/{sinai['scan']['picture']}").status_code == 200


@pytest.mark.parametrize("game", CONTENTS)
def test_its_sets_are_ready_to_play(kept, seen, game):
    contents, partial = CONTENTS[game], kept / "sets" / "partial" / game

    assert contents.check(read_set(kept / "sets" / "whole" / game, [contents]).files) == []
    assert gists.of_set(f"{game}/mine", partial) == seen["sets"][game]


@pytest.mark.parametrize("game", CONTENTS)
def test_any_one_of_its_files_still_fits_the_rest_of_ours(kept, game):
    """An owner may have kept just that one, so our ids and hexes must go on meaning the same."""
    contents = CONTENTS[game]
    files = changed(contents, read_set(kept / "sets" / "whole" / game, [contents]).files)

    assert [str(it) for name in files for it in contents.check({name: files[name]})] == []
