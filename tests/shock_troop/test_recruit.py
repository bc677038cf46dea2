"""The recruit, on the proving ground and in the real game."""

import october73
from tests.shock_troop.proving_ground import (
    NOTHING,
    arab_moves,
    campaign,
    israeli,
    table,
)


def play_phase(game):
    recruit, phase, words = october73.opponent("recruit", 1), game.game.phase, []
    while game.game.phase == phase and not game.game.is_over:
        words.append(str(action := recruit.choose(game.game)))
        game.play(str(action))
    return words


def test_israel_brings_its_guns_within_range_of_damascus():
    game = israeli("1410 gun; 1411 tank1", turn=8)

    play_phase(game)

    assert game.view["score"]["points"]["israel"]["terms"][-2]["value"] == 5


def test_the_arabs_shell_companies_rather_than_battalions():
    game = table("3 arab-barrage", "1410 bn; 1510 foot1; 1412 arty2; 1226 cp", [NOTHING])

    assert play_phase(game)[0] == "barrage 1510"


def test_the_arabs_put_the_command_post_on_a_tel_and_cut_the_road():
    game = arab_moves("1230 cp; 1418 bn; 1012 t55")

    play_phase(game)

    assert game.where("cp") in ("1226", "1804")
    assert "OOS" in game.badges("1418")


def test_a_tank_hunter_joins_a_command_post_that_is_alone():
    game = arab_moves("1226 cp; 1222 th1; 1405 bn")

    play_phase(game)

    assert game.where("th1") == game.where("cp")


def test_the_suggested_set_up_does_not_leave_the_command_post_alone():
    game = campaign()

    assert sum(unit["hex"] == game.where("sy-cp") for unit in game.view["units"]) > 1


def test_the_arabs_screen_a_threatened_kiswe():
    game = arab_moves("1728 guard; 1425 militia; 1922 inf1; 1228 t55; 1721 bn")

    play_phase(game)

    assert game.where("t55") in ("1727", "1729", "1628", "1629", "1828", "1829")


def play_against_random(side):
    """The finished game, and each of the recruit's actions with the prompt that it answered."""
    game, answers = campaign().game, []
    recruit, random = october73.opponent("recruit", 1), october73.opponent("random", 1)
    while not game.is_over:
        action = (recruit if game.side == side else random).choose(game)
        answers += [(game.prompt, str(action))] * (game.side == side)
        game.apply(action)
    return game, answers


def test_israel_wins_with_reserves_and_second_attacks():
    game, answers = play_against_random("israel")

    assert game.result.winner == "israel"
    assert any(action.startswith("reserve") for _, action in answers)
    assert any(p.startswith(f"This force can {action},") for p, action in answers)


def test_the_arabs_beat_random_play():
    assert play_against_random("arab")[0].result.winner == "arab"
