"""One game of a batch, as a worker plays it."""

import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from october73.engine.terms import ARAB, ISRAEL, Side
from october73.lab.measures import Played, measure
from october73.lab.players import find_player
from october73.lab.set_ups import SetUp
from october73.records.format import encode
from october73.records.game import Game
from october73.records.writer import write_record

MAX_MOVES = 100_000
"""Far more than any game needs, unless a player goes round in circles."""


@dataclass(frozen=True)
class Failed:
    seed: int
    error: str
    trace: str = ""
    when: str = ""
    file: Path | None = None
    """The game, saved at the last decision before the failure."""


class Outcome(NamedTuple):
    game: Played | Failed
    saved: bytes | None = None


@dataclass(frozen=True)
class Match:
    set_up: SetUp
    players: dict[Side, str]
    folder: Path
    """Where its games are saved."""
    saves_all: bool
    """Whether finished games are saved too, or only failed ones."""

    def file(self, seed: int) -> Path:
        return self.folder / f"{self.set_up.scenario.replace('/', '-')}-{seed}.json"


def play(match: Match, seed: int) -> Outcome:
    """The seed alone settles the game, so results never depend on how work is shared out."""
    game = before = match.set_up.new_game(seed)
    try:
        players = {
            ISRAEL: find_player(match.players[ISRAEL])(2 * seed),
            ARAB: find_player(match.players[ARAB])(2 * seed + 1),
        }
        for _ in range(MAX_MOVES):
            if (decision := game.decision) is None:
                return Outcome(measure(game, seed), _saved(game) if match.saves_all else None)
            before = game.copy()  # a rule that raises leaves its game in pieces
            action = players[decision.side].choose(game)
            if game.decision is not decision:  # the player has tried moves on it
                game = before.copy()
            game.apply(action)
        raise RuntimeError(f"The game is not over after {MAX_MOVES:,} decisions.")
    except (Exception, SystemExit) as error:
        return _failure(error, before, seed)


def _failure(error: BaseException, game: Game, seed: int) -> Outcome:
    failed = Failed(seed, f"{type(error).__name__}: {error}", traceback.format_exc())
    try:
        when = f"turn {game.turn}, {game.phase}, {game.side} to decide"
        return Outcome(replace(failed, when=when), _saved(game))
    except Exception:  # the fault is in replaying or saving
        return Outcome(failed)


def _saved(game: Game) -> bytes:
    return encode(write_record(game, {}, with_secret=True))
