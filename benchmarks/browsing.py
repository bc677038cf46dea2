"""A real server and a real browser, and a player who sees and clicks only what a person could."""

import json
import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from october73.server.app import address, create_app, listen, server_for
from october73.server.hosting import Hosting

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_IDLE = "game-table[aria-busy=false]"


@contextmanager
def serving(data: Path, port: int = 0, hosting: Hosting | None = None) -> Iterator[str]:
    """The computer thinks in threads here, which start sooner than processes."""
    listener = listen("127.0.0.1", port)
    url, server = address(listener), server_for(create_app(data, hosting, ThreadPoolExecutor))
    thread = Thread(target=server.run, args=[[listener]])
    thread.start()
    try:
        yield url
    finally:
        server.should_exit = True
        thread.join()


def system_browser() -> str | None:
    """The browser named by $OCTOBER73_BROWSER or found on the path; None means Playwright's own."""
    names = os.environ.get("OCTOBER73_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_browser(), args=_QUIET)
        yield browser
        browser.close()


class Player:
    def __init__(self, browser: Browser, url: str, **context: Any) -> None:
        context.setdefault("viewport", {"width": 1366, "height": 768})
        context.setdefault("reduced_motion", "reduce")
        self.page: Page = browser.new_context(**context).new_page()
        self.url = url
        self.clicks = 0
        self.errors: list[str] = []
        self.page.on("console", lambda m: self.errors.append(m.text) if m.type == "error" else None)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(url)

    def start(self, scenario: str, side: str, opponent: str = "recruit") -> None:
        for name, value in (("scenario", scenario), ("side", side), ("opponent", opponent)):
            self.page.check(f"input[name={name}][value='{value}']")
        self.press("Start the game")

    def open(self, saved_game: Path) -> None:
        self.page.set_input_files("input[type=file]", saved_game)
        self.wait()

    def wait(self) -> None:
        self.page.wait_for_selector(_IDLE, timeout=120_000)

    def press(self, label: str) -> None:
        self.clicks += 1
        self.page.get_by_role("button", name=label).first.click()
        self.wait()

    def click(self, selector: str) -> None:
        self.clicks += 1
        self.page.locator(selector).first.click()
        self.wait()

    def locate(self, hex_: str) -> tuple[float, float]:
        """Where a hex is on the screen, after panning to it if it is out of easy reach."""
        x, y = self.page.evaluate(
            """hex => {
                const { board } = document.querySelector("game-table");
                const centre = board.layout.centre(hex);
                if (!board.camera.sees(centre, 240)) board.camera.centreOn(centre);
                const { x, y } = board.camera.project(centre);
                const { left, top } = board.getBoundingClientRect();
                return [left + x, top + y];
            }""",
            hex_,
        )
        return x, y

    def click_hex(self, hex_: str) -> None:
        self.clicks += 1
        self.page.mouse.click(*self.locate(hex_))
        self.wait()

    def click_unit(self, unit: str) -> None:
        if hex_ := self.hex_of(unit):
            self.click_hex(hex_)
        else:
            self.click(f".boxes [data-unit~='{unit}']")

    @property
    def view(self) -> Any:
        """What the page is showing, draft included."""
        return self._shown("view")

    def _shown(self, part: str) -> Any:
        # Playwright is slow to carry large objects, and quick with text.
        table = "document.querySelector('game-table')"
        return json.loads(self.page.evaluate(f"JSON.stringify({table}.draft.{part})"))

    def hex_of(self, unit: str) -> str | None:
        hex_: str | None = self._shown(f"view.units.find(unit => unit.id === '{unit}').hex")
        return hex_

    def text(self, selector: str) -> str:
        return self.page.locator(selector).first.inner_text()

    def play(self, chance: Random, until_turn: int = 100, patience: int = 3) -> None:
        """Click on what is lit, at random, and end each phase after about `patience` clicks."""
        while not self.page.locator("dialog.victory").count():
            if self._shown("view.turn") >= until_turn:
                return
            self.answer(chance, patience)

    def answer(self, chance: Random, patience: int) -> None:
        """One click, if anything is being asked."""
        if self.page.locator("dialog.curtain").count():
            self.press("I play")
        elif self.page.locator(".menu").is_visible():
            self.click(".menu button")
        elif decision := self._shown("decision"):
            self._answer(decision, chance, patience)
        elif self.page.get_by_role("button", name="Roll the die").count():
            self.press("Roll the die")
        elif self.page.get_by_role("button", name="Go ahead").count():
            self.press("Go ahead")

    def _answer(self, decision: Any, chance: Random, patience: int) -> None:
        takes = {verb["word"]: verb["takes"] for verb in decision["verbs"]}
        buttons = self.page.locator(".orders button[data-action]")
        on_buttons = buttons.evaluate_all("all => all.map(button => button.dataset.action)")
        on_buttons.sort(key=lambda action: " " in action)  # first, whatever ends the phase
        lit = [choice for choice in decision["choices"] if choice["action"] not in on_buttons]
        if on_buttons and (not lit or decision["drafting"] or chance.randrange(patience) == 0):
            self.click(f".orders [data-action='{on_buttons[0]}']")
            return
        verb = chance.choice(sorted({choice["verb"] for choice in lit}))
        targets = [choice["target"] for choice in lit if choice["verb"] == verb]
        if takes[verb] == "place":
            self.click_hex(chance.choice(targets))
        else:  # while the phase cannot be ended, it is most likely the reserves that hold it up
            self.click_unit(targets[-1] if decision["withheld"] else chance.choice(targets))
