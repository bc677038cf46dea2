import re

import pytest
from playwright.sync_api import expect

import october73

FIGHTING = "turn 2 israeli-combat\n1417 is-14-armd\n1419 is-217-armd\n1418 eg-4-inf reduced"

LESSON = """() => {
    const text = (selector) => document.querySelector(`.lesson ${selector}`)?.textContent ?? "";
    return [text("small"), text(".task")];
}"""

SHADED = """hexes => {
    const { layout } = document.querySelector("game-board");
    const area = document.querySelector(".shaded.arab");
    return hexes.filter((hex) => area.isPointInFill(layout.centre(hex)));
}"""


def do_as_it_says(player, task):
    """Click each hex that the task names, and press each button that it quotes."""
    for hex_, label in re.findall(r"(\d{4})|“(.+?)”", task):
        if label:
            player.click(f".orders button:has-text('{label}')")
            continue
        player.click_hex(hex_)
        if player.page.locator(".menu").is_visible():
            player.click(".menu button")


@pytest.mark.parametrize("title", ["Yom Kippur", "Operation Shock Troop", "Bar-Lev"])
def test_a_lesson_gives_a_first_move_in_three_clicks_and_is_finished_as_it_says(player, title):
    page, sides = player.page, set()
    player.click(f".shelf[aria-label='{title}'] .learn")
    steps = page.locator(".lesson progress").get_attribute("max")

    for number in range(1, int(steps)):
        heading, task = page.evaluate(LESSON)
        assert heading == f"Lesson, step {number} of {steps}"
        if task:
            do_as_it_says(player, task)
        else:
            sides.add(player.view["side"])
            player.press("Next:")
            expect(page.locator(".lesson")).to_contain_text(f"step {number + 1} of")
            player.wait()
        if number == 1:
            assert player.clicks == 3
            expect(page.locator(".log")).to_contain_text("moves from")

    assert sides | {player.view["side"]} == {"israel", "arab"}
    page.get_by_text("Start a real game").click()
    expect(page.locator(".shelf:has(:checked)")).to_have_attribute("aria-label", title)
    assert page.request.get(f"{player.url}api/games").json() == []


def test_the_aids_show_a_position_suggest_an_attack_and_look_back_on_it(at_position):
    player = at_position(FIGHTING, [6])
    page = player.page

    player.press("Overlays")
    player.click("[data-overlay=arab-zones]")
    expect(page.locator(".overlays .key")).to_contain_text("Zones of control, Egypt")
    hexes = ["1417", "1419", "1318", "1319", "1518", "1519", "1418", "1416"]
    assert page.evaluate(SHADED, hexes) == hexes[:6]

    player.press("Forces")
    player.click(".forces .formation:has-text('162 Div')")
    expect(page.locator(".forces [data-unit=is-217-armd]")).to_be_visible()

    player.press("In 1973")
    expect(page.locator(".diary")).to_contain_text("Firdan")

    player.press("Hint")
    player.press("Edit it first")
    expect(page.locator(".orders .forecast h3 b")).to_have_text("4 to 1")  # 13 against 3
    expect(page.locator(".orders")).to_contain_text("tables are our reconstruction")
    player.click_hex("1419")
    expect(page.locator(".orders .forecast h3 b")).to_have_text("2 to 1")
    player.press("Cancel")
    player.press("Hint")
    player.press("Hint")
    player.press("Play this")
    expect(page.locator(".log")).to_contain_text("4 Infantry is eliminated")

    player.click("button.score")
    expect(page.locator(".charts .luck")).to_contain_text("0, 0, 0, 0, 0, 1 times")
    player.press("Back to the map")

    player.press("Rules")
    expect(page.locator(".library .sought")).to_contain_text("Attacking")
    player.click(".library nav button:text-is('Victory')")
    expect(page.locator(".library")).to_contain_text("10 for each pass")

    player.press("Review")
    defender = page.locator(".review [data-unit=eg-4-inf]")
    expect(page.locator(".review .told")).to_contain_text("eliminated")
    expect(defender).to_have_count(0)
    page.keyboard.press("Home")
    expect(defender).to_have_count(1)
    player.click(".review button:text-is('Play')")
    expect(defender).to_have_count(0)
    expect(page.locator(".review button:text-is('Play')")).to_be_visible()
    page.locator(".review input").press("Home")

    address = page.url
    player.press("Try it on a side board")
    page.wait_for_url(lambda url: url != address)
    expect(page.locator("game-table .pieces [data-unit=eg-4-inf]")).to_have_count(1)


def test_a_hint_says_why_and_is_redone_and_the_computer_finishes_the_phase(at_position):
    player = at_position("turn 2 israeli-movement\n1919 is-14-armd, is-401-armd\n1418 eg-4-inf")
    page = player.page
    player.press("Rules")
    player.press("Hint")
    expect(page.locator(".hint")).to_contain_text("It puts", timeout=60_000)

    player.press("Play this")
    expect(page.locator(".log li")).to_have_count(1)
    player.press("Undo")
    player.press("Redo")
    expect(page.locator(".log li")).to_have_count(1)
    player.press("Let the computer finish")

    expect(page.locator("header h1")).not_to_have_text("Israeli movement", timeout=60_000)
    expect(page.locator(".library .sought")).not_to_contain_text("B.F")


def test_a_hint_that_comes_too_soon_is_asked_for_again(at_position):
    player = at_position(FIGHTING, [6])
    page, too_often = player.page, {"reason": "Wait a little."}
    page.route("**/hints", lambda route: route.fulfill(status=429, json=too_often), times=1)

    player.press("Hint")

    expect(page.locator(".hint li").first).to_have_text("Attack: 1418", timeout=60_000)


def test_a_hint_lays_out_a_plan_row_by_row(at_position):
    position = "turn 2 israeli-direct-fire\n2609 is-14-tk-1, is-14-tk-2\n2610 eg-18-inf-1"
    player = at_position(position, scenario="bar-lev/suez", arab="recruit")

    player.press("Hint")

    row = re.compile(r"2610: Egyptian 1/18 Infantry.*destroyed.*Fired on by Israeli 1/14 Tank")
    expect(player.page.locator(".hint li")).to_have_text([row], timeout=60_000)
    expect(player.page.locator(".hint")).not_to_contain_text("The die is with you")


def test_a_hint_to_hold_fire_is_not_taken_for_the_plan_on_show(at_position):
    position = "turn 2 israeli-direct-fire\n2609 is-14-tk-1\n2610 eg-18-inf-1"
    player = at_position(position, scenario="bar-lev/suez", arab="recruit")
    advice = {"actions": ["commit"], "steps": [], "reasons": [], "halt": None, "roll": None}
    player.page.route("**/hints", lambda route: route.fulfill(json=advice), times=1)

    player.press("Hint")

    expect(player.page.locator(".orders .sheet li")).to_have_count(1)
    expect(player.page.locator(".hint li")).to_have_text(["Commit an empty plan"])


def test_formations_of_one_name_are_listed_by_nation(seated):
    player = seated(october73.new_game("yom-kippur/advanced"))

    player.press("Forces")
    player.click(".forces [data-key=arab]")

    namesakes = player.page.locator(".forces .formation[data-key^='7 Div']")
    expect(namesakes).to_contain_text(["7 Div, Egypt", "7 Div, Syria"])


def test_on_an_upright_tablet_the_rules_leave_the_map_its_width(at_position):
    player = at_position(FIGHTING)
    player.page.set_viewport_size({"width": 820, "height": 1180})
    board = player.page.locator("game-table > main")
    width = board.bounding_box()["width"]

    player.press("Rules")

    expect(player.page.locator(".library .sought")).to_be_in_viewport()
    assert board.bounding_box()["width"] == width


def test_a_finished_game_points_to_its_turning_points(seated):
    position = "turn 8 israeli-movement\n1114 is-14-armd, is-401-armd\n0208 eg-30-inf"
    game = october73.new_game("yom-kippur/basic", 1, position=position)
    while not game.is_over:
        game.apply("end")
    player = seated(game)

    expect(player.page.locator(".course li").last).to_contain_text("Turn 9, play by Israel")
    player.click(".course li:last-child button")

    expect(player.page.locator(".review h2")).to_contain_text("Turn 9")
