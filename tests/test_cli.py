import json
import socket

import pytest
from typer.testing import CliRunner

import october73
from october73.cli import app

SIMULATE = "simulate yom-kippur/basic --israel random --arab random"


def run(line, *more):
    return CliRunner().invoke(app, [*line.split(), *map(str, more)])


def test_simulate_counts_wins_and_saves_each_game(tmp_path):
    summary = json.loads(
        run(f"{SIMULATE} --games 3 --seed 5 --jobs 1 --json --save", tmp_path).stdout
    )

    winners = [october73.load(path).result.winner or "draw" for path in tmp_path.iterdir()]
    assert summary["games"] == len(winners) == 3
    assert summary["wins"] == {name: winners.count(name) for name in ("israel", "arab", "draw")}


def test_simulate_gives_the_same_results_on_any_number_of_processes():
    one, two = (run(f"{SIMULATE} --games 3 --jobs {jobs}").stdout for jobs in (1, 2))

    assert "israel (random)" in one
    assert one == two


def test_rules_prints_the_reference_as_text_or_json():
    entries = json.loads(run("rules yom-kippur --json").stdout)

    assert all(entry["id"] and entry["title"] and entry["text"] for entry in entries)
    assert f"{entries[0]['id']}  {entries[0]['title']}" in run("rules yom-kippur").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate waterloo", "no scenario 'waterloo'"),
        ("simulate yom-kippur/basic --arab napoleon", "no opponent 'napoleon'"),
        ("simulate yom-kippur/basic --option fog", "no option 'fog'"),
        ("simulate yom-kippur/basic --components no-such-folder", "no-such-folder: no such file"),
        ("rules chess", "no game 'chess'"),
    ],
)
def test_bad_input_gets_one_line(line, message):
    result = run(line)

    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_port_in_use_gets_one_line_and_makes_no_files(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(
            "serve --no-browser --port", taken.getsockname()[1], "--data", tmp_path / "new"
        )

    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "in use" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_is_not_ours_is_left_alone(tmp_path):
    (tmp_path / "games.sqlite3").write_text("A letter, not a database")

    result = run("serve --no-browser --port 0 --data", tmp_path)

    assert (result.exit_code, "not a database" in result.stderr) == (2, True)
    assert (tmp_path / "games.sqlite3").read_text() == "A letter, not a database"
