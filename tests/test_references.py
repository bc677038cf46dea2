"""Every rule has an entry in its game's reference, and a test that names it."""

import ast
from pathlib import Path

import pytest

from october73.games import GAMES, SCENARIOS, reference


def marked_ids(game):
    """The ids in each `pytest.mark.rule(game, ...)`, whichever tests are being run."""
    ids = set()
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule":
                marked_game, *rules = map(ast.literal_eval, node.args)
                ids.update(rules if marked_game == game else ())
    return ids


@pytest.mark.parametrize("game", GAMES)
def test_the_tests_cover_exactly_the_entries_of_the_reference(game):
    assert marked_ids(game) == {entry.id for entry in reference(game)}


@pytest.mark.parametrize("game", GAMES)
def test_no_id_is_used_twice(game):
    ids = [entry.id for entry in reference(game)]

    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_every_phase_and_question_cites_an_entry(scenario):
    rules = scenario.rules()
    cited = {step.rule for step in (*rules.sequence, *rules.questions)}

    assert cited <= {entry.id for entry in reference(scenario.game)}
