import pytest
from playwright.sync_api import expect

FIGHTING = "turn 2 israeli-combat\n1417 is-14-armd\n1419 is-217-armd\n1418 eg-4-inf"

# What each step asks for: a hex, or else a button's label.
LESSONS = {
    "Yom Kippur": [
        *(["1919", "1518"], ["1621", "1419"], ["1819", "1619"], ["End the phase"]),
        *(["1418", "1619", "Attack"], ["1419"], ["Do not advance"], ["End the phase"]),
        ["1518", "1218"],
    ],
    "Operation Shock Troop": [
        *(["1611", "1515"], ["1410", "1414"], ["1415", "1409", "Fire in support", "Roll the die"]),
        *(["1414", "1415"], ["Advance no more units"], ["1312", "1714"], ["End the phase"]),
    ],
    "Bar-Lev": [
        *(["2116", "Fire"], ["2119", "2117"], ["End the phase"]),
        *(["Commit this plan"], ["Commit this plan"]),
    ],
}


@pytest.mark.parametrize("title", LESSONS)
def test_a_lesson_is_finished_by_doing_as_it_says(player, title):
    player.click(f".lessons button:text-is('{title}')")

    for number, clicks in enumerate(LESSONS[title], 1):
        expect(player.page.locator(".lesson")).to_contain_text(f"step {number} of")
        for click in clicks:
            if click.isdecimal():
                if player.page.locator(".menu").is_visible():
                    player.click(".menu button")
                player.click_hex(click)
            else:
                player.click(f":is(.orders, .menu) button:has-text('{click}')")

    expect(player.page.locator(".lesson h2")).to_have_text("How the game is won")


def test_the_aids_show_a_position_suggest_an_attack_and_look_back_on_it(at_position):
    player = at_position(FIGHTING, [6])
    page = player.page

    player.press("Overlays")
    player.click("[data-overlay=arab-zones]")
    expect(page.locator(".overlays .key")).to_contain_text("Zones of control, Egypt")
    assert page.locator(".shaded.arab").get_attribute("d").count("Z") == 6

    player.press("Forces")
    player.click(".forces .formation:has-text('162 Div')")
    expect(page.locator(".forces [data-unit=is-217-armd]")).to_be_visible()

    player.press("In 1973")
    expect(page.locator(".diary")).to_contain_text("Firdan")

    player.press("Hint")
    player.press("Play this")
    expect(page.locator(".log")).to_contain_text("4 Infantry is eliminated")

    player.click("button.score")
    expect(page.locator(".charts .luck")).to_contain_text("0, 0, 0, 0, 0, 1 times")
    player.press("Back to the map")

    player.press("Review")
    defender = page.locator(".review [data-unit=eg-4-inf]")
    expect(page.locator(".review .told")).to_contain_text("eliminated")
    expect(defender).to_have_count(0)
    page.keyboard.press("Home")
    expect(defender).to_have_count(1)

    address = page.url
    player.press("Try this phase")
    page.wait_for_url(lambda url: url != address)
    expect(page.locator("game-table .pieces [data-unit=eg-4-inf]")).to_have_count(1)
