"""O: paratroops and helicopter-borne troops."""

import pytest

from tests.yom_kippur.proving_ground import NO_EFFECT
from tests.yom_kippur.table import (
    attack,
    faces,
    offered,
    play,
    refusal,
    rolls,
    skip_to,
    start,
    status,
    totals,
    where,
)

ISRAELI_PARAS = "israeli-reserve is-para, is-para-mech, is-para-2, is-para-mech-2"
EGYPTIAN_PARAS = "egyptian-reserve eg-para, eg-para-2"
SAFE = 6


def chances_of_loss(game):
    return [faces(roll).count("lost") for roll in rolls(game)]


@pytest.mark.rule("yom-kippur", "B.O.1")
def test_israeli_paratroops_come_by_road_mechanised_and_then_cannot_drop():
    game = start("israeli-movement", ISRAELI_PARAS)
    assert refusal(game, "move is-para").rule == "B.O.1"
    skip_to(play(game, "move is-para-mech", "to 2003"), 3, "israeli-air")
    assert refusal(game, "drop is-para").rule == "B.O.1"


@pytest.mark.rule("yom-kippur", "B.O.1")
def test_paratroops_may_drop_on_the_turn_they_arrive_and_do_so_on_foot():
    game = start("israeli-air", "to-come is-para, is-para-mech", turn=3, dice=[SAFE])
    assert refusal(game, "drop is-para-mech").rule == "B.O.1"
    play(game, "drop is-para", "to 0101", "end")
    assert [where(game, id_) for id_ in ("is-para", "is-para-mech")] == ["0101", "out-of-play"]


@pytest.mark.rule("yom-kippur", "B.O.1", "B.B")
def test_paratroops_may_wait_and_then_drop_or_enter_by_road():
    game = skip_to(start("egyptian-air", EGYPTIAN_PARAS), 4, "egyptian-air")
    assert offered(game, "drop") == {"eg-para", "eg-para-2"}
    assert where(play(game, "end", "move eg-para", "to 0103"), "eg-para") == "0103"


@pytest.mark.rule("yom-kippur", "B.O.1")
@pytest.mark.parametrize(
    ("hex_", "rule"), [("1208", "B.F"), ("1508", "B.G.1"), ("0614", "B.G.5.a"), ("1201", "B.G.2")]
)
def test_no_drop_falls_on_the_enemy_a_full_hex_or_water(hex_, rule):
    game = start(
        "egyptian-air", f"{EGYPTIAN_PARAS}; 1208 is-fort; 1508 eg-foot, eg-tank", "drop eg-para"
    )
    assert refusal(game, f"to {hex_}").rule == rule


@pytest.mark.rule("yom-kippur", "B.O.1")
def test_dropped_paratroops_make_neither_move_that_turn():
    game = start("israeli-air", ISRAELI_PARAS, "drop is-para", "to 1208", "end", dice=[SAFE])
    for phase in ("israeli-movement", "israeli-second-movement"):
        assert refusal(skip_to(game, 2, phase), "move is-para").rule == "B.O.1"
    assert "is-para" in offered(skip_to(game, 3, "israeli-movement"), "move")


@pytest.mark.rule("yom-kippur", "B.O.1.risk", "B.M.4")
@pytest.mark.parametrize(
    ("phase", "sams", "lost_on"),
    [
        ("israeli-air", "", 1),
        ("israeli-air", "1210 eg-sam; 1211 eg-sam-2", 3),
        ("israeli-air", "1210 eg-sam reduced; 1211 eg-sam-2 reduced", 2),
        ("egyptian-air", "", 2),
        ("egyptian-air", "1210 eg-sam", 1),
    ],
)
def test_a_drop_is_lost_on_a_low_die_and_each_sam_shifts_it(phase, sams, lost_on):
    para, units = f"{phase[:2]}-para", f"{ISRAELI_PARAS}; {EGYPTIAN_PARAS}; {sams}"
    for die, after in ((lost_on, "eliminated"), (lost_on + 1, "1208")):
        game = start(phase, units, f"drop {para}", "to 1208", "end", dice=[die])
        assert where(game, para) == after


@pytest.mark.rule("yom-kippur", "B.O.1.risk")
@pytest.mark.parametrize(("second", "chances"), [("1208", [3, 3]), ("1209", [2, 2])])
def test_all_drops_are_declared_first_and_a_pair_in_one_hex_each_take_one_off(second, chances):
    game = start("egyptian-air", EGYPTIAN_PARAS, "drop eg-para", "to 1208", dice=[1, 1])
    assert rolls(game) == []
    assert chances_of_loss(play(game, "drop eg-para-2", f"to {second}", "end")) == chances


def landed_beside(enemies, *dice):
    """Israeli paratroops have dropped on 1207, and may attack at once."""
    orders = "drop is-para", "to 1207", "end"
    return start("israeli-air", f"{ISRAELI_PARAS}; {enemies}", *orders, dice=[SAFE, *dice])


@pytest.mark.rule("yom-kippur", "B.O.1.att")
def test_an_attack_on_landing_is_halved_with_no_help_and_no_guns_on_either_side():
    game = landed_beside("1208 eg-cf1; 1210 eg-gun; 1207 is-tank; 1206 is-gun", NO_EFFECT)
    play(game, "assault is-para", "attack 1208")
    for action in ("with is-tank", "support is-gun"):
        assert refusal(game, action).rule == "B.O.1.att"
    assert totals(rolls(play(game, "with is-para", "declare"))[1]) == (2, 1)


@pytest.mark.rule("yom-kippur", "B.O.1.att", "B.I.3.once")
def test_the_target_may_be_attacked_again_but_not_by_the_paratroops():
    game = landed_beside("1208 eg-cf1; 1209 is-foot", NO_EFFECT, NO_EFFECT)
    skip_to(play(game, "assault is-para", *attack("1208", "is-para")), 2, "israeli-combat")
    assert refusal(play(game, "attack 1208"), "with is-para").rule == "B.I.3.once"
    assert totals(rolls(play(game, "with is-foot", "declare"))[2]) == (4, 1)


@pytest.mark.rule("yom-kippur", "B.O.1.att")
def test_paratroops_that_wait_must_attack_in_the_combat_phase_halved_and_with_any_help():
    game = skip_to(landed_beside("1208 eg-foot; 1209 is-tank; 1206 is-gun"), 2, "israeli-combat")
    assert refusal(game, "end").rule == "B.O.1.att"
    play(game, *attack("1208", "is-para", "is-tank", guns=["is-gun"]))
    assert totals(rolls(game)[1]) == (2 + 7 + 2, 3)


@pytest.mark.rule("yom-kippur", "B.O.1.att", "B.I.1.a", "B.I.1.b")
def test_units_that_land_together_attack_together_and_take_on_every_neighbour():
    units = "1207 is-para landed, is-para-2 landed; 1208 eg-cf1; 1206 eg-cf2"
    game = start(
        "israeli-landings", units, "assault is-para", "attack 1208", "also 1206", "with is-para"
    )
    assert refusal(game, "declare").rule == "B.I.1.a"
    assert totals(rolls(play(game, "with is-para-2", "declare"))[0]) == (4, 3)


@pytest.mark.rule("yom-kippur", "B.O.1.att", "B.I.2")
def test_paratroops_that_cannot_reach_one_to_three_are_reduced():
    game = skip_to(landed_beside("1208 eg-cf7"), 2, "israeli-second-movement")
    assert status(game, "is-para") == "1207 reduced"


@pytest.mark.rule("yom-kippur", "B.O.2")
def test_commandos_fly_ten_hexes_over_any_ground_and_through_zones():
    game = start("egyptian-air", "0314 eg-commando; 0915 is-tank", "lift eg-commando")
    assert "1314" in offered(game, "to")
    assert [refusal(game, f"to {hex_}").rule for hex_ in ("1414", "0614")] == ["B.O.2", "B.G.5.a"]


@pytest.mark.rule("yom-kippur", "B.O.2")
def test_helicopters_never_fly_over_the_enemy():
    game = start("egyptian-air", "1205 eg-commando; 1208 is-fort", "lift eg-commando")
    assert "1214" in offered(game, "to")
    assert refusal(game, "to 1215").rule == "B.O.2"


@pytest.mark.rule("yom-kippur", "B.O.2", "B.O.2.isr")
def test_no_other_unit_flies_by_helicopter():
    game = start("egyptian-air", "1205 eg-commando, eg-para; 1206 eg-foot")
    assert [refusal(game, f"lift {id_}").rule for id_ in ("eg-para", "eg-foot")] == ["B.O.2"] * 2
    game = start("israeli-air", ISRAELI_PARAS, "drop is-para", "to 1208", "end", dice=[SAFE])
    assert refusal(skip_to(game, 3, "israeli-air"), "lift is-para").rule == "B.O.2"


@pytest.mark.rule("yom-kippur", "B.O.2")
@pytest.mark.parametrize(
    ("here", "there", "lost_on"),
    [("1206", "1213", 1), ("1206", "1214", 2), ("1215", "1210", 2), ("1214", "1210", 1)],
)
def test_one_hex_entered_outside_cover_costs_commandos_their_bonus(here, there, lost_on):
    game = start(
        "egyptian-air", f"{here} eg-commando; 1208 eg-sam", "lift eg-commando", f"to {there}", "end"
    )
    assert chances_of_loss(game) == [lost_on]


@pytest.mark.rule("yom-kippur", "B.O.2.isr")
@pytest.mark.parametrize(("here", "there", "lost_on"), [("1305", "1315", 2), ("1307", "1314", 1)])
def test_an_israeli_flight_goes_round_sam_cover_if_it_has_the_range(here, there, lost_on):
    units = f"{here} is-para came-by-road; 0810 eg-sam"
    assert chances_of_loss(start("israeli-air", units, "lift is-para", f"to {there}", "end")) == [
        lost_on
    ]


@pytest.mark.rule("yom-kippur", "B.O.2")
def test_commandos_that_flew_cannot_move_and_must_attack_halved():
    game = start(
        "egyptian-air", "1205 eg-commando; 1208 is-cf3", "lift eg-commando", "to 1207", dice=[SAFE]
    )
    assert refusal(game, "lift eg-commando").rule == "B.O.1"
    assert refusal(play(game, "end", "end"), "move eg-commando").rule == "B.O.1"
    assert refusal(play(game, "end"), "end").rule == "B.O.1.att"
    assert totals(rolls(play(game, *attack("1208", "eg-commando")))[1]) == (1, 3)


@pytest.mark.rule("yom-kippur", "B.O.2.isr")
def test_mechanised_paratroops_that_fly_go_on_foot_for_good_and_keep_a_reduction():
    game = start("israeli-movement", "israeli-reserve is-para, is-para-mech reduced", dice=[SAFE])
    skip_to(play(game, "move is-para-mech", "to 1903"), 3, "israeli-air")
    skip_to(play(game, "lift is-para-mech", "to 1405", "end"), 4, "israeli-air")
    assert [status(game, id_) for id_ in ("is-para", "is-para-mech")] == [
        "1405 reduced",
        "out-of-play",
    ]
    assert offered(game, "lift") == {"is-para"}
