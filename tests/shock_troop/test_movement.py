"""3.0 to 6.0: forces, terrain, stacking, zones of control and supply."""

import pytest

from tests.shock_troop.proving_ground import (
    arab_attacks,
    arab_moves,
    israeli,
    table,
)


@pytest.mark.rule("shock-troop", "3.3.6", "3.1.1", "3.1.2", "3.3.1")
def test_the_printed_example_of_a_force_that_drops_its_armour():
    game = israeli("1801 tank1, foot1").play("move tank1, with foot1, to 1802")
    assert game.refusal("to 1803") == "3.3.1"

    game.play("drop tank1")
    assert game.note("to 1803") == "4 of 6 points"
    game.play("to 1803")
    assert game.note("to 1804") == "6 of 6 points"
    game.play("to 1804")

    assert (game.where("tank1"), game.where("foot1")) == ("1802", "1804")
    assert not game.offered("to")


@pytest.mark.rule("shock-troop", "3.1.1")
def test_a_force_keeps_the_allowance_of_a_unit_that_it_has_dropped():
    game = israeli("1401 tank1, foot1").play("move tank1, with foot1, to 1402, drop foot1")

    assert "1407" in game.offered("to")
    assert game.refusal("to 1408") == "3.0"


@pytest.mark.rule("shock-troop", "3.1", "2.2")
def test_a_force_comes_from_one_hex_and_moves_once():
    game = israeli("1401 tank1, tank2; 1402 tank3").play("move tank1")
    assert game.view["decision"]["proposal"] == ["with tank2"]
    assert game.refusal("with tank3") == "3.1"

    game.play("to 1402, move tank2, to 1403")

    assert game.refusal("move tank1") == "2.2"


@pytest.mark.rule("shock-troop", "3.1.2")
def test_a_unit_is_dropped_off_only_where_it_fits():
    game = israeli("1401 tank1, tank2; 1402 bn").play("move tank1, with tank2, to 1402")

    assert game.refusal("drop tank1") == "3.1.2"


@pytest.mark.rule("shock-troop", "1.2.1.4")
def test_mechanised_infantry_moves_as_mechanised_and_fights_as_leg():
    assert israeli("1802 carrier").play("move carrier").refusal("to 1803") == "3.3.1"
    game = arab_attacks("1410 carrier; 1411 t55").play("attack 1410, with t55")
    assert game.odds[:2] == (2, 3)


@pytest.mark.rule("shock-troop", "3.3.1")
def test_a_road_takes_mechanised_units_through_lava_at_one_point():
    game = israeli("2005 tank1").play("move tank1")
    assert game.note("to 2006") == "1 of 14 points"

    assert israeli("2006 tank1").play("move tank1").note("to 1906") == "2 of 14 points"


@pytest.mark.rule("shock-troop", "3.3.2")
def test_mines_slow_israel_even_on_a_road_until_an_engineer_enters():
    game = israeli("2002 sapper, tank1").play("move sapper")
    assert game.note("to 2003").startswith("4 of 6")

    game.play("to 2003, move tank1")

    assert game.note("to 2003").startswith("1 of 14")
    assert game.badges("2003") == ["CLR"]
    assert arab_moves("1106 guard").play("move guard").note("to 1105") == "1 of 6 points"


@pytest.mark.rule("shock-troop", "3.0")
def test_israelis_stop_beside_a_unit_that_has_no_zone_but_arabs_do_not():
    assert not israeli("1408 tank1; 1411 th1").play("move tank1, to 1410").offered("to")
    assert arab_moves("1413 t55; 1410 tank1").play("move t55, to 1411").offered("to")


@pytest.mark.rule("shock-troop", "3.1.3", "5.0", "5.2")
def test_a_zone_stops_a_force_even_where_a_friend_stands():
    assert not israeli("1408 tank1; 1410 tank2; 1411 t55").play("move tank1, to 1410").offered("to")


@pytest.mark.rule("shock-troop", "5.2", "3.1.3")
def test_a_unit_in_a_zone_must_first_step_out_of_it():
    game = israeli("1410 tank1; 1411 t55; 1510 tank2").play("move tank1")

    assert game.note("to 1510").startswith("2 of 14")


@pytest.mark.rule("shock-troop", "5.2", "10.2")
def test_a_tank_hunter_slips_from_zone_to_zone_and_stops():
    game = arab_moves("1410 bn; 1411 th1").play("move th1")
    assert game.note("to 1510").startswith("1 of 6")

    assert not game.play("to 1510").offered("to")


@pytest.mark.rule("shock-troop", "5.1")
@pytest.mark.parametrize(
    ("stack", "has_zone"),
    [
        ("scout1", False),
        ("scout1, th1, cp", False),
        ("scout1, scout2", True),
        ("t55 reduced", True),
    ],
)
def test_a_zone_takes_a_battalion_or_two_companies(stack, has_zone):
    game = israeli(f"1410 tank1; 1411 {stack}").play("move tank1")

    assert game.note("to 1510").startswith("2 of" if has_zone else "1 of")


@pytest.mark.rule("shock-troop", "5.1")
@pytest.mark.parametrize(
    ("stack", "stops"), [("bn", False), ("tank1, foot1", False), ("foot1, foot2", True)]
)
def test_a_zone_reaches_only_where_its_units_could_go(stack, stops):
    game = arab_moves(f"1802 {stack}; 1804 guard").play("move guard")

    assert ("stops" in game.note("to 1803")) == stops


@pytest.mark.rule("shock-troop", "4.2")
def test_nobody_moves_into_an_enemy_hex():
    assert israeli("1410 tank1; 1411 th1").play("move tank1").refusal("to 1411") == "4.2"


@pytest.mark.rule("shock-troop", "3.3.5")
def test_the_boundary_binds_a_unit_until_it_passes_the_end():
    assert israeli("2001 foot1").play("move foot1").refusal("to 2101") == "3.3.5"

    game = israeli("2010 foot1").play("move foot1, to 2011, to 2010")

    assert game.note("to 2109").startswith("3 of 6")


@pytest.mark.rule("shock-troop", "3.1.4")
def test_taking_sassa_lifts_the_boundary():
    game = israeli("2001 foot1; 1424 tank1").play("move tank1, to 1425, move foot1")

    assert "2101" in game.offered("to")


@pytest.mark.rule("shock-troop", "4.0", "4.1")
def test_an_overstack_is_allowed_until_the_phase_ends():
    game = israeli("1410 tank1, tank2, tank3, tow1; 1409 tank4").play("move tank4, to 1410")
    assert "FULL" in game.badges("1410")

    game.play("end")
    assert game.offered("displace") == {"tank1", "tank2", "tank3", "tank4"}

    assert game.play("displace tank2, to 1411").where("tank2") == "1411"


@pytest.mark.rule("shock-troop", "4.1")
@pytest.mark.parametrize(
    ("stack", "full"),
    [("t55, sagger1, cp, th1, th2", False), ("t55, scout1", True), ("sagger1, sagger2", True)],
)
def test_what_fits_in_a_hex(stack, full):
    assert ("FULL" in arab_moves(f"1410 {stack}").badges("1410")) == full


@pytest.mark.rule("shock-troop", "4.0")
def test_an_excess_unit_with_nowhere_to_go_is_eliminated():
    game = israeli("1001 bn, tank1; 1102 t55; 1201 guard; 1002 inf1; 2130 foot1").play("end")

    assert game.play("eliminate tank1").where("tank1") == "eliminated"


@pytest.mark.rule("shock-troop", "3.2.1", "4.3")
def test_nations_do_not_mix_but_the_kuwaitis_are_saudi():
    game = arab_moves("1410 kuwaiti; 1411 saudi; 1409 t55").play("move kuwaiti")

    assert game.refusal("to 1409") == "3.2.1"
    assert {"1411", "1408"} <= game.offered("to")


@pytest.mark.rule("shock-troop", "6.0", "6.2", "6.5")
@pytest.mark.parametrize(("hex_", "allowance"), [("1615", 14), ("1715", 7)])
def test_israel_traces_two_hexes_to_a_road(hex_, allowance):
    game = israeli(f"{hex_} tank1", turn=3).play("move tank1")

    assert game.note("to 1716").split()[2] == str(allowance)


@pytest.mark.rule("shock-troop", "6.3")
@pytest.mark.parametrize(("hex_", "cut_off"), [("1920", False), ("2020", True)])
def test_the_arabs_trace_five_hexes_to_a_road(hex_, cut_off):
    assert ("OOS" in arab_moves(f"{hex_} t55").badges(hex_)) == cut_off


@pytest.mark.rule("shock-troop", "6.4", "5.4")
@pytest.mark.parametrize(
    ("others", "cut_off"),
    [
        ("1410 th1", True),
        ("1510 th1", False),
        ("1510 t55", True),
        ("1510 t55; 1410 foot1; 1411 foot2", False),
    ],
)
def test_enemies_and_unoccupied_zones_cut_the_road(others, cut_off):
    assert ("OOS" in israeli(f"1420 tank1; {others}", turn=3).badges("1420")) == cut_off


@pytest.mark.rule("shock-troop", "6.1", "6.5", "7.4")
def test_attackers_out_of_supply_are_halved_together_and_defenders_never():
    game = israeli("2020 tank1, tank2, tank3; 2021 t55", turn=3)

    assert game.play("attack 2021, with tank1, with tank2, with tank3").odds[:2] == (4, 5)


@pytest.mark.rule("shock-troop", "14.2")
def test_the_first_turns():
    position = "1715 late, tank1; 1716 t55; 2125 iraqi"
    game = israeli(position, turn=1)
    assert not game.badges("1715") + game.badges("2125")
    assert game.play("attack 1716, with tank1").refusal("with late") == "14.2"
    assert israeli(position).play("attack 1716").offered("with") == {"late", "tank1"}

    assert arab_moves(position, turn=2).refusal("move t55") == "14.2"
    assert arab_moves(position, turn=3).offered("move") == {"t55", "iraqi"}


@pytest.mark.rule("shock-troop", "3.2.2", "10.3")
@pytest.mark.parametrize(
    ("position", "movers"),
    [
        ("1226 cp", {"cp", "third", "third-gun"}),
        ("1227 cp", {"cp", "third-gun"}),
        ("1226 cp suppressed", {"third-gun"}),
        ("1226 cp suppressed; 1418 tank1", {"third", "third-gun"}),
        ("1226 cp suppressed; 1417 tank1", {"third-gun"}),
        ("turn-4 cp; 1418 tank1", set()),
    ],
)
def test_the_command_post_governs_its_formations(position, movers):
    game = arab_moves(f"1420 third; 1421 third-gun; 1020 iraqi; {position}")

    assert game.offered("move") == movers | {"iraqi"}


@pytest.mark.rule("shock-troop", "3.2.2")
def test_the_command_post_goes_any_distance_and_frees_the_rest_from_a_tel():
    game = arab_moves("2101 cp; 1420 third").play("move cp, to 1226")

    assert game.offered("move") == {"third"}


@pytest.mark.rule("shock-troop", "3.2.3")
@pytest.mark.parametrize(
    ("hex_", "released"),
    [("1422", set()), ("1423", {"third"}), ("1724", set()), ("1725", {"first"})],
)
def test_israelis_who_come_near_release_a_division(hex_, released):
    game = israeli("1621 tank1; 1001 third; 1003 first; 1005 t55", turn=3)

    assert game.play(f"move tank1, to {hex_}, end").offered("move") == released | {"t55"}


@pytest.mark.rule("shock-troop", "3.2.5")
@pytest.mark.parametrize(
    ("extra", "able"),
    [("1416 tank1", {"t55", "third"}), ("1417 tank1", {"third"}), ("morale = 10", {"third"})],
)
def test_one_weak_syrian_armour_unit_refits(extra, able):
    units = "1420 t55 reduced; 1430 third reduced; 1425 inf1 reduced; 1426 iraqi reduced"
    game = table("3 arab-refit", f"{units}; 2120 first reduced; {extra}")
    assert game.offered("refit") == able

    game.play("refit third")

    assert not game.has("third", "reduced")
    assert game.game.phase == "arab-movement"
