"""Scenarios that are made of files: ours, an owner's, and those taken from a game."""

from random import Random

import pytest

import october73
from benchmarks.conformance import play_checked
from october73.components.capture import capture
from october73.components.documents import to_files
from october73.engine.positions import snapshot
from october73.games import CONTENTS, rules_for, staging_of
from tests.playing import where

HEADINGS = "unit,place,marks,arrives,entry\n"


def scenario(settings, units):
    return {
        "scenarios/mine.toml": f'title = "Mine"\n{settings}',
        "scenarios/mine.csv": HEADINGS + units,
    }


def start(folder, game, files):
    (folder / "scenarios").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return october73.new_game(f"{game}/mine", 0, components=folder)


def test_each_game_has_one_short_scenario_besides_the_fixed_ones():
    assert [id_.partition("/")[0] for id_ in october73.short_scenarios()] == list(CONTENTS)
    assert not set(october73.short_scenarios()) & set(october73.scenarios())


@pytest.mark.parametrize("id_", october73.short_scenarios())
def test_a_short_scenario_is_labelled_as_ours_and_recruits_fight_it_out(id_):
    game, recruit = october73.new_game(id_, 0), october73.opponent("recruit", 0)
    staging = staging_of(game.rules)

    while not game.is_over:
        game.apply(recruit.choose(game))

    assert "our own making" in staging.summary
    assert game.turn == staging.last_turn <= staging.first_turn + 2
    assert game.rolls >= 5
    assert (game.result.winner == "israel") == (game.result.margin >= staging.israel_needs)
    play_checked(id_, 1, budget=40, probes=3, stride=5)


@pytest.mark.parametrize(
    ("base", "units", "box"),
    [
        ("yom-kippur/basic", "is-14-armd,,,3\neg-4-inf,1218", "israeli-reserve"),
        ("shock-troop/campaign", "is-77-arm,,,3,C\nsy-cp,2720", "israeli-arrivals"),
        ("bar-lev/golan", "is-7-tk-1,,,3\nsy-hq-1,1009", "golan-box"),
    ],
)
def test_a_unit_arrives_on_its_turn_and_the_game_ends_with_the_last(tmp_path, base, units, box):
    files = scenario(f'base = "{base}"\nfirst_turn = 2\nlast_turn = 4', units)
    game, unit, chance = (
        start(tmp_path, base.partition("/")[0], files),
        units.split(",")[0],
        Random(0),
    )
    assert (game.rules.start().turn, game.components()["arrivals"]) == (2, {unit: 3})

    while not game.is_over:
        game.apply(chance.choice(game.legal_actions()))

    told = [(e["turn"], u["box"]) for e in game.log() for u in e["units"] if u["id"] == unit]
    assert (told[0], game.turn) == ((3, box), 4)


def test_a_saved_game_keeps_its_scenario(tmp_path):
    files = scenario(
        'base = "yom-kippur/basic"\nlast_turn = 2', "is-14-armd,1418,reduced\neg-4-inf,917"
    )
    start(tmp_path, "yom-kippur", files).save(tmp_path / "game.json")

    game = october73.load(tmp_path / "game.json")

    assert (where(game, "eg-4-inf"), len(game.components()["dates"])) == ("0917", 2)


@pytest.mark.parametrize("base", ["yom-kippur/advanced", "shock-troop/campaign", "bar-lev/suez"])
def test_any_position_of_a_game_makes_a_scenario_that_begins_there(base):
    game, chance, contents = (
        october73.new_game(base, 3),
        Random(3),
        CONTENTS[base.partition("/")[0]],
    )
    while game.turn < 2:
        game.apply(chance.choice(game.legal_actions()))

    for state in (
        game.chapters[len(game.chapters) // 2].start,
        game.imagine(game.side).anchor.state,
    ):
        own = to_files(contents, capture(state, "mine", "Mine"))
        rules = rules_for(f"{contents.game}/mine", [], own)

        assert snapshot(rules.start()) == snapshot(state)


def test_every_problem_of_a_scenario_is_listed():
    settings = 'base = "shock-troop/campaign"\nphase = "tea"\nlast_turn = 99\ntracks.mood = 1'
    units = (
        "is-77-arm,,,3\nis-82-arm,9999\nnobody,2720\nsy-cp,2720,asleep\nsy-b,eliminated\nmo-arm,"
    )

    problems = CONTENTS["shock-troop"].check(scenario(settings, units))

    assert [(it.row, it.column) for it in problems] == [
        *enumerate(["entry", "place", "unit", "marks", "place", "place"], 2),
        *((None, key) for key in ("last_turn", "phase", "tracks")),
    ]
