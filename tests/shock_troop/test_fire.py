"""8.0, 9.0: barrages and air strikes."""

import pytest

from tests.shock_troop.proving_ground import (
    NOTHING,
    R,
    S,
    table,
)


def barrage(position, dice=()):
    return table("3 arab-barrage", f"1020 guard; {position}", dice)


@pytest.mark.rule("shock-troop", "8.0", "2.3")
def test_a_hex_is_barraged_once_and_the_guns_are_spent_for_the_turn():
    game = barrage("1410 tank1; 1510 tank2; 1411 arty1; 1412 arty2", [NOTHING])

    game.play("barrage 1410, with arty1, roll")
    assert game.refusal("barrage 1410") == "8.0"
    assert game.play("end").refusal("move arty1") == "8.0"

    assert game.play("end").game.turn == 4


@pytest.mark.rule("shock-troop", "8.0")
def test_only_one_nation_fires_together():
    game = barrage("1410 tank1; 1412 arty1; 1413 kuwaiti; 1411 saudi").play(
        "barrage 1410, with arty1"
    )

    assert game.refusal("with kuwaiti") == "8.0"


@pytest.mark.rule("shock-troop", "8.1")
def test_artillery_out_of_supply_cannot_fire():
    assert (
        barrage("2118 tank1; 2120 arty1; 1410 tank2; 1412 arty2").refusal("barrage 2118") == "8.1"
    )


@pytest.mark.rule("shock-troop", "8.2", "8.3")
@pytest.mark.parametrize(
    ("post", "targets"),
    [
        ("1226 cp", {"1418", "1417", "1403"}),
        ("1227 cp", {"1418"}),
        ("1226 cp suppressed", {"1418"}),
    ],
)
def test_syrian_guns_reach_two_hexes_without_a_command_post_on_a_tel(post, targets):
    game = barrage(f"1420 arty1; 1418 tank1; 1417 tank2; 1403 tank3; 1402 tank4; {post}")

    assert game.offered("barrage") == targets


@pytest.mark.rule("shock-troop", "8.4")
def test_other_guns_need_a_spotter_of_their_formation():
    game = barrage("1415 kuwaiti; 1410 tank1; 1411 saudi; 1610 tank2; 1611 t55")

    assert game.offered("barrage") == {"1410"}
    assert game.refusal("barrage 1610") == "8.4"


@pytest.mark.rule("shock-troop", "8.5")
def test_a_barrage_uses_the_targets_type_and_brings_no_advance():
    game = barrage("1410 foot1 reduced; 1411 arty1; 1412 arty2; 1401 tank1", [S])

    game.play("barrage 1410, with arty1, with arty2, roll")

    assert game.rolls[0]["column"] == "strength 20"
    assert (game.where("foot1"), game.game.phase) == ("eliminated", "arab-movement")


@pytest.mark.rule("shock-troop", "8.5", "9.2", "2.4")
@pytest.mark.parametrize(("die", "hurt"), [(2, False), (5, True)])
def test_only_red_fire_hurts_a_battalion(die, hurt):
    assert (
        barrage("1410 bn; 1412 arty1", [die])
        .play("barrage 1410, with arty1, roll")
        .has("bn", "reduced")
        == hurt
    )
    game = table("3 arab-air", "1410 bn; arab-ready mig", [die]).play("strike 1410, end")
    assert game.has("bn", "reduced") == hurt


@pytest.mark.rule("shock-troop", "9.0", "2.1", "3.3.4")
def test_aircraft_strike_any_hex_but_a_city_and_are_grounded_for_the_turn():
    game = table(
        "3 israeli-air", "israeli-ready jet1, jet2; 1430 guard; 2125 t55; 1401 tank1", [NOTHING]
    )
    assert game.refusal("strike 1430") == "3.3.4"

    game.play("fly jet2, to 2125, end")
    assert (game.where("jet1"), game.where("jet2")) == ("israeli-ready", "israeli-grounded")

    assert game.play("end, end").offered("fly") == {"jet1", "jet2"}


@pytest.mark.rule("shock-troop", "9.1")
@pytest.mark.parametrize(("hex_", "modifier"), [("1115", 2), ("1120", 0), ("1720", 0)])
def test_only_a_fort_gives_cover_from_the_air(hex_, modifier):
    game = table("3 israeli-air", f"israeli-ready jet1, jet2; {hex_} guard; 1401 tank1", [6])

    game.play(f"strike {hex_}, strike {hex_}, end")

    assert [tally["total"] for tally in game.rolls[0]["tallies"]] == [16, modifier]


@pytest.mark.rule("shock-troop", "9.3", "9.2")
def test_a_unit_that_retreats_into_a_target_shares_its_strike():
    game = table("3 israeli-air", "israeli-ready jet1, jet2; 1411 guard; 1412 th1", [R, S])

    game.play("strike 1411, strike 1412, end, resolve 1411, to 1412")

    assert game.offered("lose") == {"guard", "th1"}
