"""A real server and a real browser, and a player who sees and clicks only what a person could."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from october73.records.format import encode
from october73.records.game import Game
from october73.records.writer import write_record
from october73.server.app import address, create_app, listen, server_for
from october73.server.hosting import Hosting

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Without a graphics card, Chromium would emulate one, at several times the cost of doing without.
_NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
_TABLE = "document.querySelector('game-table')"

_UNTIL_IDLE = """() => new Promise((resolve, reject) => {
    const check = () => {
        if (!document.querySelector("game-table[aria-busy=false]")) return;
        watcher.disconnect();
        clearTimeout(patience);
        resolve();
    };
    const watcher = new MutationObserver(check);
    const patience = setTimeout(() => reject(new Error("The page stayed busy.")), 120_000);
    watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    check();
})"""

_LOCATE = """hex => {
    const { board } = document.querySelector("game-table");
    const centre = board.layout.centre(hex);
    const { left, top } = board.getBoundingClientRect();
    const spot = () => {
        const { x, y } = board.camera.project(centre);
        return [left + x, top + y];
    };
    const isClear = () => document.elementFromPoint(...spot()) === board;
    if (!board.camera.sees(centre, 30) || !isClear()) board.camera.centreOn(centre);
    return spot();
}"""

_AIM = """selector => {
    const control = CSS.supports(`selector(${selector})`) ? document.querySelector(selector) : null;
    control?.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
    const spot = [x + width / 2, y + height / 2];
    return control?.contains(document.elementFromPoint(...spot)) && !control.disabled && spot;
}"""

_GLANCE = """() => {
    const { decision, view } = document.querySelector("game-table").draft;
    const buttons = document.querySelectorAll(".orders button[data-action]");
    const brief = ({ action, verb, target }) => ({ action, verb, target });
    return JSON.stringify({
        turn: view.turn,
        phase: view.phase,
        decision: decision && { ...decision, choices: decision.choices.map(brief) },
        buttons: [...buttons].map((button) => button.dataset.action),
        shows: ["dialog.victory", "dialog.curtain", ".menu:not([hidden])", ".orders .buttons"]
            .filter((selector) => document.querySelector(selector)),
    });
}"""

_SIT_DOWN = """async record => {
    const [{ ask }, { keepSeats }] = [await import("./api.js"), await import("./online/memory.js")];
    const seating = await ask("POST", "imports", { body: new Blob([record]) });
    keepSeats(seating);
    document.body.replaceChildren();
    location.hash = `#/game/${seating.id}`;
}"""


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
        args = _QUIET + _NO_GPU
        browser = playwright.chromium.launch(executable_path=system_browser(), args=args)
        yield browser
        browser.close()


class Player:
    def __init__(self, browser: Browser, url: str, script: str = "", **context: Any) -> None:
        context.setdefault("viewport", {"width": 1366, "height": 768})
        context.setdefault("reduced_motion", "reduce")
        self.page: Page = browser.new_context(**context).new_page()
        self.url = url
        self.clicks = 0
        self.errors: list[str] = []
        self.page.on("console", lambda m: self.errors.append(m.text) if m.type == "error" else None)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        if script:
            self.page.add_init_script(script)
        self.page.goto(url)
        self.page.wait_for_selector("body > :not(noscript)", state="attached")

    def start(self, scenario: str, side: str, opponent: str = "recruit") -> None:
        for name, value in (("scenario", scenario), ("side", side), ("opponent", opponent)):
            self.page.check(f"input[name={name}][value='{value}']")
        self.press("Start the game")

    def open(self, saved_game: Path) -> None:
        self.page.set_input_files("input[type=file]", saved_game)
        self.wait()

    def sit_down(self, game: Game, players: Mapping[str, str]) -> None:
        """Take up a game as `open` would, from any screen."""
        record = write_record(game, dict(players), with_secret=True)
        self.page.evaluate(_SIT_DOWN, encode(record).decode())
        self.wait()
        self.clicks = 0

    def wait(self) -> None:
        self.page.evaluate(_UNTIL_IDLE)

    def press(self, label: str) -> None:
        self.clicks += 1
        named = f"button:is(:has-text({label!r}), [aria-label*={label!r}]):visible"
        self.page.locator(named).first.click()
        self.wait()

    def click(self, selector: str) -> None:
        # Playwright watches a control for two frames first, so it gets only what is not in reach.
        if spot := self.page.evaluate(_AIM, selector):
            return self._click(*spot)
        self.clicks += 1
        self.page.locator(selector).first.click()
        return self.wait()

    def _click(self, x: float, y: float) -> None:
        self.clicks += 1
        self.page.mouse.click(x, y)
        self.wait()

    def locate(self, hex_: str) -> tuple[float, float]:
        """Where a hex is on the screen, after panning to it if it is out of sight."""
        x, y = self.page.evaluate(_LOCATE, hex_)
        return x, y

    def click_hex(self, hex_: str) -> None:
        self._click(*self.locate(hex_))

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
        return json.loads(self.page.evaluate(f"JSON.stringify({_TABLE}.draft.{part})"))

    @property
    def glance(self) -> Any:
        """The turn and phase, the decision, the actions that have buttons, and what else is up."""
        return json.loads(self.page.evaluate(_GLANCE))

    @property
    def log(self) -> Any:
        return self._shown("session.log")

    @property
    def phases(self) -> Any:
        return self._shown("session.kit.components.phases")

    def unit(self, id_: str) -> Any:
        return self._shown(f"view.units.find(unit => unit.id === '{id_}')")

    def hex_of(self, unit: str) -> str | None:
        hex_: str | None = self.unit(unit)["hex"]
        return hex_

    def text(self, selector: str) -> str:
        return self.page.locator(selector).first.inner_text()

    def play(self, chance: Random, until_turn: int = 100, patience: int = 3) -> None:
        """Click on what is lit, at random, and end each phase after about `patience` clicks."""
        while "dialog.victory" not in (seen := self.glance)["shows"] and seen["turn"] < until_turn:
            self.answer(chance, patience, seen)

    def answer(self, chance: Random, patience: int, seen: Any = None) -> None:
        """One click, if anything is being asked."""
        seen = seen or self.glance
        if "dialog.curtain" in seen["shows"]:
            self.press("I play")
        elif ".menu:not([hidden])" in seen["shows"]:
            self.click(".menu button")
        elif seen["decision"]:
            self._answer(seen["decision"], seen["buttons"], chance, patience)
        elif ".orders .buttons" in seen["shows"]:  # a roll, or the game's end, to confirm
            self.click(".orders .buttons button")

    def _answer(self, decision: Any, on_buttons: list[str], chance: Random, patience: int) -> None:
        takes = {verb["word"]: verb["takes"] for verb in decision["verbs"]}
        offered = {choice["action"] for choice in decision["choices"]}
        on_buttons = [action for action in on_buttons if action in offered]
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
