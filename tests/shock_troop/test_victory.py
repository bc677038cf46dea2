"""2.0, 11.0, 13.0: the turn, captures, morale and victory."""

import pytest

import october73
from tests.shock_troop.proving_ground import (
    SCENARIO,
    campaign,
    israeli,
    table,
)


@pytest.mark.rule("shock-troop", "2.0", "13.0")
def test_the_turn_runs_in_order_and_the_game_ends_after_turn_8():
    game = table("8 israeli-air", "israeli-ready jet1; arab-ready mig; 1410 tank1; 1411 arty2")
    phases = []
    while not game.game.is_over:
        phases.append(game.game.phase)
        game.play("end")

    assert phases == [
        "israeli-air",
        "israeli-operations",
        "arab-barrage",
        "arab-air",
        "arab-movement",
        "arab-combat",
    ]


@pytest.mark.rule("shock-troop", "11.1", "11.2", "13.1")
def test_passing_through_captures_and_any_arab_recaptures():
    game = israeli("1424 tank1; 1422 iraqi", turn=3)
    assert (game.points("israel"), game.points("arab")) == (0, 0)

    game.play("move tank1, to 1425, to 1525")
    assert (game.morale, game.points("israel")) == (2, 3)

    game.play("end, move iraqi, to 1425")
    assert (game.morale, game.points("israel"), game.points("arab")) == (0, 0, 3)


@pytest.mark.rule("shock-troop", "13.2")
@pytest.mark.parametrize(("hex_", "points"), [("1421", 5), ("1420", 0), ("2121", 5)])
def test_an_sp_in_range_of_damascus_or_the_air_base_scores(hex_, points):
    assert israeli(f"{hex_} gun reduced").points("israel") == points


@pytest.mark.rule("shock-troop", "13.3")
def test_points_for_eliminated_units():
    lost = "bn, mech-bn, tank1, gun, foot1, tow1, t55, scout1, th1, cp"
    game = israeli(f"1401 tank2; eliminated {lost}")

    assert (game.points("israel"), game.points("arab")) == (2, 6 + 3 + 2 + 1 + 1)


@pytest.mark.rule("shock-troop", "13.4")
@pytest.mark.parametrize(
    ("net", "winner", "tournament", "historical"),
    [
        (80, "israel", "Israeli major", "Israeli decisive"),
        (79, "israel", "Israeli minor", "Israeli decisive"),
        (70, "israel", "Israeli minor", "Israeli decisive"),
        (69, None, "Draw", "Israeli decisive"),
        (68, None, "Draw", "Israeli substantive"),
        (60, None, "Draw", "Israeli substantive"),
        (59, "arab", "Arab minor", "Israeli substantive"),
        (58, "arab", "Arab minor", "Israeli substantive"),
        (57, "arab", "Arab minor", "Israeli marginal"),
        (50, "arab", "Arab minor", "Israeli marginal"),
        (49, "arab", "Arab major", "Israeli marginal"),
        (48, "arab", "Arab major", "Israeli marginal"),
        (47, "arab", "Arab major", "Draw"),
        (39, "arab", "Arab major", "Draw"),
        (38, "arab", "Arab major", "Arab victory"),
    ],
)
def test_both_scales(net, winner, tournament, historical):
    counters = campaign().game.components()["counters"]
    arabs = [c["id"] for c in counters if c["side"] == "arab" and c["size"] == "battalion"]
    position = f"turn 8 arab-combat\neliminated {', '.join(arabs[:net])}"

    result = october73.new_game(SCENARIO, position=position).result

    assert (result.margin, result.winner) == (net, winner)
    assert result.verdict.startswith(tournament)
    assert f"Israel leads by {net}, and a lead of 70 wins" in result.verdict
    assert f"historical scale: {historical}" in result.verdict


@pytest.mark.rule("shock-troop", "15.2")
def test_the_soviet_union_intervenes_the_moment_morale_reaches_20():
    game = israeli("1424 tank1; morale = 18", options=["soviet-intervention"])

    game.play("move tank1, to 1427")

    assert (game.game.result.winner, game.where("tank1")) == ("israel", "1425")
    assert not israeli("1424 tank1; morale = 18").play("move tank1, to 1427").game.is_over
