"""Many live games on one real server, among many stored ones, while the computer plays another.

    python -m benchmarks.load [--live 200] [--stored 5000] [--seconds 60] [--scenario ID]

The games are copies of games between recruits, in every scenario and at several points. The server
loads each live one from disk, and has a socket open for each of its two seats. An order's time runs
from when it was due, so a server that falls behind cannot hide it.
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
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, NotRequired
from urllib.parse import urlsplit

import psutil
from pydantic import TypeAdapter
from typing_extensions import TypedDict
from websockets.asyncio.client import ClientConnection, connect

import october73
from october73.engine.terms import Json
from october73.opponents import LEVELS
from october73.records.game import Game
from october73.server.app import create_app
from october73.server.database import FILE_NAME

_POINTS = 8
_LAST_TURN = 12
"""An open-ended game is followed this far, which is most of its usual length."""


class Load(NamedTuple):
    live: int
    stored: int
    seconds: float
    interval: float
    scenarios: Sequence[str]


class Seating(NamedTuple):
    id: str
    tokens: dict[str, str]


def _games_in_progress(scenario: str) -> list[Game]:
    """One game between recruits, at evenly spaced decisions, and so in all sorts of phases."""
    game, player, moments = october73.new_game(scenario, 1), october73.opponent("recruit", 1), []
    for number in count():
        if game.is_over or game.turn > _LAST_TURN:
            break
        if number % 50 == 0:
            moments.append(game.copy())
        game.apply(player.choose(game))
    return [moments[len(moments) * (2 * n + 1) // (2 * _POINTS)] for n in range(_POINTS)]


async def _store(data: Path, games: Sequence[Game]) -> list[Json]:
    app = create_app(data, workers=ThreadPoolExecutor)
    async with app.router.lifespan_context(app):
        players = dict.fromkeys(("israel", "arab"), "human")
        return [(await app.state.tables.create(game, players))[1] for game in games]


def stock(data: Path, load: Load) -> list[Seating]:
    """Fill a database. The live games come first; the rest were left at the first two points."""
    by_point = zip(*map(_games_in_progress, load.scenarios), strict=True)
    originals = asyncio.run(_store(data, [game for games in by_point for game in games]))
    chosen = [
        *islice(cycle(originals), load.live),
        *islice(cycle(originals[: 2 * len(load.scenarios)]), load.stored - load.live),
    ]
    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = ON;")
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(games)").fetchall()[1:])
        ids = [(f"copy{number}", game["id"]) for number, game in enumerate(chosen)]
        db.executemany(f"INSERT INTO games SELECT ?, {columns} FROM games WHERE id = ?", ids)
        db.executemany(
            "INSERT INTO phases SELECT ?, number, record FROM phases WHERE game = ?", ids
        )
        db.executemany("DELETE FROM games WHERE id = ?", [[game["id"]] for game in originals])
    return [Seating(f"copy{number}", game["tokens"]) for number, game in enumerate(chosen)]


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


class _Log(TypedDict):
    since: int
    events: list[Any]


class _Standing(TypedDict):
    """All that a player here needs of a standing. The rest is parsed, but never built."""

    version: int
    side: str | None
    actions: list[str]
    log: NotRequired[_Log]


_STANDING = TypeAdapter(_Standing)


class Line:
    """One kept-alive connection. A full HTTP client would cost more CPU than the server does."""

    def __init__(self, address: str) -> None:
        self._address = urlsplit(address)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, token: str = "", body: object = None) -> bytes:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection(
                self._address.hostname, self._address.port, limit=2**20
            )
        reader, writer = self._streams
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'POST' if content else 'GET'} /api/{path} HTTP/1.1\r\n"
            f"Host: {self._address.netloc}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Crowd:
    def __init__(self, url: str, load: Load) -> None:
        self.url, self.load = url, load
        self.times: list[float] = []
        self.pushes = 0
        self.is_thinking = asyncio.Event()
        self._known: dict[tuple[str, str], int] = {}
        """How much of its log each seat has heard."""

    async def open_socket(self, game: Seating, seat: str) -> ClientConnection:
        address = f"ws{self.url.removeprefix('http')}api/games/{game.id}/live"
        socket = await connect(address, proxy=None, max_size=None, ping_interval=None)
        # As a page does on reconnecting, it says that it has the log already.
        with closing(Line(self.url)) as line:
            standing = await self._hear(line, game, seat, "")
        known = self._known[game.id, seat]
        greeting = {"token": game.tokens[seat], "version": standing["version"], "since": known}
        await socket.send(json.dumps(greeting))
        await socket.recv()
        return socket

    async def listen(self, socket: ClientConnection) -> None:
        while True:
            await socket.recv(decode=False)
            self.pushes += 1

    async def play(self, game: Seating, chance: Random, end: float) -> None:
        due, seat = time.monotonic() + chance.uniform(0.5, 1.5) * self.load.interval, "israel"
        with closing(Line(self.url)) as line:
            standing = await self._hear(line, game, seat, "")
            while due < end and (side := standing["side"]):
                if not standing["actions"]:
                    standing = await self._hear(line, game, seat := side, "")
                    continue
                await asyncio.sleep(due - time.monotonic())
                actions = [chance.choice(standing["actions"])]
                order = {"version": standing["version"], "actions": actions}
                standing = await self._hear(line, game, seat, "/orders", order)
                self.times.append(time.monotonic() - due)
                due += self.load.interval

    async def _hear(
        self, line: Line, game: Seating, seat: str, path: str, body: object = None
    ) -> _Standing:
        path = f"games/{game.id}{path}?since={self._known.get((game.id, seat), sys.maxsize)}"
        standing = _STANDING.validate_json(await line.ask(path, game.tokens[seat], body))
        self._known[game.id, seat] = standing["log"]["since"] + len(standing["log"]["events"])
        return standing

    async def keep_the_computer_thinking(self) -> None:
        level = next(name for name in ("general", "veteran", "recruit") if name in LEVELS)
        body = {"scenario": self.load.scenarios[-1], "players": {"israel": "human", "arab": level}}
        with closing(Line(self.url)) as line:
            while True:
                made = json.loads(await line.ask("games", body=body))
                path, token = f"games/{made['id']}", made["tokens"]["israel"]
                await line.ask(f"{path}/handovers", token, {"seat": "israel", "player": level})
                while _STANDING.validate_json(await line.ask(path, token))["side"]:
                    self.is_thinking.set()
                    await asyncio.sleep(0.25)


def _cpu(*processes: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _memory(server: psutil.Process) -> int:
    return sum(process.memory_info().rss for process in [server, *server.children()])


async def measure(
    url: str, server: psutil.Process, games: Sequence[Seating], load: Load
) -> dict[str, float]:
    crowd, live, tasks = Crowd(url, load), games[: load.live], []
    async with AsyncExitStack() as stack:
        for game in [*live, games[-1]]:  # the last shows that the stored ones open too
            for seat in game.tokens:
                socket = await stack.enter_async_context(await crowd.open_socket(game, seat))
                tasks.append(asyncio.create_task(crowd.listen(socket)))
        tasks.append(asyncio.create_task(crowd.keep_the_computer_thinking()))
        await asyncio.wait_for(crowd.is_thinking.wait(), 60)

        crowd.pushes, cpu, thought, peak = 0, _cpu(server), _cpu(*server.children()), 0
        end = time.monotonic() + load.seconds
        playing = asyncio.gather(*(crowd.play(it, Random(n), end) for n, it in enumerate(live)))
        while not (await asyncio.wait([playing], timeout=1))[0]:
            peak = max(peak, _memory(server))
        cpu, thought = _cpu(server) - cpu, _cpu(*server.children()) - thought
        peak = max(peak, _memory(server))
        playing.result()
        for task in tasks:
            if not task.cancel():
                task.result()
    cuts = quantiles(crowd.times, n=100)
    return {
        "Orders": len(crowd.times),
        "Pushes": crowd.pushes,
        "Computer's CPU, s": round(thought, 2),
        "Median, ms": round(1000 * cuts[49], 1),
        "95th percentile, ms": round(1000 * cuts[94], 1),
        "Server's CPU an order, ms": round(1000 * cpu / len(crowd.times), 1),
        "Peak memory, MB": round(peak / 1e6),
    }


def run(data: Path, load: Load) -> dict[str, float]:
    games = stock(data, load)
    with server_process(data) as (url, server):
        return asyncio.run(measure(url, server, games, load))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--live", type=int, default=200)
    parser.add_argument("--stored", type=int, default=5000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--interval", type=float, default=2)
    parser.add_argument("--scenario", action="append", help="repeatable; by default, all")
    given = parser.parse_args()
    scenarios = given.scenario or october73.scenarios()
    load = Load(given.live, given.stored, given.seconds, given.interval, scenarios)
    with TemporaryDirectory() as folder:
        figures = {"Live": load.live, "Stored": load.stored} | run(Path(folder), load)
    for row in (figures, ["---"] * len(figures), [f"{it:,}" for it in figures.values()]):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
