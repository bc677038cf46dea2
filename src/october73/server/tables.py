"""The games being played: who sits where, and what each order does."""

import secrets
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from october73.engine.orders import try_order, undo_order
from october73.engine.refusals import IllegalAction
from october73.engine.terms import Json, Side
from october73.games import find_scenario
from october73.opponents import LEVELS, opponent
from october73.records.format import encode
from october73.records.game import Game
from october73.records.reader import read_record
from october73.records.writer import write_phase, write_record, write_resume
from october73.server.errors import Refused
from october73.server.store import Progress, Store

HUMAN = "human"
_KEPT_IN_MEMORY = 32


class Table:
    """One game. Its `game` is replaced, never changed, and only once the change is on disk."""

    def __init__(
        self, store: Store, id_: str, game: Game, players: Mapping[Any, str], version: int
    ) -> None:
        self._store = store
        self.id = id_
        self.game = game
        self.players = players
        self.version = version
        self.humans = [side for side, player in players.items() if player == HUMAN]
        self._computers = {side: opponent(p) for side, p in players.items() if p != HUMAN}
        self.lock = Lock()
        self.is_stale = False

    def order(self, seat: Side, version: int, actions: Sequence[str]) -> Sequence[object]:
        """Carry out an order and the computer's reply. Returns the actions that were dropped."""
        self._check_version(version)
        self.check_turn(seat)
        game, _, dropped = try_order(self.game, actions)
        game.settle()
        self.play_computers(game)
        self._keep(game)
        return dropped

    def undo(self, seat: Side, version: int) -> None:
        self._check_version(version)
        if self.game.is_over:  # by now the dice secret is out
            raise IllegalAction("The game is over.", "")
        if self.game.can_undo and self.game.undo_side is not seat:
            raise Refused(403, "The last action was not yours, so you cannot undo it.")
        game = self.game.copy()
        undo_order(game)
        self._keep(game)

    def check_turn(self, seat: Side) -> None:
        if self.game.is_over:
            raise IllegalAction("The game is over.", "")
        if self.game.side is not seat:
            raise Refused(403, "It is not your decision.")

    def play_computers(self, game: Game) -> None:
        while game.side in self._computers:
            game.apply(self._computers[game.side].choose(game))

    def catch_up(self) -> None:
        """A stored game rests at a person's decision, unless a corrected rule has moved it."""
        if self.game.side in self._computers:
            game = self.game.copy()
            self.play_computers(game)
            self._keep(game)

    def export(self) -> bytes:
        """The secret would tell one person the dice to come in a game against another."""
        with_secret = self.game.is_over or len(self.humans) < 2
        return encode(write_record(self.game, self.players, with_secret=with_secret))

    def summary(self, game: Game) -> Json:
        return {
            "scenario": game.rules.setting.scenario,
            "title": find_scenario(game.rules.setting.scenario).title,
            "players": {game.rules.side_names[side]: who for side, who in self.players.items()},
            "turn": game.turn,
            "turns": len(game.rules.dates),
            "verdict": game.result and game.result.verdict,
        }

    def _check_version(self, version: int) -> None:
        if version != self.version:
            raise Refused(409, "The game has moved on since this page last saw it.")

    def _keep(self, game: Game) -> None:
        first = min(self.game.anchor.chapter, game.anchor.chapter)
        phases = [write_phase(chapter) for chapter in game.chapters[first:]]
        progress = Progress(self.version + 1, self.summary(game), write_resume(game), first, phases)
        if not self._store.update(self.id, progress):
            self.is_stale = True
            raise Refused(409, "The game has been played on, or deleted, somewhere else.")
        self.game, self.version = game, progress.version


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._lock = Lock()
        # A table that a request still holds must not be loaded a second time.
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    def create(self, game: Game, players: Mapping[Any, str]) -> Json:
        if set(players) != set(Side) or not set(players.values()) <= {HUMAN, *LEVELS}:
            raise Refused(
                422, f"Give israel and arab a player each: {', '.join([HUMAN, *LEVELS])}."
            )
        if HUMAN not in players.values():
            raise Refused(422, "At least one side needs a human; `october73 simulate` needs none.")
        table = Table(self.store, secrets.token_hex(8), game, players, 0)
        table.play_computers(game)
        tokens = _new_tokens(table)
        record = write_record(game, players, with_secret=True)
        self.store.create(table.id, record, table.summary(game), tokens)
        with self._lock:
            self._remember(table)
        return {"id": table.id, "tokens": tokens}

    def reseat(self, id_: str) -> Json:
        """Fresh tokens for every human seat. The old ones stay good."""
        with self.open(id_) as table:
            tokens = _new_tokens(table)
            self.store.add_tokens(id_, tokens)
        return {"id": id_, "tokens": tokens}

    def delete(self, id_: str) -> None:
        self._check_exists(id_)
        self.store.delete(id_)
        with self._lock:
            self._open.pop(id_, None)
            self._recent.pop(id_, None)

    def seat(self, id_: str, token: str | None) -> Side:
        if token and (seat := self.store.seat(id_, token)):
            return Side(seat)
        self._check_exists(id_)
        raise Refused(401, "This needs the token of a seat at this game.")

    @contextmanager
    def open(self, id_: str) -> Iterator[Table]:
        with self._lock:
            table = self._open.get(id_)
            if table is None or table.is_stale:
                table = self._load(id_)
            self._remember(table)
        with table.lock:
            table.catch_up()
            yield table

    def _load(self, id_: str) -> Table:
        if (stored := self.store.read(id_)) is None:
            raise _no_such_game()
        record, version = stored
        game = read_record(Game, record, f"game {id_}")
        return Table(self.store, id_, game, record["players"], version)

    def _remember(self, table: Table) -> None:
        self._open[table.id] = self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)

    def _check_exists(self, id_: str) -> None:
        if not self.store.exists(id_):
            raise _no_such_game()


def _no_such_game() -> Refused:
    return Refused(404, "There is no such game.")


def _new_tokens(table: Table) -> dict[str, str]:
    return {seat: secrets.token_urlsafe(32) for seat in table.humans}
