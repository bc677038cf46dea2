import hashlib
import shutil
import sqlite3
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing

import pytest
from pydantic_core import to_json
from typer.testing import CliRunner

import october73
from benchmarks import kills, load
from october73.cli import app
from october73.components.errors import BadFile
from october73.engine.rules import Phase
from october73.records.writer import write_record
from october73.server.api import games
from october73.server.computer import job_for
from october73.server.database import FILE_NAME, MIGRATIONS
from tests.server.raid import Raid
from tests.server.seats import Seat, sit_down


class Stuck(Executor):
    """A computer that never finishes thinking."""

    def submit(self, *job):
        return Future()


def test_of_racing_requests_for_one_version_one_succeeds(client):
    israel = sit_down(client, arab="recruit")["israel"]
    order = {"version": israel.standing["version"], "actions": ["end"]}

    with ThreadPoolExecutor() as racers:
        statuses = racers.map(lambda _: israel.post("orders", **order).status_code, range(2))

    assert sorted(statuses) == [200, 409]


def test_a_full_disk_refuses_the_order_and_play_goes_on_once_there_is_room(client):
    israel, arab = sit_down(client).values()
    db = client.app.state.tables.services.store.commits.db
    db.execute("VACUUM")
    db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk

    for _ in range(20):  # the first orders may fit in the pages that the game has
        before = israel.standing, arab.standing
        seat = israel if before[0]["actions"] else arab
        if (refusal := seat.order(action := seat.standing["actions"][0])).is_error:
            break

    assert (refusal.status_code, "full" in refusal.json()["reason"]) == (503, True)
    assert (israel.standing, arab.standing) == before
    db.execute("PRAGMA max_page_count = 100000")
    assert seat.order(action).status_code == 200


def test_a_long_think_holds_nothing_up_and_resumes_after_a_restart(connect, monkeypatch):
    monkeypatch.setattr(games, "OPENING_S", 0)
    client = connect(workers=Stuck)
    israel = sit_down(client, arab="recruit")["israel"]
    assert israel.get().json()["thinking"] == {"seat": "arab", "player": "recruit"}
    assert sit_down(client)["arab"].order("accept").status_code == 200

    restarted = connect()

    assert Seat(restarted, israel.id, israel.token).standing["side"] == "israel"


def test_a_job_for_the_computer_leaves_the_history_behind():
    game, player = october73.new_game("yom-kippur/basic", 1), october73.opponent("random", 1)
    while game.turn < 4:
        game.apply(player.choose(game))

    assert len(job_for("", game, {}).record["phases"]) < 4 < len(game.chapters)


def test_an_idle_game_leaves_memory_and_a_watched_one_stays(client):
    idle, watched = sit_down(client)["arab"], sit_down(client)["arab"]
    tables, before = client.app.state.tables, idle.standing
    with watched.listen() as socket:
        socket.receive_json()

        client.portal.call(tables.sweep, 0)

        assert list(tables.in_memory) == [watched.id]
    assert idle.standing == before


def test_a_backup_taken_while_serving_restores_the_games(connect, tmp_path, tmp_path_factory):
    israel, arab = sit_down(connect()).values()
    arab.order("accept")
    before, copy = israel.standing, tmp_path_factory.mktemp("safe") / "copy.sqlite3"
    command = ["backup", str(copy), "--data", str(tmp_path)]

    assert "Copied 1 game " in CliRunner().invoke(app, command).stdout
    assert "never overwrites" in CliRunner().invoke(app, command).stderr

    israel.order("end")
    for file in tmp_path.iterdir():
        file.unlink()
    shutil.copy(copy, tmp_path / FILE_NAME)
    assert Seat(connect(), israel.id, israel.token).standing == before


def test_a_database_of_version_1_keeps_its_games_tokens_and_versions(connect, tmp_path):
    game = october73.new_game("yom-kippur/basic", 1)
    game.apply("accept")
    head = write_record(game, {"israel": "human", "arab": "human"}, with_secret=True)
    files, resume, phases = (head.pop(piece) for piece in ("components", "resume", "phases"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
        db.execute("INSERT INTO component_sets VALUES ('c', ?)", [to_json(files)])
        db.execute(
            "INSERT INTO games VALUES ('g', 'c', ?, ?, '{}', 7, 0)", [*map(to_json, (head, resume))]
        )
        db.executemany("INSERT INTO phases VALUES ('g', ?, ?)", enumerate(map(to_json, phases)))
        db.execute(
            "INSERT INTO tokens VALUES (?, 'g', 'israel')", [hashlib.sha256(b"t").hexdigest()]
        )

    israel = Seat(connect(), "g", "t")

    assert israel.standing["view"]["units"] == game.view("israel")["units"]
    assert israel.get("/file").json()["dice"]["secret"] is None
    assert israel.post("orders", version=7, actions=["end"]).status_code == 200


def test_a_game_that_a_corrected_rule_carries_on_by_some_phases_is_stored_whole(
    connect, raid, monkeypatch
):
    def no_bid(state, _):
        state.tell("bid", "Nobody bids.", "1")
        yield from ()

    israel = sit_down(connect(), scenario=raid)["israel"]
    bids = [Phase(phase.title, phase.side, "1", no_bid) for phase in Raid.sequence[:2]]
    monkeypatch.setattr(Raid, "sequence", (*bids, *Raid.sequence[2:]))

    Seat(connect(), israel.id, israel.token).order("end").raise_for_status()

    assert Seat(connect(), israel.id, israel.token).told == ["Nobody bids."] * 2


def test_a_database_from_a_later_release_is_refused(connect, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")

    with pytest.raises(BadFile, match="newer release"):
        connect()


def test_kills_lose_no_acknowledged_order(tmp_path):
    assert kills.run(tmp_path, kills=3, scenarios=["yom-kippur/basic"]).orders > 0


def test_the_real_server_carries_a_small_load_while_its_worker_thinks(tmp_path):
    figures = load.run(tmp_path, load.Load(4, 10, 1.5, 0.2, ["yom-kippur/basic"]))

    assert min(figures["Orders"], figures["Pushes"], figures["Computer's CPU, s"]) > 0


def test_an_order_that_is_refused_part_way_leaves_the_game_as_it_was(client):
    israel, arab = sit_down(client).values()
    arab.order("accept")
    israel.order("end")
    move = (
        "move is-14-armd",
        israel.post("preview", actions=["move is-14-armd"]).json()["actions"][0],
    )
    before = israel.get("/file").content

    assert israel.order(*move, "nonsense").status_code == 422

    assert israel.get("/file").content == before
    assert israel.order(*move).status_code == 200


def test_an_order_is_refused_while_another_program_holds_the_database(client, tmp_path):
    arab = sit_down(client)["arab"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        refusal = arab.order("accept")

    assert (refusal.status_code, "locked" in refusal.json()["reason"]) == (503, True)
    assert arab.order("accept").status_code == 200
