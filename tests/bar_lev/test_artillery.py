"""7, 14, 26: artillery, and what it does."""

import pytest

from tests.bar_lev.table import (
    fire,
    full,
    marks,
    offered,
    play,
    preview,
    refused,
    shell,
    skip_to,
    start,
    where,
)
from tests.playing import faces, note, rolls, totals

SPOTTED = "z1504 eg-inf-1; z1604 is-mech-1"


@pytest.mark.rule("bar-lev", "7.1", "7.2")
def test_only_field_guns_fire_in_their_own_artillery_phase():
    units = f"{SPOTTED}; z1704 is-sp-1, is-t20-1; z1404 eg-gun-1"
    game = start("israeli-artillery", units, "shell z1504")

    assert offered(game, "with") == {"is-sp-1"}
    assert refused(game, "with is-t20-1") == "7.1"
    assert offered(start("arab-artillery", units), "shell") == {"z1604"}


@pytest.mark.rule("bar-lev", "7.3")
def test_a_neutralized_unit_spots_but_a_distant_one_does_not():
    units = "z1504 eg-inf-1; z1604 is-mech-1 neutralized; z1506 eg-inf-2; z1704 is-sp-1"
    game = start("israeli-artillery", units)

    assert offered(game, "shell") == {"z1504"}
    assert refused(game, "shell z1506") == "7.3"


@pytest.mark.rule("bar-lev", "7.3")
def test_a_gun_that_fired_is_spotted():
    units = f"{SPOTTED}; z1304 eg-gun-1; z1305 eg-gun-2; z1804 is-long-1"
    game = start("arab-artillery", units, *shell("z1604", "eg-gun-1"), dice=[6])

    assert offered(skip_to(game, 2, "israeli-artillery"), "shell") == {"z1504", "z1304"}


@pytest.mark.rule("bar-lev", "7.3", "7.4")
def test_the_printed_example_of_range_seven_reaching_fourteen_hexes_from_under_hermon():
    units = "r0504 is-long-1; r1904 sy-inf-1; r2004 sy-inf-2"

    assert offered(start("israeli-artillery", units), "shell") == {"r1904"}
    assert start("israeli-artillery", f"{units}; taken = r0601").phase == "israeli-movement"


@pytest.mark.rule("bar-lev", "7.4")
def test_range_is_not_doubled_at_suez():
    game = start("israeli-artillery", f"{SPOTTED}; z1804 is-sp-1; z1904 is-sp-2", "shell z1504")

    assert offered(game, "with") == {"is-sp-1"}
    assert refused(game, "with is-sp-2") == "7.4"


@pytest.mark.rule("bar-lev", "7.5", "7.6", "7.9")
def test_factors_add_and_each_unit_has_its_own_roll_with_one_more_for_tanks():
    units = "z1504 eg-t55-1, eg-inf-1, eg-gun-1; z1604 is-mech-1; z1704 is-sp-1; z1705 is-sp-2"
    game = start("israeli-artillery", units, *shell("z1504", "is-sp-1", "is-sp-2"), dice=[1, 1, 4])

    assert [roll["column"] for roll in rolls(game)] == ["column 8"] * 3
    assert where(game, "eg-t55-1", "eg-inf-1", "eg-gun-1") == "z1504 egyptian-refit z1504"
    assert (marks(game, "eg-t55-1"), marks(game, "eg-gun-1")) == ({"neutralized"}, set())


@pytest.mark.rule("bar-lev", "7.5")
def test_a_hex_is_shelled_once_and_its_terrain_protects():
    units = (
        "z1607 eg-inf-1; z1505 eg-inf-2; z1606 is-mech-1; z1605 is-mech-2; z1806 is-sp-1, is-sp-2"
    )
    game = start("israeli-artillery", units, *shell("z1607", "is-sp-1"), dice=[2])

    assert faces(rolls(game)[0]) == list("N-----")
    assert refused(game, "shell z1607") == "7.5"


@pytest.mark.rule("bar-lev", "7.5")
def test_jordanian_guns_fire_alone_on_the_israeli_table():
    units = "r1204 is-mech-1; r1304 sy-inf-1; r1504 jo-gun-1, sy-gun-1"
    jordan = start("arab-artillery", units, "shell r1204", "with jo-gun-1")
    syria = start("arab-artillery", units, "shell r1204", "with sy-gun-1")

    assert refused(jordan, "with sy-gun-1") == "7.5"
    assert (preview(jordan)["column"], preview(syria)["column"]) == ("column 4", "column 3")


@pytest.mark.rule("bar-lev", "7.7")
def test_a_neutralized_unit_has_no_zone_and_no_move_and_dies_if_neutralized_again():
    units = "z1504 eg-inf-1 neutralized; z1604 is-mech-1; z1704 is-sp-1"
    assert offered(start("israeli-movement", units, "move is-mech-1", "to z1505"), "to")
    assert refused(start("arab-movement", units), "move eg-inf-1") == "7.7"
    assert totals(preview(start("israeli-direct-fire", units, *fire("eg-inf-1", "is-mech-1")))) == (
        3,
        6,
    )

    game = start("israeli-artillery", units, *shell("z1504", "is-sp-1"), dice=[1])
    assert where(game, "eg-inf-1") == "egyptian-refit"


@pytest.mark.rule("bar-lev", "14.0")
def test_each_side_regroups_at_the_end_of_the_enemy_player_turn():
    game = start("arab-movement", "z1504 eg-inf-1 neutralized; z1904 is-mech-1 neutralized")

    skip_to(game, 2, "israeli-movement")
    assert "neutralized" in marks(game, "eg-inf-1") - marks(game, "is-mech-1")
    assert "neutralized" not in marks(skip_to(game, 3, "arab-movement"), "eg-inf-1")


@pytest.mark.rule("bar-lev", "7.8")
def test_artillery_never_enters_a_zone_and_must_leave_one():
    game = start("arab-movement", "z1504 eg-gun-1, eg-inf-1; z1505 eg-inf-2; z1604 is-mech-1")

    assert refused(game, "end") == "7.8"
    assert refused(play(game, "move eg-gun-1"), "to z1505") == "7.8"
    assert where(play(game, "to z1404", "end"), "eg-gun-1") == "z1404"


@pytest.mark.rule("bar-lev", "7.8")
def test_a_towed_gun_in_a_zone_cannot_fire():
    game = start("arab-artillery", "z1504 eg-gun-1; z1404 eg-gun-2; z1604 is-mech-1", "shell z1604")

    assert refused(game, "with eg-gun-1") == "7.8"


@pytest.mark.rule("bar-lev", "7.8", "15.1")
@pytest.mark.parametrize(
    "units",
    [
        "z1504 eg-gun-1 neutralized; z1604 is-mech-1",
        "z1504 eg-gun-1; z1604 is-mech-1; z1403 is-mech-2",
    ],
)
def test_artillery_that_cannot_get_away_is_scrapped(units):
    assert where(start("arab-movement", units, "end"), "eg-gun-1") == "egyptian-scrapped"


@pytest.mark.rule("bar-lev", "7.9")
def test_a_towed_gun_fires_or_moves_but_a_self_propelled_one_does_both():
    units = f"{SPOTTED}; z1404 eg-gun-1; z1704 is-sp-1"
    arab = start("arab-artillery", units, *shell("z1604", "eg-gun-1"), dice=[6])
    israeli = start("israeli-artillery", units, *shell("z1504", "is-sp-1"), dice=[6])

    assert refused(arab, "move eg-gun-1") == "7.9"
    assert "is-sp-1" in offered(israeli, "move")


@pytest.mark.rule("bar-lev", "7.10")
def test_a_lone_fixed_missile_dies_as_the_enemy_passes():
    game = start("israeli-movement", "z1303 eg-sam-1; z1602 is-tank-1", "move is-tank-1")

    assert note(game, full("to z1002")).startswith("3 of 8 points")
    assert where(play(game, "to z1002"), "eg-sam-1") == "egyptian-scrapped"


@pytest.mark.rule("bar-lev", "7.10")
def test_a_fixed_missile_defends_with_one_and_dies_when_its_guard_leaves():
    units = "z1504 eg-sam-1, eg-inf-1 neutralized; z1604 is-mech-1"
    game = start("israeli-direct-fire/simultaneous-fire-israel-suez", units)
    assert totals(preview(play(game, *fire("eg-sam-1", "is-mech-1")))) == (3, 1)

    game = start("arab-movement", units.replace(" neutralized", ""), "move eg-inf-1", "to z1404")
    assert where(game, "eg-sam-1") == "egyptian-scrapped"


@pytest.mark.rule("bar-lev", "7.10")
def test_mobile_air_defence_keeps_away_even_from_a_neutralized_enemy():
    game = start("arab-movement", "z1404 eg-zsu-1; z1604 is-mech-1 neutralized", "move eg-zsu-1")

    assert refused(game, "to z1504") == "7.10"


@pytest.mark.rule("bar-lev", "26.0")
def test_arab_guns_shell_across_the_jordan_only_with_a_spotter_on_the_far_bank():
    units = "r0305 is-mech-1; r0405 sy-inf-1; r0605 sy-gun-1; taken = r0601"

    assert start("arab-artillery", units).phase == "arab-movement"
    assert offered(start("arab-artillery", f"{units}; r0306 sy-pt-1"), "shell") == {"r0305"}


@pytest.mark.rule("bar-lev", "7.8")
def test_a_towed_gun_that_began_in_a_zone_cannot_fire_once_the_zone_is_gone():
    units = "z1504 eg-gun-1; z1404 eg-gun-2; z1604 is-mech-1; z1206 eg-t55-1; z1306 is-mech-2"
    game = start("arab-artillery", f"{units}; z1404 eg-gun-3", dice=[1])

    play(game, *shell("z1604", "eg-gun-2"), "shell z1306")

    assert "neutralized" in marks(game, "is-mech-1")
    assert refused(game, "with eg-gun-1") == "7.8"
