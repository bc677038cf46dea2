"""Q: recovery points."""

import pytest

from tests.yom_kippur.table import note, offered, play, refusal, skip_to, start, status, where


@pytest.mark.rule("yom-kippur", "B.Q")
def test_the_printed_example():
    units = "1208 is-tank reduced, is-foot reduced; eliminated is-para"
    units += "; israeli-airfields is-air reduced"
    game = start("israeli-recovery", units, turn=6)
    for id_, left in (("is-tank", 7), ("is-para", 3), ("is-air", 1)):
        assert play(game, f"recover {id_}").prompt.endswith(f"Points left: {left}.")
    assert [status(game, id_) for id_ in ("is-tank", "is-air")] == ["1208", "israeli-airfields"]
    assert refusal(game, "recover is-foot").rule == "B.Q"


@pytest.mark.rule("yom-kippur", "B.Q")
def test_recovery_opens_on_turn_six_at_the_start_of_a_player_turn():
    game = start("israeli-second-movement", "1208 eg-tank reduced", "end", turn=4)
    assert game.phase == "egyptian-movement"
    assert play(skip_to(game, 5, "israeli-second-movement"), "end").phase == "egyptian-recovery"


@pytest.mark.rule("yom-kippur", "B.Q")
def test_egypt_has_five_points_for_the_whole_game_and_may_keep_them():
    game = start("egyptian-recovery", "eliminated eg-air, eg-foot, eg-mech", turn=6)
    skip_to(play(game, "recover eg-air"), 7, "egyptian-recovery")
    assert (where(game, "eg-air"), offered(game, "recover")) == ("egyptian-airfields", {"eg-foot"})


@pytest.mark.rule("yom-kippur", "B.Q")
def test_a_lost_israeli_aircraft_costs_four():
    game = start("israeli-recovery", "eliminated is-air", turn=6)
    assert note(game, "recover is-air") == "Costs 4 to bring it back"


@pytest.mark.rule("yom-kippur", "B.Q", "B.O.1")
@pytest.mark.parametrize(
    ("side", "para", "edge"), [("israeli", "is-para", "2003"), ("egyptian", "eg-para", "0103")]
)
def test_a_recovered_unit_comes_back_whole_and_by_road_even_paratroops(side, para, edge):
    units = f"eliminated {para}; {side}-airfields {side[:2]}-air"
    game = start(f"{side}-recovery", units, f"recover {para}", "end", turn=6)
    assert refusal(game, f"drop {para}").rule == "B.O.1"
    assert refusal(play(game, "end"), "end").rule == "B.B"
    assert status(play(game, f"move {para}", f"to {edge}"), para) == edge


@pytest.mark.rule("yom-kippur", "B.Q")
def test_sams_strongpoints_bridges_whole_units_and_units_that_left_do_not_recover():
    units = "1208 eg-sam reduced, eg-tank; eliminated eg-sam-2, eg-bridge, eg-foot"
    units += "; coast-road eg-mech reduced"
    game = start("egyptian-recovery", units, turn=6)
    assert offered(game, "recover") == {"eg-foot"}
    game = start("israeli-recovery", "1208 is-fort reduced; eliminated is-fort-2, is-foot", turn=6)
    assert [refusal(game, f"recover {id_}").rule for id_ in ("is-fort", "is-fort-2")] == ["B.Q"] * 2
