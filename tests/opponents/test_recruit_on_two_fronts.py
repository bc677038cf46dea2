import pytest

import october73
from tests.yom_kippur.advanced.two_fronts import start, status
from tests.yom_kippur.table import skip_to


def play_phase(game):
    recruit, phase = october73.opponent("recruit", 1), game.phase
    while game.phase == phase and not game.is_over:
        game.apply(recruit.choose(game))
    return game


@pytest.mark.parametrize("side", ["israel", "arab"])
def test_the_recruit_beats_random_play(side):
    game = october73.new_game("yom-kippur/advanced", seed=3)
    recruit, other = october73.opponent("recruit", 1), october73.opponent("random", 2)
    while not game.is_over:
        game.apply((recruit if game.side == side else other).choose(game))
    assert game.result.winner == side


def test_egypt_lays_its_bridges():
    game = play_phase(start("egyptian-bridges", "bridge-train eg-bridge, eg-bridge-2"))
    assert status(game, "eg-bridge", "eg-bridge-2") == ["s0603", "s0608"]


def test_israel_bombs_outside_sam_range_and_not_within_it():
    sams = "s0305 eg-sam; s0306 eg-sam-2; s0307 eg-sam-3"
    units = f"israeli-airfields is-bomber, is-bomber-2; {sams}; s0506 eg-foot"
    raids = [
        e["places"]
        for e in play_phase(start("israeli-sinai-raids", units)).log()
        if e["kind"] == "place"
    ]
    assert raids == [["sinai-2009"]]


def test_each_side_takes_an_open_town_on_the_last_turn():
    game = play_phase(start("israeli-golan-movement", "g1509 is-tank", turn=9))
    assert status(game, "is-tank") == ["g1810"]
    game = play_phase(start("arab-golan-raids", "g0812 sy-heli, sy-commando", turn=9))
    assert status(game, "sy-commando")[0] in ("g0204", "g0212")


@pytest.mark.parametrize(
    ("defences", "escort"),
    [
        ("egyptian-airfields eg-fighter", "s2009"),
        ("s0305 eg-sam", "israeli-airfields"),
    ],
)
def test_israel_escorts_a_bomber_that_could_be_intercepted(defences, escort):
    game = start("israeli-sinai-raids", f"israeli-airfields is-bomber, is-fighter; {defences}")
    assert status(play_phase(game), "is-bomber", "is-fighter") == ["s2009", escort]


def test_israel_shifts_a_brigade_to_a_front_in_danger_and_to_no_other():
    sinai = "s1803 is-tank; s1003 is-cf1, is-cf2"
    game = play_phase(start("israeli-sinai-movement", sinai))
    assert "in-transit" not in status(game, "is-tank", "is-idle")

    game = play_phase(start("israeli-sinai-movement", f"{sinai}; g1408 sy-tank, sy-tank-2"))
    assert status(game, "is-tank") == ["in-transit"]
    skip_to(game, 3, "israeli-sinai-movement")
    while game.phase != "israeli-sinai-combat" and game.turn == 3:
        play_phase(game)
    assert status(game, "is-tank")[0].startswith("g")


def test_a_front_in_danger_takes_two_of_the_reserves_and_not_all():
    units = "israeli-reserve is-tank, is-tank-3, is-cf1; s1003 is-cf2, is-foot; g1408 sy-tank"
    game = play_phase(start("israeli-sinai-movement", units))
    assert status(game, "is-tank", "is-tank-3") == ["israeli-reserve"] * 2
    assert status(game, "is-cf1")[0].startswith("s")
