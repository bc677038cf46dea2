"""One game in memory. Each change is made on a draft, which counts only once it is on disk."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import NamedTuple

from october73.engine.positions import snapshot
from october73.engine.terms import Json
from october73.games import title_of
from october73.records.writer import write_record
from october73.server import computer
from october73.server.aids import lessons
from october73.server.company import HUMAN, SPECTATOR, side_of
from october73.server.duties import computers_duty
from october73.server.errors import Refused
from october73.server.painter import Painter
from october73.server.play import Play
from october73.server.sealed import feed
from october73.server.seats import title
from october73.server.sights import Sight
from october73.server.store import Progress, Store, Stored
from october73.server.turnstile import Turnstile
from october73.server.webhooks import Webhooks
from october73.server.workers import Workers

_CHAT_KEPT = 200
_RETRY_S = 5


class Services(NamedTuple):
    store: Store
    workers: Workers
    webhooks: Webhooks
    turnstile: Turnstile


class Table:
    def __init__(
        self, services: Services, id_: str, play: Play, stored: Stored | None = None
    ) -> None:
        self._services, self.id, self.play = services, id_, play
        self._revision = stored.revision if stored else -1
        self._phases_stored = stored.record["resume"]["phase"] if stored else 0
        """Loading played the later ones again, and a corrected rule may have changed them."""
        self.chat = stored.chat if stored else []
        self.watchers: dict[asyncio.Event, str] = {}
        """For each open socket: the event that wakes it, and its seat."""
        self.is_stale = False
        self.last_used = time.monotonic()
        self._lock = asyncio.Lock()
        self._thinking: asyncio.Task[None] | None = None
        self.painter = Painter(play.game.rules)
        self._snapshot = lru_cache(maxsize=4)(snapshot)
        """The states that are stored with an order are mostly those stored with the last."""
        self._sights = _look(play, self.painter, {})
        self._calls = _calls(play, self._sights)

    def sight(self, seat: str) -> Sight:
        if seat not in self._sights:
            self._sights[seat] = Sight(self.play, seat, self.painter)
        return self._sights[seat]

    def standing(self, seat: str) -> Json:
        """What goes with a seat's sight. Only the sight moves its version."""
        game, company = self.play.game, self.play.company
        own, present = company.seats.get(seat), set(self.watchers.values())
        asked, thinker = _asked(self._sights), computers_duty(game, company.seats)
        return {
            "version": own.version if own else 0,
            "seat": seat or None,
            "players": company.players,
            "seats": {
                name: {
                    "title": title(game.rules, name),
                    "name": other.name,
                    "held": company.is_held(name),
                    "present": name in present,
                    "asked": name in asked,
                }
                for name, other in company.seats.items()
            },
            "thinking": thinker and {"seat": thinker.seat, "player": thinker.player},
            "proposal": company.proposal if own else None,
            "standing_orders": own.standing_orders if own else (),
            "plan_waits": bool(own and own.plan) and seat not in asked,
            "webhook": own.webhook if own else "",
            "lesson": lessons.page(game, company),
        }

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Play]:
        """A draft to change. An exception, the disk's included, leaves the table as it was."""
        async with self._lock:
            await self._services.turnstile.pass_through()
            draft = self.play.draft()
            yield draft
            await self._keep(draft)
        self.wake_watchers()
        self.wake_computer()

    async def _keep(self, draft: Play) -> None:
        before, company = self.play, draft.company
        game = draft.game = feed(draft.game, company.seats)
        if game is not before.game:
            company.proposal = None
        sights = _look(draft, self.painter, self._sights)
        first = min(self._phases_stored, game.phases_shared_with(before.game))
        record = write_record(
            game, company.players, with_secret=True, first_phase=first, picture=self._snapshot
        )
        progress = Progress(
            self._revision + 1,
            record,
            first,
            company,
            _summary(draft, sights),
            computers_duty(game, company.seats) is not None,
        )
        if not await self._services.store.write(self.id, progress):
            self.close()
            raise Refused(409, "The game has been played on, or deleted, somewhere else.")
        told, self._calls = self._calls, _calls(draft, sights)
        self.play, self._sights, self._revision = draft, sights, progress.revision
        self._phases_stored = len(game.chapters)
        self._alert({seat for seat, _ in self._calls - told}, progress.summary)

    def _alert(self, seats: set[str], summary: Json) -> None:
        for name in seats - set(self.watchers.values()):
            if webhook := self.play.company.seats[name].webhook:
                who = title(self.play.game.rules, name)
                news = summary["verdict"] or f"your move as {who}"
                text = f"{summary['title']}, turn {summary['turn']}: {news}."
                self._services.webhooks.send(webhook, self.id, text)

    async def say(self, seat: str, text: str, *, to_side: bool) -> None:
        async with self._lock:
            message = {
                "seat": seat,
                "name": self.play.company.seats[seat].name,
                "text": text,
                "to": side_of(seat) if to_side else None,
                "time": time.time(),
            }
            chat = [*self.chat, message][-_CHAT_KEPT:]
            await self._services.store.write_chat(self.id, chat)
            self.chat = chat
        self.wake_watchers()

    def chat_for(self, seat: str) -> list[Json]:
        if seat == SPECTATOR:
            return []
        return [message for message in self.chat if message["to"] in (None, side_of(seat))]

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def wake_computer(self) -> None:
        if self._thinking is None and computers_duty(self.play.game, self.play.company.seats):
            self._thinking = asyncio.create_task(self._think())

    async def await_computer(self, seconds: float) -> None:
        if self._thinking:
            await asyncio.wait([self._thinking], timeout=seconds)

    async def _think(self) -> None:
        try:
            while computers_duty(self.play.game, self.play.company.seats):
                try:
                    await self._take_computers_steps()
                except Exception:
                    logging.getLogger(__name__).exception("The computer failed, and will retry.")
                    await asyncio.sleep(_RETRY_S)
                    if not self.watchers:  # the next request wakes it again
                        return
        finally:
            self._thinking = None

    async def _take_computers_steps(self) -> None:
        asked = self.play
        job = computer.job_for(self.id, asked.game, asked.company.clone().seats)
        steps = await self._services.workers.run(computer.think, job)
        async with self.changing() as draft:
            # Meanwhile a player may have undone, resigned or taken a command back.
            if draft.game is asked.game and _commands(draft) == _commands(asked):
                draft.game = draft.game.copy()
                await asyncio.to_thread(computer.enact, draft.game, draft.company.seats, steps)

    @property
    def is_busy(self) -> bool:
        return bool(self.watchers or self._thinking or self._lock.locked())

    def close(self) -> None:
        """Sockets then close, and their pages connect to whatever the store now holds."""
        self.is_stale = True
        if self._thinking:
            self._thinking.cancel()
        self.wake_watchers()


def _commands(play: Play) -> object:
    return [(seat.player, seat.standing_orders) for seat in play.company.seats.values()]


def _look(play: Play, painter: Painter, earlier: dict[str, Sight]) -> dict[str, Sight]:
    """Each person's sight. Its seat's version moves on if it is not the one last seen."""
    sights = {}
    for name, seat in play.company.seats.items():
        if seat.player == HUMAN or play.company.is_held(name):
            log = earlier[name].log if name in earlier else None
            sights[name] = Sight(play, name, painter, log)
            seat.version += seat.seen not in ("", sights[name].digest)
            seat.seen = sights[name].digest
    return sights


def _asked(sights: dict[str, Sight]) -> list[str]:
    return [name for name, sight in sights.items() if sight.is_asked]


def _awaited(play: Play, sights: dict[str, Sight]) -> list[str]:
    """The seats that have something to answer."""
    if play.game.is_over:
        return []
    return [*_asked(sights), *(play.company.proposal.awaiting if play.company.proposal else ())]


def _calls(play: Play, sights: dict[str, Sight]) -> set[tuple[str, str]]:
    """Who is wanted, and for what. The end is news even to a seat that was to move."""
    if play.game.is_over:
        return {(seat, "result") for seat in play.company.seats}
    return {(seat, "answer") for seat in _awaited(play, sights)}


def _summary(play: Play, sights: dict[str, Sight]) -> Json:
    game, rules = play.game, play.game.rules
    return {
        "scenario": rules.setting.scenario,
        "title": title_of(rules),
        "players": {
            title(rules, name): seat.name if seat.name and seat.player == HUMAN else seat.player
            for name, seat in play.company.seats.items()
        },
        "turn": game.turn,
        "turns": None if rules.is_open_ended else len(rules.dates),
        "verdict": game.result and game.result.verdict,
        "awaited": _awaited(play, sights),
    }
