"""F, G.1 to G.3: moving over land."""

import pytest

from tests.yom_kippur.table import note, offered, play, reach, refusal, skip_to, start, where


@pytest.mark.rule("yom-kippur", "B.F", "B.G.2")
def test_a_unit_goes_as_many_plain_hexes_as_its_mf():
    game = start("israeli-movement", "1205 is-foot", "move is-foot")
    assert refusal(game, "to 1210").rule == "B.F"
    assert where(play(game, "to 1209"), "is-foot") == "1209"


@pytest.mark.rule("yom-kippur", "B.F")
def test_the_legs_of_a_move_share_one_mf():
    game = start("israeli-movement", "1205 is-foot", "move is-foot", "to 1207", "to 1208")
    assert offered(game, "to") == {"1207", "1209", "1108", "1109", "1308", "1309"}


@pytest.mark.rule("yom-kippur", "B.F")
def test_a_move_is_over_once_another_unit_moves():
    units = "1205 is-foot, is-tank"
    game = start("israeli-movement", units, "move is-foot", "to 1206", "move is-tank", "to 1206")
    assert refusal(game, "move is-foot").rule == "B.F"


@pytest.mark.rule("yom-kippur", "B.F")
def test_unspent_points_are_not_saved():
    game = skip_to(start("egyptian-movement", "1205 eg-foot"), 3, "egyptian-movement")
    assert refusal(play(game, "move eg-foot"), "to 1209").rule == "B.F"


@pytest.mark.rule("yom-kippur", "B.F", "B.G.1")
@pytest.mark.parametrize("enemy", ["eg-foot", "eg-gun", "eg-sam"])
def test_no_unit_moves_into_or_through_an_enemy(enemy):
    game = start("israeli-movement", f"1205 is-cf3; 1206 {enemy}", "move is-cf3")
    assert [refusal(game, f"to {hex_}").rule for hex_ in ("1206", "1208")] == ["B.F"] * 2


@pytest.mark.rule("yom-kippur", "B.F", "B.P")
def test_a_unit_with_no_mf_an_enemy_unit_and_a_lost_unit_cannot_be_moved():
    game = start("israeli-movement", "1205 is-fort; 1505 eg-foot; eliminated is-tank")
    for id_ in ("is-fort", "eg-foot", "is-tank"):
        assert refusal(game, f"move {id_}").rule == "B.F"


@pytest.mark.rule("yom-kippur", "B.F", "B.G.1")
@pytest.mark.parametrize("second", ["is-tank-2", "is-gun"])
def test_a_unit_passes_through_two_brigades_but_cannot_stop_with_them(second):
    game = start("israeli-movement", f"1205 is-cf3; 1206 is-tank, {second}", "move is-cf3")
    assert refusal(game, "to 1206").rule == "B.G.1"
    assert "1208" in offered(game, "to")


@pytest.mark.rule("yom-kippur", "B.G.1")
def test_sams_bridges_strongpoints_and_aircraft_stack_free():
    crowded = "0603 eg-foot, eg-sam, eg-bridge; 0604 eg-tank"
    assert "0603" in reach("egyptian-movement", crowded, "eg-tank")
    full = "1205 eg-foot, eg-tank; 1206 eg-sam packed"
    assert "1205" in reach("egyptian-movement", full, "eg-sam")
    assert "1205" in reach("israeli-movement", "1205 is-foot, is-fort; 1206 is-tank", "is-tank")


@pytest.mark.rule("yom-kippur", "B.G.2")
@pytest.mark.parametrize(
    ("here", "there", "cost"),
    [
        ("1205", "1206", 1),  # plain
        ("1205", "1204", 2),  # desert
        ("1013", "1014", 2),  # hill
        ("1213", "1214", 2),  # marsh
        ("1413", "1414", 1),  # a town on the plain
        ("1613", "1614", 1),  # a camp on the plain
        ("1815", "1816", 2),  # a pass in the hills
    ],
)
def test_each_terrain_has_its_printed_cost(here, there, cost):
    game = start("israeli-movement", f"{here} is-tank", "move is-tank")
    assert note(game, f"to {there}") == f"{cost} of 6 points"


@pytest.mark.rule("yom-kippur", "B.G.2")
def test_the_mediterranean_is_closed_even_to_marines():
    game = start("egyptian-movement", "1101 eg-marine", "move eg-marine")
    assert refusal(game, "to 1201").rule == "B.G.2"


@pytest.mark.rule("yom-kippur", "B.G.2.min")
@pytest.mark.parametrize("phase", ["israeli-movement", "israeli-second-movement"])
def test_one_hex_is_allowed_whatever_it_costs_and_ends_the_move(phase):
    game = start(phase, "1205 is-slow", "move is-slow", "to 1204")
    assert (where(game, "is-slow"), offered(game, "to")) == ("1204", set())


@pytest.mark.rule("yom-kippur", "B.G.2.min")
def test_the_one_hex_lifts_no_ban():
    units = "0611 is-slow; 0610 eg-foot; 0711 is-tank, is-foot"
    assert "is-slow" not in offered(start("israeli-second-movement", units), "move")


@pytest.mark.rule("yom-kippur", "B.G.3")
def test_a_road_costs_half_a_point_whatever_the_terrain():
    game = start("israeli-movement", "0704 is-foot", "move is-foot")
    assert note(game, "to 1303") == "4 of 4 points"  # 1 to reach the road, then six desert hexes
    assert "1403" not in offered(game, "to")


@pytest.mark.rule("yom-kippur", "B.G.3", "B.H.2")
def test_a_road_step_into_an_enemy_zone_pays_for_the_terrain_and_a_step_out_does_not():
    game = start("israeli-movement", "0903 is-tank; 1002 eg-foot", "move is-tank")
    assert note(game, "to 1003").startswith("2 of 6 points")
    game = start("israeli-movement", "1003 is-tank; 1004 eg-foot", "move is-tank")
    assert note(game, "to 0903") == "½ of 6 points"


@pytest.mark.rule("yom-kippur", "B.G.3.col", "B.F")
def test_a_column_pays_a_third_and_may_go_more_hexes_than_its_mf():
    game = start("egyptian-movement", "0703 eg-foot", "move eg-foot")
    assert note(game, "to 1603") == "3 of 3 points, in column"
    assert "3⅓ in column" in refusal(game, "to 1703").reason


@pytest.mark.rule("yom-kippur", "B.G.3.col")
def test_a_column_goes_as_far_in_several_legs():
    game = start("egyptian-movement", "0703 eg-foot", "move eg-foot", "to 1003", "to 1403")
    assert offered(game, "to") == {"1203", "1303", "1503", "1603"}


@pytest.mark.rule("yom-kippur", "B.G.3.col")
def test_a_move_that_leaves_the_road_pays_the_half_for_all_of_it():
    game = start("egyptian-movement", "0703 eg-foot", "move eg-foot", "to 0903")
    assert note(game, "to 0904") == "3 of 3 points"
    assert "1004" not in offered(play(game, "to 1003"), "to")


@pytest.mark.rule("yom-kippur", "B.G.3.col")
def test_a_column_cannot_start_in_an_enemy_zone():
    game = start("egyptian-movement", "0703 eg-foot; 0603 is-tank", "move eg-foot")
    assert "1303" in offered(game, "to")
    assert refusal(game, "to 1403").rule == "B.G.3.col"


@pytest.mark.rule("yom-kippur", "B.G.3.col")
def test_a_column_cannot_end_in_an_enemy_zone():
    hexes = reach("egyptian-movement", "0703 eg-foot; 1503 is-tank", "eg-foot")
    assert ("1303" in hexes, "1403" in hexes) == (True, False)


@pytest.mark.rule("yom-kippur", "B.G.3.col", "B.E")
def test_there_is_no_column_in_the_second_move():
    assert "1903" in reach("israeli-movement", "0703 is-foot", "is-foot")
    game = start("israeli-second-movement", "0703 is-foot", "move is-foot")
    assert "1503" in offered(game, "to")
    assert refusal(game, "to 1603").rule == "B.G.3.col"
