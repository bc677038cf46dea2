import hashlib
import hmac
from functools import partial
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import october73
from benchmarks.browsing import Player, serving
from october73.server.hosting import Hosting
from tests.browser.conftest import UNPAINTED

expect.set_options(timeout=30_000)

SMALL = {"width": 840, "height": 640}
SESSION = "document.querySelector('game-table').session"
IN_THE_BACKGROUND = """() => {
    document.hasFocus = () => false;
    window.alerts = [];
    Notification = class extends Notification {
        constructor(title, options) { super(title, options); alerts.push(this.body); }
    };
}"""
FETCH_THE_LOG_SLOWLY = """() => new Promise((answered) => {
    const [prompt, gate] = [fetch, Promise.withResolvers()];
    fetch = (...request) => prompt(...request).finally(() => (answered(), gate.promise));
    const fetching = document.querySelector("game-table").session.fetchWholeLog();
    fetch = prompt;
    window.arrive = () => (gate.resolve(), fetching);
})"""
# Drawing a poster takes as long as many orders.
NO_POSTER = """
    const real = fetch;
    fetch = (url, ...more) => /scenarios[/]/.test(url) ? new Promise(() => {}) : real(url, ...more);
"""


@pytest.fixture
def visit(browser):
    """Opens an address in a browser that shares nothing with the others."""
    players = []

    def visit(url, with_poster=True):
        script = UNPAINTED if with_poster else UNPAINTED + NO_POSTER
        players.append(Player(browser, url, script, viewport=SMALL, device_scale_factor=0.5))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    # The browser itself logs each refusal, and each try at a server that is down.
    provoked = "status of 4", "WebSocket connection", "ERR_CONNECTION"
    errors = [error for player in players for error in player.errors]
    assert [error for error in errors if not any(text in error for text in provoked)] == []


def invitations(host):
    fields = host.page.get_by_label("Invitation for")
    expect(fields.first).to_be_visible()
    links = [field.input_value() for field in fields.all()]
    host.press("Close")
    return links


def join(visit, link, name):
    guest = visit(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Take the seat")
    return guest


def two_players(visit, url):
    israel = visit(url)
    israel.start("yom-kippur/basic", "israel", "link")
    return israel, join(visit, invitations(israel)[0], "<i>Dana</i>")


def from_menu(player, item):
    player.page.get_by_role("button", name="Game ▾").click()
    player.page.get_by_role("button", name=item).click()
    return player.page.locator("dialog.sheaf")


def play_together(players, until):
    """Whoever is asked answers, mostly by ending the phase."""
    chance = Random(1)
    while not until():
        for player in players:
            if player.page.evaluate(f"Boolean({SESSION}.latest.view.decision)"):
                player.wait()
                player.answer(chance, patience=1)


def test_two_browsers_play_a_live_turn_talk_and_check_the_dice(visit, tmp_path):
    with serving(tmp_path, hosting=Hosting(key="sesame")) as url:
        israel, arab = two_players(visit, f"{url}#/host/sesame")
        expect(israel.page.locator("[data-seat=arab].present")).to_contain_text("<i>Dana</i>")
        arab.page.get_by_label("Message", exact=True).fill("<img src=x> Good luck")
        arab.press("Send")
        expect(israel.page.locator(".chat li")).to_have_text("<i>Dana</i> <img src=x> Good luck")

        israel.page.context.grant_permissions(["notifications"])
        israel.page.evaluate(IN_THE_BACKGROUND)
        arab.click("[data-action=accept]")
        expect(israel.page).to_have_title("● Your move · Turn 1, Israeli air · October 73")
        assert israel.page.evaluate("alerts") == ["Turn 1, Israeli air"]
        sheet = from_menu(israel, "Standing orders")
        for phase in ("Israeli air", "Israeli movement", "Israeli combat"):
            sheet.get_by_label("What to hand over").select_option(label=phase)
            sheet.get_by_role("button", name="Hand over").click()
            expect(sheet.locator("li", has_text=phase)).to_be_visible()
        assert sheet.evaluate("(it) => it.scrollWidth - it.clientWidth") == 0
        israel.press("Close")
        play_together([israel, arab], lambda: arab.view["turn"] == 2)
        expect(arab.page.locator(".log li.move").first).to_be_attached()

        from_menu(arab, "Cease-fire or resign").get_by_role("button", name="Offer").click()
        israel.press("Agree")
        expect(arab.page.locator("dialog.victory")).to_contain_text("Cease-fire")
        arab.press("Back to the map")
        rolls = arab.page.evaluate(f"{SESSION}.log.filter((event) => event.die).length")
        expect(from_menu(arab, "Check the dice")).to_contain_text(
            f"Every roll checks: {rolls} in all."
        )
        assert rolls > 0


def test_a_slow_game_goes_on_across_a_restart(visit, tmp_path):
    with serving(tmp_path) as url:
        israel, arab = two_players(visit, url)
        arab.click("[data-action=accept]")
        arab.page.goto("about:blank")
    expect(israel.page.locator(".company")).to_contain_text("Reconnecting")

    with serving(tmp_path, urlsplit(url).port):
        expect(israel.page.locator(".company")).not_to_contain_text("Reconnecting")
        sheet = from_menu(israel, "Players and links")
        sheet.get_by_label("Who plays Israel").select_option("recruit")
        expect(israel.page.locator("[data-seat=arab]")).to_contain_text("to move; away")

        arab.page.goto(url)
        expect(arab.page).to_have_title("(1) Your move · October 73")
        arab.click(".games a:has-text('Your move')")

        expect(arab.page.locator(".digest")).to_contain_text("Moves, traced on the map")
        assert arab.page.locator(".trails path").count() > 0
        assert arab.view["decision"]

        israel.press("Close")
        from_menu(arab, "Take back").get_by_role("button", name="Ask").last.click()
        israel.press("Agree")
        expect(arab.page.locator("[data-action=accept]")).to_be_visible()
        expect(arab.page.locator(".digest:visible, .trails path")).to_have_count(0)


def test_an_answer_that_is_slow_to_arrive_does_not_hide_a_later_move(visit, tmp_path):
    with serving(tmp_path) as url:
        israel, arab = two_players(partial(visit, with_poster=False), url)
        israel.page.evaluate(FETCH_THE_LOG_SLOWLY)
        arab.click("[data-action=accept]")
        expect(israel.page.locator("[data-action=end]")).to_be_visible()

        israel.page.evaluate("arrive()")

        assert israel.page.evaluate(f"{SESSION}.latest.view.side") == "israel"


def test_the_pages_dice_check_finds_a_forged_roll(visit, tmp_path):
    secret = bytes(range(32))
    fingerprint = hashlib.sha256(secret).hexdigest()
    dice = {"secret": secret.hex(), "fingerprint": fingerprint, "preset": {}, "retired": []}
    fair = [int.from_bytes(hmac.digest(secret, b"%d" % n, "sha256")) % 6 + 1 for n in range(200)]

    def verdict(rolls, promised):
        log = [{"die": die, "forecast": {"faces": [0] * 6}} for die in rolls]
        script = "async (given) => (await import('./online/proof.js')).prove(...given).text"
        return page.evaluate(script, [dice, log, [promised]])

    with serving(tmp_path) as url:
        page = visit(url, with_poster=False).page

        assert verdict(fair, fingerprint) == "Every roll checks: 200 in all."
        assert verdict([*fair[:-1], fair[-1] % 6 + 1], fingerprint) == "Roll 200 does not check."
        assert "not the one" in verdict(fair, "0" * 64)


def test_four_browsers_play_a_turn_of_bar_lev(visit, tmp_path):
    with serving(tmp_path) as url:
        visit = partial(visit, with_poster=False)
        host = visit(url)
        host.page.check("input[name=scenario][value='bar-lev/campaign']")
        host.page.get_by_text("Three or four players").click()
        host.page.locator("select[name='israel/golan']").select_option("link")
        host.page.locator("select[name='arab/suez']").select_option("link")
        host.page.locator("select[name='arab/golan']").select_option("link")
        host.press("Start the game")
        players = [host, *(join(visit, link, "Guest") for link in invitations(host))]

        play_together(players, lambda: host.page.evaluate(f"{SESSION}.latest.view.turn") == 2)

        seats = {player.page.evaluate(f"{SESSION}.standing.seat") for player in players}
        assert seats == {"israel/suez", "israel/golan", "arab/suez", "arab/golan"}
        assert all(player.clicks > 2 for player in players)


def test_a_curtain_falls_between_two_players_sealed_choices(seated):
    # On one front the dice may leave Israel no aircraft (33.2.3), and so no sealed choice.
    player = seated(october73.new_game("bar-lev/campaign", 0))
    curtain, sides = player.page.locator("dialog.curtain"), []

    while len(sides) < 2:
        if curtain.count():
            expect(player.page.locator(".orders")).to_be_hidden()
            player.press("I play")
            assert player.view["decision"]["sealed"]
            sides.append(player.view["side"])
        player.answer(Random(1), patience=1)

    assert sides[0] != sides[1]
