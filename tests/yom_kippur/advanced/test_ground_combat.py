"""I, J: helicopters, rivers, fortified lines and kibbutzim in land combat."""

import pytest

from tests.yom_kippur.advanced.two_fronts import (
    offered,
    play,
    rule_against,
    start,
    status,
)
from tests.yom_kippur.proving_ground import NO_EFFECT, REDUCTION, RETREAT_1
from tests.yom_kippur.table import attack, decision, faces, points, rolls, totals

COMBAT = "israeli-golan-combat"


def fought(units, hex_, *attackers, die=NO_EFFECT):
    return start(COMBAT, units, *attack(hex_, *attackers), dice=[die])


@pytest.mark.rule("yom-kippur", "A.I")
def test_a_lone_helicopter_is_eliminated_with_no_roll():
    game = start(COMBAT, "g0711 sy-heli; g0710 is-cf1", "attack g0711", "with is-cf1")
    assert faces(decision(game)["forecast"]) == ["DE"] * 6
    play(game, "declare")
    assert (status(game, "sy-heli"), rolls(game)) == (["eliminated"], [])
    assert offered(game, "advance") == {"is-cf1"}


@pytest.mark.rule("yom-kippur", "A.I")
@pytest.mark.parametrize(
    ("die", "fate"), [(RETREAT_1, "eliminated"), (REDUCTION, "eliminated"), (NO_EFFECT, "g0810")]
)
def test_a_stacked_helicopter_adds_nothing_and_is_lost_to_any_result(die, fate):
    game = fought("g0810 sy-heli, eg-cf3; g0809 is-cf6", "g0810", "is-cf6", die=die)
    assert (totals(rolls(game)[0]), status(game, "sy-heli")) == ((6, 3), [fate])


@pytest.mark.rule("yom-kippur", "A.I", "A.M.arab")
def test_a_helicopter_shares_a_failed_attack_and_scores_nothing():
    game = start(COMBAT, "g0810 eg-cf3; g0809 is-cf3, is-heli")
    before = points(game, "arab")
    game = fought("g0810 eg-cf3; g0809 is-cf3, is-heli", "g0810", "is-cf3", die=REDUCTION)
    assert (status(game, "is-heli"), points(game, "arab")) == (["eliminated"], before)


@pytest.mark.rule("yom-kippur", "A.J.1")
def test_a_river_halves_only_the_units_beyond_it_even_at_a_bridge():
    game = fought("g0508 eg-cf3; g0408 is-cf7; g0509 is-cf5", "g0508", "is-cf7", "is-cf5")
    assert totals(rolls(game)[0]) == (4 + 5, 3)


@pytest.mark.rule("yom-kippur", "A.J.1")
def test_the_halved_factor_must_reach_1_to_3():
    assert rule_against(start(COMBAT, "g0510 eg-cf7; g0410 is-cf4"), "attack g0510") == "B.I.2"


@pytest.mark.rule("yom-kippur", "A.J.2")
def test_a_fortified_line_takes_2_from_each_unit_across_it_and_leaves_at_least_1():
    units = "g1210 eg-cf3; g1110 is-cf7, is-cf2; g1209 is-cf4"
    game = fought(units, "g1210", "is-cf7", "is-cf2", "is-cf4")
    assert totals(rolls(game)[0]) == (5 + 1 + 4, 3)


@pytest.mark.rule("yom-kippur", "A.J.3")
@pytest.mark.parametrize(("defenders", "defence"), [("eg-cf3", 4), ("eg-cf3, eg-cf2", 6)])
def test_a_kibbutz_adds_1_to_its_hex(defenders, defence):
    game = fought(f"g0711 {defenders}; g0710 is-cf12", "g0711", "is-cf12")
    assert totals(rolls(game)[0]) == (12, defence)
