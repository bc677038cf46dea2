"""9: bridges."""

import pytest

from tests.bar_lev.table import (
    fire,
    full,
    marks,
    offered,
    play,
    preview,
    refused,
    skip_to,
    start,
    where,
)
from tests.playing import note, totals

BANKS = "z0704 eg-t55-1, eg-t55-2; z0904 eg-inf-1"


@pytest.mark.rule("bar-lev", "9.0", "22.2")
def test_a_bridge_needs_both_banks_costs_a_point_and_serves_at_once():
    game = start("arab-movement", f"{BANKS}; egyptian-ops = 1")
    assert offered(game, "build") == {"z0803", "z0804"}
    assert refused(game, "build z0806") == "9.0"

    play(game, "build z0804")
    assert refused(game, "build z0803") == "22.2"
    assert where(play(game, "move eg-t55-1", "to z1004"), "eg-t55-1") == "z1004"


@pytest.mark.rule("bar-lev", "9.0")
def test_a_bridge_can_be_built_in_the_middle_of_a_move():
    game = start("arab-movement", "z0504 eg-t55-1; z0904 eg-inf-1; egyptian-ops = 1")

    play(game, "move eg-t55-1", "to z0704", "build z0804")

    assert note(game, full("to z0905")).startswith("4 of 6 points")


@pytest.mark.rule("bar-lev", "9.0")
def test_no_bridge_is_built_in_the_enemy_player_turn():
    game = start("arab-hostile-movement", f"{BANKS}; z0106 eg-cdo-1; egyptian-ops = 1")

    assert not offered(game, "build")


@pytest.mark.rule("bar-lev", "9.1")
def test_israel_builds_one_bridge_a_turn():
    game = start("israeli-movement", "z0704 is-para-1; z0904 is-tank-1", "build z0804")

    assert refused(game, "build z0803") == "9.1"
    assert offered(skip_to(game, 3, "israeli-movement"), "build") == {"z0803"}


@pytest.mark.rule("bar-lev", "9.1")
def test_one_counter_crosses_but_others_may_stop_on_the_bridge_or_leave_it():
    units = f"{BANKS}; z0804 eg-t55-3 west on-bridge; bridges = z0804"
    game = start("arab-movement", units, "move eg-t55-3", "to z1004", "move eg-t55-1", "to z1005")

    play(game, "move eg-t55-2")
    assert refused(game, "to z0905") == "9.1"
    assert refused(play(game, "to z0804"), "to z0905") == "9.1"


@pytest.mark.rule("bar-lev", "9.1")
def test_three_companies_cross_as_one_counter():
    recce = [f"is-recce-{n}" for n in range(1, 5)]
    game = start("israeli-irregular-movement/suez", f"z0904 {', '.join(recce)}; bridges = z0804")
    for company in recce[:3]:
        play(game, f"move {company}", "to z0704")

    assert refused(play(game, "move is-recce-4"), "to z0704") == "9.1"


@pytest.mark.rule("bar-lev", "9.1")
def test_each_side_has_its_own_crossing():
    game = start("arab-movement", "z0704 eg-t55-1; z1002 is-recce-1; bridges = z0804")
    play(game, "move eg-t55-1", "to z1107")

    play(skip_to(game, 2, "israeli-hostile-movement"), "move is-recce-1", "to z0704")

    assert where(game, "is-recce-1") == "z0704"


@pytest.mark.rule("bar-lev", "8.2")
def test_the_player_chooses_between_the_bank_and_the_bridge():
    game = start("arab-movement", "z0702 eg-inf-1; bridges = z0802", "move eg-inf-1", "to z0802")

    assert offered(game, "stand") == {"west-bank", "on-bridge", "east-bank"}
    assert "on-bridge" in marks(play(game, "stand on-bridge"), "eg-inf-1")


@pytest.mark.rule("bar-lev", "9.2")
def test_a_unit_on_a_bridge_has_no_zone_no_fire_and_half_its_defence_rounded_up():
    units = "z0804 eg-t62-1 west on-bridge; z1004 is-tank-1; bridges = z0804"
    game = start("israeli-movement", units, "move is-tank-1", "to z0904")
    assert offered(game, "to")

    skip_to(game, 2, "israeli-direct-fire")
    assert game.side == "israel"
    assert totals(preview(play(game, *fire("eg-t62-1", "is-tank-1")))) == (6, 2)


@pytest.mark.rule("bar-lev", "9.2")
@pytest.mark.parametrize(
    ("side", "units", "end", "stops"),
    [
        ("israeli", "r0205 is-tank-1; r0405 sy-t55-1", "r0305", False),
        ("israeli", "r0202 is-tank-1; r0402 sy-t55-1", "r0302", True),
        ("arab", "r0505 sy-t55-1; r0305 is-tank-1", "r0405", True),
    ],
)
def test_arab_zones_cross_the_jordan_only_at_a_bridge(side, units, end, stops):
    mover = units.split(";")[0].split()[1]
    game = start(f"{side}-movement/golan", units, f"move {mover}", f"to {end}")

    assert (not offered(game, "to")) is stops
