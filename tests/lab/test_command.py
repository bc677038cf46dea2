import json
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from october73.cli import app
from tests.lab.bots import waiting_process
from tests.lab.support import HASTY, SCENARIO, batch, edited

EXAMPLES = Path(__file__).parents[2] / "examples"
SIMULATE = ["simulate", SCENARIO, "--arab", HASTY, "--jobs", "1"]


def run(line):
    return CliRunner().invoke(app, [*SIMULATE, *line.split()])


def python(*arguments, **more):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, **more).stdout


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_command_resumes(stop, tmp_path):
    line = "--israel tests.lab.bots:Waiter --games 5 --json"
    command = [sys.executable, "-m", "october73", *SIMULATE, *line.split()]
    # A suite that was started in the background ignores SIGINT, and its children would too.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
        assert waiting_process(tmp_path) == process.pid
        process.send_signal(stop)
        assert ("to resume" in process.stderr.read()) == (stop == signal.SIGINT)
    Path("go").touch()

    result = run(line)

    assert "Resumed, with 3 games" in result.stderr
    assert json.loads(result.stdout)["margin"] == batch(games=5).summary()["margin"]


def test_a_failure_is_told_with_its_seed_and_file_after_the_results():
    result = run("--israel tests.lab.bots:Blunderer --games 3 --json")

    assert (result.exit_code, json.loads(result.stdout)["games"]) == (1, 2)
    assert "seed 1 failed in turn 3, " in result.stderr
    file = Path("failed-games/yom-kippur-basic-1.json")
    assert f"israel to decide (saved as {file}):\n  IllegalAction: " in result.stderr


def test_a_comparison_ends_with_its_verdict():
    variant = edited("values.csv", "\nstrongpoint points,2", "\nstrongpoint points,0")
    Path("edited").mkdir()
    Path("edited/values.csv").write_text(variant.edited["values.csv"], "utf-8")

    result = run(f"--israel {HASTY} --games 8 --variant-components edited")

    assert result.stdout.splitlines()[-1].startswith("The change favours Egypt, by ")


def test_a_long_batch_in_which_every_game_fails_shows_its_progress_and_no_figures(monkeypatch):
    monkeypatch.setattr("october73.lab.matches.MAX_MOVES", 0)

    result = run("--games 100")

    assert (result.exit_code, result.stdout) == (1, "No game was finished.\n")
    assert "Played 50 of 100\n" in result.stderr


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)

    result = run("--scheduler tcp://127.0.0.1:1")

    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "pip install '.[cluster]'" in result.stderr


def test_nothing_heavy_is_imported_until_it_is_wanted():
    script = """if True:
        import sys, october73.cli
        assert "october73.lab" not in sys.modules
        import october73.lab
        print({"distributed", "pettingzoo", "pyspiel"} & set(sys.modules))
    """

    assert python("-c", script) == "set()\n"


def test_the_example_bot_plays_from_its_own_folder():
    line = "--israel greedy:Greedy --games 1 --json"

    output = python("-P", "-m", "october73", *SIMULATE, *line.split(), cwd=EXAMPLES)

    assert json.loads(output)["games"] == 1


def test_the_example_study_gives_a_verdict_and_a_report():
    assert python(EXAMPLES / "balance.py", "6").startswith("The change favours")
    assert Path("balance.html").exists()
