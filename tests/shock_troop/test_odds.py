"""7.1 to 7.6: dominant type, support, odds, shifts and modifiers."""

import pytest

from tests.shock_troop.proving_ground import (
    CA,
    NOTHING,
    R,
    S,
    arab_attacks,
    israeli,
    summary,
)


@pytest.mark.rule("shock-troop", "7.1")
@pytest.mark.parametrize(
    ("stack", "strengths"), [("t55", (3, 5)), ("guard", (2, 6)), ("t55, th1, cp", (2, 3))]
)
def test_the_dominant_type_picks_both_sides_strengths(stack, strengths):
    assert (
        israeli(f"1410 tank1; 1411 {stack}").play("attack 1411, with tank1").odds[:2] == strengths
    )


@pytest.mark.rule("shock-troop", "7.1")
@pytest.mark.parametrize(("choice", "strengths"), [("armour", (3, 7)), ("leg", (2, 3))])
def test_the_defender_settles_a_tie(choice, strengths):
    game = israeli("1410 tank1; 1411 t55, th1", [NOTHING]).play("attack 1411, with tank1, roll")
    assert game.game.side == "arab"

    assert summary(game.play(choice).rolls[0])[:2] == strengths


@pytest.mark.rule("shock-troop", "7.1")
def test_a_battalion_may_count_as_three_by_option():
    game = israeli("1410 tank1; 1411 t55, th1, cp", options=["count-companies"])

    assert game.play("attack 1411, with tank1").odds[:2] == (3, 7)


@pytest.mark.rule("shock-troop", "7.1.B", "3.3.6")
def test_artillery_adds_its_leg_strength_in_armour_combat_and_an_emplacement_is_armour():
    game = israeli("1119 tank1; 1120 arty2", [NOTHING]).play(
        "attack 1120, with tank1, roll, armour"
    )

    assert summary(game.rolls[0]) == (3, 5 + 10 + 2, "1 to 2", 1)


@pytest.mark.rule("shock-troop", "7.1.C")
def test_a_lone_sagger_is_attacked_at_5_to_1_and_takes_losses_last():
    assert israeli("1410 rifle; 1411 sagger1").play("attack 1411, with rifle").odds[2] == "4 to 1"

    game = israeli("1410 foot1; 1411 sagger1, guard", [S]).play("attack 1411, with foot1, roll")

    assert game.has("guard", "reduced")
    assert not game.has("sagger1", "reduced")


@pytest.mark.rule("shock-troop", "7.4")
@pytest.mark.parametrize(
    ("attackers", "defender", "column"),
    [
        ("tank1", "t55", "1 to 2"),
        ("tank1, tank2, tank3", "t55", "1 to 1"),
        ("bn", "t55", "2 to 1"),
        ("bn", "t55 reduced", "3 to 1"),
        ("bn", "scout1", "4 to 1"),
        ("tank1 reduced", "guard", "1 to 2"),
    ],
)
def test_odds_round_for_the_defender_between_1_to_2_and_4_to_1(attackers, defender, column):
    game = israeli(f"1410 {attackers}; 1411 {defender}").play("attack 1411")

    assert game.play(",".join(game.view["decision"]["proposal"])).odds[2] == column


@pytest.mark.rule("shock-troop", "7.5.1")
def test_shifts_add_up_and_cancel():
    game = israeli("1410 tank1, tank2, foot1; 1411 t55").play("attack 1411, with tank1, with tank2")
    assert game.odds[2] == "1 to 1"
    assert game.play("with foot1").odds[2] == "2 to 1"

    assert israeli("1410 elite; 1411 t55").play("attack 1411, with elite").odds[2] == "3 to 1"
    game = arab_attacks("1410 elite reduced; 1411 t55, th1").play("attack 1410, with t55")
    assert game.odds[2] == "1 to 2"
    assert game.play("with th1").odds[2] == "1 to 1"


@pytest.mark.rule("shock-troop", "7.5.2")
def test_tank_hunter_shifts_past_the_last_column_come_off_the_die():
    game = arab_attacks("1410 tank1; 1411 t55, th1, th2").play(
        "attack 1410, with t55, with th1, with th2"
    )

    assert game.odds == (9, 3, "4 to 1", -1)


@pytest.mark.rule("shock-troop", "7.6.1", "3.3.4")
def test_terrain_and_works_add_to_the_die_but_works_only_for_arabs():
    assert israeli("1719 tank1; 1720 t55").play("attack 1720, with tank1").odds[3] == 1
    assert arab_attacks("1720 tank1; 1719 t55").play("attack 1720, with t55").odds[3] == 1
    assert israeli("1114 tank1; 1115 t55").play("attack 1115, with tank1").odds[3] == 2
    game = arab_attacks("1720 tank1; 1719 inf1; 1401 inf2").play("attack 1720, with inf1")
    assert game.odds[3] == 2


@pytest.mark.rule("shock-troop", "3.3.3")
def test_a_wadi_counts_only_if_every_attacker_crosses_one():
    game = israeli("1610 tank1; 1612 tank2; 1611 t55").play("attack 1611, with tank1")
    assert game.odds[3] == 1

    assert game.play("with tank2").odds[3] == 0


@pytest.mark.rule("shock-troop", "7.6.2")
@pytest.mark.parametrize(("gun", "modifier"), [("1511", 0), ("1412", 1), ("1420", 1)])
def test_a_scattered_brigade_adds_one_to_the_die_once(gun, modifier):
    game = arab_attacks(f"1410 tank1; 1411 inf1; 1510 inf2; {gun} arty1")

    assert game.play("attack 1410, with inf1, with inf2").odds[3] == modifier


@pytest.mark.rule("shock-troop", "7.2.2")
@pytest.mark.parametrize(
    ("position", "able"),
    [("1402 gun; 1510 tank1 fought", True), ("1401 gun; 1510 tank1", False), ("1402 gun", False)],
)
def test_an_sp_needs_range_and_a_spotter_of_its_formation(position, able):
    game = israeli(f"1410 other; 1411 guard; {position}").play("attack 1411, with other")

    assert bool(game.offered("support")) == able


@pytest.mark.rule("shock-troop", "7.2.1")
def test_an_sp_that_has_moved_cannot_support():
    game = israeli("1410 tank1; 1411 t55; 1405 gun").play(
        "move gun, to 1406, attack 1411, with tank1"
    )

    assert game.offered("support") == set()


@pytest.mark.rule("shock-troop", "7.2.1", "7.2.4", "2.6")
def test_support_is_given_once_a_turn():
    game = israeli("1410 tank1; 1411 guard; 1405 gun", [NOTHING] * 2)
    game.play("attack 1411, with tank1, support gun")
    assert game.odds[0] == 2 + 4

    game.play("roll, attack 1410, with guard, roll")
    assert summary(game.rolls[1])[1] == 3

    assert game.play("attack 1411, with tank1").offered("support") == {"gun"}


@pytest.mark.rule("shock-troop", "7.2.3")
@pytest.mark.parametrize(
    ("position", "able"),
    [
        ("1411 t55; 1409 foot1, tow1", True),
        ("1411 guard; 1409 foot1, tow1", False),
        ("1411 t55; 1409 foot1, tow1; 1410 foot2", False),
        ("1411 t55; 1408 foot1, tow1", False),
        ("1411 t55; 1410 foot1 moved, tow1", False),
    ],
)
def test_a_tow_fires_at_armour_over_at_most_one_empty_clear_hex(position, able):
    game = israeli(f"1510 tank1; {position}").play("attack 1411, with tank1")

    assert bool(game.offered("support")) == able


@pytest.mark.rule("shock-troop", "7.2.3", "7.5.1")
def test_a_tow_adds_its_strength_and_a_shift_to_its_unmoved_parent():
    game = israeli("1410 tank1, tow1; 1411 t55").play("attack 1411, with tank1, support tow1")

    assert game.odds[:3] == (7, 5, "2 to 1")


@pytest.mark.rule("shock-troop", "7.2.4")
@pytest.mark.parametrize(("gun", "ends"), [("1409", "1408"), ("1408", "1408")])
def test_defensive_support_is_halved_and_a_nearby_sp_shares_the_result(gun, ends):
    game = arab_attacks(f"1410 foot1; 1411 guard; {gun} gun", [R])
    game.play("attack 1410, with guard, roll, support gun")
    assert summary(game.rolls[0])[1] == 3 + 2

    game.play("to 1409" + ", to 1408" * (gun != ends))

    assert game.where("gun") == ends
    assert game.question == "advance"


@pytest.mark.rule("shock-troop", "7.3", "15.1")
def test_the_printed_example_of_a_breakthrough():
    game = israeli("1410 tank1, tank2, tank3; 1411 t55, th1", [R, S], ["combat-resolution"])
    game.play("attack 1411, with tank1, with tank2, with tank3, roll, armour")
    assert summary(game.rolls[0])[:3] == (9, 5, "1 to 1")

    game.play("to 1413")
    assert (game.where("t55"), game.where("th1")) == ("1413", "1411")
    game.play("roll")
    assert game.rolls[1]["column"] == "strength 6"
    assert game.where("th1") == "turn-4"

    assert game.play("advance tank1").where("tank1") == "1411"


@pytest.mark.rule("shock-troop", "7.3")
def test_under_split_combat_attackers_of_the_other_type_count_for_nothing():
    game = israeli("1410 bn; 1411 militia", options=["combat-resolution"])

    assert game.play("attack 1411, with bn").odds[:3] == (0, 2, "1 to 2")


@pytest.mark.rule("shock-troop", "7.2.1", "7.7.3")
def test_an_sp_that_has_counterattacked_gives_no_support_in_that_phase():
    game = arab_attacks("1410 gun; 1411 t55; 1610 tank1; 1609 guard", [CA, NOTHING, NOTHING])
    game.play("attack 1410, with t55, roll, attack 1411, with gun, roll")

    game.play("attack 1610, with guard, roll")

    assert summary(game.rolls[2])[1] == 3
