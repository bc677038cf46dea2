"""How long the page keeps a player waiting, in the largest scenario, early and late in a game.

Each wait is timed inside the browser, from the input to the end of the frame that answers it. A
click's button comes up the moment it goes down. The browser draws without a graphics card.
"""

import statistics
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import typer
from playwright.sync_api import Browser

import october73
from benchmarks.browsing import Player, chromium
from benchmarks.load import server_process
from october73.records.game import Game

SCENARIO = "bar-lev/campaign"
PLAYERS = {"israel": "recruit", "arab": "human"}
TARGETS = {
    "Open to playable, ms": "1,500",
    "Click to reachable hexes, ms (95th percentile)": "50",
    "Click to order shown, ms (95th percentile)": "100",
    "Panning, frames a second": "50",
    "Zooming, frames a second": "50",
}

STOPWATCH = """
window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
}));
let pressed = 0;
addEventListener("pointerup", (event) => (pressed = event.timeStamp), true);
new MutationObserver(([{ target }]) => {
    const since = pressed;
    if (target.ariaBusy === "false") window.waited ??= painted().then((now) => now - since);
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""

FRAME_RATE = """async gesture => {
    const board = document.querySelector("game-board");
    const { camera, layout } = board;
    const { middle, scale } = camera;
    const seconds = 2, began = performance.now();
    let frames = 0;
    for (let now = began; now - began < 1000 * seconds; frames++) {
        const swing = Math.sin((2 * Math.PI * (now - began)) / (1000 * seconds));
        if (gesture === "zoom") camera.zoom((scale * 1.8 ** swing) / camera.scale);
        else {
            const to = { x: middle.x + 700 * swing, y: middle.y + 500 * swing };
            camera.centreOn(to, scale, false, layout.bounds);
        }
        await new Promise(requestAnimationFrame);
        now = performance.now();
    }
    camera.centreOn(middle, scale);
    return frames / seconds;
}"""

JUMP = """async share => {
    const slider = document.querySelector("dialog.review input[type=range]");
    const board = document.querySelector("dialog.review game-board");
    const shown = new Promise((resolve) => {
        board.show = (view) => resolve(Object.getPrototypeOf(board).show.call(board, view));
    });
    const began = performance.now();
    slider.valueAsNumber = Math.floor(share * slider.max);
    slider.dispatchEvent(new Event("input"));
    await shown;
    return (await painted()) - began;
}"""


def moments(seed: int) -> tuple[Game, Game, Game]:
    """The first and the last Arab movement phase of a game between recruits, and its end."""
    game, recruit = october73.new_game(SCENARIO, seed), october73.opponent("recruit", seed)
    movements: dict[int, Game] = {}
    while not game.is_over:
        if game.phase == "arab-movement" and game.turn not in movements:
            movements[game.turn] = game.copy()
        game.apply(recruit.choose(game))
    return movements[min(movements)], movements[max(movements)], game


def arrive(browser: Browser, url: str, game: Game) -> Player:
    """A browser with nothing in its cache, which has just followed a link to the game."""
    host = Player(browser, url)
    host.sit_down(game, PLAYERS)
    link, seats = host.page.url, host.page.context.storage_state()
    host.page.context.close()
    player = Player(browser, link, STOPWATCH, storage_state=seats, reduced_motion="no-preference")
    player.wait()
    return player


def waited(player: Player) -> float:
    return float(player.page.evaluate("waited"))


def timed_click(player: Player, hex_: str) -> float:
    player.page.mouse.move(*player.locate(hex_))
    player.page.wait_for_timeout(250)  # as a person would, after a pan or the last click
    player.page.evaluate("waited = null")
    player.click_hex(hex_)
    return waited(player)


def orders(player: Player, chance: Random, count: int) -> tuple[list[float], list[float]]:
    """The waits for the reachable hexes of some stacks, and for their moves."""
    view, reach, shown = player.view, list[float](), list[float]()
    ready = {it["target"] for it in view["decision"]["choices"] if it["verb"] == "move"}
    held = {unit["hex"] for unit in view["units"]}
    stacks = sorted({unit["hex"] for unit in view["units"] if unit["id"] in ready and unit["hex"]})
    for hex_ in chance.choices(stacks, k=count):
        reach.append(timed_click(player, hex_))
        lit: list[Any] = player.view["decision"]["choices"]
        free = [it["target"] for it in lit if it.get("path") and it["target"] not in held]
        if free := [it for it in free if it.startswith(hex_[:-4])]:
            shown.append(timed_click(player, chance.choice(free)))
        player.page.keyboard.press("u")
        player.wait()
    return reach, shown


def percentile_95(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=20, method="inclusive")[-1]


def at_the_table(player: Player, count: int) -> list[float]:
    """A figure for each of the targets."""
    opening = waited(player)
    reach, shown = orders(player, Random(1), count)
    rates = [player.page.evaluate(FRAME_RATE, gesture) for gesture in ("pan", "zoom")]
    player.page.context.close()
    return [opening, percentile_95(reach), percentile_95(shown), *rates]


def jumps(player: Player, count: int) -> list[float]:
    player.press("Back to the map")
    player.press("Review")
    player.page.wait_for_selector("dialog.review")
    player.page.wait_for_timeout(1000)
    chance = Random(1)
    return [player.page.evaluate(JUMP, chance.random()) for _ in range(count)]


def main(seed: int = 1, count: int = 40) -> None:
    first, last, finished = moments(seed)
    with (
        tempfile.TemporaryDirectory() as name,
        server_process(Path(name)) as (url, _),
        chromium() as browser,
    ):
        early, late = (at_the_table(arrive(browser, url, game), count) for game in (first, last))
        slowest = max(jumps(arrive(browser, url, finished), count))
    print(f"| `{SCENARIO}` | Turn {first.turn} | Turn {last.turn} | Target |\n|---|--:|--:|--:|")
    for (title, target), *figures in zip(TARGETS.items(), early, late, strict=True):
        print(f"| {title} | {figures[0]:,.0f} | {figures[1]:,.0f} | {target} |")
    print(f"| Jump in the finished game, ms (slowest of {count}) | | {slowest:,.0f} | 300 |")


if __name__ == "__main__":
    typer.run(main)
