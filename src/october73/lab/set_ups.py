"""What is to be played: a scenario, its optional rules and its components."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from october73.components.files import overlay
from october73.engine.dice import Dice
from october73.engine.rules import Rules
from october73.games import find_scenario
from october73.records.game import AnyPath, Game


class SetUp:
    """It holds its edited files, so workers need no shared disk and later edits change nothing."""

    def __init__(
        self, scenario: str, options: Iterable[str] = (), components: AnyPath | None = None
    ) -> None:
        shipped = find_scenario(scenario).shipped_files
        files = shipped if components is None else overlay(shipped, Path(components))
        self.scenario = scenario
        self.options = tuple(sorted({options} if isinstance(options, str) else set(options)))
        self.components = components and Path(components)
        self.edited = {name: text for name, text in files.items() if text != shipped[name]}
        self.rules()  # refuses now what would fail every game

    def rules(self) -> Rules[Any]:
        scenario = find_scenario(self.scenario)
        return scenario.rules(self.options, {**scenario.shipped_files, **self.edited})

    def new_game(self, seed: int | None) -> Game:
        return Game.begin(self.rules().start(), Dice(Dice.secret_from(seed)))
