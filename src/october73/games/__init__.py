"""The catalogue of games and scenarios."""

from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from october73.components.contents import Contents
from october73.components.reference import Entry, read_reference
from october73.components.scenario import Scenario
from october73.components.sets import read_set
from october73.components.sheets import Files
from october73.components.staging import BoxedRules, Staging
from october73.engine.rules import Rules
from october73.games.bar_lev import scenarios as bar_lev
from october73.games.shock_troop import scenarios as shock_troop
from october73.games.yom_kippur import scenarios as yom_kippur

CONTENTS: dict[str, Contents] = {
    game.CONTENTS.game: game.CONTENTS for game in (yom_kippur, shock_troop, bar_lev)
}
SCENARIOS: dict[str, Scenario] = {
    scenario.id: scenario for contents in CONTENTS.values() for scenario in contents.scenarios
}
"""The rulebooks' own. A short or an owner's scenario is played under one of these."""
GAMES = {scenario.game: scenario.folder for scenario in SCENARIOS.values()}


def find_scenario(id_: str) -> Scenario:
    if id_ not in SCENARIOS:
        raise ValueError(f"There is no scenario {id_[:40]!r}; choose from {', '.join(SCENARIOS)}.")
    return SCENARIOS[id_]


def find_game(game: str) -> Contents:
    if game not in CONTENTS:
        raise ValueError(f"There is no game {game[:40]!r}; choose from {', '.join(CONTENTS)}.")
    return CONTENTS[game]


def own_files(scenario: str, components: str | PathLike[str] | None) -> Files:
    """What an owner's folder or zip holds for a scenario's game."""
    contents = CONTENTS.get(scenario.partition("/")[0])
    return read_set(Path(components), [contents]).files if contents and components else {}


def rules_for(scenario: str, options: Iterable[str], own: Files) -> Rules[Any]:
    """Any scenario, by its id, with an owner's files in place of ours."""
    if contents := CONTENTS.get(scenario.partition("/")[0]):
        return contents.rules(scenario, options, own)
    return find_scenario(scenario).rules(options)


def staging_of(rules: Rules[Any]) -> Staging | None:
    return rules.staging if isinstance(rules, BoxedRules) else None


def title_of(rules: Rules[Any]) -> str:
    scenario, staging = find_scenario(rules.setting.scenario), staging_of(rules)
    return f"{CONTENTS[scenario.game].title}: {staging.title}" if staging else scenario.title


@cache
def reference(game: str) -> list[Entry]:
    return read_reference(find_game(game).scenarios[0].folder / "reference.toml")
