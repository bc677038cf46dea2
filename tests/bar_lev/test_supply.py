"""18, 20, 22.1: supply, command control and headquarters."""

import pytest

from tests.bar_lev.table import (
    fire,
    full,
    marks,
    play,
    preview,
    reach,
    refused,
    skip_to,
    start,
    track,
    where,
)
from tests.playing import note, rolls, totals


def status(units, id_, **settings):
    """The marks of a unit as the Arab player turn begins."""
    return marks(start("arab-irregular-movement", units, **settings), id_)


@pytest.mark.rule("bar-lev", "18.1", "18.2", "18.3")
@pytest.mark.parametrize(
    ("units", "supplied"),
    [
        ("z1504 is-tank-1", True),
        ("z1504 is-tank-1; z2402 eg-t55-1", False),
        ("z1504 is-tank-1; z2403 eg-t55-1", False),
        ("z1504 is-tank-1; z2403 eg-t55-1; z2402 is-tank-2; z2302 is-tank-3", True),
        ("z1504 is-tank-1; z2403 eg-t55-1 neutralized", True),
        ("z2205 is-tank-1", False),
        ("z0504 is-tank-1", False),
        ("z0504 is-tank-1; bridges = z0804", True),
        ("r0704 is-tank-1", True),
        ("r0704 is-tank-1; r0402 sy-t55-1", False),
        ("z0504 eg-t55-1", True),
        ("z0802 eg-t55-1 west", True),
        ("z0904 eg-t55-1", False),
        ("z0904 eg-t55-1; bridges = z0804", True),
        ("z2207 eg-pt-1; bridges = z0804", False),
        ("r1204 sy-t55-1; r2402 is-tank-1", True),
        ("r1204 sy-t55-1; r2402 is-tank-1; r2008 is-tank-2", False),
    ],
)
def test_supply_lines(units, supplied):
    assert ("unsupplied" not in status(units, units.replace(";", "").split()[1])) is supplied


@pytest.mark.rule("bar-lev", "18.4")
def test_supply_stands_for_the_whole_player_turn():
    game = start("arab-irregular-movement", "z1504 is-tank-1; z2305 eg-t55-1; bridges = z0804")

    play(skip_to(game, 2, "arab-movement"), "move eg-t55-1", "to z2402")

    assert "unsupplied" not in marks(game, "is-tank-1")
    assert "unsupplied" in marks(skip_to(game, 2, "israeli-movement"), "is-tank-1")


@pytest.mark.rule("bar-lev", "18.0", "20.1")
@pytest.mark.parametrize(
    ("state", "attack", "defence", "move"),
    [
        ("unsupplied", 1.5, 3, "1½"),
        ("uncontrolled", 1.5, 3, "1½"),
        ("unsupplied uncontrolled", 1, 1.5, "1"),
    ],
)
def test_factors_are_halved_and_quartered_but_never_below_one(state, attack, defence, move):
    units = f"z1504 eg-inf-1 {state}; z1604 is-recce-1"
    game = start("arab-direct-fire", units, *fire("is-recce-1", "eg-inf-1"))
    assert totals(preview(game))[0] == attack

    assert totals(preview(play(game, "seal", *fire("eg-inf-1", "is-recce-1"))))[1] == defence
    assert (
        note(start("arab-movement", units, "move eg-inf-1"), full("to z1404"))
        == f"1 of {move} points"
    )


@pytest.mark.rule("bar-lev", "20.0")
@pytest.mark.parametrize(
    ("units", "turn", "controlled"),
    [
        ("z0504 eg-t55-1", 2, True),
        ("z1304 eg-t55-1; z0704 eg-hq-1", 2, True),
        ("z1404 eg-t55-1; z0704 eg-hq-1", 2, False),
        ("z1304 eg-t55-1; z0704 eg-hq-1 neutralized", 2, False),
        ("z1404 eg-t55-1", 1, True),
        ("z0804 eg-t55-1 west on-bridge; z0704 eg-hq-1; bridges = z0804", 2, True),
        ("z0804 eg-t55-1 west on-bridge; z0704 eg-hq-1; bridges = z0804", 3, False),
        ("r1306 iq-t55-1", 1, True),
        ("r1305 iq-t55-1; r2005 sy-hq-1", 1, False),
    ],
)
def test_command_control(units, turn, controlled):
    id_ = units.replace(";", "").split()[1]

    assert ("uncontrolled" not in status(units, id_, turn=turn)) is controlled


@pytest.mark.rule("bar-lev", "20.0")
@pytest.mark.parametrize("turn", [1, 2])
def test_ending_on_a_bridge_costs_control_at_once_after_turn_one(turn):
    game = start("arab-movement", "z0704 eg-t55-1; bridges = z0804", turn=turn)

    play(game, "move eg-t55-1", "to z0804", "end")

    assert ("uncontrolled" in marks(game, "eg-t55-1")) is (turn > 1)


@pytest.mark.rule("bar-lev", "20.2")
def test_an_hq_cannot_be_shelled_and_direct_fire_only_neutralizes_it():
    units = "z1504 eg-hq-1; z1604 is-tank-1; z1704 is-sp-1"
    game = skip_to(start("israeli-artillery", units, dice=[1]), 2, "israeli-direct-fire")
    assert not rolls(game)

    play(game, *fire("eg-hq-1", "is-tank-1"), "seal")

    assert "eg-hq-1 is neutralized." in [event["text"] for event in game.log()]
    assert where(game, "eg-hq-1") == "z1504"


@pytest.mark.rule("bar-lev", "20.2")
def test_a_neutralized_hq_shares_hexes_cannot_regroup_there_and_moves_free():
    units = "z1504 eg-hq-1 neutralized; z1604 is-tank-1; z1404 is-tank-2"
    game = start("israeli-movement", units, "move is-tank-1", "to z1504")

    skip_to(game, 3, "arab-movement")
    points_before = track(game, "egyptian-ops")
    assert "neutralized" in marks(game, "eg-hq-1")
    assert where(play(game, "move eg-hq-1", "to z0904"), "eg-hq-1") == "z0904"
    assert track(game, "egyptian-ops") == points_before


@pytest.mark.rule("bar-lev", "22.1")
def test_one_point_moves_every_hq_of_a_nation_one_hex_up_to_two():
    game = start("arab-movement", "z0304 eg-hq-1; z0306 eg-hq-2; egyptian-ops = 5", "move eg-hq-1")
    assert refused(game, "to z0604") == "22.1"

    assert track(play(game, "to z0404"), "egyptian-ops") == 4
    assert track(play(game, "to z0504", "move eg-hq-2", "to z0506"), "egyptian-ops") == 3


@pytest.mark.rule("bar-lev", "8.1", "22.1")
def test_an_hq_ignores_terrain_but_not_water_and_needs_its_own_nations_points():
    units = "z1907 eg-hq-1; z0704 eg-hq-2"

    assert {"z2007", "z2107"} <= reach("arab-movement", f"{units}; egyptian-ops = 2", "eg-hq-1")
    assert "z0804" not in reach("arab-movement", f"{units}; egyptian-ops = 2", "eg-hq-2")
    assert refused(start("arab-movement", f"{units}; syrian-ops = 2"), "move eg-hq-1") == "22.1"


@pytest.mark.rule("bar-lev", "20.0")
def test_leaving_the_bridge_before_the_next_check_does_not_restore_control():
    units = "z0704 eg-cdo-1; bridges = z0804"
    game = start("arab-irregular-movement", units, "move eg-cdo-1", "to z0804", "stand on-bridge")

    play(skip_to(game, 2, "arab-hostile-movement"), "move eg-cdo-1", "to z0704")

    assert "uncontrolled" in marks(skip_to(game, 3, "arab-movement"), "eg-cdo-1")
    assert "uncontrolled" not in marks(skip_to(game, 4, "arab-movement"), "eg-cdo-1")


@pytest.mark.rule("bar-lev", "8.1", "20.2")
def test_refusals_about_an_hq_name_the_real_obstacle():
    moving = start("arab-movement", "z0704 eg-hq-1; egyptian-ops = 2", "move eg-hq-1")
    units = "z1504 eg-hq-1 neutralized, eg-t55-1; z1604 is-tank-1"
    firing = start("israeli-direct-fire", units, "seal")

    assert refused(moving, "to z0804") == "8.2"
    assert refused(firing, "attack eg-hq-1") == "20.2"
