"""What a player is shown: sheets that can be edited, and proposals that take one click."""

from tests.bar_lev.table import fire, full, offered, play, start, where
from tests.playing import decision, note, rolls

FRONT = "z1504 eg-t55-1, eg-t55-2; z1604 is-tank-1; z1506 eg-t55-3; z1606 is-tank-2"


def accept_proposal(game):
    return play(game, *decision(game)["proposal"])


def test_a_fire_plan_opens_on_a_proposal_whose_odds_are_those_rolled():
    game = accept_proposal(start("israeli-direct-fire", FRONT, "seal"))
    rows = decision(game)["sheet"]["rows"]

    play(game, "seal")

    assert [row["detail"][:6] for row in rows] == [roll["column"] for roll in rolls(game)]
    assert len(rows) == 2


def test_a_row_of_a_fire_plan_can_be_struck_out():
    opening = start("israeli-direct-fire", FRONT, "seal")
    first, second = decision(accept_proposal(opening.copy()))["sheet"]["rows"]

    play(opening, *second["steps"])

    assert decision(opening)["sheet"]["rows"] == [second]
    assert first["units"][0] in offered(opening, "attack")


def test_pointing_at_a_target_proposes_its_firers():
    game = start("israeli-direct-fire", FRONT, "seal")
    assert note(game, "attack eg-t55-3") == "At best 3 to 1, destroyed (4 in 6)"

    assert decision(play(game, *fire("eg-t55-3")))["proposal"] == ["with is-tank-2"]


def test_a_forecast_says_what_the_next_column_would_take():
    game = start("israeli-direct-fire", FRONT, "seal", *fire("eg-t55-3"), "with is-tank-2")

    assert "2 more would make it 4 to 1." in decision(game)["forecast"]["notes"]  # 6 against 2


def test_the_allocation_sheet_counts_aircraft_by_wing():
    game = start("aircraft-allocation", "egyptian-airfields eg-su-1, eg-su-2, eg-su-3")

    (row,) = decision(accept_proposal(game.copy()))["sheet"]["rows"]
    assert (row["label"], row["more"]) == ("3 Egyptian Su", "")
    row, grounded = decision(play(game, "suez-attack egyptian-su"))["sheet"]["rows"]
    assert (row["more"], grounded["label"]) == ("suez-attack egyptian-su", "2 Su")


def test_one_click_fires_the_best_shoot():
    game = start("israeli-artillery", f"{FRONT}; z1804 is-sp-1")

    assert decision(game)["proposal"] == [full("shell z1504"), "with is-sp-1", "fire"]


def test_one_click_makes_every_refit():
    units = "israeli-refit is-tank-1, is-tank-2, is-sherman-1, is-sherman-2"

    game = accept_proposal(start("israeli-regroup-and-refit", units))

    assert where(game, "is-tank-1", "is-sherman-1") == "suez-box suez-box"


def test_bridges_and_captured_objectives_are_marked():
    markers = start("arab-movement", "bridges = z0804; taken = z1205 z1505").view(None)["markers"]

    assert {hex_: found[0]["title"] for hex_, found in markers.items()} == {
        "suez-0804": "Bridge",
        "suez-1205": "Arab-held",
    }
