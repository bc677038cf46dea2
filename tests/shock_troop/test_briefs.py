"""What a player is told and offered: prompts, advice, suggestions and markers."""

import pytest

from tests.shock_troop.proving_ground import (
    NOTHING,
    R,
    arab_attacks,
    campaign,
    israeli,
    table,
)


def suggestion(game):
    return game.view["decision"]["proposal"]


def advice(attackers, defender):
    game = israeli(f"1410 {attackers}; 1411 {defender}").play("attack 1411")
    notes = game.play(",".join(suggestion(game))).view["decision"]["forecast"]["notes"]
    return [note for note in notes if "would make it" in note]


@pytest.mark.rule("shock-troop", "7.4", "7.5.1")
def test_the_next_column_counts_the_shifts():
    assert advice("tank1, tank2", "t55") == ["4 more strength would make it 2 to 1."]
    assert advice("tank1, tank2, foot1", "t55") == ["3 more strength would make it 3 to 1."]


@pytest.mark.rule("shock-troop", "7.4", "7.5.1")
def test_no_more_strength_is_asked_for_once_a_shift_has_reached_the_last_column():
    assert advice("elite", "t55 reduced") == []


@pytest.mark.rule("shock-troop", "3.1.7")
def test_only_a_force_that_can_get_there_is_sent_to_a_second_attack():
    def prompt(move):
        game = israeli("1410 tank1; 1405 tank2; 2101 foot1; 1411 t55", [NOTHING])
        return game.play(f"attack 1411, with tank1, roll, {move}").game.prompt

    assert "next to 1411" in prompt("move tank2, to 1406")
    assert "1411" not in prompt("move foot1, to 2102")


@pytest.mark.rule("shock-troop", "9.0")
def test_the_suggested_strikes_allow_for_aircraft_already_sent():
    game = campaign().play("accept, accept, accept")
    post = game.where("sy-cp")
    assert suggestion(game).count(f"strike {post}") == 4
    assert game.note(f"strike {post}").endswith("until more aircraft join")

    game.play(", ".join([f"strike {post}"] * 4))

    assert len(suggestion(game)) == 4
    assert f"strike {post}" not in suggestion(game)
    assert "more aircraft add nothing" in game.note(f"strike {post}")


@pytest.mark.rule("shock-troop", "9.2")
def test_a_second_aircraft_is_priced_with_the_first():
    game = table("3 israeli-air", "1411 t55; 1401 tank1; israeli-ready jet1, jet2")
    assert game.note("strike 1411").startswith("At strength 8")

    assert (
        game.play("strike 1411")
        .note("strike 1411")
        .startswith("With one more aircraft, strength 16")
    )


@pytest.mark.rule("shock-troop", "7.8.1", "7.8.2")
def test_a_retreat_is_suggested_before_a_loss_and_the_log_says_why_a_step_went():
    game = arab_attacks("1410 tank1; 1411 t55; 2101 foot1", [R]).play("attack 1410, with t55, roll")
    assert suggestion(game) == ["to 1409"]

    game.play("hold")

    assert "tank1 stays where it is." in [event["text"] for event in game.game.log()]


@pytest.mark.rule("shock-troop", "7.9", "4.1")
def test_the_suggested_advance_leaves_behind_those_that_do_not_fit():
    game = israeli("1410 bn; 1510 tank1; 1411 th1; 2101 foot1; 1020 guard", [2])
    game.play("attack 1411, with bn, with tank1, roll")

    game.play(",".join(suggestion(game)))

    assert (game.where("bn"), game.where("tank1"), game.question) == ("1411", "1510", "operations")


@pytest.mark.rule("shock-troop", "1.2.1.5")
def test_a_counter_reads_armour_leg_morale_and_range():
    game = israeli("1410 tank1, gun")

    assert [game.unit(id_)["face"]["factors"] for id_ in ("tank1", "gun")] == ["3-2-A", "2-4-A-9"]
    assert game.unit("tank1")["face"]["allowance"] == 14


@pytest.mark.rule("shock-troop", "1.3.8")
def test_a_move_is_priced_against_the_allowance():
    game = campaign().play("accept, accept, accept, end, move is-74-arm")
    assert game.note("to 3109") == "1 of 14 points"

    assert game.play("to 3109, move is-golani-inf-2").note("to 3411") == "1 of 6 points"


@pytest.mark.rule("shock-troop", "1.2.2", "6.2")
def test_the_supply_marker_says_what_is_wanting():
    markers = israeli("2118 tank1", turn=3).view["markers"]["2118"]

    assert [marker["badge"] for marker in markers] == ["OOS"]
    assert "no road within 2 hexes" in markers[0]["title"]
