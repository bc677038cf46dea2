"""7.7 to 7.9, 11.3: losses, counterattacks, retreats, displacement and advances."""

import pytest

from tests.shock_troop.proving_ground import (
    CA,
    RED_SR,
    SR,
    R,
    S,
    arab_attacks,
    israeli,
)


def attacked(defenders, die, more="", hex_="1411", by="1410"):
    game = israeli(f"{by} bn; 2101 foot2; {hex_} {defenders}; {more}", [die])
    return game.play(f"attack {hex_}, with bn, roll")


@pytest.mark.rule("shock-troop", "7.7.1")
def test_a_step_flips_a_unit_and_a_second_eliminates_it():
    assert attacked("t55", S).unit("t55")["face"]["factors"] == "3-1-C"
    assert attacked("t55 reduced", S).where("t55") == "eliminated"
    assert attacked("guard, th1", S).offered("lose") == {"guard", "th1"}


@pytest.mark.rule("shock-troop", "7.7.2")
def test_only_a_red_result_touches_an_israeli_battalion():
    game = arab_attacks("1410 bn; 1411 t55", [SR]).play("attack 1410, with t55, roll")
    assert (game.where("bn"), game.has("bn", "reduced")) == ("1410", False)

    game = arab_attacks("1410 bn, tank1; 1411 t55", [RED_SR]).play("attack 1410, with t55, roll")
    assert game.has("bn", "reduced")
    assert game.question == "retreat"


@pytest.mark.rule("shock-troop", "7.7.3")
def test_counterattacks_strike_one_hex_and_can_chain():
    game = israeli("1410 tank1; 1510 tank2, tank3; 1411 t55; 1401 foot1", [CA, CA, S])
    game.play("attack 1411, with tank1, with tank2, roll")
    assert game.offered("attack") == {"1410", "1510"}

    game.play("attack 1510, with t55")
    assert game.odds[:2] == (5, 3)
    game.play("roll, attack 1411")
    assert game.offered("with") == {"tank2"}
    game.play("with tank2, roll")

    assert game.has("t55", "reduced")
    assert game.question == "operations"


@pytest.mark.rule("shock-troop", "7.7.4")
def test_a_step_on_its_hex_suppresses_the_command_post_until_the_turn_ends():
    game = attacked("guard, cp", S)
    assert game.has("cp", "suppressed")
    assert game.has("guard", "reduced")

    assert not game.play("end, end").has("cp", "suppressed")


@pytest.mark.rule("shock-troop", "7.7.4", "12.4")
def test_the_printed_example_of_a_command_post_lost_on_turn_3():
    game = israeli("1410 tank1; 1411 cp", [S], turn=3).play("attack 1411, with tank1, roll")
    assert game.where("cp") == "turn-4"

    game.play("stay, end, end, enter cp")

    assert (game.game.turn, game.offered("to")) == (4, {"1330", "1430"})


@pytest.mark.rule("shock-troop", "7.8.1", "7.8.4")
@pytest.mark.parametrize(
    ("unit", "hex_"), [("guard", "1412"), ("t55", "1413"), ("militia", "1414")]
)
def test_a_unit_retreats_straight_east_as_far_as_its_morale_says(unit, hex_):
    assert attacked(unit, R).offered("to") == {hex_}


@pytest.mark.rule("shock-troop", "7.8.4", "5.3")
def test_a_retreat_avoids_enemy_zones_unless_a_friend_stands_there():
    assert attacked("guard", R, "1413 mech-bn").offered("to") == {"1311", "1511"}
    assert attacked("guard", R, "1413 mech-bn; 1412 th1").offered("to") == {"1412"}


@pytest.mark.rule("shock-troop", "5.3")
def test_a_friend_that_has_just_retreated_does_not_open_an_enemy_zone():
    game = attacked("guard, th1", R, "1413 mech-bn; 1412 inf1").play("to 1412, to 1511")
    assert [game.where("guard"), game.where("inf1")] == ["1412", "1511"]

    assert game.offered("to") == {"1311", "1511"}
    assert game.refusal("to 1412") == "5.3"


@pytest.mark.rule("shock-troop", "7.8.3", "7.8.4")
def test_tank_hunters_off_the_line_of_retreat_are_not_said_to_bar_it():
    game = arab_attacks("1410 tank1; 1411 t55; 1509 th1", [R]).play("attack 1410, with t55, roll")

    assert game.refusal("to 1509") == "7.8.4"


@pytest.mark.rule("shock-troop", "11.3")
def test_a_unit_that_may_not_refuse_to_retreat_is_not_told_that_it_may():
    prompt = attacked("militia, th1", R, "morale = 10").game.prompt
    assert prompt == "militia must retreat. Choose where it goes."


@pytest.mark.rule("shock-troop", "7.8.1")
def test_the_owner_orders_the_retreats():
    game = attacked("guard, th1", R).play("first th1, to 1412")

    assert (game.where("th1"), game.where("guard")) == ("1412", "1411")


@pytest.mark.rule("shock-troop", "7.8.2")
def test_a_unit_that_cannot_or_will_not_retreat_loses_a_step():
    for game in (attacked("t55", R).play("hold"), attacked("t55", R, "1412 mech-bn")):
        assert (game.where("t55"), game.has("t55", "reduced")) == ("1411", True)


@pytest.mark.rule("shock-troop", "7.8.3")
def test_israelis_retreat_onto_tank_hunters_and_displace_them():
    game = arab_attacks("1410 tank1; 1411 t55; 1409 th1", [R]).play(
        "attack 1410, with t55, roll, to 1409"
    )
    assert game.game.side == "arab"

    game.play("to 1408")

    assert (game.where("tank1"), game.where("th1")) == ("1409", "1408")


@pytest.mark.rule("shock-troop", "7.8.3")
def test_mechanised_units_do_not_retreat_into_lava():
    game = arab_attacks("1804 tank1; 1805 t55", [R - 1]).play("attack 1804, with t55, roll")

    assert game.offered("to") == {"1703", "1903"}


@pytest.mark.rule("shock-troop", "7.8.5")
def test_those_who_were_there_first_are_displaced_in_a_chain():
    game = attacked("guard", R, "1412 inf1; 1413 inf2").play("to 1412, to 1413")
    assert game.refusal("to 1412") == "7.8.5"

    game.play("to 1414")

    assert [game.where(unit) for unit in ("guard", "inf1", "inf2")] == ["1412", "1413", "1414"]


@pytest.mark.rule("shock-troop", "7.8.6")
def test_a_garrison_loses_its_works_or_a_step_rather_than_retreat():
    game = attacked("guard", R - 2, hex_="1115", by="1114")
    assert set(map(str, game.game.legal_actions())) == {"lose guard", "lose-fort"}

    game.play("lose-fort")

    assert (game.where("guard"), game.badges("1115")[0]) == ("1115", "DE")


@pytest.mark.rule("shock-troop", "3.3.6")
def test_a_lone_emplacement_is_a_unit_and_an_empty_fort_falls_to_a_visit():
    game = israeli("1119 tank1").play("move tank1")
    assert game.refusal("to 1120") == "4.2"

    game = israeli("1119 tank1", [R - 1]).play("attack 1120, with tank1")
    assert game.odds[:2] == (3, 2)
    assert game.play("roll, advance tank1").where("tank1") == "1120"

    assert israeli("1114 tank1").play("move tank1, to 1116").badges("1115") == ["DE"]


@pytest.mark.rule("shock-troop", "7.8.7")
def test_israelis_retreat_into_mines_last():
    attack = "attack 1106, with t55, roll"
    assert arab_attacks("1106 tank1; 1107 t55", [R]).play(attack).offered("to") == {"1006", "1206"}

    game = arab_attacks("1106 tank1; 1107 t55; 1006 scout1; 1206 scout2", [R])
    assert game.play(attack).offered("to") == {"1105"}


@pytest.mark.rule("shock-troop", "7.9", "7.9.1", "7.9.2", "7.9.3")
def test_an_advance_starts_with_the_vacated_hex_and_ignores_zones():
    game = attacked("t55", R, "1512 guard; 1311 th1").play("to 1413, advance bn")

    assert game.offered("to") == {"1411", "1412", "1510", "1511", "1310", "1311"}


@pytest.mark.rule("shock-troop", "7.9.2")
def test_an_advance_counts_the_morale_of_the_dead_only_on_a_retreat():
    assert "1413" in attacked("t55 reduced", SR).play("advance bn").offered("to")
    assert attacked("t55 reduced", S).play("advance bn").where("bn") == "1411"


@pytest.mark.rule("shock-troop", "7.9.1", "13.1")
def test_the_player_chooses_between_paths_that_capture_different_things():
    game = attacked("t55 reduced", SR, hex_="1921", by="1920").play("advance bn, to 1823")
    assert game.offered("via") == {"1822", "1922"}

    assert game.play("via 1922").morale == 1


@pytest.mark.rule("shock-troop", "7.9")
def test_towed_artillery_does_not_advance():
    game = arab_attacks("1410 tank1 reduced; 1411 arty2; 1510 t55", [S])

    assert game.play("attack 1410, with arty2, with t55, roll").offered("advance") == {"t55"}


@pytest.mark.rule("shock-troop", "7.9.4")
@pytest.mark.parametrize(
    ("comrade", "able"), [("1412 inf2", True), ("1413 inf2", False), ("1420 arty1", True)]
)
def test_an_arab_advance_stays_within_two_of_its_brigade(comrade, able):
    game = arab_attacks(f"1410 tank1 reduced; 1411 inf1; {comrade}; 2101 foot1", [SR])

    assert bool(game.play("attack 1410, with inf1, roll").offered("advance")) == able


@pytest.mark.rule("shock-troop", "7.9.5")
def test_not_even_engineers_advance_into_mines():
    game = israeli("1104 sapper; 1105 th1; 1401 foot1", [S]).play("attack 1105, with sapper, roll")

    assert game.question == "operations"


@pytest.mark.rule("shock-troop", "11.3")
def test_broken_morale_lengthens_syrian_retreats_only():
    assert attacked("guard", R, "morale = 9").offered("to") == {"1412"}
    assert attacked("guard", R, "morale = 10").offered("to") == {"1413"}
    assert attacked("iraqi", R, "morale = 10").offered("to") == {"1413"}


@pytest.mark.rule("shock-troop", "11.3")
def test_broken_c_units_must_retreat_and_printed_ones_lose_a_step():
    game = attacked("t55", R, "morale = 10")
    assert (game.where("t55"), game.has("t55", "reduced")) == ("1414", False)

    game = attacked("militia", R, "morale = 10")
    assert (game.where("militia"), game.has("militia", "reduced")) == ("1414", True)
