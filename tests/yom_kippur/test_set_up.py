"""D: setting up."""

import pytest

from tests.yom_kippur.table import new_game, offered, play, refusal, status, where


def hexes(*columns, rows):
    return {f"{column:02}{row:02}" for column in columns for row in rows}


@pytest.mark.rule("yom-kippur", "B.D.isr")
def test_israel_is_already_in_place_at_full_strength_when_egypt_sets_up():
    game = new_game()
    assert game.side == "arab"
    assert [status(game, id_) for id_ in ("is-tank", "is-fort")] == ["1208", "0605"]
    assert refusal(game, "place is-tank").rule == "B.D.egy"


@pytest.mark.rule("yom-kippur", "B.D.egy")
@pytest.mark.parametrize("fixed", ["eg-tank", "eg-bridge", "eg-air"])
def test_egypt_has_no_say_over_its_fixed_counters(fixed):
    assert refusal(new_game(), f"place {fixed}").rule == "B.D.egy"


@pytest.mark.rule("yom-kippur", "B.D.egy")
def test_a_brigade_sets_up_east_of_the_canal_within_two_hexes_and_not_on_the_enemy():
    game = play(new_game(), "place eg-mech")
    assert offered(game, "to") == hexes(6, 7, rows=range(1, 12)) - {"0605", "0707"}
    assert [refusal(game, f"to {hex_}").rule for hex_ in ("0807", "0507")] == ["B.D.egy"] * 2


@pytest.mark.rule("yom-kippur", "B.D.egy")
def test_artillery_sets_up_on_the_west_bank():
    game = play(new_game(), "place eg-gun")
    assert offered(game, "to") == hexes(5, rows=range(1, 12)) - {"0505"}


@pytest.mark.rule("yom-kippur", "B.D.egy", "B.M.1")
def test_a_sam_sets_up_behind_the_west_bank_and_never_with_another():
    game = play(new_game(), "place eg-sam")
    assert offered(game, "to") == hexes(1, 2, 3, 4, rows=range(1, 17)) - {"0305"}
    play(game, "to 0401", "place eg-sam-2")
    assert refusal(game, "to 0401").rule == "B.M.1"


@pytest.mark.rule("yom-kippur", "B.D.egy", "B.G.1")
def test_a_suggested_unit_gives_up_a_full_hex_and_a_placed_one_does_not():
    game = play(new_game(), "place eg-mech", "to 0606")
    assert (where(game, "eg-mech"), where(game, "eg-foot")) == ("0606", "0707")
    play(game, "place eg-foot", "to 0606", "place eg-foot-2")
    assert refusal(game, "to 0606").rule == "B.G.1"


@pytest.mark.rule("yom-kippur", "B.D.egy")
def test_each_free_unit_is_placed_once():
    game = play(new_game(), "place eg-mech", "to 0709")
    assert refusal(game, "place eg-mech").rule == "B.D.egy"
