"""22, 31, 32: operation points, reserves and exploitation."""

import pytest

from tests.bar_lev.table import (
    full,
    new_game,
    offered,
    play,
    question,
    refused,
    skip_to,
    start,
    track,
    where,
)
from tests.playing import note

EGYPT = "z0405 eg-armour; z0203 eg-division; egyptian-reserves eg-armour-1, eg-division-1"
SYRIA = "r1602 sy-first; r2204 sy-second; syrian-reserves sy-first-1, sy-second-1"


@pytest.mark.rule("bar-lev", "22.0")
def test_each_nation_saves_its_own_points():
    game = skip_to(new_game(options=["no-air"]), 1, "arab-movement")
    assert (track(game, "egyptian-ops"), track(game, "syrian-ops")) == (19, 3)

    skip_to(game, 2, "arab-movement")
    assert (track(game, "egyptian-ops"), track(game, "syrian-ops")) == (22, 5)


@pytest.mark.rule("bar-lev", "22.3.1")
def test_an_armoured_division_costs_two_and_deploys_within_two_hexes():
    assert offered(start("arab-movement", f"{EGYPT}; egyptian-ops = 1"), "release") == {
        "eg-division"
    }
    game = start(
        "arab-movement", f"{EGYPT}; egyptian-ops = 2", "release eg-armour", "place eg-armour-1"
    )

    assert len(offered(game, "to")) == 18
    assert refused(game, "to z0705") == "22.3.1"
    play(game, "to z0605", "accept")
    assert track(game, "egyptian-ops") == 0
    assert "eg-armour-1" in offered(game, "move")


@pytest.mark.rule("bar-lev", "22.3.1")
def test_one_point_releases_two_brigades_within_four_hexes_on_the_syrian_map():
    game = start("arab-movement/golan", f"{SYRIA}; syrian-ops = 1", "release sy-first", "accept")

    play(game, "release sy-second", "place sy-second-1")

    assert "r1804" in offered(game, "to")
    assert "r1704" not in offered(game, "to")


@pytest.mark.rule("bar-lev", "22.3.2")
def test_crossing_the_canal_frees_every_egyptian_reserve_in_the_middle_of_the_move():
    game = start("israeli-movement", f"{EGYPT}; z0902 is-tank-1; bridges = z0802")

    play(game, "move is-tank-1", "to z0602")
    assert question(game) == ("arab", "deployment")
    assert where(game, "is-tank-1", "eg-armour-1", "eg-division-1") == "z0702 z0405 z0203"
    assert where(play(game, "accept", "to z0602"), "is-tank-1") == "z0602"


@pytest.mark.rule("bar-lev", "22.3.2")
def test_a_syrian_reserve_is_freed_from_four_hexes_away():
    game = start(
        "israeli-movement/golan", f"{SYRIA}; r0902 is-tank-1", "move is-tank-1", "to r1102"
    )
    assert game.side == "israel"

    play(game, "to r1402", "accept")

    assert where(game, "is-tank-1", "sy-first-1", "sy-second-1") == "r1202 r1602 syrian-reserves"


@pytest.mark.rule("bar-lev", "22.3.2")
def test_an_unreleased_reserve_cannot_be_shelled():
    assert start("israeli-artillery", f"{SYRIA}; r0902 is-long-1").phase == "israeli-movement"


@pytest.mark.rule("bar-lev", "31.0")
def test_syria_moves_again_on_turn_one_with_four_points_for_reserves():
    units = f"{SYRIA}; r1302 sy-t55-1; r0802 sy-t55-2; r1504 sy-hq-1, iq-t55-1; r1404 sy-cdo-1"
    game = start("israeli-regroup-and-refit", units, turn=1, options=["syrian-exploitation"])

    assert game.phase == "syrian-exploitation"
    assert offered(game, "move") == {"sy-t55-1", "sy-t55-2", "sy-cdo-1", "sy-idle"}
    assert note(play(game.copy(), "move sy-t55-1"), full("to r1102")) == "1 of 6 points"
    assert note(play(game.copy(), "move sy-t55-2"), full("to r0602")) == "2 of 6 points"
    assert track(play(game, "release sy-first", "accept"), "syrian-extra-ops") == 3
    assert track(play(game, "end"), "syrian-extra-ops") == 0


@pytest.mark.rule("bar-lev", "32.0")
@pytest.mark.parametrize(("die", "count"), [(1, 2), (2, 2), (3, 1), (4, 1), (5, 0), (6, 0)])
def test_points_are_rolled_from_turn_three(die, count):
    settings = {"options": ["variable-ops"], "dice": [die, 6]}

    assert track(start("arab-irregular-movement", "", turn=3, **settings), "egyptian-ops") == count
    assert track(start("arab-irregular-movement", "", turn=2, **settings), "egyptian-ops") == 3


@pytest.mark.rule("bar-lev", "32.0")
def test_the_special_effort_comes_once_from_turn_five_and_lapses():
    settings = {"options": ["variable-ops", "no-air"]}
    assert not offered(start("arab-movement", "", turn=4, **settings), "effort")

    game = start("arab-movement", f"{EGYPT}; egyptian-ops = 1", "effort", turn=5, **settings)
    play(game, "release eg-armour", "accept")
    assert (track(game, "egyptian-extra-ops"), track(game, "egyptian-ops")) == (2, 1)

    skip_to(game, 6, "arab-movement")
    assert (track(game, "egyptian-extra-ops"), offered(game, "effort")) == (0, set())
