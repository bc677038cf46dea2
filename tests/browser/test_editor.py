"""From the box to a first game."""

import io

import pytest
from PIL import Image

from benchmarks.browsing import Player, serving
from october73.games import CONTENTS
from tests.browser.conftest import UNPAINTED
from tests.browser.editing import Owner, photo
from tests.browser.test_access import DIALOG, serious_faults

SCAN_ALONE = UNPAINTED.replace(".world > .layer:first-child", "g[pointer-events=none], .poster")
CORNERS = "0202", "3202", "0236", "3236"


@pytest.fixture
def player(browser, tmp_path):
    """Unlike the other tests' player, it paints the scan, and has a server of its own."""
    with serving(tmp_path) as url:
        player = Player(browser, url, SCAN_ALONE, device_scale_factor=0.5)
        yield player
        player.page.context.close()
    assert player.errors == []


def change_a_table_and_a_counter(owner):
    owner.type_in(1, 1, "XX")
    assert "israeli-combat.csv, row 2, column “1 to 3”: 'XX' is not one of" in owner.verdict()
    yield "a table with a problem", "set-editor"
    owner.press("Undo")
    owner.cell(1, 1).click()
    owner.paste("Die\t6:1\r\n" + "".join(f"{die}\tAE\r\n" for die in range(1, 10)))
    owner.page.reload()
    assert [owner.cell(1, n).get_attribute("class") for n in (1, 8)] == ["reconstructed", "changed"]
    owner.turn_to("Counters")
    owner.type_in(1, 6, 48)


def trace_over_a_photo(owner):
    owner.turn_to("The Suez Front")
    owner.page.set_input_files(".map-page input[type=file]", photo("2310"))
    for hex_ in CORNERS:
        owner.pin(hex_)
    yield "aligning", DIALOG
    owner.press("Align the scan")
    owner.page.wait_for_selector(".map-page .scan")
    owner.pick("Terrain")
    owner.pick("Marsh")
    owner.drag("2313", "2315")
    owner.pick("Roads")
    owner.drag("2310", "2312")
    yield "a map", ".map-page"


def make_a_scenario(owner):
    owner.press("New scenario")
    owner.page.get_by_label("Begin with").uncheck()
    owner.press("Make the scenario")
    for name, hex_ in (("is-14-armd", "2309"), ("eg-4-inf", "2313")):
        owner.page.get_by_label("Find counters").fill(name)
        owner.page.locator(".roster button").click()
        owner.click_hex(hex_)
    owner.drag("2309", "2310")
    yield "a scenario", ".map-page"
    owner.pick("Settings")
    owner.page.get_by_label("First phase").select_option("Israeli movement")
    assert owner.verdict() == "Ready to play"


def test_an_owner_changes_a_table_a_counter_and_the_map_and_plays_on_them(player):
    owner, page = Owner(player), player.page
    page.get_by_role("link", name="Put in your own game").click()
    owner.press("Make a new set")
    for steps in (change_a_table_and_a_counter, trace_over_a_photo, make_a_scenario):
        assert serious_faults(page, steps(owner)) == {}

    owner.press("Save and play")
    player.press("Start the game")

    player.click_hex("2310")
    notes = {it["target"]: it.get("note") for it in player.view["decision"]["choices"]}
    assert "in column" in notes["2311"]  # which only a road allows
    player.click_hex("2312")
    x, y = player.locate("2310")
    for side in (-10, 10):  # the photo's dot lies around the pip in the middle of its hex
        dot = page.screenshot(clip={"x": x + side, "y": y, "width": 2, "height": 2})
        red, green, _ = Image.open(io.BytesIO(dot)).convert("RGB").getpixel((0, 0))
        assert red > green + 80
    player.press("End the phase")
    player.click_hex("2313")
    forecast = player.view["decision"]["forecast"]
    assert [face["code"] for face in forecast["faces"]] == ["AE"] * 6
    attack, defence = (tally["terms"] for tally in forecast["tallies"][:2])
    assert attack[0]["value"] == 48
    assert any("marsh" in term["label"].lower() for term in defence)


def new_set(player, game):
    owner = Owner(player)
    player.page.goto(f"{player.url}editor.html")
    player.page.get_by_label("Game").select_option(game)
    owner.press("Make a new set")
    return owner


def test_the_maps_of_every_game_open_with_their_terrain(player):
    for game, contents in CONTENTS.items():
        owner = new_set(player, game)
        owner.turn_to(contents.maps[0].heading.read(contents.shipped).title)
        owner.pick("Terrain")

        assert (
            player.page.get_by_role("radiogroup", name="Terrain").get_by_role("radio").count() > 4
        )


def test_the_keys_undo_a_stroke_whichever_tool_was_last_picked(player):
    owner = new_set(player, "yom-kippur")
    owner.turn_to("The Suez Front")
    owner.pick("Terrain")
    owner.pick("Marsh")
    owner.click_hex("2313")
    owner.pick("Roads")
    assert player.page.locator("nav .yours").count() > 0

    player.page.keyboard.press("Control+z")

    assert player.page.locator("nav .yours").count() == 0


def test_a_paste_finds_its_columns_and_says_what_it_left_out(player):
    owner = new_set(player, "bar-lev")
    owner.cell(3, 2).click()
    owner.paste("Direct Fire Table\t\t\nDie roll\t1-1\t2:1\n6\tD\tD\n")
    assert [owner.cell(6, n).inner_text() for n in (0, 2, 3)] == ["6", "D", "D"]
    assert player.page.locator("td.changed").count() == 2

    owner.turn_to("Factors")
    owner.cell(2, 1).click()
    owner.paste("Attack\tDefense\n11\t12\n13\t14\n")

    assert [owner.cell(n, 5).inner_text() for n in (1, 2, 3)] == ["6", "11", "13"]
    assert "Pasted 2 rows. Left out “defense”" in player.text(".pasted")
