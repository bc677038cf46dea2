"""A sealed choice stays secret until both sides have made theirs."""

import pytest

import october73
from october73.engine.positions import snapshot
from october73.records.format import encode
from october73.records.writer import write_record
from tests.bar_lev.table import fire, marks, new_game, play, question, start
from tests.playing import decision

BOTH = "z1504 eg-t55-1, eg-gun-1; z1604 is-tank-1, is-sp-1"
FLIERS = "israeli-airfields is-a4-1; egyptian-airfields eg-mig-1, eg-heli-1; z0102 eg-cdo-1"
CHOICES = {
    "allocation": (
        "aircraft-allocation",
        FLIERS,
        ["suez-attack egyptian-mig"],
        ["lift eg-cdo-1", "land z1504"],
    ),
    "ground-attacks": (
        "ground-attack-placement",
        f"{BOTH}; over-suez eg-su-1 strike, is-a4-1 strike",
        ["egyptian-su z1604"],
        ["egyptian-su z2408"],
    ),
    "bounces": (
        "air-related-combat",
        "over-suez eg-mig-1 bounce, is-a4-1 bounce",
        ["egyptian-mig z1604"],
        ["egyptian-mig z1104"],
    ),
    "air-defence": (
        "air-related-combat",
        "z0504 eg-sam-1; z0604 is-a4-1 bounce; z1504 is-t20-1, eg-su-1 strike",
        [],
        ["aim eg-sam-1", "at z0604"],
    ),
    "screens": ("arab-direct-fire", BOTH, [], ["screen z1504"]),
    "first-fire": (
        "arab-direct-fire",
        "z1805 is-tank-1; z1705 eg-t55-1; z1905 eg-t62-1",
        [],
        fire("is-tank-1", "eg-t62-1"),
    ),
    "simultaneous-fire": (
        "arab-direct-fire",
        "z1504 eg-t55-1; z1604 is-tank-1",
        [],
        fire("is-tank-1", "eg-t55-1"),
    ),
}


def known(game):
    """Everything that Israel or a spectator can get at, an imagined future included."""
    pictured = game.imagine("israel", seed=5)
    seen = [snapshot(pictured.state), list(map(str, pictured.legal_actions()))]
    for _ in range(4):
        pictured.apply(pictured.legal_actions()[0])
    return [
        *((game.view(side), game.log(side)) for side in ("israel", None)),
        *(write_record(game.known_to(side), {}, with_secret=False) for side in ("israel", None)),
        game.position(),
        seen,
        snapshot(pictured.state),
    ]


@pytest.mark.parametrize("kind", CHOICES)
def test_games_that_differ_only_in_a_sealed_choice_look_the_same_until_the_reveal(kind):
    phase, units, *ways = CHOICES[kind]
    first, second = (start(phase, units, *way) for way in ways)
    assert question(first) == question(second) == ("arab", kind)
    assert known(first) == known(second)

    for game in (first, second):
        game.apply("seal")
    assert question(first) == question(second) == ("israel", kind)
    assert known(first) == known(second)

    for game in (first, second):
        while question(game) == ("israel", kind):
            game.apply(game.legal_actions()[0])
    assert first.log("israel") != second.log("israel")


@pytest.mark.parametrize("level", ["veteran", "general"])
@pytest.mark.parametrize("kind", CHOICES)
def test_the_computer_answers_alike_whatever_is_sealed_from_it(kind, level):
    phase, units, *ways = CHOICES[kind]

    def answers(way):
        game, player, given = start(phase, units, *way, "seal"), october73.opponent(level, 1), []
        while question(game) == ("israel", kind):
            given.append(player.choose(game))
            game.apply(given[-1])
        return given

    assert answers(ways[0]) == answers(ways[1]) != []


def test_every_sealed_question_is_among_those_tested():
    assert {asked.id for asked in new_game().rules.questions if asked.sealed} == set(CHOICES)


def test_a_side_still_knows_its_own_sealed_choice():
    game = start("arab-direct-fire", BOTH, "screen z1504", "seal")

    pictured = play(game.imagine("arab", seed=1), "seal")

    assert "screened" in marks(pictured, "eg-gun-1")


def test_a_file_for_one_side_opens_with_the_other_side_still_to_choose(tmp_path):
    game = start("arab-direct-fire", BOTH, "screen z1504", "seal", "screen z1604")
    game.save(path := tmp_path / "game.json")

    for side, asked in (("israel", "arab"), ("arab", "israel")):
        record = write_record(october73.load(path).known_to(side), {}, with_secret=False)
        (export := tmp_path / f"{side}.json").write_bytes(encode(record))

        assert question(october73.load(export)) == (asked, "screens")
        assert decision(october73.load(export))["sheet"]["rows"] == []


def test_undo_stops_at_a_reveal():
    game = start("arab-direct-fire", BOTH, "seal", "screen z1604")
    assert game.can_undo

    assert not play(game, "seal").can_undo
