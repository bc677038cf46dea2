"""The overlays that a game describes, and the days of the war that its turns stand for."""

from collections.abc import Collection
from functools import lru_cache
from importlib import import_module
from typing import Any

from october73.components.days import read_fronts
from october73.components.overlays import Overlay
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import Json
from october73.games import find_scenario


@lru_cache(maxsize=32)
def described(rules: Rules[Any], name: str) -> Any:
    """What the function of this name, in the game's module of this name, says. Or else None."""
    folder = find_scenario(rules.setting.scenario).folder
    if not (folder / f"{name}.py").exists():
        return None
    return getattr(import_module(f"october73.games.{folder.name}.{name}"), name)(rules)


def overlays_of(rules: Rules[Any]) -> list[Overlay[Any]]:
    return described(rules, "overlays") or []


def overlays(state: State, shown: Collection[str]) -> list[Json]:
    """Every overlay, with the hexes of those that are asked for."""
    labels = state.rules.board.labels
    return [
        {
            "id": overlay.id,
            "title": overlay.theme,
            "side": overlay.side,
            "rule": overlay.rule,
            "meaning": overlay.meaning,
            "hexes": {labels[hex_]: text for hex_, text in overlay.hexes(state).items()}
            if overlay.id in shown
            else None,
        }
        for overlay in overlays_of(state.rules)
    ]


def days(rules: Rules[Any]) -> list[list[Json]]:
    """For each turn, what happened on its date on each front that the scenario has."""
    shared = find_scenario(rules.setting.scenario).folder.parent
    fronts = read_fronts(shared / "days.toml", rules.board.grids)
    return [
        [{"front": front.title, "days": front.on(date)} for front in fronts] for date in rules.dates
    ]
