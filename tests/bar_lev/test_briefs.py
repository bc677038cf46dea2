"""What a player is shown: sheets that can be edited, and proposals that take one click."""

from tests.bar_lev.table import fire, full, offered, play, refused, start, where
from tests.playing import decision, note, refusal, rolls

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
    assert note(game, "attack eg-t55-3") == "At best 3 to 1: destroyed (on a 1-4)"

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


def test_targets_that_run_the_same_risk_are_told_of_once():
    game = start("israeli-artillery", f"{FRONT}; z1804 is-sp-1", "shell z1504", "with is-sp-1")

    assert note(game, "fire").startswith("Each of 2 units: ")


def test_fire_at_an_hq_does_not_promise_to_destroy_it():
    game = start("israeli-direct-fire", "z1504 eg-hq-1; z1604 is-tank-1")

    assert "neutralized" in note(game, "attack eg-hq-1")
    assert "destroyed" not in note(game, "attack eg-hq-1")


def test_a_forecast_says_why_a_firer_is_halved():
    units = "z1506 eg-t55-3; z1606 is-tank-2 unsupplied"
    game = start("israeli-direct-fire", units, "seal", *fire("eg-t55-3", "is-tank-2"))

    (term,) = decision(game)["forecast"]["tallies"][0]["terms"]
    assert (term["label"], term["value"]) == ("is-tank-2, out of supply", 3)


def test_pointing_at_a_unit_of_ones_own_says_whether_it_can_fire():
    game = start("israeli-direct-fire", f"{FRONT}; z2004 is-tank-3", "seal")

    assert "Choose its target first" in str(refusal(game, "attack is-tank-1"))
    assert "has no target beside it" in str(refusal(game, "attack is-tank-3"))


def test_a_lift_marks_its_landing_hex_and_names_the_guns_of_another_route():
    guns = "r2402 is-t20-1, is-t20-2; r2008 is-t20-3"
    units = f"syrian-airfields sy-heli-1; syrian-arrivals sy-cdo-1; {guns}"

    game = start("aircraft-allocation", units, "lift sy-cdo-1", "land r1504")

    assert list(decision(game)["flags"]) == [full("r1504")]
    assert note(game, full("avoid r2008")).endswith("over those in 2402")


def test_the_score_says_how_near_each_side_is_to_its_next_victory():
    score = start("arab-movement", "taken = r1306 r1406 r0903").view(None)["score"]["points"]

    assert score["israel"]["terms"][1]["label"].endswith("; 2 of 9 Syrian fortifications")
    assert score["arab"]["terms"][1]["label"].endswith("; 1 of 4 Israeli towns or fortified hexes")


def test_a_used_bridge_is_blamed_even_if_a_way_round_is_shut_by_the_enemy():
    units = "bridges = z0803 z0805; z0703 eg-t55-1, eg-t55-2; z1005 is-tank-1"
    game = start("arab-movement", units, "move eg-t55-1", "to z0903", "move eg-t55-2")

    assert refused(game, "to z0903") == "9.1"


def test_idle_fighters_interdict_the_enemys_way_from_just_outside_its_missiles():
    game = start(
        "air-related-combat", "over-suez is-f4-1 bounce; z0504 eg-sam-1, eg-inf-1", idle=""
    )

    (order,) = decision(game)["proposal"]

    assert order.startswith("israeli-f4 suez-11")  # 40.2: the missiles reach five hexes
