"""What axe-core finds on each screen."""

from importlib.resources import files

AXE = files("axe_playwright_python") / "axe.min.js"
FIGHTING = "turn 9 israeli-combat\n1417 is-14-armd\n1919 is-401-armd\n1418 eg-4-inf"
DIALOG = "dialog:modal"

# The map is a picture, and by far the most of the page's elements.
AUDIT = """async ([part, options]) => {
    const context = { include: [part], exclude: [".world", ".poster"] };
    const { violations } = await axe.run(context, { resultTypes: ["violations"], ...options });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def serious_faults(page, screens):
    """`screens` opens each in turn, and yields its name and the part of the page that is new."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = {}
    for name, part in screens:
        page.locator(part).first.wait_for()
        page.emulate_media(color_scheme="dark")
        found = page.evaluate(AUDIT, [part, {"runOnly": ["color-contrast"]}])
        page.emulate_media(color_scheme="light")
        faults[name] = found + page.evaluate(AUDIT, [part, {}])
    return {name: found for name, found in faults.items() if found}


def before_a_game(player):
    page = player.page
    page.wait_for_selector("front-page .pick")
    yield "front page", "html"
    seats = {"players": {"israel": "human", "arab": "human"}, "invite": ["arab"]}
    game = page.request.post(
        f"{player.url}api/games", data={"scenario": "yom-kippur/basic", **seats}
    ).json()
    page.goto(f"{player.url}#/join/{game['id']}/{game['invitations']['arab']}")
    page.get_by_text("Take the seat").wait_for()
    yield "invitation", "html"
    page.goto(f"{player.url}#/")
    player.click(".learn")
    yield "lesson", ".lesson"


def aids(player):
    shown = {"Overlays": "button", "Forces": "li", "Hint": "h2", "In 1973": "h2"}
    for aid, content in shown.items():
        player.click(f".aids nav button:text-is('{aid}')")
        player.page.wait_for_selector(f".aid {content}")
        yield aid, ".aids"


def dialogs(player):
    def menu(item):
        player.press("Game ▾")
        player.click(f".game-menu button:has-text('{item}')")

    openers = {"keys": lambda: player.page.keyboard.press("?")}
    openers["Review"] = lambda: player.press("Review")
    for item in "Players", "Standing orders", "Take back", "Cease-fire", "Check the dice":
        openers[item] = lambda item=item: menu(item)
    for name, open_ in openers.items():
        open_()
        yield name, DIALOG
        player.page.keyboard.press("Escape")


def last_attack(player):
    yield from aids(player)
    player.click_hex("1418")
    yield "attack", "html"
    player.press("Attack")
    yield "log", "aside"
    player.press("Rules")
    for tab in "Victory", "Charts", "Legend", "Calendar":  # Victory is set as Rules is, and shorter
        player.click(f".library nav button:text-is('{tab}')")
        yield tab, ".library"
    yield from dialogs(player)
    while not player.view["result"]:
        player.click(".orders .buttons button")
    player.page.wait_for_selector(".victory .luck")
    yield "victory", DIALOG


def sealed_plan(player):
    yield "curtain", DIALOG
    player.press("I play")
    player.press("Take out")
    yield "plan, boxes and gauges", "aside"


def test_axe_finds_nothing_serious_before_a_game(player):
    assert serious_faults(player.page, before_a_game(player)) == {}


def test_axe_finds_nothing_serious_from_an_attack_to_the_victory_screen(at_position):
    player = at_position(FIGHTING, dice=[6])

    assert serious_faults(player.page, last_attack(player)) == {}


def test_axe_finds_nothing_serious_in_a_sealed_plan(at_position):
    position = "turn 2 aircraft-allocation\nsyrian-airfields sy-mig21-1, sy-mig21-2"
    player = at_position(position, scenario="bar-lev/golan")

    assert serious_faults(player.page, sealed_plan(player)) == {}
