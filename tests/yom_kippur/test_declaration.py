"""I.1: who may attack, and who must."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION, NO_EFFECT, REDUCTION
from tests.yom_kippur.table import attack, play, refusal, rolls, start, status, totals


@pytest.mark.rule("yom-kippur", "B.I.1")
def test_attacking_is_a_choice():
    game = start("israeli-combat", "1208 eg-foot; 1207 is-tank", "end")
    assert (game.phase, rolls(game)) == ("israeli-second-movement", [])


@pytest.mark.rule("yom-kippur", "B.I.1")
def test_only_a_neighbouring_enemy_is_attacked_and_only_by_its_neighbours():
    game = start("israeli-combat", "1208 eg-foot; 1207 is-tank; 1210 is-foot; 1508 eg-tank")
    assert [refusal(game, f"attack {hex_}").rule for hex_ in ("1508", "1206")] == ["B.I.1"] * 2
    play(game, "attack 1208")
    assert [refusal(game, action).rule for action in ("with is-foot", "declare")] == ["B.I.1"] * 2


@pytest.mark.rule("yom-kippur", "B.I.1")
@pytest.mark.parametrize(("attackers", "total"), [(["is-tank"], 7), (["is-tank", "is-foot"], 11)])
def test_another_hex_may_join_an_attack_or_stay_out(attackers, total):
    units = "1208 eg-foot; 1207 is-tank; 1209 is-foot"
    game = start("israeli-combat", units, *attack("1208", *attackers), dice=[NO_EFFECT])
    assert totals(rolls(game)[0]) == (total, 3)


@pytest.mark.rule("yom-kippur", "B.I.1.a")
def test_both_units_in_a_hex_attack():
    game = start(
        "israeli-combat", "1208 eg-foot; 1207 is-tank, is-foot", "attack 1208", "with is-tank"
    )
    assert refusal(game, "declare").rule == "B.I.1.a"


@pytest.mark.rule("yom-kippur", "B.I.1.a", "B.L", "B.P")
def test_artillery_and_strongpoints_in_the_hex_are_excused_and_cannot_join():
    units = "1208 eg-foot; 1207 is-tank, is-gun, is-fort"
    game = start("israeli-combat", units, "attack 1208", "with is-tank", dice=[NO_EFFECT])
    assert [refusal(game, f"with {id_}").rule for id_ in ("is-gun", "is-fort")] == ["B.L", "B.P"]
    assert totals(rolls(play(game, "declare"))[0]) == (7, 3)


@pytest.mark.rule("yom-kippur", "B.I.1.b")
@pytest.mark.parametrize("other", ["eg-foot-2", "eg-gun", "eg-sam"])
def test_every_enemy_beside_an_attacker_is_attacked_with_or_without_a_zone(other):
    units = f"1208 is-tank; 1207 eg-foot; 1209 {other}"
    game = start("israeli-combat", units, "attack 1207", "with is-tank")
    assert refusal(game, "declare").rule == "B.I.1.b"


@pytest.mark.rule("yom-kippur", "B.I.1.b")
def test_no_attack_starts_if_a_neighbouring_enemy_could_not_be_attacked_too():
    game = start("israeli-combat", "1208 is-foot; 1207 eg-cf1; 1209 eg-cf12")
    assert refusal(game, "attack 1207").rule == "B.I.1.b"


@pytest.mark.rule("yom-kippur", "B.I.1.b", "B.I.1")
@pytest.mark.parametrize(
    ("first", "order"), [("1207", [(7, 3), (4, 2)]), ("1209", [(4, 2), (7, 3)])]
)
def test_another_unit_may_take_on_the_other_enemy_and_the_attacker_picks_the_order(first, order):
    units = "1208 is-tank; 1207 eg-foot; 1209 eg-cf2; 1210 is-foot"
    game = start("israeli-combat", units, *attack("1207", "is-tank"), dice=[NO_EFFECT] * 2)
    assert (rolls(game), refusal(game, "attack 2009").rule) == ([], "B.I.1.b")
    play(game, *attack("1209", "is-foot"), f"resolve {first}")
    assert [totals(roll) for roll in rolls(game)] == order


@pytest.mark.rule("yom-kippur", "B.I.1.b", "B.I.3.once")
def test_an_enemy_attacked_earlier_is_neither_owed_nor_open_to_another_attack():
    units = "1208 is-tank; 1207 eg-foot; 1209 eg-cf2; 1210 is-foot"
    game = start("israeli-combat", units, *attack("1209", "is-foot"), dice=[NO_EFFECT] * 2)
    assert refusal(game, "attack 1209").rule == "B.I.3.once"
    assert totals(rolls(play(game, *attack("1207", "is-tank")))[1]) == (7, 3)


@pytest.mark.rule("yom-kippur", "B.I.1.b", "B.J.1")
def test_an_enemy_over_the_canal_is_neither_owed_nor_open_to_attack_even_by_a_bridge():
    game = start(
        "israeli-combat", "0608 is-tank, eg-bridge-2; 0508 eg-foot; 0609 eg-cf2", dice=[NO_EFFECT]
    )
    assert refusal(game, "attack 0508").rule == "B.J.1"
    assert totals(rolls(play(game, *attack("0609", "is-tank")))[0]) == (7, 2)


@pytest.mark.rule("yom-kippur", "B.I.1.split")
def test_a_stack_may_attack_two_hexes_at_separate_odds():
    units = "1208 is-tank, is-foot; 1207 eg-cf1; 1209 eg-cf2"
    orders = *attack("1207", "is-foot"), *attack("1209", "is-tank"), "resolve 1207"
    game = start("israeli-combat", units, *orders, dice=[NO_EFFECT] * 2)
    assert [roll["column"] for roll in rolls(game)] == ["4 to 1", "3 to 1"]


@pytest.mark.rule("yom-kippur", "B.I.1.split")
def test_one_unit_attacks_several_hexes_with_one_roll_that_hits_them_all():
    units = "1208 is-cf19; 1207 eg-foot, eg-cf2; 1209 eg-foot-2"
    orders = "attack 1207", "also 1209", "with is-cf19", "declare"
    game = start("israeli-combat", units, *orders, dice=[REDUCTION])
    assert [totals(roll) for roll in rolls(game)] == [(19, 8)]
    after = [status(game, id_) for id_ in ("eg-foot", "eg-cf2", "eg-foot-2")]
    assert after == ["1207 reduced", "1207 reduced", "1209 reduced"]


@pytest.mark.rule("yom-kippur", "B.I.1.split")
def test_each_attacker_touches_every_hex_of_its_combat():
    units = "1208 is-tank; 1207 eg-foot; 1209 eg-foot-2; 1210 is-foot"
    game = start("israeli-combat", units, "attack 1207", "also 1209")
    assert refusal(game, "with is-foot").rule == "B.I.1.split"


@pytest.mark.rule("yom-kippur", "B.I.2", "B.O.1.att")
def test_no_attack_takes_the_last_target_of_a_unit_that_must_attack():
    units = "1208 eg-foot; 1207 is-para landed; 1209 is-tank"
    game = start("israeli-combat", units, "attack 1208", "with is-tank")
    assert refusal(game, "declare").rule == "B.O.1.att"


@pytest.mark.rule("yom-kippur", "B.I.2", "B.O.1.att")
def test_no_optional_attack_spends_the_gun_that_a_unit_needs_for_its_duty():
    units = "1208 eg-cf9; 1207 is-para landed; 1408 is-gun; 1608 eg-foot; 1609 is-tank"
    game = start("israeli-combat", units, "attack 1608", "with is-tank")
    assert refusal(game, "support is-gun").rule == "B.I.1.b"


@pytest.mark.rule("yom-kippur", "B.I.2", "B.O.1.att")
def test_of_two_units_that_need_the_same_gun_the_one_left_out_is_reduced():
    units = "1208 eg-cf9; 1207 is-para landed; 1408 is-gun; 1608 eg-cf8; 1609 is-para-2 landed"
    orders = attack("1608", "is-para-2", guns=["is-gun"])
    game = start("israeli-combat", units, *orders, "end", dice=[ELIMINATION])
    assert status(game, "is-para") == "1207 reduced"
