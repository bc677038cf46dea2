"""5, 6, 8, 10, 11, 25: zones of control, stacking, terrain, amphibians and irregulars."""

import pytest

from tests.bar_lev.table import full, marks, offered, play, reach, refused, skip_to, start, where
from tests.playing import note


@pytest.mark.rule("bar-lev", "5.0")
def test_a_unit_stops_in_an_enemy_zone_even_where_it_has_friends():
    game = start("israeli-movement", "z1502 is-tank-1; z1302 is-tank-2; z1303 eg-t55-1")

    play(game, "move is-tank-1", "to z1302")

    assert not offered(game, "to")


@pytest.mark.rule("bar-lev", "5.0")
def test_a_unit_leaves_a_zone_freely_but_stops_in_the_next():
    units = "z1404 is-tank-1; z1405 eg-t55-1"

    assert offered(start("israeli-movement", units, "move is-tank-1", "to z1403"), "to")
    assert not offered(start("israeli-movement", units, "move is-tank-1", "to z1505"), "to")


@pytest.mark.rule("bar-lev", "6.0")
@pytest.mark.parametrize(
    ("hex_", "stack", "mover", "fits"),
    [
        ("z1503", "is-bde-1", "is-bde-2", True),
        ("z1503", "is-bde-1, is-bde-2", "is-tank-1", False),
        ("z1503", "is-bde-1, is-tank-2, is-tank-3", "is-tank-1", True),
        ("z1503", "is-bde-1, is-bde-2", "is-sp-1", True),
        ("r0603", "is-tank-2, is-tank-3, is-recce-1", "is-tank-1", True),
        ("r0603", "is-tank-2, is-tank-3, is-recce-1, is-recce-2", "is-tank-1", False),
        (
            "r0603",
            "is-tank-2, is-recce-1, is-recce-2, is-recce-3, is-garrison-1",
            "is-tank-1",
            True,
        ),
        ("r0603", "is-garrison-1", "is-bde-1", False),
    ],
)
def test_stacking(hex_, stack, mover, fits):
    phase, beside = ("suez", "z1504") if hex_[0] == "z" else ("golan", "r0504")
    units = f"{hex_} {stack}; {beside} {mover}"

    assert (hex_ in reach(f"israeli-movement/{phase}", units, mover)) is fits


@pytest.mark.rule("bar-lev", "6.0")
def test_a_unit_may_pass_through_a_full_hex():
    units = "r0602 is-bde-1; r0502 is-tank-1"
    game = start("israeli-movement/golan", units, "move is-tank-1")

    assert refused(game, "to r0602") == "6.0"
    assert note(game, full("to r0702")) == "1 of 8 points"


@pytest.mark.rule("bar-lev", "30.0")
def test_the_printed_example_of_the_seventh_brigade_stacks_as_one():
    units = (
        "r0603 is-tank-1, is-tank-2, is-tank-3, is-mech-1, is-recce-1; r0604 is-tank-4, is-tank-5"
    )
    game = start("israeli-movement/golan", units, options=["brigade-stacking"])

    assert "r0603" in offered(play(game.copy(), "move is-tank-4"), "to")
    assert "r0603" not in offered(play(game, "move is-tank-5"), "to")
    with pytest.raises(ValueError, match="overstacked"):
        start("israeli-movement/golan", units)


@pytest.mark.rule("bar-lev", "8.0")
@pytest.mark.parametrize(
    ("origin", "end", "cost"),
    [
        ("z1707", "z1706", "1"),
        ("z1707", "z1807", "2"),
        ("z1907", "z2007", "3"),
        ("z1702", "z1402", "1½"),
    ],
)
def test_each_hex_has_its_cost(origin, end, cost):
    game = start("israeli-movement", f"{origin} is-tank-1", "move is-tank-1")

    assert note(game, full(f"to {end}")) == f"{cost} of 8 points"


@pytest.mark.rule("bar-lev", "8.0")
def test_points_are_spent_leg_by_leg_and_not_kept():
    game = start("arab-movement", "z0504 eg-inf-1; z0506 eg-inf-2", "move eg-inf-1", "to z0404")

    assert refused(game, "to z0104") == "8.0"
    assert "z0204" in offered(game, "to")
    assert refused(play(game, "move eg-inf-2", "to z0505"), "move eg-inf-1") == "8.0"


@pytest.mark.rule("bar-lev", "8.0")
def test_no_unit_enters_an_enemy_hex_and_only_foot_climbs_an_escarpment():
    units = "z2105 is-tank-1, is-para-1; z2104 eg-t55-1 neutralized"

    assert not {"z2104", "z2205"} & reach("israeli-movement", units, "is-tank-1")
    game = start("israeli-movement", units, "move is-para-1")
    assert note(game, full("to z2205")) == "3 of 4 points"


@pytest.mark.rule("bar-lev", "8.0")
def test_only_arab_units_pay_for_the_ditch():
    arab = start("arab-movement/golan", "r1002 sy-t55-1", "move sy-t55-1")
    israeli = start("israeli-movement/golan", "r0902 is-tank-1", "move is-tank-1")

    assert note(arab, full("to r0902")) == "2½ of 6 points"
    assert note(israeli, full("to r1002")) == "½ of 8 points"


@pytest.mark.rule("bar-lev", "8.2")
def test_a_canal_hex_is_entered_only_by_a_road_on_the_own_bank():
    places = reach("arab-movement", "z0705 eg-t55-1", "eg-t55-1")

    assert {place for place in places if place >= "z0800"} == {"z0802", "z0807"}
    assert "z0807" not in reach("israeli-movement", "z0907 is-tank-1", "is-tank-1")


@pytest.mark.rule("bar-lev", "8.2")
def test_a_unit_on_one_bank_of_a_canal_hex_leaves_on_that_side():
    places = reach("arab-movement", "z0802 eg-inf-1 west", "eg-inf-1")

    assert "z0703" in places
    assert "z0902" not in places


@pytest.mark.rule("bar-lev", "8.3")
def test_jordan_and_lebanon_are_closed():
    game = start("arab-movement/golan", "r1101 jo-t55-1", "move jo-t55-1")

    assert refused(game, "to r1001") == refused(game, "to r1008") == "8.3"


@pytest.mark.rule("bar-lev", "10.0")
def test_a_commando_crosses_the_canal_in_one_move():
    game = start("arab-irregular-movement/suez", "z0704 eg-cdo-1", "move eg-cdo-1")

    assert note(game, full("to z0804")) == "2 of 3 points"
    assert note(game, full("to z0904")) == "3 of 3 points"


@pytest.mark.rule("bar-lev", "10.0")
@pytest.mark.parametrize(
    ("stage", "origin", "end", "cost"),
    [
        ("suez", "z1907 eg", "z2007", 1),
        ("suez", "z2107 eg", "z2207", 2),
        ("golan", "r0405 sy", "r0305", 1),
    ],
)
def test_amphibians_take_swamp_lake_and_river(stage, origin, end, cost):
    game = start(f"arab-movement/{stage}", f"{origin}-pt-1", f"move {origin[-2:]}-pt-1")

    assert note(game, full(f"to {end}")) == f"{cost} of 6 points"


@pytest.mark.rule("bar-lev", "10.0")
def test_one_parachute_battalion_a_turn_swims_at_half_speed_and_later_walks_off():
    game = start("israeli-movement", "z0904 is-para-1, is-para-2", "swim is-para-1")
    assert "z0704" not in offered(game, "to")

    play(game, "to z0804")
    assert marks(game, "is-para-1") >= {"afloat", "east"}
    assert refused(game, "swim is-para-2") == "10.0"

    play(skip_to(game, 3, "israeli-movement"), "move is-para-1")
    assert note(game, full("to z0704")) == "1 of 4 points"
    assert offered(play(game, "to z0704"), "swim") == {"is-para-2"}


@pytest.mark.rule("bar-lev", "11.0")
def test_the_printed_example_of_a_commando_that_moves_three_in_each_player_turn():
    game = start("arab-irregular-movement", "z0104 eg-cdo-1", "move eg-cdo-1", "to z0404")
    assert not offered(game, "to")

    assert refused(skip_to(game, 2, "arab-movement"), "move eg-cdo-1") == "11.0"
    play(skip_to(game, 2, "arab-hostile-movement"), "move eg-cdo-1", "to z0704")
    assert where(game, "eg-cdo-1") == "z0704"


@pytest.mark.rule("bar-lev", "11.0")
def test_an_irregular_ignores_the_first_zone_that_it_enters():
    game = start("israeli-irregular-movement/suez", "z1403 is-recce-1; z1405 eg-t55-1")

    assert offered(play(game, "move is-recce-1", "to z1404"), "to")
    assert not offered(play(game, "to z1505"), "to")


@pytest.mark.rule("bar-lev", "11.0")
def test_an_irregular_that_starts_in_a_zone_ignores_none():
    game = start("israeli-irregular-movement/suez", "z1404 is-recce-1; z1405 eg-t55-1")

    assert not offered(play(game, "move is-recce-1", "to z1505"), "to")


@pytest.mark.rule("bar-lev", "11.0")
def test_the_free_zone_can_be_a_hex_too_full_to_stop_in():
    units = "z1403 is-recce-1; z1404 is-bde-1, is-bde-2, is-recce-2"
    walls = "z1304 eg-t55-1 neutralized; z1504 eg-t55-2 neutralized; z1305 eg-t55-3; z1505 eg-t55-4"
    game = start("israeli-irregular-movement/suez", f"{units}; {walls}", "move is-recce-1")

    assert note(game, full("to z1405")).startswith("2 of 8")


@pytest.mark.rule("bar-lev", "11.0")
@pytest.mark.parametrize(("turn", "goes_on"), [(1, True), (2, False)])
def test_on_turn_one_commandos_ignore_the_forts_on_the_canal(turn, goes_on):
    units = "z0905 is-garrison-1; z0904 eg-cdo-1"
    game = start("arab-irregular-movement/suez", units, "move eg-cdo-1", "to z1004", turn=turn)

    assert bool(offered(game, "to")) is goes_on


@pytest.mark.rule("bar-lev", "25.0")
def test_israel_leaves_by_an_entry_hex_and_comes_back_next_turn_but_the_arabs_never_leave():
    game = start("israeli-movement", "z2302 is-tank-1", "move is-tank-1", "to suez-box")
    assert refused(game, "move is-tank-1") == "24.0"

    play(skip_to(game, 3, "israeli-movement"), "move is-tank-1", "to z2202")
    assert where(game, "is-tank-1") == "z2202"
    arab = start("arab-movement", "z0102 eg-t55-1", "move eg-t55-1")
    assert refused(arab, "to egyptian-arrivals") == "25.0"
