"""What a game offers to play, and its optional rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from october73.components.errors import gathering
from october73.components.sheets import Files
from october73.components.staging import SCENARIO_FILE
from october73.engine.rules import Rules, Setting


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
    folder: Path
    """Its game's package, which holds data/ and reference.toml."""
    build: Callable[[Setting], Rules[Any]]
    options: tuple[Option, ...] = ()

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    @property
    def shipped_files(self) -> Files:
        return without_scenarios(shipped(self.folder))

    def chosen(self, options: Iterable[str]) -> tuple[str, ...]:
        """Raises ValueError unless these options can be played together."""
        chosen = tuple(sorted(set(options)))
        known = {option.id: option for option in self.options}
        for id_ in chosen:
            if id_ not in known:
                choices = f"its options are {', '.join(known)}" if known else "it has none"
                raise ValueError(f"{self.id} has no option {id_[:40]!r}; {choices}.")
            if clash := set(known[id_].excludes) & set(chosen):
                raise ValueError(f"The options {id_} and {min(clash)} exclude each other.")
        return chosen

    def rules(self, options: Iterable[str] = (), files: Files | None = None) -> Rules[Any]:
        """Built once for each set of options and components, since that takes a while."""
        files = self.shipped_files if files is None else files
        return _build(self, self.chosen(options), frozenset(files.items()))


@cache
def shipped(package: Path) -> Files:
    folder = package / "data"
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".csv", ".toml")
    }


def without_scenarios(files: Files) -> dict[str, str]:
    return {name: text for name, text in files.items() if not SCENARIO_FILE.fullmatch(name)}


@lru_cache(maxsize=16)
def _build(
    scenario: Scenario, options: tuple[str, ...], files: frozenset[tuple[str, str]]
) -> Rules[Any]:
    with gathering():
        return scenario.build(Setting(scenario.id, options, dict(sorted(files))))
