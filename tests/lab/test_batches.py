import csv
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from distributed import LocalCluster

import october73
from october73.engine.state import State
from october73.lab import SetUp, matches
from tests.lab.bots import Hasty, Meddler, waiting_process
from tests.lab.support import HASTY, SCENARIO, batch, edited


def rows(name):
    return list(csv.DictReader(Path(name).read_text("utf-8").splitlines()))


def test_every_output_is_the_same_on_any_number_of_processes():
    for jobs in (1, 2):
        batch(jobs=jobs, games=20, csv=f"{jobs}.csv", report=f"{jobs}.html")

    assert [row["seed"] for row in rows("2.csv")] == [str(seed) for seed in range(20)]
    assert len({row["margin"] for row in rows("2.csv")}) > 1
    assert Path("1.csv").read_bytes() == Path("2.csv").read_bytes()
    assert Path("1.html").read_bytes() == Path("2.html").read_bytes()


def test_a_cluster_that_loses_a_worker_in_mid_game_gives_the_same_results(tmp_path):
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, ThreadPoolExecutor() as background:
        address = cluster.scheduler_address
        running = background.submit(
            batch, "tests.lab.bots:Waiter", games=6, scheduler=address, csv="many.csv", save="saves"
        )
        victim = waiting_process(tmp_path)
        assert victim in [nanny.pid for nanny in cluster.workers.values()]
        os.kill(victim, signal.SIGTERM)
        Path("go").touch()
        running.result(timeout=60)

    batch(games=6, csv="one.csv")
    assert rows("many.csv") == rows("one.csv")
    assert len(list(Path("saves").iterdir())) == 6


def test_each_row_agrees_with_its_saved_game():
    batch(games=2, seed=7, save="saves", csv="games.csv")

    assert len(rows("games.csv")) == 2
    for row in rows("games.csv"):
        game = october73.load(f"saves/yom-kippur-basic-{row['seed']}.json")
        assert row["winner"] == (game.result.winner or "draw")
        assert int(row["israel points"]) - int(row["arab points"]) == game.result.margin
        assert game.lead("israel") == -game.lead("arab") == int(row["margin"])
        assert game.dice == october73.new_game(SCENARIO, int(row["seed"])).dice


def test_a_failed_game_is_saved_where_it_failed_and_the_rest_go_on():
    summary = batch("tests.lab.bots:Blunderer", csv="games.csv").summary()

    [failure] = summary["failures"]
    assert (summary["games"], failure["seed"]) == (3, 1)
    assert failure["error"].startswith("IllegalAction: 'retreat <b>' is not possible")
    game = october73.load(failure["file"])
    assert (game.turn, game.side) == (3, "israel")
    assert [bool(row["error"]) for row in rows("games.csv")] == [False, True, False, False]


def test_a_rule_that_raises_leaves_a_game_that_opens(monkeypatch):
    def broken(state, unit, place):
        put(state, unit, place)
        assert state.turn < 2

    put = State.put
    with monkeypatch.context() as patch:
        patch.setattr(State, "put", broken)
        [failure] = batch(games=1).summary()["failures"]

    game = october73.load(failure["file"])
    assert failure["when"] == f"turn {game.turn}, {game.phase}, {game.side} to decide"


def test_a_game_that_goes_on_too_long_fails(monkeypatch):
    monkeypatch.setattr(matches, "MAX_MOVES", 20)

    [failure] = batch(games=1).summary()["failures"]

    assert failure["error"].endswith("not over after 20 decisions.")


def test_moves_that_a_player_tries_on_the_game_do_not_count():
    for player in (Hasty, Meddler):
        batch(player, SCENARIO, games=1, csv=player.__name__)

    assert rows("Meddler") == rows("Hasty")
    assert rows("Hasty")[0]["winner"]


def test_the_csv_has_a_column_for_each_objective_of_either_set_up():
    variant = edited("counters.csv", "Strongpoint Budapest", "=Tempo")

    batch(variant=variant, games=1, csv="games.csv")

    assert {"fall of Strongpoint Budapest", "fall of =Tempo"} <= rows("games.csv")[0].keys()


def test_a_game_that_kills_its_process_takes_no_other_with_it():
    summary = batch("tests.lab.bots:Crasher", jobs=2, games=18).summary()

    assert (summary["games"], [failure["seed"] for failure in summary["failures"]]) == (17, [1])


def interrupted(**more):
    """Stops a batch after two games."""
    allowed = iter([None])
    with pytest.raises(StopIteration):
        batch(journal="journal", progress=lambda: next(allowed), **more)


def test_an_interrupted_batch_resumes_once():
    interrupted()

    resumed, again = batch(journal="journal"), batch(journal="journal")

    assert (resumed.resumed, again.resumed) == (2, 0)
    assert resumed.findings["baseline"].detail() == again.findings["baseline"].detail()


@pytest.mark.parametrize(
    "change",
    [
        lambda: {"fresh": True},
        lambda: {"save": "saves"},
        lambda: {"israel": "tests.lab.bots:Blunderer"},
        lambda: {"set_up": edited("values.csv", "pass points,10", "pass points,9")},
    ],
)
def test_a_different_batch_takes_no_games_from_the_journal(change):
    interrupted()

    assert batch(journal="journal", games=2, **change()).resumed == 0


def test_an_edited_bot_takes_no_games_from_the_journal(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    Path("edited_bot.py").write_text("from tests.lab.bots import Hasty")
    interrupted(israel="edited_bot:Hasty")
    Path("edited_bot.py").write_text("from tests.lab.bots import Waiter as Hasty")

    assert batch("edited_bot:Hasty", journal="journal", games=2).resumed == 0


def test_paired_seeds_isolate_a_change_that_only_alters_the_score():
    variant = edited("values.csv", "\nstrongpoint points,2", "\nstrongpoint points,3")

    comparison = batch(variant=variant, games=8, save="saves").summary()["comparison"]

    tallies = [
        october73.load(path).view(None)["score"]["points"]["israel"]
        for path in Path("saves/baseline").iterdir()
    ]
    undamaged = sum(tally["terms"][0]["value"] // 2 for tally in tallies)
    assert comparison["margin"]["value"] == undamaged / 8 > 0
    assert (comparison["pairs"], comparison["favours"]) == (8, "israel")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"israel": "no_such_module:Bot"}, "cannot be loaded: No module named"),
        ({"israel": "tests.lab.bots:Nobody"}, "has no attribute 'Nobody'"),
        ({"israel": "tests.lab.bots:Seedless"}, r"__init__\(self, seed\)"),
        ({"israel": "os:getcwd"}, "must be a class"),
        ({"israel": "bots.py:Hasty"}, "name your own as module:Class"),
        ({"scheduler": "127.0.0.1:port"}, "not a scheduler's address"),
        ({"games": 0}, "at least one game"),
        ({"jobs": -1}, "at least one process"),
        ({"save": __file__}, "not a folder"),
        ({"csv": "out", "report": "./out"}, "a file each"),
        ({"variant": SetUp(SCENARIO)}, "nothing to compare"),
        ({"report": "missing/report.html"}, "cannot be written"),
        ({"csv": "."}, "cannot be written"),
    ],
)
def test_a_bad_batch_is_refused_before_any_game(arguments, message):
    with pytest.raises(ValueError, match=message):
        batch(progress=pytest.fail, **arguments)


@pytest.mark.parametrize(
    ("file", "old", "message"),
    [
        ("value.csv", "stacking limit", "no file 'value.csv'"),
        ("values.csv", "stacking limit,9", "occurs 0 times"),
        ("values.csv", "printed", "must occur once"),
        ("values.csv", "stacking limit,2", "values.csv"),
    ],
)
def test_a_bad_edit_is_refused(file, old, message):
    with pytest.raises(ValueError, match=message):
        edited(file, old, "stacking limit,many")


def test_the_opponents_that_a_server_can_name_exclude_modules():
    with pytest.raises(ValueError, match="no opponent"):
        october73.opponent(HASTY)
