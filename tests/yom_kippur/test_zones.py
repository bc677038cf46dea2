"""H: zones of control."""

import pytest

from tests.yom_kippur.proving_ground import RETREAT_1
from tests.yom_kippur.table import attack, note, offered, play, reach, refusal, start


def halts(units, here, there):
    """Whether an Egyptian brigade must stop after this step."""
    game = start("egyptian-movement", f"{here} eg-marine; {units}", "move eg-marine", f"to {there}")
    return not offered(game, "to")


@pytest.mark.rule("yom-kippur", "B.H", "B.H.1")
@pytest.mark.parametrize(
    ("here", "there"),
    [
        ("1206", "1207"),
        ("1210", "1209"),
        ("1008", "1108"),
        ("1008", "1109"),
        ("1408", "1308"),
        ("1408", "1309"),
    ],
)
def test_an_egyptian_unit_stops_in_each_of_the_six_hexes_round_an_israeli_brigade(here, there):
    assert halts("1208 is-tank", here, there)


@pytest.mark.rule("yom-kippur", "B.H", "B.L", "B.P")
@pytest.mark.parametrize("israeli", ["is-gun", "is-fort", "is-air"])
def test_artillery_strongpoints_and_aircraft_have_no_zone(israeli):
    assert not halts(f"1208 {israeli}", "1206", "1207")


@pytest.mark.rule("yom-kippur", "B.H", "B.M.3")
@pytest.mark.parametrize("egyptian", ["0608 eg-sam", "0608 eg-bridge-2", "0608 eg-gun"])
def test_sams_bridges_and_egyptian_artillery_have_no_zone(egyptian):
    game = start("israeli-movement", f"{egyptian}; 0808 is-tank", "move is-tank")
    assert note(game, "to 0708") == "1 of 6 points"


@pytest.mark.rule("yom-kippur", "B.H", "B.G.4.a")
def test_no_zone_crosses_the_canal_even_by_a_bridge_or_reaches_into_water():
    assert not halts("0608 is-tank, eg-bridge-2", "0408", "0508")
    assert not halts("0814 is-tank", "0614", "0714")


@pytest.mark.rule("yom-kippur", "B.H", "B.G.5.a")
def test_marines_afloat_have_no_zone():
    game = start("israeli-movement", "0714 eg-marine; 0914 is-tank", "move is-tank")
    assert note(game, "to 0814") == "1 of 6 points"


@pytest.mark.rule("yom-kippur", "B.H.1")
def test_friends_in_the_hex_do_not_lift_the_stop():
    assert halts("1208 is-tank; 1207 eg-foot", "1206", "1207")


@pytest.mark.rule("yom-kippur", "B.H.1")
def test_no_path_runs_on_through_a_zone():
    game = start("egyptian-movement", "1106 eg-cf3; 1207 is-tank", "move eg-cf3")
    assert refusal(game, "to 1109").rule == "B.H.1"


@pytest.mark.rule("yom-kippur", "B.H.1")
def test_a_unit_may_leave_a_zone_and_stops_in_the_next():
    assert not halts("1208 is-tank", "1207", "1206")
    assert halts("1208 is-tank", "1207", "1108")


@pytest.mark.rule("yom-kippur", "B.H.2")
def test_israeli_units_move_through_egyptian_zones():
    assert "1109" in reach("israeli-movement", "1106 is-cf3; 1207 eg-tank", "is-cf3")


@pytest.mark.rule("yom-kippur", "B.H.3", "B.I.3.a-d")
@pytest.mark.parametrize(
    ("phase", "us", "them"), [("israeli-combat", "is", "eg"), ("egyptian-combat", "eg", "is")]
)
def test_neither_side_retreats_into_an_enemy_zone_unless_a_friendly_brigade_is_there(
    phase, us, them
):
    units = f"1208 {them}-cf1; 1207 {us}-cf9; 1210 {us}-foot; 1108 {them}-gun"
    orders = "attack 1208", "also 1108", f"with {us}-cf9", "declare"
    game = start(phase, units, *orders, dice=[RETREAT_1])
    play(game, f"first {them}-cf1")
    assert offered(game, "to") == {"1108", "1109", "1309"}
    assert [refusal(game, f"to {hex_}").rule for hex_ in ("1308", "1209")] == ["B.H.3"] * 2


@pytest.mark.rule("yom-kippur", "B.H.3")
def test_a_friendly_zone_or_a_lone_sam_does_not_open_an_enemy_zone():
    units = "1208 eg-cf2; 1207 is-tank; 1210 is-foot; 1209 eg-sam; 1409 eg-foot; 1408 is-foot-2"
    game = start("israeli-combat", units, *attack("1208", "is-tank"), dice=[RETREAT_1])
    assert offered(game, "to") == {"1109"}
