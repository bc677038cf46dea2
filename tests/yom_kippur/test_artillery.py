"""L: artillery."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION, NO_EFFECT, REDUCTION
from tests.yom_kippur.table import (
    attack,
    decision,
    offered,
    play,
    refusal,
    rolls,
    skip_to,
    start,
    status,
    totals,
)

CLASH = "1207 is-tank; 1208 eg-foot"
TWO_CLASHES = f"{CLASH}; 1608 eg-foot-2; 1609 is-tank-2"


@pytest.mark.rule("yom-kippur", "B.L", "B.L.1")
@pytest.mark.parametrize(
    ("gun", "fire"), [("1205 is-gun", 2), ("1205 is-gun reduced", 1), ("1209 is-gun", 2)]
)
def test_a_gun_adds_two_or_one_if_reduced_from_up_to_three_hexes(gun, fire):
    game = start(
        "israeli-combat",
        f"{CLASH}; {gun}",
        *attack("1208", "is-tank", guns=["is-gun"]),
        dice=[NO_EFFECT],
    )
    assert totals(rolls(game)[0]) == (7 + fire, 3)


@pytest.mark.rule("yom-kippur", "B.L", "B.L.1")
def test_range_is_measured_to_the_enemy_hex():
    game = start("israeli-combat", f"{CLASH}; 1204 is-gun", "attack 1208")
    assert refusal(game, "support is-gun").rule == "B.L"


@pytest.mark.rule("yom-kippur", "B.L", "B.J.1", "B.J.6")
def test_any_number_of_guns_fire_in_full_over_the_canal_or_out_of_a_marsh():
    units = "0606 eg-foot; 0706 is-tank; 0506 eg-gun, eg-gun-2"
    game = start("egyptian-combat", units, *attack("0706", "eg-foot", guns=["eg-gun", "eg-gun-2"]))
    assert totals(rolls(game)[0]) == (7, 7)
    units = "1211 is-tank; 1212 eg-foot; 1214 is-gun"
    game = start("israeli-combat", units, *attack("1212", "is-tank", guns=["is-gun"]))
    assert totals(rolls(game)[0]) == (9, 3)


@pytest.mark.rule("yom-kippur", "B.L")
def test_a_gun_never_attacks_alone():
    assert refusal(start("israeli-combat", "1207 is-gun; 1208 eg-cf1"), "attack 1208").rule == "B.L"


@pytest.mark.rule("yom-kippur", "B.L")
def test_no_result_touches_a_supporting_gun_even_in_the_attackers_hex():
    units = "1207 is-tank, is-gun; 1208 eg-cf9"
    game = start(
        "israeli-combat", units, *attack("1208", "is-tank", guns=["is-gun"]), dice=[ELIMINATION]
    )
    assert [status(game, id_) for id_ in ("is-tank", "is-gun")] == ["eliminated", "1207"]


@pytest.mark.rule("yom-kippur", "B.L", "B.L.2")
def test_a_gun_fires_once_in_each_combat_phase():
    orders = *attack("1208", "is-tank", guns=["is-gun"]), "attack 1608"
    game = start("israeli-combat", f"{TWO_CLASHES}; 1408 is-gun", *orders, dice=[NO_EFFECT] * 2)
    assert refusal(game, "support is-gun").rule == "B.L"
    skip_to(play(game, "with is-tank-2", "declare"), 3, "egyptian-combat")
    assert offered(play(game, *attack("1207", "eg-foot")), "support") == {"is-gun"}


@pytest.mark.rule("yom-kippur", "B.L")
def test_an_attacked_gun_defends_with_its_cf_and_supports_no_combat_of_the_group():
    units = "1208 eg-tank, eg-mech; 1207 is-gun; 1209 is-cf2"
    orders = *attack("1209", "eg-mech"), *attack("1207", "eg-tank"), "resolve 1209"
    game = start("egyptian-combat", units, *orders, dice=[NO_EFFECT] * 2)
    assert [totals(roll) for roll in rolls(game)] == [(4, 2), (5, 3)]


@pytest.mark.rule("yom-kippur", "B.L.1", "B.I.2")
def test_a_gun_may_lift_an_attack_to_one_to_three():
    units = "1207 is-cf1; 1208 eg-cf9; 1206 is-gun"
    game = start("israeli-combat", units, *attack("1208", "is-cf1", guns=["is-gun"]))
    assert rolls(game)[0]["column"] == "1 to 3"


@pytest.mark.rule("yom-kippur", "B.L.1")
def test_a_gun_held_back_may_join_a_later_combat_of_the_group():
    units = "1208 is-tank, is-foot; 1207 eg-cf1; 1209 eg-cf2; 1408 is-gun"
    orders = *attack("1207", "is-foot"), *attack("1209", "is-tank"), "resolve 1207"
    game = start("israeli-combat", units, *orders, "support is-gun", "roll", dice=[NO_EFFECT] * 2)
    assert [totals(roll) for roll in rolls(game)] == [(4, 1), (9, 2)]


@pytest.mark.rule("yom-kippur", "B.L.2")
@pytest.mark.parametrize(("answer", "defence"), [(["roll"], 3), (["support eg-gun", "roll"], 5)])
def test_the_defender_hears_the_total_and_then_chooses_whether_to_fire(answer, defence):
    units = f"{CLASH}; 1206 is-gun; 1211 eg-gun; 1212 eg-gun-2"
    game = start("israeli-combat", units, *attack("1208", "is-tank", guns=["is-gun"]))
    assert (game.side, totals(decision(game)["forecast"])) == ("arab", (9, 3))
    assert refusal(game, "support eg-gun-2").rule == "B.L"
    assert totals(rolls(play(game, *answer))[0]) == (9, defence)


@pytest.mark.rule("yom-kippur", "B.L.2", "B.L")
def test_a_defending_gun_fires_once():
    orders = *attack("1208", "is-tank"), "support eg-gun", "roll", *attack("1608", "is-tank-2")
    game = start("israeli-combat", f"{TWO_CLASHES}; 1408 eg-gun", *orders, dice=[REDUCTION] * 2)
    assert [totals(roll) for roll in rolls(game)] == [(7, 5), (7, 3)]


@pytest.mark.rule("yom-kippur", "B.L.2", "B.I.2")
def test_defensive_fire_never_makes_the_odds_worse_than_one_to_three():
    units = "1207 is-cf1; 1208 eg-foot; 1210 eg-gun"
    game = start("israeli-combat", units, *attack("1208", "is-cf1"), "support eg-gun", "roll")
    assert (totals(rolls(game)[0]), rolls(game)[0]["column"]) == ((1, 5), "1 to 3")


@pytest.mark.rule("yom-kippur", "B.L.1", "B.O.1.att")
def test_late_support_leaves_a_gun_for_the_unit_that_must_still_attack():
    units = "1208 is-tank, is-foot; 1207 eg-cf1; 1209 eg-cf2; 1408 is-gun, is-gun-2"
    units += "; 1607 is-para landed; 1608 eg-cf9"  # 2 against 9 needs one gun
    orders = *attack("1207", "is-foot"), *attack("1209", "is-tank"), "resolve 1207"
    game = start("israeli-combat", units, *orders, dice=[NO_EFFECT] * 3)
    assert offered(game, "support") == {"is-gun", "is-gun-2"}
    assert "must attack needs" in str(refusal(play(game, "support is-gun"), "support is-gun-2"))
    play(game, "roll", *attack("1608", "is-para", guns=["is-gun-2"]))
    assert totals(rolls(game)[-1]) == (4, 9)
