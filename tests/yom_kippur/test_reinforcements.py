"""B: reinforcements."""

import pytest

from tests.yom_kippur.table import offered, play, reach, refusal, skip_to, start, where


@pytest.mark.rule("yom-kippur", "B.B")
def test_a_reinforcement_arrives_on_its_turn_and_no_sooner():
    game = start("israeli-air", "to-come is-foot, is-air-2")
    assert refusal(game, "move is-foot").rule == "B.B"
    skip_to(game, 3, "israeli-air")
    assert where(game, "is-air-2") == "israeli-airfields"
    assert "is-foot" in offered(play(game, "end"), "move")


@pytest.mark.rule("yom-kippur", "B.B", "B.G.3.col")
def test_israel_enters_by_any_east_road_and_the_edge_hex_is_a_road_step():
    hexes = reach("israeli-movement", "israeli-reserve is-foot due", "is-foot")
    assert {"2003", "2014", "0903"} <= hexes  # twelve steps in column
    assert hexes.isdisjoint({"0803", "0103"})


@pytest.mark.rule("yom-kippur", "B.B")
def test_egypt_enters_by_a_west_road():
    hexes = reach("egyptian-movement", "egyptian-reserve eg-foot due", "eg-foot")
    assert {"0103", "0105"} <= hexes
    assert hexes.isdisjoint({"0106", "2003"})


@pytest.mark.rule("yom-kippur", "B.B", "B.H.1")
def test_a_zone_on_the_edge_hex_stops_an_egyptian_reinforcement():
    units = "egyptian-reserve eg-foot due; 0102 is-tank"
    assert reach("egyptian-movement", units, "eg-foot") == {"0103"}


@pytest.mark.rule("yom-kippur", "B.B")
def test_the_phase_cannot_end_until_the_reinforcements_are_on():
    game = start("egyptian-movement", "egyptian-reserve eg-foot due")
    assert refusal(game, "end").rule == "B.B"
    assert play(game, "move eg-foot", "to 0103", "end").phase == "egyptian-combat"


@pytest.mark.rule("yom-kippur", "B.B")
def test_a_blocked_reinforcement_waits_for_the_road_to_open():
    game = start("egyptian-movement", "egyptian-reserve eg-foot due; 0103 is-tank", "end")
    play(skip_to(game, 2, "israeli-movement"), "move is-tank", "to 0108")
    assert "eg-foot" in offered(skip_to(game, 3, "egyptian-movement"), "move")


@pytest.mark.rule("yom-kippur", "B.B")
def test_nothing_enters_in_the_second_move():
    game = start("israeli-second-movement", "israeli-reserve is-foot due")
    assert refusal(game, "move is-foot").rule == "B.B"
