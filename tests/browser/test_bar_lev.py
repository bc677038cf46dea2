"""Bar-Lev by clicks."""

from random import Random

import pytest
from playwright.sync_api import expect

import october73


def shown_map(player):
    return player.text(".fronts [aria-pressed=true]")


@pytest.mark.parametrize("side", ["israel", "arab"])
def test_two_turns_of_the_campaign_are_played_air_turn_included(player, side):
    player.start("bar-lev/campaign", side)

    player.play(Random(1), until_turn=3, patience=2)

    for turn in 1, 2:
        log = player.page.locator(f".log [data-turn='{turn}']").text_content()
        assert "Aircraft allocation" in log
        assert "Israeli movement" in log  # 24.0: reserves mobilize on both days
    # A phase in which nobody is in contact has no entry.
    assert "Israeli direct fire" in player.page.locator(".log").text_content()
    assert player.view["turn"] == 3


def test_the_end_of_a_one_front_game_is_played_to_the_victory_screen(seated):
    game = october73.new_game("bar-lev/golan", 1, ["firm-end"])
    while game.turn < 17:
        game.apply(next(iter(game.decision)))
    player = seated(game, arab="recruit")

    first_turn = player.page.locator(".log [data-turn='1']")
    expect(first_turn).to_have_count(0)
    player.press("Show the earlier turns")
    expect(first_turn).to_have_count(1)

    player.play(Random(1), patience=2)

    assert player.text("dialog.victory h2") == player.view["result"]["verdict"]
    assert player.view["turn"] == 17


def test_the_camera_follows_the_front_and_a_plan_is_edited_or_accepted(player):
    player.start("bar-lev/campaign", "arab")
    suez, golan = player.page.locator(".fronts button").all_inner_texts()
    player.page.keyboard.press("m")
    assert shown_map(player) == golan
    player.press(suez)
    assert shown_map(player) == suez
    player.press("Accept")
    assert shown_map(player) == golan
    player.press("Accept")
    assert shown_map(player) == suez
    expect(player.page.locator("header h1")).to_have_text("Aircraft allocation")

    proposed = player.text(".sheet")
    player.press("Take out")
    assert player.text(".sheet") != proposed
    player.press("Clear")
    assert player.view["decision"]["front"] == "suez"
    expect(player.page.locator(".boxes .needed .count, .options button").first).to_be_visible()
    player.press("Do as suggested")
    assert player.text(".sheet") == proposed
    player.press("Commit this plan")

    assert player.view["decision"]["front"] == "golan"
    assert "You have committed your air allocation" in player.text(".log")


def test_twelve_counters_in_a_corner_are_laid_out_and_each_can_be_picked(at_position):
    counters = october73.new_game("bar-lev/suez").rules.counters
    guns = [c.id for c in counters if c.nation == "egypt" and c.is_artillery and c.move][:12]
    player = at_position(f"turn 2 arab-movement\n3624 {', '.join(guns)}", scenario="bar-lev/suez")

    def laid_out(panel):
        pieces = player.page.locator(f"{panel} button.piece").all()
        for piece in pieces:
            expect(piece).to_be_in_viewport(ratio=1)
        return {unit for piece in pieces for unit in piece.get_attribute("data-unit").split()}

    player.page.mouse.move(*player.locate("3624"))
    expect(player.page.locator(".inspector .totals")).to_contain_text("12 counters")
    assert laid_out(".inspector") == set(guns)
    player.click_hex("3624")
    assert laid_out(".orders") == set(guns)
    player.click(f".orders [data-unit={guns[6]}]")
    assert player.glance["decision"]["chosen"] == [guns[6]]
