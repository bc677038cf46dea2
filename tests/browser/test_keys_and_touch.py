"""Play without a mouse, and without sight."""

import pytest
from playwright.sync_api import expect

import october73
from tests.browser.grounds import GROUNDS, chosen, hexes, in_each_game

FRONT_LINE = "turn 2 israeli-movement\n1414 is-14-armd\n1919 is-401-armd\n1418 eg-4-inf"
TOO_SMALL = """() => [...document.querySelectorAll("button:not(.rule), summary")]
    .filter((control) => control.checkVisibility())
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def keys(player, *pressed):
    for key in pressed:
        player.page.keyboard.press(key)
        player.wait()


class Keys:
    def __init__(self, player):
        self.player = player

    def point(self, hex_):
        self.player.page.keyboard.type(hex_)
        keys(self.player, "Enter")

    def pick_first_unit(self):
        keys(self.player, "c", "Enter")

    def go_on(self):
        keys(self.player, "e")


class Fingers:
    def __init__(self, player):
        self.player = player

    def point(self, hex_):
        """A tap that would give an order only shows it."""
        logged = len(self.player.log)
        self.tap(hex_)
        assert len(self.player.log) == logged
        if "Tap again" in self.player.page.locator(".tip").text_content():
            self.tap(hex_)

    def tap(self, hex_):
        self.player.page.touchscreen.tap(*self.player.locate(hex_))
        self.player.wait()

    def pick_first_unit(self):
        self.press(".orders .piece")

    def go_on(self):
        self.press(".orders [aria-keyshortcuts=e]")

    def press(self, selector):
        assert self.player.page.evaluate(TOO_SMALL) == []
        self.player.page.locator(selector).first.tap()
        self.player.wait()


@pytest.fixture(scope="module")
def tablet(new_player, url):
    size = {"width": 1024, "height": 768}
    tablet = new_player(url, has_touch=True, viewport=size)
    yield tablet
    tablet.page.context.close()
    assert tablet.errors == []


def play_a_turn(player, hands, ground):
    """One unit leaves a stack and attacks with another. Then the recruit has its turn."""
    start = f"{int(ground.flanks[0]) - 1:04}"
    position = ground.fight(ground.moving).replace(ground.flanks[0], start)
    game = october73.new_game(ground.scenario, 0, position=position, dice=[ground.hit] * 2)
    player.sit_down(game, {"israel": "human", "arab": "recruit"})

    hands.point(start)
    hands.pick_first_unit()
    hands.point(ground.flanks[0])
    assert hexes(player, ground.brigade) == [ground.flanks[0], start, ground.flanks[1]]
    if ground.fighting != ground.moving:
        hands.go_on()
    assert player.glance["phase"] == ground.fighting
    hands.point(ground.target)
    assert set(chosen(player)) == {ground.brigade[0], ground.brigade[2]}
    hands.go_on()
    assert any(event["die"] and ground.target in event["places"] for event in player.log)
    for _ in range(12):
        if player.glance["turn"] == 3:
            return
        hands.go_on()
    pytest.fail("the turn never ended")


@in_each_game
def test_a_turn_is_played_by_keyboard_alone(visitor, ground):
    play_a_turn(visitor, Keys(visitor), ground)


@in_each_game
def test_a_turn_is_played_by_touch_alone(visitor, tablet, ground):
    play_a_turn(tablet, Fingers(tablet), ground)
    tablet.page.evaluate("document.body.replaceChildren()")


def test_fingers_pan_and_pinch_and_move_no_unit(visitor, tablet):
    ground = GROUNDS["yom-kippur"]
    game = october73.new_game(ground.scenario, position=ground.march())
    tablet.sit_down(game, {"israel": "human", "arab": "human"})
    (x, y), screen = tablet.locate("1919"), tablet.page.context.new_cdp_session(tablet.page)
    scale = "document.querySelector('game-board').camera.scale"
    before = tablet.page.evaluate(scale)

    def swipe(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*moments, []], strict=True):
            points = [{"x": x + dx, "y": y + dy, "id": n} for n, (dx, dy) in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe([(0, 0)], [(-30, 0)], [(-60, 0)])
    assert tablet.locate("1919") == pytest.approx((x - 60, y), abs=1)
    swipe([(0, 0), (100, 0)], [(0, 0), (150, 0)])

    assert tablet.page.evaluate(scale) == pytest.approx(1.5 * before, rel=0.02)
    assert hexes(tablet, ground.brigade) == ["1919", "1919", "1922"]
    tablet.page.evaluate("document.body.replaceChildren()")


def test_units_are_called_skipped_held_and_woken(at_position):
    player = at_position(FRONT_LINE)
    count = player.page.locator(".roll-call")
    expect(count).to_contain_text("2 units left")
    keys(player, "n")
    first = chosen(player)

    keys(player, "s")
    second = chosen(player)
    keys(player, "n")
    assert sorted(first + second) == ["is-14-armd", "is-401-armd"]
    assert chosen(player) == second

    keys(player, "z", "e")
    assert player.glance["phase"] == "israeli-second-movement"
    expect(count).to_contain_text("1 unit left")
    keys(player, "n")
    assert chosen(player) == first
    keys(player, "Escape")
    player.press("Wake 1")
    expect(count).to_contain_text("2 units left")


def test_the_prompt_the_hex_under_the_cursor_and_a_result_are_announced(at_position):
    player = at_position(FRONT_LINE, dice=[6])
    news, hex_ = (player.page.locator(f".announcer .{part}") for part in ("news", "hex"))
    expect(news).to_contain_text("Turn 2, Israeli movement. Israel to decide.")

    keys(player, *"1919")
    expect(hex_).to_contain_text("Israel, 401 Armoured")
    keys(player, "Enter", "ArrowDown", "Enter")
    assert player.hex_of("is-401-armd") == "1920"
    keys(player, *"9999")
    expect(hex_).to_have_text("There is no hex 9999.")

    keys(player, *"1414", "Enter", *"1417", "Enter", "e", *"1418", "Enter")
    expect(news).to_contain_text(" in 6.")
    keys(player, "e")
    expect(news).to_contain_text("Attack on 1418 at 1 to 1")
