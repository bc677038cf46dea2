"""One game of a batch, as a worker plays it."""

import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from october73.engine.decisions import Action
from october73.engine.terms import ARAB, ISRAEL, Side
from october73.lab.measures import Played, measure
from october73.lab.players import find_player
from october73.lab.set_ups import SetUp
from october73.records.format import encode
from october73.records.game import Game
from october73.records.writer import write_record


@dataclass(frozen=True)
class Failed:
    seed: int
    error: str
    trace: str = ""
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
    game, taken = match.set_up.new_game(seed), list[Action]()
    try:
        players = {
            ISRAEL: find_player(match.players[ISRAEL])(2 * seed),
            ARAB: find_player(match.players[ARAB])(2 * seed + 1),
        }
        while (side := game.side) is not None:
            game.apply(action := players[side].choose(game))
            taken.append(action)
        return Outcome(measure(game, seed), _saved(game) if match.saves_all else None)
    except (Exception, SystemExit) as error:
        failed = Failed(seed, f"{type(error).__name__}: {error}", traceback.format_exc())
        return Outcome(failed, _replayed(match.set_up.new_game(seed), taken))


def _replayed(game: Game, actions: list[Action]) -> bytes | None:
    """A rule that raises leaves its game in pieces, so the one to save is played afresh."""
    try:
        for action in actions:
            game.apply(action)
        return _saved(game)
    except Exception:  # the failure is in saving, or a player changed the game it was shown
        return None


def _saved(game: Game) -> bytes:
    return encode(write_record(game, {}, with_secret=True))
