"""Play without a mouse, and without sight."""

import pytest
from playwright.sync_api import expect

import october73
from benchmarks.browsing import Player

FRONT_LINE = "turn 2 israeli-movement\n1414 is-14-armd\n1919 is-401-armd\n1418 eg-4-inf"


def keys(player, *pressed):
    for key in pressed:
        player.page.keyboard.press(key)
        player.wait()


def until_phase(player, phase, press):
    for _ in range(6):
        if player.view["phase"] == phase:
            return
        press()
    pytest.fail(f"{phase} never came")


def test_a_player_turn_is_played_by_keyboard_alone(at_position):
    player = at_position(FRONT_LINE, dice=[6])
    expect(player.page.locator(".roll-call")).to_contain_text("2 units left")

    keys(player, *"1414", "Enter", *"1417", "Enter")
    keys(player, "n", "ArrowDown", "Enter")
    assert player.hex_of("is-14-armd") == "1417"
    assert player.hex_of("is-401-armd") == "1920"

    until_phase(player, "israeli-combat", lambda: keys(player, "e"))
    keys(player, *"1418", "Enter", "e")
    expect(player.page.locator(".announcer .news")).to_contain_text("Attack on 1418 at 2 to 1")
    until_phase(player, "egyptian-movement", lambda: keys(player, "e"))


def test_a_skipped_unit_is_not_called_again(at_position):
    player = at_position(FRONT_LINE)
    keys(player, "n")
    first = player.view["decision"]["chosen"]

    keys(player, "s")
    second = player.view["decision"]["chosen"]
    keys(player, "n")

    assert sorted(first + second) == ["is-14-armd", "is-401-armd"]
    assert player.view["decision"]["chosen"] == second


def test_the_hex_under_the_cursor_and_the_prompt_are_announced(at_position):
    player = at_position(FRONT_LINE)
    expect(player.page.locator(".announcer .news")).to_contain_text("Israel to decide.")

    keys(player, *"1919")
    expect(player.page.locator(".announcer .hex")).to_contain_text("401 Armoured")
    keys(player, *"9999")
    expect(player.page.locator(".announcer .hex")).to_have_text("There is no hex 9999.")


def test_a_player_turn_is_played_by_touch_alone(player, browser, tmp_path):
    october73.new_game("yom-kippur/basic", 0, position=FRONT_LINE, dice=[6]).save(tmp_path / "g")
    tablet = Player(browser, player.url, has_touch=True, viewport={"width": 1024, "height": 768})
    tablet.open(tmp_path / "g")

    def tap(*hexes):
        for hex_ in hexes:
            tablet.page.touchscreen.tap(*tablet.locate(hex_))
            tablet.wait()

    def tap_button():
        button = tablet.page.locator(".orders .buttons button:enabled").first
        assert button.bounding_box()["height"] >= 44
        button.tap()
        tablet.wait()

    tap("1414", "1417")
    expect(tablet.page.locator(".tip")).to_contain_text("Tap again")
    assert tablet.hex_of("is-14-armd") == "1414"
    tap("1417")
    assert tablet.hex_of("is-14-armd") == "1417"

    until_phase(tablet, "israeli-combat", tap_button)
    tap("1418")
    tap_button()
    expect(tablet.page.locator(".log")).to_contain_text("Attack on 1418 at 2 to 1")
    until_phase(tablet, "egyptian-movement", tap_button)
    assert tablet.errors == []
    tablet.page.context.close()
