"""Kills the server at random moments during play, and checks that nothing acknowledged is lost.

    python -m benchmarks.kills [--kills 200]

Each server is forked from a process that has already imported it and built the maps, and its
computer thinks in threads, so that the time goes on play and not on starting up.
It needs a POSIX system.
"""

import argparse
import multiprocessing
import socket
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import httpx2

import october73
from october73.server.app import address, create_app, listen, server_for
from october73.server.database import FILE_NAME


@dataclass
class Tally:
    orders: int = 0
    games: int = 0
    cut_off: int = 0
    """Orders that had been sent, but not acknowledged, when the server died."""
    cut_off_but_stored: int = 0


@dataclass
class Player:
    """Plays every person's seat of one game after another, and remembers what was acknowledged."""

    client: httpx2.Client
    scenario: str
    opponent: str
    chance: Random
    tally: Tally = field(default_factory=Tally)
    path: str = ""
    tokens: dict[str, str] = field(default_factory=dict)
    known: dict[str, Any] = field(default_factory=dict)
    """Each seat's last standing, with its whole log."""
    unanswered: tuple[str, dict[str, Any]] | None = None

    def play_until_cut_off(self) -> None:
        with suppress(httpx2.TransportError):
            while True:
                self._give_an_order()

    def check(self) -> None:
        for seat, old in self.known.items():
            new = self._ask("GET", "?since=0", seat).raise_for_status().json()
            assert new["version"] >= old["version"], "an acknowledged order was lost"
            assert new["version"] > old["version"] or new["view"] == old["view"], "a view changed"
            told = old["log"]["events"]
            assert new["log"]["events"][: len(told)] == told, "the log changed"
            if self.unanswered and self.unanswered[0] == seat:
                order = self.unanswered[1]
                is_stored = new["version"] > order["version"]
                status = self._ask("POST", "/orders", seat, order).status_code
                assert status == (409 if is_stored else 200), "a repeated order must apply once"
                self.tally.cut_off += 1
                self.tally.cut_off_but_stored += is_stored
        self.unanswered = None

    def _give_an_order(self) -> None:
        if not self.path:
            self._start()
        for seat in self.tokens:
            standing = self._hear(seat, "GET", "")
            if standing["view"]["result"]:
                self.path, self.known = "", {}
                return
            while standing["actions"]:
                actions = [self.chance.choice(standing["actions"])]
                self.unanswered = seat, {"version": standing["version"], "actions": actions}
                standing = self._hear(seat, "POST", "/orders", self.unanswered[1])
                self.unanswered = None
                self.tally.orders += 1

    def _start(self) -> None:
        body = {"scenario": self.scenario, "players": {"israel": "human", "arab": self.opponent}}
        made = self.client.post("api/games", json=body).raise_for_status().json()
        self.path, self.tokens = f"api/games/{made['id']}", made["tokens"]
        self.tally.games += 1

    def _hear(self, seat: str, method: str, path: str, body: object = None) -> Any:
        told = self.known[seat]["log"]["events"] if seat in self.known else []
        response = self._ask(method, f"{path}?since={len(told)}", seat, body)
        standing = self.known[seat] = response.raise_for_status().json()
        standing["log"]["events"][:0] = told[: standing["log"]["since"]]
        return standing

    def _ask(self, method: str, path: str, seat: str, body: object = None) -> httpx2.Response:
        headers = {"Authorization": f"Bearer {self.tokens[seat]}", "Connection": "close"}
        return self.client.request(method, self.path + path, json=body, headers=headers)


def _serve(data: Path, listener: socket.socket) -> None:
    server_for(create_app(data, workers=ThreadPoolExecutor)).run([listener])


def _wait_for_play(tally: Tally, playing: Sequence[Future[None]]) -> None:
    """Until there have been as many orders as there are games."""
    enough = tally.orders + len(playing)
    while tally.orders < enough and not any(outcome.done() for outcome in playing):
        time.sleep(0.002)


def run(data: Path, kills: int, scenarios: Sequence[str], preload: Sequence[str] = ()) -> Tally:
    context, chance, tally = multiprocessing.get_context("forkserver"), Random(0), Tally()
    context.set_forkserver_preload(["october73.server.app", "httpx2", *preload])
    with httpx2.Client(timeout=60, trust_env=False) as client, ThreadPoolExecutor(32) as threads:
        players = [
            Player(client, scenario, opponent, Random(chance.random()), tally)
            for scenario in scenarios
            for opponent in ("human", "random")
        ]
        for life in range(kills + 1):
            with listen("127.0.0.1", 0) as listener:
                client.base_url = httpx2.URL(address(listener))
                (server := context.Process(target=_serve, args=(data, listener))).start()
            playing = []
            try:
                client.get("api/server").raise_for_status()
                for player in players:
                    player.check()
                if life < kills:
                    playing = [threads.submit(player.play_until_cut_off) for player in players]
                    _wait_for_play(tally, playing)
                    time.sleep(chance.uniform(0, 0.15))
            finally:
                server.kill()
                server.join()
            for outcome in playing:
                outcome.result()
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--scenario", action="append", help="repeatable; by default, all")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        scenarios = arguments.scenario or october73.scenarios()
        tally = run(Path(folder), arguments.kills, scenarios, ["benchmarks.warm"])
    print(
        f"{arguments.kills} kills lost none of {tally.orders:,} acknowledged orders in"
        f" {tally.games} games. {tally.cut_off} orders were cut off, {tally.cut_off_but_stored} of"
        " them already stored; sent again, each applied once."
    )


if __name__ == "__main__":
    main()
