"""E: the sequence of play."""

import pytest

from tests.yom_kippur.table import new_game, play, skip_to, start


@pytest.mark.rule("yom-kippur", "B.D.t1")
def test_only_israel_plays_the_first_turn():
    game = play(new_game(), "accept")
    assert (game.turn, game.phase, game.side) == (1, "israeli-air", "israel")


@pytest.mark.rule("yom-kippur", "B.E")
def test_a_turn_runs_air_movement_bombing_combat_and_then_israel_moves_again():
    stacks = "1208 is-tank, is-foot; 1608 eg-tank, eg-foot"
    game = start("egyptian-air", f"{stacks}; egyptian-airfields eg-air; israeli-airfields is-air")
    seen = []
    for action in (
        *("strike 1208", "end", "end", "bomb is-foot", "end"),
        *("strike 1608", "end", "end", "bomb eg-foot", "end", "end"),
    ):
        seen.append(game.phase)
        game.apply(action)
    steps = "air", "movement", "bombing", "combat"
    expected = [f"{side}-{step}" for side in ("egyptian", "israeli") for step in steps]
    assert list(dict.fromkeys(seen)) == [*expected, "israeli-second-movement"]
    assert (game.turn, game.side) == (3, "arab")


@pytest.mark.rule("yom-kippur", "B.E", "B.F")
def test_israel_moves_again_with_a_whole_mf_and_no_combat_follows():
    game = start("israeli-movement", "1005 is-foot; 1410 eg-foot", "move is-foot", "to 1009")
    skip_to(game, 2, "israeli-second-movement")
    play(game, "move is-foot", "to 1409", "end")
    assert (game.turn, game.phase) == (3, "egyptian-movement")


@pytest.mark.rule("yom-kippur", "B.E", "B.R.1")
def test_the_game_ends_with_the_ninth_turn():
    assert not start("israeli-second-movement", "", "end", turn=8).is_over
    assert start("israeli-second-movement", "", "end", turn=9).is_over
