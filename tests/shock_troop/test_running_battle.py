"""3.1, 3.2, 3.4: who may attack and when; reserves, second attacks and pursuit."""

import pytest

from tests.shock_troop.proving_ground import NOTHING, R, S, arab_attacks, israeli, summary


@pytest.mark.rule("shock-troop", "3.1.5", "2.2")
def test_a_moved_unit_cannot_begin_a_later_attack_but_may_join_one():
    game = israeli("1408 tank1; 1508 tank2; 1411 t55; 1401 foot1", [NOTHING])
    game.play("move tank1, to 1410, move foot1, to 1402")
    assert game.refusal("attack 1411") == "3.1.5"

    game.play("move tank2, to 1510, attack 1411")
    assert game.offered("with") == {"tank2"}
    assert game.view["decision"]["proposal"] == ["with tank2", "with tank1"]

    assert game.play("with tank2, with tank1").odds[:2] == (6, 5)


@pytest.mark.rule("shock-troop", "3.1.5", "7.0")
def test_a_unit_in_contact_attacks_without_moving_and_only_once():
    game = israeli("1410 tank1; 1411 t55; 1510 guard", [NOTHING])

    game.play("move tank1, attack 1411, with tank1, roll")

    assert len(game.rolls) == 1
    assert game.game.side == "arab"


@pytest.mark.rule("shock-troop", "3.1.6")
def test_a_reserve_of_the_same_formation_comes_without_a_roll():
    game = israeli("1410 tank1; 1401 tank2; 2001 foot1; 1411 t55").play("attack 1411, with tank1")
    assert game.offered("reserve") == {"tank2"}

    game.play("reserve tank2")
    assert game.offered("to") == {"1410", "1510", "1310", "1511", "1311", "1412"}
    game.play("to 1510")

    assert game.odds[:2] == (6, 5)
    assert not game.rolls


@pytest.mark.rule("shock-troop", "3.1.6")
@pytest.mark.parametrize(("die", "comes"), [(4, True), (5, False)])
def test_any_other_reserve_needs_1_to_4_and_is_spent_either_way(die, comes):
    game = israeli("1410 tank1; 1405 other; 1411 t55; 1401 foot1", [die, NOTHING])

    game.play("attack 1411, with tank1, reserve other" + ", to 1410, roll" * comes)

    assert summary(game.rolls[1])[0] == (6 if comes else 3)
    assert game.offered("move") == {"foot1"}


@pytest.mark.rule("shock-troop", "3.1.6", "10.1")
def test_a_tow_is_spent_with_a_parent_that_fails_to_come():
    game = israeli("1410 tank1; 1413 other, tow1; 1411 t55; 1401 tank2", [5])
    assert game.play("attack 1411, with tank1, support tow1").odds[0] == 7

    assert game.play("reserve other").odds[0] == 3
    assert not game.offered("support")


@pytest.mark.rule("shock-troop", "3.1.6", "7.2.2", "7.8.6")
def test_an_attack_says_what_help_is_at_hand_and_why_the_rest_is_not():
    game = israeli("1114 tank1; 1115 guard; 1110 tank2, other; 2001 foot1; 2101 gun")
    game.play("attack 1115, with tank1")

    notes = game.view["decision"]["forecast"]["notes"]
    assert "Units that you could call up as reserves: 2, of which 1 would need a roll." in notes
    assert "Instead of retreating, the defender loses its works or a step." in notes
    assert [game.refusal("with foot1"), game.refusal("with gun")] == ["3.1.6", "7.2.2"]


@pytest.mark.rule("shock-troop", "3.1.6")
def test_a_reserve_needs_room_and_may_pass_through_an_objective():
    game = israeli("1823 tank1, tank2, tank3; 1824 t55; 1920 tank4")
    game.play("attack 1824, with tank1, reserve tank4")
    assert game.refusal("to 1823") == "4.1"

    assert game.play("via 1922, to 1923").morale == 1


@pytest.mark.rule("shock-troop", "3.1.5", "7.4")
def test_an_attack_with_no_strength_cannot_be_rolled():
    game = israeli("1410 rifle; 1411 t55; 1510 tank1").play("attack 1411, with rifle")
    assert game.refusal("roll") == "7.4"

    game.play("call-off")

    assert game.offered("move") == {"tank1"}
    assert game.offered("attack") == {"1411"}


SECOND = "1410 tank1; 1310 foot1; 1505 tank2; 1305 tank3; 1401 tank4; 1411 t55"


@pytest.mark.rule("shock-troop", "3.1.7")
def test_a_fresh_force_may_attack_a_hex_again_at_once_but_not_a_third_time():
    game = israeli(SECOND, [NOTHING] * 2).play("attack 1411, with tank1, roll")
    assert game.view["decision"]["flags"] == {"1411": "Can be hit again, now or never"}
    assert game.refusal("attack 1411") == "3.1.7"

    game.play("move tank2, to 1510, attack 1411, with tank2")
    assert game.offered("with") == {"foot1"}
    game.play("roll, move tank3, to 1310")

    assert game.refusal("attack 1411") == "3.1.7"
    assert game.badges("1411") == ["ATK"]


@pytest.mark.rule("shock-troop", "3.1.7")
def test_any_other_activation_ends_the_chance_of_a_second_attack():
    game = israeli(SECOND, [NOTHING]).play("attack 1411, with tank1, roll, move tank4, to 1402")

    assert game.play("move tank2, to 1510").refusal("attack 1411") == "3.1.7"


@pytest.mark.rule("shock-troop", "3.1.7")
def test_once_a_force_is_on_its_way_the_second_attack_is_for_it_alone():
    game = israeli(SECOND, [NOTHING]).play("attack 1411, with tank1, roll, move tank2, to 1507")
    assert game.game.prompt.startswith("Move this force on, next to 1411, to attack there.")

    assert game.play("move tank3, to 1310").refusal("attack 1411") == "3.1.7"


@pytest.mark.rule("shock-troop", "3.4")
def test_israel_pursues_a_retreat_into_a_hex_that_has_had_its_attacks():
    position = "1410 tank1; 1413 tank2; 1605 tank3; 1411 guard; 1412 th1; 1401 foot1"
    game = israeli(position, [NOTHING, R, NOTHING])
    game.play("attack 1412, with tank2, roll, attack 1411, with tank1, roll, to 1412, stay")
    assert "PUR" in game.badges("1412")

    game.play("move tank3, to 1512, attack 1412, with tank3, roll")

    assert game.badges("1412") == ["ATK"]


@pytest.mark.rule("shock-troop", "3.2.4", "2.5")
def test_the_arabs_attack_a_hex_once_and_each_unit_attacks_once():
    game = arab_attacks("1410 tank1; 1412 tank2; 1411 t55; 1509 guard; 1413 inf1", [NOTHING])

    game.play("attack 1410, with t55, roll")

    assert game.refusal("attack 1410") == "3.2.4"
    assert game.play("attack 1412").offered("with") == {"inf1"}


@pytest.mark.rule("shock-troop", "3.4", "3.2.4")
def test_the_arabs_pursue_with_units_that_have_not_attacked():
    position = "1410 tank1; 1409 tank2; 1411 t55; 1408 th1; 1508 th2"
    game = arab_attacks(position, [NOTHING, R]).play("attack 1409, with th1, roll")

    game.play("attack 1410, with t55, roll, to 1409, stay")

    assert game.play("attack 1409").offered("with") == {"th2"}


@pytest.mark.rule("shock-troop", "3.2.1")
def test_nations_attack_apart():
    game = arab_attacks("1410 tank1; 1411 t55; 1510 iraqi").play("attack 1410, with t55")

    assert game.refusal("with iraqi") == "3.2.1"


@pytest.mark.rule("shock-troop", "7.0")
def test_units_attack_across_the_boundary_but_do_not_advance_across_it():
    game = israeli("2002 tank1; 2102 th1; 1401 foot1", [S]).play("attack 2102, with tank1, roll")

    assert game.where("th1") == "turn-4"
    assert game.question == "operations"
