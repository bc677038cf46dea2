"""Many live games on one real server, among many stored ones, while the computer plays another.

    python -m benchmarks.load [--live 200] [--stored 5000] [--seconds 60] [--scenario ID]

Each live game starts part of the way through, and has a socket open for each of its two seats.
An order's time runs from when it was due, so a server that falls behind cannot hide it.
"""

import argparse
import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx2
import psutil
from websockets.asyncio.client import ClientConnection, connect

import october73
from october73.opponents import LEVELS
from october73.server.database import FILE_NAME


class Load(NamedTuple):
    live: int
    stored: int
    seconds: float
    interval: float
    scenarios: Sequence[str]


@contextmanager
def server_process(data: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = sys.executable, "-m", "october73", "serve", "--no-browser", "--port", "0", "--data"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [*command, data], stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://\S+", server.stdout.readline())[0], psutil.Process(server.pid)
        finally:
            server.terminate()


def _games_in_progress(scenario: str, folder: Path) -> Iterator[bytes]:
    """Saved games from the first two-thirds of one game between recruits."""
    game, player = october73.new_game(scenario, seed=1), october73.opponent("recruit", 1)
    for share in (0.15, 0.4, 0.65):
        while not game.is_over and game.turn < share * len(game.rules.dates):
            game.apply(player.choose(game))
        if not game.is_over:
            game.save(folder / "game.json")
            yield (folder / "game.json").read_bytes()


def _store_copies(data: Path, ids: Sequence[str], count: int) -> None:
    with closing(sqlite3.connect(data / FILE_NAME, timeout=60)) as db, db:
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(games)").fetchall()[1:])
        for number, id_ in enumerate(islice(cycle(ids), count)):
            both = f"copy{number}", id_
            db.execute(f"INSERT INTO games SELECT ?, {columns} FROM games WHERE id = ?", both)
            db.execute(
                "INSERT INTO phases SELECT ?, number, record FROM phases WHERE game = ?", both
            )


class Crowd:
    def __init__(self, client: httpx2.AsyncClient, load: Load) -> None:
        self.client, self.load = client, load
        self.times: list[float] = []
        self.pushes = self.computer_changes = 0

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        response = await self.client.request(method, f"api/{path}", json=body, headers=headers)
        return response.raise_for_status().json()

    async def open_socket(self, made: Any, seat: str) -> ClientConnection:
        path, token = f"games/{made['id']}", made["tokens"][seat]
        socket = await connect(
            f"ws{str(self.client.base_url)[4:]}api/{path}/live", proxy=None, max_size=None
        )
        await socket.send(json.dumps({"token": token}))
        await socket.recv()
        return socket

    async def listen(self, socket: ClientConnection) -> None:
        async for _ in socket:
            self.pushes += 1

    async def play(self, made: Any, chance: Random, end: float) -> None:
        path, tokens = f"games/{made['id']}", made["tokens"]
        due, seat = time.monotonic() + chance.uniform(0.5, 1.5) * self.load.interval, "israel"
        standing = await self.ask(path, tokens[seat])
        while due < end and standing["side"]:
            if not standing["actions"]:
                standing = await self.ask(path, tokens[seat := standing["side"]])
                continue
            await asyncio.sleep(due - time.monotonic())
            order = {
                "version": standing["version"],
                "actions": [chance.choice(standing["actions"])],
            }
            standing = await self.ask(f"{path}/orders", tokens[seat], order)
            self.times.append(time.monotonic() - due)
            due += self.load.interval

    async def keep_the_computer_thinking(self) -> None:
        level = next(name for name in ("general", "veteran", "recruit") if name in LEVELS)
        while True:
            body = {
                "scenario": self.load.scenarios[-1],
                "players": {"israel": "human", "arab": level},
            }
            made = await self.ask("games", body=body)
            path, token = f"games/{made['id']}", made["tokens"]["israel"]
            standing = await self.ask(
                f"{path}/handovers", token, {"seat": "israel", "player": level}
            )
            self.computer_changes += standing["version"]
            while standing["side"]:
                await asyncio.sleep(0.5)
                before, standing = standing, await self.ask(path, token)
                self.computer_changes += standing["version"] - before["version"]


def _memory(server: psutil.Process) -> int:
    return sum(process.memory_info().rss for process in [server, *server.children()])


async def _measure(url: str, server: psutil.Process, data: Path, load: Load) -> dict[str, float]:
    saves = [save for it in load.scenarios for save in _games_in_progress(it, data)]
    async with AsyncExitStack() as stack:
        # A connection that the server is about to time out must not be used again.
        limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)
        client = httpx2.AsyncClient(base_url=url, timeout=60, limits=limits, trust_env=False)
        crowd, games, tasks = Crowd(await stack.enter_async_context(client), load), [], []
        for save in islice(cycle(saves), load.live):
            made = (await client.post("api/imports", content=save)).raise_for_status().json()
            games.append(made)
            for seat in made["tokens"]:
                socket = await stack.enter_async_context(await crowd.open_socket(made, seat))
                tasks.append(asyncio.create_task(crowd.listen(socket)))
        ids = [made["id"] for made in games]
        await asyncio.to_thread(_store_copies, data, ids, load.stored - load.live)

        tasks.append(asyncio.create_task(crowd.keep_the_computer_thinking()))
        while not crowd.computer_changes and not tasks[-1].done():
            await asyncio.sleep(0.05)
        crowd.pushes, cpu, peak = 0, sum(server.cpu_times()[:2]), 0
        end = time.monotonic() + load.seconds
        playing = asyncio.gather(*(crowd.play(it, Random(n), end) for n, it in enumerate(games)))
        while not (await asyncio.wait([playing], timeout=0.5))[0]:
            peak = max(peak, _memory(server))
        cpu = sum(server.cpu_times()[:2]) - cpu
        playing.result()
        for task in tasks:
            if not task.cancel():
                task.result()
    cuts = quantiles(crowd.times, n=100)
    return {
        "orders": len(crowd.times),
        "pushes": crowd.pushes,
        "computer_changes": crowd.computer_changes,
        "median_ms": round(1000 * cuts[49], 1),
        "p95_ms": round(1000 * cuts[94], 1),
        "server_cpu_ms_an_order": round(1000 * cpu / len(crowd.times), 1),
        "peak_mb": round(peak / 1e6),
    }


def run(data: Path, load: Load) -> dict[str, float]:
    with server_process(data) as (url, server):
        return asyncio.run(_measure(url, server, data, load))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--live", type=int, default=200)
    parser.add_argument("--stored", type=int, default=5000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--interval", type=float, default=2)
    parser.add_argument("--scenario", action="append", help="repeatable; by default, all")
    given = parser.parse_args()
    scenarios = given.scenario or october73.scenarios()
    with TemporaryDirectory() as folder:
        figures = run(
            Path(folder), Load(given.live, given.stored, given.seconds, given.interval, scenarios)
        )
    for name, figure in figures.items():
        print(f"{name:<24}{figure:>10,}")


if __name__ == "__main__":
    main()
