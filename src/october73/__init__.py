"""Board wargames of the October 1973 war. docs/python.md describes this interface."""

from october73.components.errors import BadFile
from october73.engine.decisions import Action
from october73.engine.refusals import IllegalAction
from october73.games import CONTENTS, SCENARIOS, find_scenario
from october73.opponents import Opponent, opponent
from october73.records.game import Game, load, new_game

__all__ = [
    "Action",
    "BadFile",
    "Game",
    "IllegalAction",
    "Opponent",
    "load",
    "new_game",
    "opponent",
    "options",
    "scenarios",
    "short_scenarios",
]


def scenarios() -> list[str]:
    """The id of every scenario that a rulebook has."""
    return list(SCENARIOS)


def short_scenarios() -> list[str]:
    """The id of each scenario of our own making."""
    return [f"{game}/{name}" for game, contents in CONTENTS.items() for name in contents.staged({})]


def options(scenario: str) -> list[str]:
    """The ids of a scenario's optional rules."""
    if scenario in short_scenarios():
        return []
    return [option.id for option in find_scenario(scenario).options]
