"""The Python interface, and the examples that the docs give of it."""

import doctest
from pathlib import Path

import pytest

import october73

ROOT = Path(__file__).parents[1]
WITH_EXAMPLES = [
    path
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    if ">>>" in path.read_text("utf-8")
]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.name)
def test_the_examples_in_the_docs_run(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = path.read_text("utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)

    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "waterloo"}, "no scenario 'waterloo'; choose from yom-kippur/basic"),
        ({"options": ["fog"]}, "no option 'fog'"),
        ({"dice": [7]}, "from 1 to 6"),
        ({"position": ""}, "turn and phase"),
        ({"position": "turn 2 lunch"}, "no phase 'lunch'"),
        ({"position": "turn 10 israeli-air"}, "not one of 1 to 9"),
        ({"position": "turn 2 israeli-air\n1919 nobody"}, "no unit 'nobody'"),
        ({"position": "turn 2 israeli-air\n9999 is-14-armd"}, "no hex or box '9999'"),
        ({"position": "turn 2 israeli-air\n1919 is-14-armd tired"}, "no mark 'tired'"),
        ({"position": "turn 2 israeli-air\n1919 is-14-armd, eg-4-inf"}, "both sides"),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        october73.new_game(**{"scenario": "yom-kippur/basic"} | arguments)


def test_an_unknown_opponent_is_refused():
    with pytest.raises(ValueError, match=r"no opponent 'napoleon'; choose from .*recruit"):
        october73.opponent("napoleon")


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_a_position_written_as_text_reads_back(scenario):
    game = october73.new_game(scenario, seed=0)

    assert october73.new_game(scenario, position=game.position()).position() == game.position()


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_a_view_places_each_unit_on_a_map_or_off_it(scenario):
    units = october73.new_game(scenario).view(None)["units"]

    assert all({"id", "side", "nation", "kind", "map", "hex"} <= unit.keys() for unit in units)
    assert {(unit["map"] is None, unit["hex"] is None) for unit in units} == {
        (True, True),
        (False, False),
    }
