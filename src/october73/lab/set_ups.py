"""What is to be played: a scenario, its optional rules and its components."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from october73.components.documents import changed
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
        own = own_files(scenario, components)
        self.edited = changed(find_game(scenario.partition("/")[0]), own) if own else {}
        self.rules()  # refuses now what would fail every game

    def rules(self) -> Rules[Any]:
        return rules_for(self.scenario, self.options, self.edited)

    def new_game(self, seed: int | None) -> Game:
        return Game.begin(self.rules().start(), Dice(Dice.secret_from(seed)))
