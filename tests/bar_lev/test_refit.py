"""15 to 17, 27, 28: refitting, aid, reserve tanks and garrisons."""

import pytest

from tests.bar_lev.table import (
    fire,
    full,
    offered,
    play,
    reach,
    refused,
    skip_to,
    start,
    track,
    where,
)
from tests.playing import note

ARAB, ISRAELI = "arab-regroup-and-refit", "israeli-regroup-and-refit"


def numbered(model, count):
    return ", ".join(f"{model}-{n}" for n in range(1, count + 1))


@pytest.mark.rule("bar-lev", "15.0", "15.2", "15.4")
def test_the_printed_example_of_four_arab_tanks_for_one():
    assert start(ARAB, f"egyptian-refit {numbered('eg-t55', 3)}; syrian-refit sy-t55-1").turn == 3

    game = start(ARAB, f"egyptian-refit {numbered('eg-t55', 4)}", "refit eg-t55-4")
    assert where(game, "eg-t55-3", "eg-t55-4") == "egyptian-scrapped egyptian-arrivals"
    play(skip_to(game, 3, "arab-movement"), "move eg-t55-4")
    assert note(game, full("to z0102")) == "½ of 6 points"


@pytest.mark.rule("bar-lev", "15.2")
def test_what_is_scrapped_must_be_as_strong_and_of_the_same_sort():
    game = start(ISRAELI, "israeli-refit is-tank-1, is-sherman-1, is-recce-1, is-bde-1, is-mech-1")

    assert offered(game, "refit") == {"is-sherman-1", "is-recce-1"}
    assert refused(game, "refit is-tank-1") == "15.2"
    assert offered(play(game, "refit is-recce-1"), "scrap") == {"is-tank-1", "is-sherman-1"}


@pytest.mark.rule("bar-lev", "15.2", "15.4")
def test_two_other_units_refit_one_which_goes_to_either_front_box():
    game = start(ISRAELI, "israeli-refit is-bde-1, is-para-1, is-mech-1", "refit is-mech-1")

    play(game, "switch is-mech-1")

    assert (
        where(game, "is-mech-1", "is-bde-1", "is-para-1")
        == "golan-box israeli-scrapped israeli-scrapped"
    )


@pytest.mark.rule("bar-lev", "15.3")
def test_aircraft_refit_within_a_type():
    game = start(ISRAELI, "israeli-refit is-super-1, is-mystere-1, is-f4-1, is-a4-1")
    assert offered(game, "refit") == {"is-super-1", "is-mystere-1"}
    assert where(play(game, "refit is-super-1"), "is-super-1") == "israeli-airfields"

    game = start(ARAB, f"egyptian-refit {numbered('eg-mig', 3)}, {numbered('eg-su', 2)}")
    assert refused(game, "refit eg-su-1") == "15.3"
    assert len(offered(game, "refit")) == 3


@pytest.mark.rule("bar-lev", "15.4")
def test_syrian_refits_enter_by_the_east_edge_unless_the_enemy_is_there():
    places = reach("arab-movement/golan", "syrian-arrivals sy-inf-1", "sy-inf-1")
    assert "r2402" in places
    assert "r2008" not in places

    game = start("arab-movement/golan", "syrian-arrivals sy-inf-1; r2402 is-tank-1")
    assert "sy-inf-1" not in offered(game, "move")


@pytest.mark.rule("bar-lev", "16.0")
def test_aid_keeps_and_restores_one_unit_of_its_type_from_either_box():
    units = "israeli-scrapped is-tank-1, is-sherman-1; israeli-refit is-tank-2"
    game = start(ISRAELI, units, turn=3)
    assert offered(game, "aid") == {"is-tank-1", "is-tank-2"}

    play(skip_to(game, 4, ISRAELI), "aid is-tank-1", "accept")

    assert where(game, "is-tank-1", "is-tank-2") == "suez-box israeli-refit"


@pytest.mark.rule("bar-lev", "16.0")
def test_a_fixed_missile_from_aid_is_sited_in_its_set_up_area():
    game = start(ARAB, "egyptian-scrapped eg-sam-1; z0902 is-tank-1", "aid eg-sam-1", turn=3)

    assert {"z0504", "z0807"} <= offered(game, "to")
    assert not {"z0802", "z0804", "z1004"} & offered(game, "to")


@pytest.mark.rule("bar-lev", "17.0")
def test_a_reserve_tank_takes_the_crews_of_a_scrapped_battalion():
    units = "reserve-tanks is-reserve; israeli-scrapped is-tank-1, is-tank-2, is-recce-1"
    game = start(ISRAELI, units, turn=3)
    assert offered(game, "invert") == {"is-tank-1", "is-tank-2"}

    play(game, "invert is-tank-1")

    assert where(game, "is-reserve") == "suez-box"
    assert refused(game, "aid is-tank-1") == "17.0"
    assert track(game, "israeli-losses") == 14


@pytest.mark.rule("bar-lev", "27.0", "28.0")
def test_garrisons_and_allies_are_scrapped_outright():
    units = "r1204 iq-t55-1; r1205 is-garrison-1, is-tank-1"
    game = start("arab-direct-fire", units, *fire("is-garrison-1", "iq-t55-1"), "seal", dice=[1, 1])

    play(game, *fire("iq-t55-1", "is-tank-1"), "seal")

    assert where(game, "is-garrison-1", "iq-t55-1") == "israeli-scrapped syrian-scrapped"


@pytest.mark.rule("bar-lev", "27.0")
def test_six_garrisons_in_a_front_box_re_form_a_scrapped_brigade():
    units = f"suez-box {numbered('is-garrison', 5)}; z2402 is-garrison-6; israeli-scrapped is-bde-1"
    game = start("israeli-movement", units)
    assert refused(game, "reform is-bde-1") == "27.0"

    play(game, "move is-garrison-6", "to suez-box", "reform is-bde-1")

    assert where(game, "is-bde-1", "is-garrison-6") == "suez-box out-of-play"


@pytest.mark.rule("bar-lev", "27.0")
def test_the_sixth_garrison_may_come_from_the_other_front_box():
    garrisons = f"suez-box {numbered('is-garrison', 5)}; golan-box is-garrison-6"
    game = start("israeli-movement/golan", f"{garrisons}; israeli-scrapped is-bde-1")

    play(game, "move is-garrison-6", "to suez-box", "reform is-bde-1")

    assert where(game, "is-bde-1") == "suez-box"
