"""A game as its users hold it: playable, viewable and saveable."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from october73.components.errors import BadFile
from october73.engine import positions, views
from october73.engine.dice import Dice
from october73.engine.driver import Driver
from october73.engine.terms import Json, Side
from october73.games import own_files, rules_for
from october73.records.format import MAX_BYTES, decode, encode
from october73.records.reader import read_record
from october73.records.writer import write_record

AnyPath = str | os.PathLike[str]


class Game(Driver):
    def lead(self, side: str) -> int:
        """A side's victory points less its enemy's, as things stand."""
        margin = self.rules.score(self.state).result.margin
        return margin if Side(side) is Side.ISRAEL else -margin

    def view(self, side: str | None) -> Json:
        """All that `side` may know of the position, ready for JSON. None is a spectator."""
        return views.view(self, _side(side))

    def log(self, side: str | None = None) -> list[Json]:
        """Everything that has happened, as far as `side` may know it."""
        return views.log(self, _side(side))

    def components(self) -> Json:
        """The maps, counters and charts in use."""
        return views.components(self.rules)

    def position(self) -> str:
        """The position as text, which `new_game` takes."""
        return positions.write(self.state)

    def save(self, path: AnyPath) -> None:
        """Write the whole game, dice secret included. A failure leaves any older file whole."""
        target = Path(path)
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            draft.write_bytes(self._encoded())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def _encoded(self) -> bytes:
        return encode(write_record(self, {}, with_secret=True))

    def __reduce__(self) -> tuple[Callable[[bytes, str], "Game"], tuple[bytes, str]]:
        return _decoded, (self._encoded(), "a pickled game")

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game {self.rules.setting.scenario}, turn {self.turn}, {self.phase}>"


def _side(side: str | None) -> Side | None:
    return None if side is None else Side(side)


def new_game(
    scenario: str,
    seed: int | None = None,
    options: Iterable[str] = (),
    components: AnyPath | None = None,
    *,
    dice: Sequence[int] = (),
    position: str | None = None,
) -> Game:
    """Start a game. Without a seed, its dice are unpredictable.

    `components` is a folder or zip of files to use in place of ours. `dice` are rolled before the
    seeded ones. `position` gives the turn, phase and units to start from.
    """
    chosen = [options] if isinstance(options, str) else options
    rules = rules_for(scenario, chosen, own_files(scenario, components))
    if not all(isinstance(die, int) and 1 <= die <= 6 for die in dice):
        raise ValueError("Each of the dice must be a whole number from 1 to 6.")
    if position is None:
        state = rules.start()
    else:
        try:
            state = positions.restore_playable(rules, positions.parse(position))
        except ValueError as error:
            raise ValueError(f"Bad position: {error}.") from None
    return Game.begin(state, Dice(Dice.secret_from(seed), dict(enumerate(dice))))


def load(path: AnyPath) -> Game:
    """Open a saved game, or raise BadFile."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(str(path), "", (error.strerror or str(error)).lower()) from error
    return _decoded(data, str(path))


def _decoded(data: bytes, name: str) -> Game:
    return read_record(Game, decode(data, name), name)
