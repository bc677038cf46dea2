"""What axe-core finds on each screen."""

from importlib.resources import files

AXE = files("axe_playwright_python") / "axe.min.js"
FRONT_LINE = "turn 2 israeli-movement\n1414 is-14-armd\n1919 is-401-armd\n1418 eg-4-inf"


def keys(player, *pressed):
    for key in pressed:
        player.page.keyboard.press(key)
        player.wait()


# The map is a picture, and by far the most of the page's elements.
AUDIT = """async options => {
    const context = { exclude: [".world", ".poster"] };
    const { violations } = await axe.run(context, { resultTypes: ["violations"], ...options });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def serious_faults(player):
    player.page.emulate_media(color_scheme="dark")
    in_the_dark = player.page.evaluate(AUDIT, {"runOnly": ["color-contrast"]})
    player.page.emulate_media(color_scheme="light")
    return in_the_dark + player.page.evaluate(AUDIT, {})


def screens(player, at_position):
    yield "front page"
    at_position(FRONT_LINE.replace("movement", "combat").replace("1414", "1417"), dice=[6])
    player.click_hex("1418")
    yield "attack"
    player.press("Attack")
    player.press("Rules")
    yield "log and rules"
    player.press("Rules")
    openers = {"keys": lambda: keys(player, "?"), "score": lambda: player.click("button.score")}
    for name, open_ in openers.items():
        open_()
        yield name
        keys(player, "Escape")
    for item in "Players", "Standing orders", "Take back", "Cease-fire", "Check the dice":
        player.press("Game ▾")
        player.click(f".game-menu button:has-text('{item}')")
        player.page.wait_for_selector("dialog:modal")
        yield item
        keys(player, "Escape")


def test_axe_finds_nothing_serious_on_any_screen(player, at_position):
    player.page.wait_for_selector("front-page .pick")
    player.page.evaluate(AXE.read_text(encoding="utf-8"))

    faults = {screen: serious_faults(player) for screen in screens(player, at_position)}

    assert {screen: found for screen, found in faults.items() if found} == {}


def test_axe_finds_nothing_serious_in_a_plan_with_boxes_and_gauges(at_position):
    position = "turn 2 aircraft-allocation\nsyrian-airfields sy-mig21-1, sy-mig21-2"
    player = at_position(position, scenario="bar-lev/golan")
    player.press("I play")
    player.press("Take out")
    player.page.evaluate(AXE.read_text(encoding="utf-8"))

    assert serious_faults(player) == []
