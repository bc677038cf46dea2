"""Following what has happened: the latest roll, the log, the playback and the digest."""

import time

from playwright.sync_api import expect

import october73
from october73.server import computer

FIGHTING = """turn 2 israeli-combat
    1417 is-14-armd
    1419 is-217-armd
    1418 eg-4-inf reduced
    0208 eg-30-inf"""
OUTNUMBERED = "turn 2 israeli-second-movement\n1220 is-arty-1\n1218 eg-1-armd, eg-14-armd"

POINTED = """hexes => {
    const { layout } = document.querySelector("game-board");
    const ring = document.querySelector(".pointed");
    return hexes.filter((hex) => ring.isPointInFill(layout.centre(hex)));
}"""

WATCH_SLIDES = """() => {
    const { pieces } = document.querySelector("game-board");
    const slide = pieces.slide.bind(pieces);
    pieces.slide = (...move) => {
        slide(...move);
        const drawn = pieces.element.querySelectorAll(".piece:has(text)");
        window.faces = [...drawn].map((piece) => piece.dataset.unit);
    };
}"""


def test_a_roll_stays_over_the_map_until_the_next_order(at_position):
    player = at_position(FIGHTING, [6])
    outcome = player.page.locator(".outcome")

    player.click_hex("1418")
    player.press("Attack")
    expect(outcome).to_contain_text("4 Infantry is eliminated")
    player.click(".orders .buttons button")

    expect(outcome).to_be_hidden()


def test_a_roll_is_not_credited_with_the_losses_of_another(seated):
    position = """turn 2 arab-direct-fire
        2609 is-14-tk-1
        2610 eg-18-inf-1
        3109 is-14-tk-2
        3110 eg-18-inf-2"""
    game = october73.new_game("bar-lev/suez", position=position, dice=[1, 6, 6, 6])
    while game.phase == "arab-direct-fire":
        game.apply(october73.opponent("recruit", seed=0).choose(game))

    page = seated(game).page

    expect(page.locator(".log .loss")).to_have_count(1)
    expect(page.locator(".outcome")).to_contain_text("no effect")
    expect(page.locator(".outcome")).not_to_contain_text("destroyed")


def test_a_counter_shows_its_face_as_it_slides_into_a_stack(at_position):
    player = at_position("turn 2 israeli-movement\n1919 is-14-armd\n1920 is-401-armd")
    player.page.emulate_media(reduced_motion="no-preference")
    player.page.evaluate(WATCH_SLIDES)

    player.click_hex("1919")
    player.click_hex("1920")

    assert sorted(player.page.evaluate("window.faces")) == ["is-14-armd", "is-401-armd"]


def test_a_unit_and_a_hex_in_the_log_each_point_to_their_place(at_position):
    player = at_position("turn 2 israeli-movement\n1919 is-14-armd\n1418 eg-4-inf")
    page, road = player.page, ["1919", "1920", "1921"]
    for hex_ in road:
        player.click_hex(hex_)
    first_leg = page.locator(".log li").first

    first_leg.get_by_text("1919").hover()
    assert page.evaluate(POINTED, road) == ["1919"]
    first_leg.get_by_text("14 Armoured").hover()
    assert page.evaluate(POINTED, road) == ["1921"]


def test_with_reduced_motion_a_turn_is_played_back_on_request_and_then_summed_up(at_position):
    player = at_position(OUTNUMBERED, [6] * 6, arab="recruit")
    page = player.page
    player.press("Game ▾")
    player.press("Play turns back")

    page.keyboard.press("e")
    expect(page.locator(".orders h2")).to_have_text("Playing back", timeout=30_000)
    expect(page.locator("header h1")).to_contain_text("Egyptian")
    assert page.evaluate("document.getAnimations().length") == 0
    page.keyboard.press("Escape")

    expect(page.locator(".digest")).to_contain_text("Israeli Artillery 1", timeout=60_000)


def test_the_digest_covers_a_turn_that_the_computer_plays_in_parts(at_position, monkeypatch):
    def think_slowly(job, think=computer.think):
        time.sleep(0.5)
        return think(job)

    monkeypatch.setattr(computer, "_REPORT_AFTER_S", -1)
    monkeypatch.setattr(computer, "think", think_slowly)
    player = at_position(OUTNUMBERED, [6] * 6, arab="recruit")

    player.page.keyboard.press("e")

    expect(player.page.locator(".digest")).to_contain_text("Israeli Artillery 1", timeout=60_000)
