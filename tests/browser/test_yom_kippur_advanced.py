from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

import october73

SCENARIO = "yom-kippur/advanced"
RAID = """turn 7 israeli-golan-raids
    golan-1015 is-317-para
    golan-0915 is-heli-2
    golan-1715 sy-sam-1
    israeli-airfields is-phantom-1
    syrian-airfields sy-mig-1, sy-mig-2
    sinai-1919 is-14-armd
    golan-0512 is-7-armd"""


def test_an_escorted_helicopter_raid_is_intercepted_by_clicks(at_position):
    player = at_position(RAID, dice=[3, 2, 1, 1, 3], scenario=SCENARIO)
    orders = player.page.locator(".orders")

    for hex_ in ("golan-0915", "golan-1015", "golan-1415"):
        player.click_hex(hex_)
    player.press("The helicopter stays there")
    player.click_hex("golan-1415")  # the escort
    player.press("End the phase")

    expect(orders).to_contain_text("Send any interceptors")
    player.click_hex("golan-1415")
    player.click_hex("golan-1415")
    player.press("End the phase")
    player.click_hex("golan-1715")
    expect(orders).to_contain_text("Electronic countermeasures")
    player.press("Roll the die")

    expect(orders).to_contain_text("1 to 1")  # both interceptors on the escort, 6 against 5
    player.press("Confirm the attacks")
    player.press("Confirm the attacks")  # the escort's reply
    expect(orders).to_contain_text("on Israeli Helicopter 2")
    player.press("Confirm the attacks")

    expect(player.page.locator(".log")).to_contain_text("317 Paratroop turns back")
    assert (player.hex_of("is-317-para"), player.hex_of("is-heli-2")) == (
        "golan-1015",
        "golan-0915",
    )
    assert player.clicks == 14


@cache
def last_turn():
    game, recruit = october73.new_game(SCENARIO, seed=1), october73.opponent("recruit", 1)
    while game.turn < 9:
        game.apply(recruit.choose(game))
    return game


@pytest.mark.parametrize("enemy", ["arab", "israel"])
def test_the_last_turn_is_played_to_the_victory_screen(seated, enemy):
    player = seated(last_turn(), **{enemy: "recruit"})

    player.play(Random(1), patience=2)

    assert player.text("dialog.victory h2") == player.view["result"]["verdict"]
    assert player.clicks > 5


def test_the_page_holds_an_order_that_would_lose_the_game(at_position):
    position = "turn 3 israeli-golan-movement\ngolan-0218 is-7-armd\nsinai-1919 is-14-armd"
    player = at_position(position, scenario=SCENARIO)
    player.click_hex("golan-0218")

    player.press("would lose the game")
    expect(player.page.locator(".orders")).to_contain_text("This order would end the game")
    player.press("Cancel")
    assert player.view["result"] is None

    player.click_hex("golan-0218")
    player.press("would lose the game")
    player.press("Go ahead")
    expect(player.page.locator("dialog.victory h2")).to_contain_text("Israel loses")
