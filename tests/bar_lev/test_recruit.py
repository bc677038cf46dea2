"""The recruit does what each side's war calls for."""

import pytest

import october73
from tests.bar_lev.table import play, start, where


def by_recruit(game, until):
    recruit, actions = october73.opponent("recruit", seed=1), []
    while not until(game):
        actions.append(recruit.choose(game))
        game.apply(actions[-1])
    return actions


def test_in_two_days_the_recruits_use_every_arm():
    game = october73.new_game("bar-lev/campaign", seed=1)

    verbs = {action.verb.word for action in by_recruit(game, lambda game: game.turn == 3)}

    assert verbs >= {
        "build", "release", "shell", "attack", "lift", "bounce", "aim",
        "suez-attack", "golan-superiority",
    }  # fmt: skip
    egyptians = [u["id"] for u in game.view(None)["units"] if u["nation"] == "egypt"]
    east = game.rules.kit.theatre.east
    across = sum(game.state.where[game.rules.by_id[id_]] in east for id_ in egyptians)
    assert across > len(game.state.bridges) >= 5  # five divisions crossed


def test_israel_swims_the_canal_then_bridges_it_and_takes_the_towns():
    units = "z0904 is-para-1; z1004 is-tank-1; z1003 is-tank-2"
    game = start("israeli-movement", units, idle="", options=["no-air"])

    by_recruit(game, lambda game: game.turn == 10)

    assert "bridges = " in game.position()
    assert game.view(None)["score"]["points"]["israel"]["terms"][0]["value"] == 2


def test_israel_sends_its_reserves_to_the_front_in_danger():
    units = "suez-box is-tank-1; r1002 sy-guard-1"
    game = start("israeli-movement", units)

    by_recruit(game, lambda game: game.phase != "israeli-movement")

    assert where(game, "is-tank-1") == "golan-box"


@pytest.mark.parametrize(
    ("phase", "units", "begun"),
    [
        ("arab-movement", "z0702 eg-inf-1; bridges = z0802", ["move eg-inf-1"]),
        ("arab-direct-fire", "z1504 eg-pt-1, eg-t55-1; z1604 is-tank-1", ["attack is-tank-1"]),
        ("aircraft-allocation", "egyptian-airfields eg-heli-1; z0102 eg-cdo-1", ["lift eg-cdo-1"]),
        ("arab-artillery", "z1404 eg-gun-1; z1504 eg-t55-1; z1604 is-tank-1", ["shell z1604"]),
    ],
)
def test_it_takes_over_in_the_middle_of_a_choice(phase, units, begun):
    game = play(start(phase, units), *begun)

    assert by_recruit(game, lambda game: game.phase != phase)


@pytest.mark.parametrize(
    ("phase", "units", "verb"),
    [
        ("aircraft-allocation", "suez-box is-heli-1, is-para-1; r1002 sy-guard-1", "ferry"),
        (
            "aircraft-allocation",
            "israeli-airfields is-f4-1, is-f4-2, is-f4-3; z0504 eg-sam-1; first-missile-loss = 1",
            "suez-shrike",
        ),
        (
            "air-related-combat",
            "egyptian-airfields eg-su-1; over-suez "
            + ", ".join(f"is-f4-{n} bounce" for n in range(1, 7)),
            "raid",
        ),
        ("israeli-regroup-and-refit", "israeli-refit is-tank-1, is-tank-2", "refit"),
    ],
    ids=["ferry", "shrike", "raid", "refit"],
)
def test_it_flies_the_rarer_missions_and_refits(phase, units, verb):
    game = start(phase, units, turn=9)

    actions = by_recruit(game, lambda game: game.phase != phase)

    assert verb in {action.verb.word for action in actions}
