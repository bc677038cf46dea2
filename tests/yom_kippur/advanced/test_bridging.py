"""E: laying and lifting bridges."""

import pytest

from tests.yom_kippur.advanced.two_fronts import (
    note,
    offered,
    play,
    rule_against,
    start,
    status,
)
from tests.yom_kippur.table import decision, points

TRAIN = "bridge-train eg-bridge, eg-bridge-2"


@pytest.mark.rule("yom-kippur", "A.E")
def test_a_bridge_is_laid_on_the_east_bank_and_crossed_at_the_chosen_hexside_that_turn():
    game = start("egyptian-bridges", f"{TRAIN}; s0506 eg-foot; s0507 eg-foot-2")
    assert [rule_against(game, f"lay {hex_}") for hex_ in ("s0506", "s0706")] == ["A.E"] * 2
    play(game, "lay s0606")
    assert offered(game, "to") == {"s0506", "s0507"}
    play(game, "to s0507")
    assert rule_against(game, "lay s0606") == "A.E"
    play(game, "end")
    assert "s0706" in offered(play(game.copy(), "move eg-foot-2"), "to")  # 2, then 1
    assert "s0706" not in offered(play(game, "move eg-foot"), "to")


@pytest.mark.rule("yom-kippur", "A.E")
@pytest.mark.parametrize("enemy", ["is-tank", "is-fort"])
def test_no_bridge_is_laid_on_or_beside_the_enemy_even_among_friends(enemy):
    game = start("egyptian-bridges", f"{TRAIN}; s0605 {enemy}; s0606 eg-foot")
    assert offered(game, "lay") & {f"s060{row}" for row in range(3, 8)} == {"s0603", "s0607"}


@pytest.mark.rule("yom-kippur", "A.E")
def test_a_bridge_clear_of_the_enemy_may_be_lifted_and_laid_elsewhere_for_no_points():
    game = start("egyptian-bridges", "s0603 eg-bridge; s0608 eg-bridge-2; s0708 is-tank")
    assert offered(game, "remove") == {"eg-bridge"}
    play(game, "remove eg-bridge", "lay s0601", "to s0501")
    assert (status(game, "eg-bridge"), points(game, "israel")) == (["s0601"], 0)


@pytest.mark.rule("yom-kippur", "A.E.5")
def test_a_red_hexside_is_neither_bridged_nor_crossed():
    assert status(start("egyptian-bridges", TRAIN, "lay s0609"), "eg-bridge-2") == ["s0609"]
    game = start("israeli-sinai-movement", "s0609 is-tank", "move is-tank")
    assert "s0509" in offered(game, "to")
    assert rule_against(game, "to s0510") == "A.E.5"


def test_egypt_is_warned_against_ending_the_phase_with_no_bridge():
    game = start("egyptian-bridges", TRAIN)
    assert "cannot cross" in note(game, "end")
    assert "cannot cross" not in str(decision(play(game, "lay s0609")))
