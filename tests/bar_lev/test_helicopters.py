"""43: helicopters."""

import pytest

from tests.bar_lev.table import marks, offered, play, question, refused, skip_to, start, where
from tests.playing import rolls, totals

ARAB = "egyptian-airfields eg-heli-1, eg-heli-2; z0102 eg-cdo-1"


def lift(units, *actions, **settings):
    return start("aircraft-allocation", units, *actions, **settings)


@pytest.mark.rule("bar-lev", "43.0", "43.1", "43.6")
def test_a_lift_is_part_of_the_allocation_and_the_helicopter_goes_home():
    game = lift(
        f"{ARAB}; egyptian-arrivals eg-cdo-2; z0103 eg-inf-1, eg-cdo-3 neutralized", dice=[6]
    )
    assert offered(game, "lift") == {"eg-cdo-1", "eg-cdo-2"}

    play(game, "lift eg-cdo-2", "land z1504", "seal")

    assert where(game, "eg-cdo-2", "eg-heli-1") == "z1504 egyptian-airfields"
    assert refused(game, "move eg-cdo-2") == "43.2"


@pytest.mark.rule("bar-lev", "43.3")
@pytest.mark.parametrize(("cargo", "furthest"), [("eg-cdo-1", "z16"), ("eg-cdo-2", "z18")])
def test_twenty_points_less_two_to_land_and_two_to_pick_up(cargo, furthest):
    game = lift(f"{ARAB}; egyptian-arrivals eg-cdo-2", f"lift {cargo}")

    assert max(offered(game, "land"))[:3] == furthest


@pytest.mark.rule("bar-lev", "43.3")
def test_a_syrian_hex_costs_half_and_no_helicopter_lands_on_water_or_a_neutral():
    syria = lift("syrian-airfields sy-heli-1; r2402 sy-cdo-1", "lift sy-cdo-1")
    assert "r0104" in offered(syria, "land")
    assert refused(syria, "land r1001") == "43.3"

    egypt = lift(ARAB, "lift eg-cdo-1", dice=[6])
    assert refused(egypt, "land z0804") == "43.3"
    assert offered(play(egypt, "land z0802"), "stand") == {"west-bank", "east-bank"}
    assert "east" in marks(play(egypt, "stand east-bank", "seal"), "eg-cdo-1")


@pytest.mark.rule("bar-lev", "43.2")
def test_ferried_paratroops_move_that_turn_and_the_helicopter_may_go_back():
    game = lift("suez-box is-heli-1, is-para-1", "ferry is-para-1", "seal", "switch is-heli-1")

    assert where(game, "is-para-1", "is-heli-1") == "golan-box suez-box"
    assert "is-para-1" in offered(play(skip_to(game, 2, "israeli-movement"), "end"), "move")


@pytest.mark.rule("bar-lev", "43.2")
@pytest.mark.parametrize(("blocker", "ends"), [("", True), ("r0402 sy-t55-1", False)])
def test_a_landing_in_damascus_calls_the_un_only_with_a_land_route(blocker, ends):
    game = lift(
        f"golan-box is-heli-1, is-para-1; {blocker}",
        "lift is-para-1",
        "land r2301",
        "seal",
        dice=[6, 6],
    )

    assert (where(game, "is-para-1"), game.is_over) == ("r2301", ends)


@pytest.mark.rule("bar-lev", "22.3.2")
def test_a_landing_west_of_the_canal_frees_the_reserves():
    units = "suez-box is-heli-1, is-para-1; z0405 eg-armour; egyptian-reserves eg-armour-1"

    game = lift(units, "lift is-para-1", "land z0702", "seal", dice=[6])

    assert question(game) == ("arab", "deployment")


@pytest.mark.rule("bar-lev", "43.4")
def test_a_detected_helicopter_is_bounced_at_triple_strength_and_its_cargo_dies():
    units = f"{ARAB}; over-suez is-f4-1 bounce"
    unseen = lift(units, "lift eg-cdo-1", "land z1504", "seal", dice=[4])
    assert not offered(unseen, "israeli-f4-hunt")

    game = lift(
        units, "lift eg-cdo-1", "land z1504", "seal", "israeli-f4-hunt z1504", "seal", dice=[3, 3]
    )

    assert rolls(game)[1]["column"] == "column 3"
    assert where(game, "eg-heli-1", "eg-cdo-1") == "egyptian-refit egyptian-refit"


@pytest.mark.rule("bar-lev", "43.5", "7.10")
@pytest.mark.parametrize(("die", "fate"), [(1, "israeli-refit"), (2, "suez-box")])
def test_a_gun_fires_at_a_helicopter_that_must_pass_it_and_a_missile_never(die, fate):
    units = "suez-box is-heli-1, is-para-1; z2402 eg-zsu-1, eg-sam-1"

    game = lift(units, "lift is-para-1", "land z1504", "seal", "fire", dice=[die])

    assert (len(rolls(game)), where(game, "is-heli-1", "is-para-1")) == (1, f"{fate} {fate}")


@pytest.mark.rule("bar-lev", "43.5")
def test_a_helicopter_flies_round_a_gun_if_it_has_the_range():
    game = lift(
        "suez-box is-heli-1, is-para-1; z2403 eg-zsu-1",
        "lift is-para-1",
        "land z2405",
        "seal",
        dice=[6],
    )

    assert (len(rolls(game)), where(game, "is-para-1")) == (1, "z2405")


@pytest.mark.rule("bar-lev", "43.7")
@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ([1], "egyptian-refit egyptian-refit z1504"),
        ([6, 1], "z1504 z1504 israeli-refit"),
        ([6, 6, 1, 1], "egyptian-refit egyptian-refit israeli-refit"),
    ],
    ids=["defenders first", "then the assault", "then both at once"],
)
def test_vertical_envelopment(dice, expected):
    game = lift(f"{ARAB}; z1504 is-mech-1", "lift eg-cdo-1", "land z1504", "seal", dice=[6, *dice])

    assert where(game, "eg-cdo-1", "eg-heli-1", "is-mech-1") == expected


@pytest.mark.rule("bar-lev", "43.7", "7.2")
def test_field_guns_fire_at_an_assault():
    game = lift(f"{ARAB}; z1504 is-sp-1", "lift eg-cdo-1", "land z1504", "seal", dice=[6, 1])

    assert totals(rolls(game)[1]) == (4, 3)


@pytest.mark.rule("bar-lev", "43.7")
def test_neutralized_defenders_die_unrolled_and_the_winners_may_fly_home():
    game = lift(
        f"{ARAB}, eg-cdo-2; z1504 is-mech-1 neutralized",
        "lift eg-cdo-1",
        "land z1504",
        "seal",
        dice=[6],
    )

    play(game, "withdraw eg-cdo-1")

    assert where(game, "is-mech-1", "eg-cdo-1") == "israeli-refit egyptian-arrivals"
    assert refused(game, "move eg-cdo-1") == "43.2"


@pytest.mark.rule("bar-lev", "43.7", "19.0")
def test_an_assault_in_which_neither_side_could_win_is_called_off():
    garrisons = ", ".join(f"is-garrison-{n}" for n in range(1, 5))
    units = f"{ARAB}; z1504 {garrisons}; egyptian-morale-broken = 1"

    game = lift(units, "lift eg-cdo-1", "land z1504", "seal", dice=[6])

    assert where(game, "eg-cdo-1", "is-garrison-1") == "egyptian-arrivals z1504"


@pytest.mark.rule("bar-lev", "43.7")
def test_an_assault_must_reach_one_to_two():
    assert refused(lift(f"{ARAB}; z1504 is-bde-1", "lift eg-cdo-1"), "land z1504") == "43.7"

    game = lift(f"{ARAB}, eg-cdo-2; z1504 is-bde-1", "lift eg-cdo-1", "land z1504")
    assert list(map(str, game.legal_actions())) == ["lift eg-cdo-2"]
    assert offered(play(game, "lift eg-cdo-2"), "seal")


@pytest.mark.rule("bar-lev", "43.5", "7.10")
def test_a_gun_may_hold_its_fire():
    units = "suez-box is-heli-1, is-para-1; z2402 eg-zsu-1"
    game = lift(units, "lift is-para-1", "land z1504", "seal", dice=[1])
    assert question(game) == ("arab", "ground-fire")

    assert where(play(game, "hold-fire"), "is-para-1") == "z1504"


@pytest.mark.rule("bar-lev", "43.5")
@pytest.mark.parametrize(("pair", "lone"), [("r2402", "r2008"), ("r2008", "r2402")])
def test_a_helicopter_that_must_pass_guns_counts_them_and_not_their_hexes(pair, lone):
    guns = f"{pair} is-t20-1, is-t20-2; {lone} is-t20-3"
    units = f"syrian-airfields sy-heli-1; syrian-arrivals sy-cdo-1; {guns}"

    game = lift(units, "lift sy-cdo-1", "land r1504", "seal", "fire", dice=[6, 6])

    assert where(game, "sy-cdo-1") == "r1504"
    assert rolls(game)[0]["title"].startswith("is-t20-3")


@pytest.mark.rule("bar-lev", "43.3")
def test_the_player_may_choose_which_guns_a_helicopter_passes():
    guns = "r2402 is-t20-1, is-t20-2; r2008 is-t20-3"
    units = f"syrian-airfields sy-heli-1; syrian-arrivals sy-cdo-1; {guns}"
    game = lift(units, "lift sy-cdo-1", "land r1504", dice=[6, 6, 6])
    assert offered(game, "avoid") == {"r2008"}

    play(game, "avoid r2008")
    assert refused(game, "avoid r2402") == "43.3"
    play(game, "seal", "fire", "fire")

    assert [roll["title"][:8] for roll in rolls(game)[:2]] == ["is-t20-1", "is-t20-2"]


@pytest.mark.rule("bar-lev", "43.5")
def test_a_gun_that_lets_an_empty_helicopter_pass_may_fire_when_it_comes_back_loaded():
    units = "suez-box is-heli-1; z2204 is-para-1; z2402 eg-zsu-1"

    game = lift(units, "lift is-para-1", "land z2402", "seal", "hold-fire", "fire", dice=[1])

    assert where(game, "is-heli-1", "is-para-1") == "israeli-refit israeli-refit"
