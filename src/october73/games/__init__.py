"""The catalogue of games and scenarios."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from october73.components.files import Files, read_shipped
from october73.components.reference import Entry, read_reference
from october73.engine.rules import Rules, Setting
from october73.games.yom_kippur.rules import BasicGame


@dataclass(frozen=True)
class Option:
    id: str
    title: str
    excludes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scenario:
    id: str
    title: str
    summary: str
    build: Callable[[Setting], Rules[Any]]
    options: tuple[Option, ...] = ()

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    def rules(self, options: Iterable[str] = (), files: Files | None = None) -> Rules[Any]:
        """Built once for each set of options and components, since that takes a while."""
        chosen = tuple(sorted(set(options)))
        known = {option.id: option for option in self.options}
        for id_ in chosen:
            if id_ not in known:
                choices = f"its options are {', '.join(known)}" if known else "it has none"
                raise ValueError(f"{self.id} has no option {id_[:40]!r}; {choices}.")
            if clash := set(known[id_].excludes) & set(chosen):
                raise ValueError(f"The options {id_} and {min(clash)} exclude each other.")
        files = shipped_files(self.game) if files is None else files
        return _build(self, chosen, frozenset(files.items()))


@lru_cache(maxsize=16)
def _build(
    scenario: Scenario, options: tuple[str, ...], files: frozenset[tuple[str, str]]
) -> Rules[Any]:
    return scenario.build(Setting(scenario.id, options, dict(sorted(files))))


SCENARIOS = {
    scenario.id: scenario
    for scenario in (
        Scenario(
            "yom-kippur/basic",
            "Yom Kippur: the Sinai front",
            "The basic game. Egypt has crossed the Suez Canal and Israel's reserves are on the "
            "road. Nine turns, by brigades, from 6 to 23 October.",
            BasicGame,
        ),
    )
}
GAMES = tuple(dict.fromkeys(scenario.game for scenario in SCENARIOS.values()))


def find_scenario(id_: str) -> Scenario:
    if id_ not in SCENARIOS:
        raise ValueError(f"There is no scenario {id_[:40]!r}; choose from {', '.join(SCENARIOS)}.")
    return SCENARIOS[id_]


def _folder(game: str) -> Path:
    if game not in GAMES:
        raise ValueError(f"There is no game {game[:40]!r}; choose from {', '.join(GAMES)}.")
    return Path(__file__).parent / game.replace("-", "_")


@cache
def shipped_files(game: str) -> Files:
    return read_shipped(_folder(game) / "data")


@cache
def reference(game: str) -> list[Entry]:
    return read_reference(_folder(game) / "reference.toml")
