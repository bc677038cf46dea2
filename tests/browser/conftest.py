"""One browser, one server and one page serve every test, which leaves them as it found them."""

import pytest

import october73
from benchmarks.browsing import Player, chromium, serving

# The printed map is still built, but painting it would cost more than all that these tests look at.
UNPAINTED = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(".world > .layer:first-child { display: none }");
document.adoptedStyleSheets.push(sheet);
"""

CLEAR_AWAY = """async () => {
    document.body.replaceChildren();
    history.replaceState(null, "", "#/cleared");
    localStorage.clear();
    const games = await (await fetch("api/games")).json();
    await Promise.all(games.map(({ id }) => fetch(`api/games/${id}`, { method: "DELETE" })));
}"""


@pytest.fixture(autouse=True)
def _repeatable(repeatable_server):
    pass


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def url(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as url:
        yield url


@pytest.fixture(scope="package")
def new_player(browser):
    """A browser of its own, which draws as little as it can."""
    return lambda url, **context: Player(
        browser, url, UNPAINTED, device_scale_factor=0.5, **context
    )


@pytest.fixture(scope="package")
def regular(new_player, url):
    player = new_player(url)
    player.page.evaluate(CLEAR_AWAY)
    yield player
    player.page.context.close()


@pytest.fixture
def visitor(regular):
    """The player, at a blank screen."""
    page, size = regular.page, regular.page.viewport_size
    regular.clicks, regular.errors[:] = 0, []
    yield regular
    # The browser itself logs each refusal that a test provokes.
    errors = [error for error in regular.errors if "status of 4" not in error]
    page.evaluate(CLEAR_AWAY)
    page.emulate_media(reduced_motion="reduce", color_scheme="light")
    page.set_viewport_size(size)
    assert errors == []


@pytest.fixture
def player(visitor):
    """The player, at the front page."""
    visitor.page.evaluate("location.hash = '#/'")
    visitor.page.wait_for_selector("front-page")
    return visitor


@pytest.fixture
def seated(visitor):
    """The player, in a game of the test's own, and in every seat that is not named."""

    def sit(game, **computers):
        visitor.sit_down(game, {"israel": "human", "arab": "human"} | computers)
        return visitor

    return sit


@pytest.fixture
def at_position(seated):
    def open_(position, dice=(), scenario="yom-kippur/basic", options=(), **computers):
        game = october73.new_game(scenario, 0, options, position=position, dice=dice)
        return seated(game, **computers)

    return open_
