from playwright.sync_api import expect

from benchmarks.browsing import serving

MOVING = "turn 2 israeli-movement\n1919 is-14-armd, is-401-armd\n1418 eg-4-inf"
FIGHTING = "turn 2 israeli-combat\n1417 is-14-armd\n1419 is-217-armd\n1418 eg-4-inf"


def test_a_stacks_move_is_undone_and_redone_in_one_step_after_a_reload(at_position):
    player = at_position(MOVING)

    player.click_hex("1919")
    player.click_hex("1921")
    assert [player.hex_of("is-14-armd"), player.hex_of("is-401-armd")] == ["1921", "1921"]

    player.page.reload()
    player.wait()
    undo = player.page.get_by_role("button", name="Undo")
    place = undo.bounding_box()
    player.press("Undo")
    assert undo.bounding_box() == place  # or a second click would land on Redo
    assert [player.hex_of("is-14-armd"), player.hex_of("is-401-armd")] == ["1919", "1919"]

    player.page.reload()
    player.wait()
    player.press("Redo")
    assert [player.hex_of("is-14-armd"), player.hex_of("is-401-armd")] == ["1921", "1921"]


def test_a_stack_is_dragged_to_a_hex(at_position):
    player = at_position(MOVING)
    player.locate("1920")
    start, end, mouse = player.locate("1919"), player.locate("1921"), player.page.mouse

    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()

    expect(player.page.locator(".log")).to_contain_text("1921")
    player.wait()
    assert [player.hex_of("is-14-armd"), player.hex_of("is-401-armd")] == ["1921", "1921"]


def test_a_reserve_is_dragged_from_its_box(at_position):
    player = at_position(f"{MOVING}\nisraeli-reserve is-217-armd")
    player.click_unit("is-217-armd")
    entry = player.glance["decision"]["choices"][0]["target"]
    player.press("Cancel")
    end, mouse = player.locate(entry), player.page.mouse

    player.page.hover(".boxes [data-unit=is-217-armd]")
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()

    expect(player.page.locator(".log")).to_contain_text(entry)


def test_pointing_at_a_hex_lays_out_its_stack_and_prices_the_move(at_position):
    player = at_position(MOVING)

    player.click_hex("1919")
    expect(player.page.locator(".inspector li strong")).to_have_text(
        ["14 Armoured", "401 Armoured"]
    )
    player.page.mouse.move(*player.locate("1921"))

    expect(player.page.locator(".tip")).to_contain_text("⅔ of 6 points")


def test_a_refusal_keeps_the_selection_and_leads_to_its_rule(at_position):
    player = at_position(MOVING)
    player.click_hex("1919")

    player.click_hex("1418")
    expect(player.page.locator(".toast")).to_contain_text("held by the enemy")
    player.click(".toast .rule")

    expect(player.page.locator(".library .sought")).to_contain_text("B.F")
    assert player.view["decision"]["question"] == "destination"
    for _ in "the selection", "the rules":
        player.page.keyboard.press("Escape")
        player.wait()
    expect(player.page.locator(".library")).to_be_hidden()


def test_an_attack_shows_exact_odds_and_each_attacker_can_be_left_out(at_position):
    player = at_position(FIGHTING, dice=[6])

    player.click_hex("1418")
    expect(player.page.locator(".orders .forecast h3")).to_contain_text("3 to 1")  # 13 against 4
    player.click_hex("1419")
    expect(player.page.locator(".orders .forecast h3")).to_contain_text("1 to 1")  # 7 against 4
    player.press("Attack")

    expect(player.page.locator(".log")).to_contain_text("Attack on 1418 at 1 to 1")


def test_two_players_at_one_screen_take_their_own_decisions(at_position):
    player = at_position("turn 2 israeli-combat\n1417 is-14-armd\n1418 eg-4-inf", dice=[4])
    player.click_hex("1418")
    player.press("Attack")

    expect(player.page.locator(".orders h2")).to_have_text("Egypt to decide")
    expect(player.page.locator(".orders .primary")).to_have_count(0)  # staying is no default
    expect(player.page.locator(".orders [data-action='to 1419']")).to_be_visible()
    player.press("Stay and be reduced")

    expect(player.page.locator(".orders h2")).to_have_text("Israel to decide")


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(at_position):
    player = at_position(MOVING)
    mouse, (x, y) = player.page.mouse, player.locate("1917")

    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 100, y + 20, steps=2)
    mouse.up()
    mouse.wheel(0, -400)
    player.page.wait_for_function("() => document.querySelector('game-board').camera.scale > 0.8")

    assert [round(axis) for axis in player.locate("1917")] == [round(x - 100), round(y + 20)]
    assert player.view["decision"]["question"] == "movement"


def test_the_opponents_turn_is_played_back_and_can_be_paused_stepped_and_skipped(player):
    player.page.emulate_media(reduced_motion="no-preference")
    player.start("yom-kippur/basic", "arab")

    player.page.get_by_role("button", name="Accept the set-up").click()
    expect(player.page.locator(".playback")).to_contain_text("Israeli")
    player.page.keyboard.press("p")
    expect(player.page.locator(".playback")).to_contain_text("Play")
    progress = player.page.locator(".playback progress")
    paused_at = progress.get_attribute("value")
    player.page.wait_for_timeout(400)
    assert progress.get_attribute("value") == paused_at
    player.page.get_by_role("button", name="Step").click()
    expect(progress).not_to_have_attribute("value", paused_at)
    player.press("Skip")

    assert player.view["side"] == "arab"
    assert "Israeli movement" in player.text(".log")


def test_a_game_is_saved_to_a_file_and_opened_again(at_position, tmp_path):
    player = at_position(MOVING)
    with player.page.expect_download() as download:
        player.press("Save to file")
    player.page.goto(player.url)

    player.open(download.value.path())

    assert player.hex_of("eg-4-inf") == "1418"


def test_a_foreign_file_gets_a_message(player):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": b"{}"}

    player.page.set_input_files("input[type=file]", file)

    expect(player.page.locator(".toast")).to_contain_text("not an October 73 saved game")


def test_a_new_browser_resumes_a_game_from_a_restarted_server(new_player, tmp_path):
    with serving(tmp_path) as url:
        before = new_player(url)
        before.start("yom-kippur/basic", "israel")
        before.press("End the phase")
        view = before.view
        before.page.context.close()
    with serving(tmp_path) as url:
        after = new_player(url)
        after.click(".games a")

        assert after.view == view
        after.page.context.close()
