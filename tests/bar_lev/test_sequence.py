"""1, 4, 23, 24, 28, 29, 33, 36: setting up, arrivals and the order of play."""

import pytest

import october73
from tests.bar_lev.table import full, marks, new_game, offered, play, refused, skip_to, start, where
from tests.playing import decision, note, rolls

DUE = "to-come is-late-z, is-late-z2, is-late-r, is-late-sp-1, is-late-sp-2, is-late-sp-3"


@pytest.mark.rule("bar-lev", "4.0", "36.0")
def test_the_phases_of_a_turn():
    titles = [phase["title"] for phase in new_game().components()["phases"]]

    assert titles[2:] == [
        "Aircraft allocation", "Ground attack placement", "Dogfights", "Air-related combat",
        "Ground attacks", "Arab irregular movement", "Arab artillery", "Arab movement",
        "Israeli hostile movement", "Arab direct fire", "Israeli regroup and refit",
        "Israeli irregular movement", "Israeli artillery", "Israeli movement",
        "Arab hostile movement", "Israeli direct fire", "Arab regroup and refit",
    ]  # fmt: skip


@pytest.mark.rule("bar-lev", "4.0")
def test_each_decision_keeps_to_one_front_and_suez_comes_first():
    game = start("arab-movement", "")

    assert (decision(game)["front"], offered(game, "move")) == ("suez", {"eg-idle"})
    assert (decision(play(game, "end"))["front"], offered(game, "move")) == ("golan", {"sy-idle"})


@pytest.mark.rule("bar-lev", "1.1")
def test_the_ground_game_has_no_air_units():
    components = new_game(options=["no-air"]).components()

    assert not {"eg-sam-1", "is-t20-1", "is-f4-1", "is-heli-1"} & {
        c["id"] for c in components["counters"]
    }
    assert "dogfights" not in [phase["id"] for phase in components["phases"]]


@pytest.mark.rule("bar-lev", "23.0")
def test_israel_then_egypt_then_syria_set_up():
    game = play(new_game(), "switch is-early", "place eg-idle")
    assert where(game, "is-early") == "golan-box"
    assert {place for place in offered(game, "to") if place >= "z0800"} == {"z0802", "z0807"}

    play(game, "to z0802", "place sy-idle")
    assert min(offered(game, "to")) == "r1002"
    assert marks(game, "eg-idle") == {"west"}


@pytest.mark.rule("bar-lev", "23.0", "27.0")
def test_the_real_set_up_has_a_garrison_in_each_of_fourteen_forts():
    game = october73.new_game("bar-lev/campaign")
    places = [place for map_ in game.components()["maps"] for place in map_["places"]]
    forts = sorted(place["hex"] for place in places if place["kind"] == "fortified hex")

    assert sorted(u["hex"] for u in game.view(None)["units"] if u["kind"] == "garrison") == forts
    assert len(forts) == 14


@pytest.mark.rule("bar-lev", "24.0")
def test_units_mobilize_into_either_box_and_act_from_the_next_turn():
    game = start("israeli-movement", DUE, "end", "end", "switch-all 2-bde", "accept")
    assert where(game, "is-late-z", "is-late-z2", "is-late-r") == "golan-box golan-box golan-box"

    play(skip_to(game, 3, "israeli-movement"), "end", "move is-late-z")
    assert note(game, full("to r0102")) == "½ of 8 points"
    assert not [place for place in offered(game, "to") if place.startswith("z")]


@pytest.mark.rule("bar-lev", "24.0")
def test_changing_boxes_takes_the_whole_phase():
    game = start("israeli-movement", "suez-box is-tank-1", "move is-tank-1", "to golan-box", "end")

    assert refused(game, "move is-tank-1") == "24.0"


@pytest.mark.rule("bar-lev", "24.0")
def test_recce_leave_a_box_only_in_the_israeli_irregular_phase():
    units = "suez-box is-recce-1; z2004 is-recce-2"

    assert "is-recce-1" in offered(start("israeli-irregular-movement", units), "move")
    assert refused(start("israeli-hostile-movement", units), "move is-recce-1") == "24.0"


@pytest.mark.rule("bar-lev", "28.0")
def test_iraqis_enter_by_the_north_edge_and_jordanians_by_the_south():
    game = start("start-of-turn", "to-come iq-late; jordanian-arrivals jo-t55-1", turn=3)
    play(skip_to(game, 3, "arab-movement"), "end")

    assert note(play(game.copy(), "move iq-late"), full("to r1501")) == "1 of 6 points"
    assert note(play(game, "move jo-t55-1"), full("to r1508")) == "1 of 6 points"
    assert note(game, full("to r0908")) != "1 of 6 points"


@pytest.mark.rule("bar-lev", "29.0")
def test_three_recce_companies_converge_and_break_down_again():
    units = "z1504 is-recce-1, is-recce-2, is-recce-3, is-recce-4; set-aside is-converged"
    game = start("israeli-movement", units, "end", "end", options=["converged-recce"])

    play(game, "converge is-recce-2", "with is-recce-3", "with is-recce-4")
    assert where(game, "is-converged", "is-recce-1", "is-recce-4") == "z1504 z1504 set-aside"
    assert "is-converged" in offered(skip_to(game, 3, "israeli-movement"), "move")
    play(game, "end", "end", "break-down is-converged")
    assert where(game, "is-converged", "is-recce-4") == "set-aside z1504"


@pytest.mark.rule("bar-lev", "29.0")
@pytest.mark.parametrize(("bank", "converge"), [("east", True), ("west", False)])
def test_companies_on_opposite_banks_of_a_canal_hex_cannot_converge(bank, converge):
    units = f"z0802 is-recce-1 east, is-recce-2 east, is-recce-3 {bank}; set-aside is-converged"
    game = start("israeli-movement", units, "end", "end", options=["converged-recce"])

    assert bool(offered(game, "converge")) is converge


@pytest.mark.rule("bar-lev", "33.1")
def test_one_front_has_only_its_own_map_and_arab_forces():
    components = new_game("golan").components()

    assert [map_["id"] for map_ in components["maps"]] == ["golan"]
    assert {c["nation"] for c in components["counters"]} == {"israel", "syria", "iraq", "jordan"}


@pytest.mark.rule("bar-lev", "33.2")
@pytest.mark.parametrize(("die", "odd_gun"), [(3, "out-of-play"), (4, "suez-box")])
def test_one_front_has_its_lettered_units_and_half_the_artillery(die, odd_gun):
    due = DUE.replace("is-late-r, ", "")
    game = start("israeli-movement", due, "end", scenario="suez", idle="2408 is-idle", dice=[die])

    assert (
        where(game, "is-late-z", "is-late-sp-1", "is-late-sp-2") == "suez-box suez-box out-of-play"
    )
    assert where(game, "is-late-sp-3") == odd_gun
    assert "is-late-r" not in [unit["id"] for unit in game.view(None)["units"]]


@pytest.mark.rule("bar-lev", "33.2", "33.3")
def test_the_arabs_commit_before_israel_rolls_for_each_type():
    units = (
        "israeli-airfields is-f4-1, is-a4-1, is-super-1, is-mystere-1; syrian-airfields sy-mig-1"
    )
    game = start(
        "aircraft-allocation", units, scenario="golan", idle="0108 is-north", dice=[4, 3, 1]
    )
    assert (game.side, rolls(game)) == ("arab", [])

    play(game, "golan-attack syrian-mig", "seal")

    assert len(rolls(game)) == 3
    assert offered(game, "golan-attack") == {"israeli-a4", "israeli-mystere"}
    assert where(game, "sy-mig-1") == "syrian-airfields"


@pytest.mark.rule("bar-lev", "33.4")
def test_with_four_players_letters_and_dice_divide_the_forces_but_units_may_transfer():
    units = f"{DUE}; israeli-airfields is-f4-1, is-a4-1"
    game = start("israeli-movement", units, "end", "end", options=["four-player"], dice=[1, 1, 6])

    assert where(game, "is-late-z", "is-late-r", "is-late-sp-3") == "suez-box golan-box golan-box"
    assert (decision(game)["front"], offered(game, "suez-superiority")) == ("suez", {"israeli-a4"})
    assert "golan-box" in offered(
        play(skip_to(game, 3, "israeli-movement"), "move is-late-z"), "to"
    )
