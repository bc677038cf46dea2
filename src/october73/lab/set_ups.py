"""What is to be played: a scenario, its optional rules and its components."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any, Self

from october73.components.documents import changed
from october73.components.sheets import Files
from october73.engine.dice import Dice
from october73.engine.rules import Rules
from october73.games import find_game, own_files, rules_for
from october73.records.game import AnyPath, Game


class SetUp:
    """It holds its edited files, so workers need no shared disk and later edits change nothing."""

    def __init__(
        self, scenario: str, options: Iterable[str] = (), components: AnyPath | None = None
    ) -> None:
        self.scenario = scenario
        self.options = tuple(sorted({options} if isinstance(options, str) else set(options)))
        self.components = components and Path(components)
        self._use(own_files(scenario, components))

    def replacing(self, file: str, old: str, new: str) -> Self:
        """The same set-up, but for one edit to one of its component files."""
        files = self.rules().setting.files
        if file not in files:
            raise ValueError(f"{self.scenario} has no file {file!r}; it has {', '.join(files)}.")
        if (count := files[file].count(old)) != 1:
            raise ValueError(f"{old!r} must occur once in {file}, but occurs {count} times.")
        twin = copy(self)
        twin._use(self.edited | {file: files[file].replace(old, new)})
        return twin

    def _use(self, own: Files) -> None:
        self.edited = changed(find_game(self.scenario.partition("/")[0]), own) if own else {}
        self.rules()  # refuses now what would fail every game

    def rules(self) -> Rules[Any]:
        return rules_for(self.scenario, self.options, self.edited)

    def new_game(self, seed: int | None) -> Game:
        return Game.begin(self.rules().start(), Dice(Dice.secret_from(seed)))
