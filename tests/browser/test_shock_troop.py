"""Operation Shock Troop by clicks. The positions are on the open ground of the Hauran."""

from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

import october73

SCENARIO = "shock-troop/campaign"


@pytest.fixture
def operations(at_position):
    def open_(units, dice=()):
        return at_position("\n".join(["turn 2 israeli-operations", *units]), dice, SCENARIO)

    return open_


def test_a_reserve_of_another_brigade_is_rolled_for_and_brought_up(operations):
    player = operations(["1414 is-679-arm-1", "1412 is-205-arm-1", "1415 sy-43-arm-1"], [4])
    player.click_hex("1415")
    expect(player.page.locator(".orders .forecast h3 b")).to_have_text("1 to 2")

    player.click_hex("1412")
    expect(player.page.locator(".orders .outcomes")).to_contain_text("It joins the attack67%")
    player.press("Cancel")
    player.click(".orders [data-action='reserve is-205-arm-1']")
    player.press("Roll the die")
    player.click_hex("1314")

    assert player.hex_of("is-205-arm-1") == "1314"
    expect(player.page.locator(".orders .forecast h3 b")).to_have_text("1 to 1")
    expect(player.page.locator(".orders .forecast h3 b")).to_be_in_viewport(ratio=1)


def test_a_second_attack_is_flagged_and_made_by_the_next_force(operations):
    units = ["1414 is-679-arm-1", "1412 is-205-arm-1", "1410 is-205-arm-2", "1415 sy-43-arm-1"]
    player = operations(units, [4, 4])
    player.click_hex("1415")
    player.press("Roll the die")
    expect(player.page.locator(".prompt")).to_contain_text("1415 to attack there, now or never")
    expect(player.page.locator("svg").get_by_text("2nd", exact=True)).to_be_visible()

    for hex_ in ("1412", "1314", "1415"):
        player.click_hex(hex_)
    player.press("Roll the die")

    expect(player.page.locator(".log summary").get_by_text("Israeli attack on 1415")).to_have_count(
        2
    )
    expect(player.page.locator("svg").get_by_text("ATK", exact=True)).to_be_visible()


def test_the_defender_counterattacks(operations):
    player = operations(["1414 is-679-arm-1", "1410 is-205-arm-1", "1415 sy-43-arm-1"], [6, 1])
    player.click_hex("1415")
    player.press("Roll the die")
    expect(player.page.locator(".prompt")).to_contain_text("may counterattack")

    player.click_hex("1414")
    expect(player.page.locator(".orders .forecast h3")).to_contain_text(
        "Arab counterattack on 1414"
    )
    player.press("Roll the die")

    expect(player.page.locator(".log")).to_contain_text("679 Armour 1 loses a step.")


def test_a_retreat_displaces_the_unit_that_was_there(operations):
    player = operations(["1414 is-679-arm-1", "1415 sy-112-inf-1", "1416 sy-112-inf-2"], [1])
    player.click_hex("1415")
    player.press("Roll the die")

    player.click_hex("1416")
    expect(player.page.locator(".prompt")).to_contain_text("112 Infantry 2 is displaced")
    player.click_hex("1417")

    assert [player.hex_of("sy-112-inf-1"), player.hex_of("sy-112-inf-2")] == ["1416", "1417"]


@cache
def last_turn():
    game, recruit = october73.new_game(SCENARIO, seed=1), october73.opponent("recruit", seed=1)
    while game.turn < 8:
        game.apply(recruit.choose(game))
    return game


@pytest.mark.parametrize("enemy", ["arab", "israel"])
def test_the_last_turn_is_played_against_the_recruit_to_the_victory_screen(seated, enemy):
    player = seated(last_turn(), **{enemy: "recruit"})

    player.play(Random(1), patience=2)

    headline, detail = player.text("dialog.victory h2"), player.text("dialog.victory .cause")
    assert f"{headline}: {detail}" == f"{player.view['result']['verdict']}."
    assert "historical scale" in detail
