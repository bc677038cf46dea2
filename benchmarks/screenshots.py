"""Takes the pictures in docs/images, of recruits' games as a player would see them."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from playwright.sync_api import Browser

import october73
from benchmarks.browsing import Player, chromium, serving
from october73.lab import simulate

IMAGES = Path(__file__).parents[1] / "docs" / "images"
MOMENTS = {
    "yom-kippur/basic": (4, "israel", "attack"),
    "yom-kippur/advanced": (1, "arab", "attack"),
    "shock-troop/campaign": (3, "arab", "attack"),
    "bar-lev/campaign": (3, "arab", "attack"),
}
"""For each scenario: the turn, the side, and the verb of the action to be seen choosing."""
FRONTS = {"yom-kippur/advanced": "golan"}


def stop_before(scenario: str, turn: int, side: str, verb: str) -> tuple[october73.Game, str]:
    game, recruit = october73.new_game(scenario, seed=1), october73.opponent("recruit", seed=1)
    while True:
        action = recruit.choose(game)
        front = game.decision and game.decision.front
        is_there = game.turn >= turn and FRONTS.get(scenario) in (None, front)
        if is_there and game.side == side and action.verb.word == verb:
            return game, action.name
        game.apply(action)


def picture_a_report(browser: Browser, folder: Path) -> None:
    simulate("yom-kippur/basic", games=50, report=folder / "report.html")
    page = browser.new_page(viewport={"width": 1240, "height": 940})
    page.goto((folder / "report.html").as_uri())
    page.add_style_tag(content="section:has(.objectives), footer { display: none }")
    page.screenshot(path=IMAGES / "report.jpg", quality=78, full_page=True)


def main(scenarios: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Name scenarios, or `report`, to take only those."""
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as url, chromium() as browser:
        for scenario in scenarios or [*MOMENTS, "report"]:
            if scenario == "report":
                picture_a_report(browser, Path(name))
                continue
            game, target = stop_before(scenario, *MOMENTS[scenario])
            game.save(saved := Path(name, "game.json"))
            player = Player(browser, url, viewport={"width": 1500, "height": 940})
            player.open(saved)
            if player.page.locator("dialog.curtain").count():  # a plan opens on its proposal
                player.press("I play")
            else:
                (player.click_unit if target in game.rules.by_id else player.click_hex)(target)
            player.page.wait_for_timeout(400)  # the map is drawn sharp once the camera rests
            player.page.screenshot(path=IMAGES / f"{scenario.replace('/', '-')}.jpg", quality=78)


if __name__ == "__main__":
    typer.run(main)
