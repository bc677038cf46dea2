"""10.0, 12.0: TOWs, tank hunters and reinforcements."""

import pytest

from tests.shock_troop.proving_ground import (
    S,
    arab_attacks,
    israeli,
    table,
)


@pytest.mark.rule("shock-troop", "10.1")
def test_a_tow_moves_and_dies_with_its_parent():
    assert israeli("1401 tank1, tow1").play("move tank1, to 1405").where("tow1") == "1405"

    game = arab_attacks("1410 tank1 reduced, tow1; 1411 t55", [S])
    assert game.play("attack 1410, with t55, roll, roll").where("tow1") == "eliminated"


@pytest.mark.rule("shock-troop", "10.1")
def test_a_tow_is_transferred_within_its_formation_in_supply_before_anything_moves():
    position = "1401 tank1, tow1; 1405 tank2; 1720 tank3; 1406 other"
    game = israeli(position, turn=3).play("transfer tow1")
    assert game.offered("on") == {"tank2"}
    assert game.play("on tank2").where("tow1") == "1405"

    assert not israeli(position, turn=3).play("move other, to 1407").offered("transfer")


@pytest.mark.rule("shock-troop", "10.1")
def test_a_new_tow_goes_to_any_unit_in_supply():
    game = table("3 israeli-reinforcements", "turn-3 tow1; 1405 tank2; 1720 tank3; 1406 other")

    assert game.play("enter tow1").offered("on") == {"tank2", "other"}


@pytest.mark.rule("shock-troop", "10.2")
def test_the_printed_example_of_a_tank_hunter_lost_on_12_october():
    game = israeli("1410 tank1; 1411 th1", [S]).play(
        "attack 1411, with tank1, roll, stay, end, end, end"
    )
    assert game.game.components()["dates"][game.game.turn - 1] == "14\N{EN DASH}15 October"

    assert game.offered("to") == {"1330", "1430"}


@pytest.mark.rule("shock-troop", "10.2")
def test_a_tank_hunter_lost_on_turn_7_is_gone():
    game = israeli("1410 tank1; 1411 th1", [S], turn=7).play("attack 1411, with tank1, roll")

    assert game.where("th1") == "eliminated"


@pytest.mark.rule("shock-troop", "12.1", "12.2")
@pytest.mark.parametrize(("die", "allowance"), [(4, 5), (5, 14)])
def test_a_unit_from_area_a_rolls_for_its_allowance(die, allowance):
    game = table("3 arab-reinforcements", "turn-3 iraqi, saudi; 1420 tank1; 1412 tank2", [die])
    game.play("enter saudi, enter iraqi")
    assert game.offered("to") == {"1016", "1017"}

    game.play("to 1016, end, move iraqi")

    assert game.note("to 1015") == f"1 of {allowance} points"
    assert len(game.rolls) == 1


@pytest.mark.rule("shock-troop", "12.2")
def test_a_unit_may_enter_overstacked_in_an_enemy_zone_and_is_in_supply():
    game = table("3 israeli-reinforcements", "turn-3 tiran; 1301 bn; 1401 t55").play("enter tiran")

    assert game.where("tiran") == "1301"
    assert game.play("end, attack 1401, with tiran, with bn").odds[0] == 2 + 10 // 2


@pytest.mark.rule("shock-troop", "12.3")
def test_the_printed_example_of_a_unit_delayed_from_turn_3_to_turn_4():
    game = table("3 israeli-reinforcements", "turn-3 tiran").play("end")

    assert (game.game.turn, game.offered("enter")) == (4, {"tiran"})


@pytest.mark.rule("shock-troop", "12.3")
def test_a_unit_must_wait_while_the_enemy_holds_its_area():
    game = table("3 arab-reinforcements", "turn-3 saudi, iraqi; 1026 tank1")

    assert game.refusal("enter saudi") == "12.3"


@pytest.mark.rule("shock-troop", "15.4")
@pytest.mark.parametrize(
    ("turn", "die", "arrives"),
    [(3, 3, False), (4, 4, True), (5, 2, False), (6, 3, True), (7, 1, False), (7, 2, True)],
)
def test_delayed_tows_are_rolled_for(turn, die, arrives):
    game = table(f"{turn} tow-deliveries", f"turn-{turn} tow1; 1401 tank1", [die], ["tows-delayed"])

    assert game.where("tow1") == ("israeli-arrivals" if arrives else f"turn-{turn + 1}")


@pytest.mark.rule("shock-troop", "15.5")
def test_airborne_units_land_near_any_israeli_and_may_attack_but_not_move():
    position = "israeli-arrivals para1, para2; 1408 bn; 1411 guard"
    game = israeli(position, options=["plougot-hamahatz"], turn=3).play("land para1")
    assert (game.refusal("to 1408"), game.refusal("to 1405")) == ("4.1", "15.5")

    game.play("to 1410, land para2, to 1412")

    assert game.refusal("move para1") == "15.5"
    assert game.play("attack 1411, with para1, with para2").odds[0] == 6


@pytest.mark.rule("shock-troop", "15.5")
def test_tiran_may_enter_in_the_south():
    game = table("2 israeli-reinforcements", "turn-2 tiran", options=["plougot-hamahatz"])

    assert game.play("enter tiran").offered("to") == {"1301", "1401", "1701"}
