"""The sets that a server keeps, and what the editor asks of it."""

import io
import zipfile

import pytest
from PIL import Image

import october73
from october73.games import CONTENTS
from october73.server.hosting import Hosting

LAYOUT = {"columns": 10, "rows": 10, "km_per_hex": 1}
PLAYERS = {"israel": "human", "arab": "human"}


def renamed(client, name):
    heading, first, *rest = client.get("/api/editor/games/yom-kippur").json()["ours"][
        "counters.csv"
    ]
    files = {"counters.csv": [heading, [first[0], name, *first[2:]], *rest]}
    return {"game": "yom-kippur", "title": "My copy", "files": files}


def start(client, name, scenario="yom-kippur/basic"):
    return client.post(
        "/api/games", json={"scenario": scenario, "players": PLAYERS, "components": name}
    )


def first_counter(client, game):
    headers = {"Authorization": f"Bearer {game['tokens']['israel']}"}
    return client.get(f"/api/games/{game['id']}/components", headers=headers).json()["counters"][0]


def jpeg(**options):
    Image.new("RGB", (120, 100)).save(data := io.BytesIO(), "JPEG", **options)
    return data.getvalue()


def test_a_game_keeps_the_set_that_it_began_with(client, connect):
    kept = client.post("/api/sets", json=renamed(client, "Mine")).json()
    game = start(client, kept["name"]).json()
    assert (
        start(client, kept["name"], "bar-lev/suez").json()["reason"]
        == "That set is for Yom Kippur."
    )

    client.delete("/api/sets/my-copy")

    assert start(client, "my-copy").status_code == 404
    assert first_counter(connect(), game)["name"] == "Mine"


def test_a_kept_set_and_its_games_outlast_a_change_to_our_files(client, connect, monkeypatch):
    client.post("/api/sets", json=renamed(client, "Mine"))
    begun = start(client, "my-copy").json()
    assert list(client.get("/api/sets/my-copy").json()["files"]) == ["counters.csv"]

    ours = CONTENTS["yom-kippur"].shipped
    for name, text in ours.items():  # as a later release might
        monkeypatch.setitem(ours, name, text.replace("is-14-armd", "is-14-armoured"))
    later = connect()

    assert first_counter(later, start(later, None).json())["id"] == "is-14-armoured"
    for game in (begun, start(later, "my-copy").json()):
        assert [first_counter(later, game)[key] for key in ("id", "name")] == ["is-14-armd", "Mine"]


def test_a_set_that_changes_one_of_our_scenarios_keeps_both_of_its_files(client):
    files = {"scenarios/chinese-farm.toml": {"title": "Mine", "base": "yom-kippur/basic"}}
    client.post("/api/sets", json={"game": "yom-kippur", "title": "Mine", "files": files})

    kept = zipfile.ZipFile(io.BytesIO(client.get("/api/sets/mine/zip").content))

    assert "scenarios/chinese-farm.csv" in kept.namelist()


def test_a_set_is_shared_as_a_zip_whose_text_runs_no_formula(client):
    client.post("/api/sets", json=renamed(client, "=1+1"))

    data = client.get("/api/sets/my-copy/zip").content
    name = client.post("/api/sets/zips", content=data).json()["name"]

    assert b",'=1+1," in zipfile.ZipFile(io.BytesIO(data)).read("counters.csv")
    assert first_counter(client, start(client, name).json())["name"] == "=1+1"
    assert {it["name"]: it["title"] for it in client.get("/api/sets").json()["sets"]} == {
        "my-copy": "My copy",
        "my-copy-2": "My copy 2",
    }


def test_a_save_never_overwrites_one_from_elsewhere(client):
    revision = client.post("/api/sets", json=renamed(client, "One")).json()["revision"]

    statuses = [
        client.put(
            "/api/sets/my-copy", json=renamed(client, name) | {"revision": revision}
        ).status_code
        for name in ("Second", "Third")
    ]

    assert statuses == [200, 409]
    assert client.get("/api/sets/my-copy").json()["files"]["counters.csv"][1][1] == "Second"


def test_a_set_with_problems_is_kept_but_not_played(client):
    draft = renamed(client, "")

    client.post("/api/sets", json=draft)

    assert client.post("/api/editor/problems", json=draft).json() == [
        {"file": "counters.csv", "row": 2, "column": "name", "cause": "this cell is empty"}
    ]
    assert "counters.csv, row 2, column 'name'" in start(client, "my-copy").json()["reason"]


def test_a_set_holds_only_its_games_files(client):
    draft = {"game": "yom-kippur", "title": "Mine", "files": {"../../evil.csv": "x"}}

    assert "has no such file" in client.post("/api/sets", json=draft).json()["reason"]
    assert client.get("/api/sets/..%5Cgames").status_code == 404


def test_on_a_public_address_only_the_host_edits(connect):
    client = connect(Hosting(key="secret"))
    paths = client.get("/openapi.json").json()["paths"]
    guarded = [
        (method, path.format(name="a", game="bar-lev"))
        for path, methods in paths.items()
        if path.startswith(("/api/sets", "/api/editor")) or path == "/api/scans"
        for method in methods
    ]

    assert len(guarded) > 10
    assert {client.request(*route).status_code for route in guarded} == {403}
    assert client.get("/api/sets", headers={"X-Host-Key": "secret"}).status_code == 200


def test_a_photo_is_turned_upright_and_loses_its_camera_notes(client):
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010F: "Taken at home"})  # on its side, and the camera's make

    digest = client.post("/api/scans", content=jpeg(exif=notes)).json()["picture"]

    kept = client.get(f"/api/scans/{digest}").content
    assert Image.open(io.BytesIO(kept)).size == (100, 120)
    assert b"at home" not in kept


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ("0101 0 0, 0901 80 0, 0109 0 80", None),
        ("0101 0 0, 0105 0 40, 0109 0 80", "no three of them in a line"),
        ("0101 80 0, 0901 0 0, 0109 80 80", "turn the picture over"),
        ("0101 0 0, 0901 80 0, 0109 0 80, 0909 80 80, 0505 60 40", "do not fit one grid"),
        ("0101 0 0, 0901 80 0, 1109 0 80", "'1109' is not a hex"),
    ],
)
def test_pins_that_cannot_be_right_are_refused(client, pins, cause):
    picture = client.post("/api/scans", content=jpeg()).json()["picture"]
    pins = [dict(zip(("hex", "x", "y"), pin.split(), strict=True)) for pin in pins.split(",")]

    answer = client.post(
        "/api/editor/alignments", json={"picture": picture, "layout": LAYOUT, "pins": pins}
    )

    assert cause in answer.json()["reason"] if cause else answer.json()["hex"] == "0101"


def test_resizing_keeps_each_hex_that_stays_and_cuts_the_roads(client):
    files = {
        "sinai/hexes.csv": [["hex", "terrain"], ["101", "hill"], ["0102", "lake"], ["0301", "sea"]],
        "sinai/hexsides.csv": [["hex", "neighbour"], ["0101", "0102"], ["0201", "0301"]],
        "sinai/lines.csv": [["hexes"], ["0101 0201 0301 0302 0202 0102"]],
        "sinai/places.csv": [["hex"], ["0102"], ["0301"]],
    }
    layout = LAYOUT | {"columns": 2, "rows": 3}

    body = {"game": "yom-kippur", "map": "sinai", "layout": layout, "files": files}
    hexes, *others = client.post("/api/editor/resizings", json=body).json().values()

    assert hexes[1:4] == [["101", "hill"], ["0102", "lake"], ["0103", "lake"]]
    assert [it[1:] for it in others] == [
        [["0101", "0102"]],
        [["0101 0201"], ["0202 0102"]],
        [["0102"]],
    ]


def test_a_saved_game_becomes_a_scenario_that_the_server_offers(client, tmp_path):
    position = "turn 4 israeli-movement\n1414 is-14-armd reduced\n1218 eg-4-inf\nkills = 2"
    october73.new_game("yom-kippur/basic", position=position).save(tmp_path / "saved")
    found = client.post("/api/editor/positions", content=(tmp_path / "saved").read_bytes()).json()
    files = dict(zip(("scenarios/mine.toml", "scenarios/mine.csv"), found["scenario"], strict=True))

    client.post("/api/sets", json={"game": found["game"], "title": "Mine", "files": files})

    (offer,) = client.get("/api/sets").json()["sets"][0]["scenarios"]
    assert start(client, "mine", offer["id"]).status_code == 201
    (listed,) = client.get("/api/games").json()
    assert (listed["title"], listed["turn"]) == (offer["title"], 4)
    assert found["files"] == {}


def test_a_game_whose_scan_is_elsewhere_opens_and_becomes_a_scenario(client, tmp_path):
    (folder := tmp_path / "set" / "sinai").mkdir(parents=True)
    (folder / "scan.jpg").write_bytes(jpeg())
    (folder / "scan.toml").write_text('hex = "0101"\nleft = 0\ntop = 0\nwidth = 9\nheight = 9')
    october73.new_game("yom-kippur/basic", components=folder.parent).save(tmp_path / "saved")
    saved = (tmp_path / "saved").read_bytes()

    assert client.post("/api/imports", content=saved).status_code == 201
    assert client.post("/api/editor/positions", content=saved).json()["files"] == {}
