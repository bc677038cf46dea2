import pytest

import october73
from benchmarks.browsing import Player, chromium, serving


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def player(browser, tmp_path):
    with serving(tmp_path) as url:
        player = Player(browser, url)
        yield player
        player.page.context.close()
    # The browser itself logs each refusal that a test provokes.
    assert [error for error in player.errors if "status of 4" not in error] == []


@pytest.fixture
def at_position(player, tmp_path):
    """Two players at one screen, in a position of the test's own."""

    def open_(position, dice=(), scenario="yom-kippur/basic", options=()):
        game = october73.new_game(scenario, 0, options, position=position, dice=dice)
        game.save(tmp_path / "position.json")
        player.open(tmp_path / "position.json")
        player.clicks = 0
        return player

    return open_
