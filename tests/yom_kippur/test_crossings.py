"""G.4, G.5, K: the canal, its bridges and the lakes."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION, NO_EFFECT, REDUCTION, RETREAT_1, RETREAT_2
from tests.yom_kippur.table import (
    attack,
    note,
    offered,
    play,
    reach,
    refusal,
    rolls,
    skip_to,
    start,
    status,
    totals,
    where,
)


@pytest.mark.rule("yom-kippur", "B.G.4.a")
@pytest.mark.parametrize(
    "phase", ["egyptian-movement", "israeli-movement", "israeli-second-movement"]
)
@pytest.mark.parametrize(("here", "there"), [("0503", "0603"), ("0603", "0503")])
def test_a_bridge_costs_either_side_two_points_either_way(phase, here, there):
    mover = f"{phase[:2]}-cf3"
    game = start(phase, f"0603 eg-bridge; {here} {mover}", f"move {mover}")
    assert note(game, f"to {there}") == "2 of 3 points"


@pytest.mark.rule("yom-kippur", "B.G.4.a", "B.G.2")
def test_egypt_crosses_only_by_the_hexside_that_a_bridge_spans():
    game = start("egyptian-movement", "0603 eg-bridge; 0504 eg-foot", "move eg-foot")
    assert note(game, "to 0603") == "3 of 3 points"
    assert refusal(game, "to 0604").rule == "B.G.4.a"


@pytest.mark.rule("yom-kippur", "B.G.4.a", "B.G.3.col")
def test_a_bridge_breaks_a_column_and_costs_nothing_extra_from_its_own_bank():
    game = start("egyptian-movement", "0603 eg-bridge; 0403 eg-foot", "move eg-foot")
    assert note(game, "to 0703") == "3 of 3 points"
    game = start("egyptian-movement", "0603 eg-bridge; 0604 eg-foot", "move eg-foot")
    assert note(game, "to 0603") == "1 of 3 points"


@pytest.mark.rule("yom-kippur", "B.G.4.b")
def test_israel_crosses_the_canal_with_a_whole_move():
    game = start("israeli-movement", "0606 is-tank", "move is-tank")
    assert {hex_ for hex_ in offered(game, "to") if hex_ < "06"} == {"0506", "0507"}
    assert refusal(game, "to 0406").rule == "B.G.4.b"
    assert offered(play(game, "to 0506"), "to") == set()


@pytest.mark.rule("yom-kippur", "B.G.4.b")
def test_a_crossing_cannot_follow_a_step_or_be_a_second_move():
    game = start("israeli-movement", "0706 is-tank", "move is-tank", "to 0606")
    assert refusal(game, "to 0506").rule == "B.G.4.b"
    game = start("israeli-second-movement", "0606 is-tank", "move is-tank")
    assert refusal(game, "to 0506").rule == "B.G.4.b"


def after_crossing(way, enemy, *dice):
    """Israel's combat phase, with is-tank just over the water and beside the enemy in 0411."""
    here, there = {"canal": ("0610", "0511"), "raft": ("0812", "0412")}[way]
    units = f"{here} is-tank; 0411 {enemy}; 0410 is-foot"
    return start("israeli-movement", units, "move is-tank", f"to {there}", "end", dice=dice)


@pytest.mark.rule("yom-kippur", "B.G.4.b", "B.G.5.b")
@pytest.mark.parametrize("way", ["canal", "raft"])
def test_a_unit_that_crossed_must_attack_at_half_strength_rounded_up(way):
    game = after_crossing(way, "eg-foot", NO_EFFECT)
    assert refusal(game, "end").rule == "B.G.4.b"
    play(game, *attack("0411", "is-tank", "is-foot"))
    assert totals(rolls(game)[0]) == (4 + 4, 3)


@pytest.mark.rule("yom-kippur", "B.G.4.b", "B.G.5.b")
@pytest.mark.parametrize("way", ["canal", "raft"])
@pytest.mark.parametrize("die", [RETREAT_1, REDUCTION])
def test_a_retreat_or_reduction_eliminates_only_the_unit_that_crossed(way, die):
    game = play(after_crossing(way, "eg-cf8", die), *attack("0411", "is-tank", "is-foot"))
    assert status(game, "is-tank") == "eliminated"
    assert where(game, "is-foot") == "0410"


@pytest.mark.rule("yom-kippur", "B.G.4.b", "B.I.2")
def test_a_unit_that_crossed_and_cannot_reach_one_to_three_is_lost():
    game = start("israeli-combat", "0506 is-tank crossed; 0406 eg-cf13")
    assert "is-tank cannot reach 1 to 3" in game.prompt
    assert status(play(game, "end"), "is-tank") == "eliminated"


@pytest.mark.rule("yom-kippur", "B.G.4.b")
def test_an_enemy_left_on_the_far_bank_sets_no_duty_and_the_second_move_remains():
    units = "0606 is-tank; 0605 eg-foot"
    game = start("israeli-movement", units, "move is-tank", "to 0506", "end", "end")
    assert where(play(game, "move is-tank", "to 0106"), "is-tank") == "0106"


@pytest.mark.rule("yom-kippur", "B.G.5.a")
def test_marines_pay_one_point_a_water_hex_and_may_mix_land_and_water_or_stay_afloat():
    game = start("egyptian-movement", "0313 eg-marine", "move eg-marine")
    assert note(game, "to 0813") == "5 of 5 points"
    assert where(play(game, "to 0613", "end"), "eg-marine") == "0613"


@pytest.mark.rule("yom-kippur", "B.G.5.a")
def test_no_other_egyptian_unit_enters_the_water():
    game = start("egyptian-movement", "0413 eg-tank", "move eg-tank")
    assert refusal(game, "to 0513").rule == "B.G.5.a"
    assert "0813" not in offered(game, "to")


@pytest.mark.rule("yom-kippur", "B.G.5.a", "B.I.3.a-d")
def test_only_marines_retreat_into_or_across_the_water():
    units = "0814 eg-marine, eg-cf1; 0914 is-cf19"
    game = start("israeli-combat", units, *attack("0814", "is-cf19"), dice=[RETREAT_2])
    assert "0614" in offered(game, "to")
    assert refusal(play(game, "to 0614"), "to 0613").rule == "B.G.5.a"


@pytest.mark.rule("yom-kippur", "B.G.5.a", "B.I.3.g")
def test_marines_afloat_attack_and_are_attacked_but_nobody_follows_them_into_the_water():
    units = "0714 eg-marine; 0814 is-tank"
    game = start("egyptian-combat", units, *attack("0814", "eg-marine"), dice=[NO_EFFECT])
    assert totals(rolls(game)[0]) == (3, 7)
    game = start("israeli-combat", units, *attack("0714", "is-tank"), dice=[ELIMINATION])
    assert (status(game, "eg-marine"), offered(game, "advance")) == ("eliminated", set())


@pytest.mark.rule("yom-kippur", "B.G.5.b")
def test_rafts_pay_one_point_a_water_hex_and_then_for_the_landing_hex():
    hexes = reach("israeli-movement", "0815 is-foot", "is-foot")
    assert "0414" in hexes
    assert "0415" not in hexes  # desert: 3 + 2 is more than its 4


@pytest.mark.rule("yom-kippur", "B.G.5.b")
def test_rafts_neither_stay_afloat_nor_go_past_the_first_land():
    game = start("israeli-movement", "0814 is-tank", "move is-tank")
    assert [refusal(game, f"to {hex_}").rule for hex_ in ("0614", "0314")] == ["B.G.5.b"] * 2
    assert offered(play(game, "to 0414"), "to") == set()


@pytest.mark.rule("yom-kippur", "B.G.5.b")
def test_rafts_start_on_the_shore_and_only_in_the_first_move():
    assert "0414" not in reach("israeli-movement", "0914 is-tank", "is-tank")
    game = start("israeli-second-movement", "0814 is-tank", "move is-tank")
    assert refusal(game, "to 0414").rule == "B.G.5.b"


@pytest.mark.rule("yom-kippur", "B.K")
@pytest.mark.parametrize("israeli", ["0608 is-tank", "0708 is-tank", "0509 is-tank", "0708 is-gun"])
def test_a_brigade_on_or_beside_an_unguarded_bridge_takes_it_as_combat_ends(israeli):
    game = start("israeli-combat", f"0608 eg-bridge-2; {israeli}")
    assert where(game, "eg-bridge-2") == "0608"
    assert where(play(game, "end"), "eg-bridge-2") == "eliminated"


@pytest.mark.rule("yom-kippur", "B.K")
@pytest.mark.parametrize(
    "units",
    ["0808 is-tank", "0708 is-fort", "0708 is-tank; 0608 eg-foot", "0708 is-tank; 0608 eg-sam"],
)
def test_a_bridge_stands_if_it_is_guarded_or_no_brigade_is_beside_it(units):
    game = start("israeli-combat", f"0608 eg-bridge-2; {units}", "end")
    assert where(game, "eg-bridge-2") == "0608"


@pytest.mark.rule("yom-kippur", "B.K", "B.G.4.a")
def test_a_bridge_falls_once_its_guard_is_driven_off_and_nobody_crosses_it_again():
    units = "0608 eg-bridge-2, eg-foot; 0708 is-tank"
    game = start("israeli-combat", units, *attack("0608", "is-tank"), dice=[RETREAT_1])
    skip_to(play(game, "to 0508", "stay"), 3, "egyptian-movement")
    assert refusal(play(game, "move eg-foot"), "to 0608").rule == "B.G.4.a"


@pytest.mark.rule("yom-kippur", "B.K")
def test_reaching_a_bridge_in_the_second_move_does_not_take_it_that_turn():
    units = "0608 eg-bridge-2; 0808 is-tank"
    game = start("israeli-second-movement", units, "move is-tank", "to 0708", "end")
    assert where(skip_to(game, 3, "israeli-movement"), "eg-bridge-2") == "0608"
