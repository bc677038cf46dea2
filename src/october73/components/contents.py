"""What is in a game's box. The checker, the exporter and the editor know a game only by this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from october73.components.errors import BadFile, Problem, apart, gathering, report
from october73.components.maps import Legend
from october73.components.scenario import Scenario, shipped, without_scenarios
from october73.components.sheets import Files, Sheet, not_one_of
from october73.components.staging import Staging, placings_sheet, staged_in, staging_sheet
from october73.engine.rules import Rules

MAX_SCENARIOS = 50


@dataclass(frozen=True)
class Contents:
    title: str
    scenarios: Sequence[Scenario]
    maps: Sequence[Legend]
    shelves: Mapping[str, Sequence[Sheet]]
    """Every other file, under the heading that the editor lists it by."""

    @property
    def game(self) -> str:
        return self.scenarios[0].game

    @property
    def shipped(self) -> Files:
        """Our files, with those of our short scenarios."""
        return shipped(self.scenarios[0].folder)

    @cached_property
    def sheets(self) -> Mapping[str, Sheet]:
        """Every file that a set may hold, but for those of scenarios."""
        shelved = [sheet for shelf in self.shelves.values() for sheet in shelf]
        mapped = [sheet for legend in self.maps for sheet in (*legend.sheets, legend.scan)]
        return {sheet.name: sheet for sheet in (*shelved, *mapped)}

    def sheet(self, name: str) -> Sheet | None:
        for staged in staged_in([name]):
            return staging_sheet(staged) if name.endswith(".toml") else placings_sheet(staged)
        return self.sheets.get(name)

    def staged(self, own: Files) -> dict[str, Staging]:
        """By name: each scenario, ours or the owner's, that is made of files."""
        files = {**self.shipped, **own}
        return {name: staging_sheet(name).read(files) for name in staged_in(files)}

    def rules(self, id_: str, options: Iterable[str], own: Files) -> Rules[Any]:
        """Of any scenario, with the owner's files in place of ours."""
        files, name = {**self.shipped, **own}, id_.partition("/")[2]
        bases, common = {it.id: it for it in self.scenarios}, without_scenarios(files)
        if id_ in bases:
            return bases[id_].rules(options, common)
        if name not in staged_in(files):
            known = ", ".join([*bases, *(f"{self.game}/{name}" for name in staged_in(files))])
            raise ValueError(f"There is no scenario {id_[:40]!r}; choose from {known}.")
        sheet = staging_sheet(name)
        staging = sheet.read(files)
        if not set(options) <= set(staging.options):
            raise ValueError(f"{id_} is played with its own options, and takes no others.")
        if staging.base not in bases:
            raise BadFile(sheet.name, "base", not_one_of(staging.base, bases))
        try:
            chosen = bases[staging.base].chosen(staging.options)
        except ValueError as error:
            raise BadFile(sheet.name, "options", str(error).removesuffix(".")) from error
        its_own = {it: text for it, text in files.items() if staged_in([it]) == [name]}
        return bases[staging.base].rules(chosen, common | its_own)

    def check(self, own: Files) -> list[Problem]:
        """Every problem of a set: of each file alone, then of each scenario built from them."""
        try:
            with gathering():
                self._check(own)
        except BadFile as error:
            return sorted(error.problems, key=lambda problem: (problem.file, problem.row or 0))
        return []

    def _check(self, own: Files) -> None:
        if len(staged := staged_in(own)) > MAX_SCENARIOS:
            raise BadFile("scenarios", "", f"a set has at most {MAX_SCENARIOS}")
        builds: list[tuple[str, list[str]]] = [(it.id, []) for it in self.scenarios]
        builds += [
            (it.id, [o.id for o in it.options if not o.excludes]) for it in self.scenarios[:1]
        ]
        for name in staged:
            if any(it.id == f"{self.game}/{name}" for it in self.scenarios):
                cause = "one of the game's own scenarios has this name"
                report(Problem(staging_sheet(name).name, None, "", cause))
            builds.append((f"{self.game}/{name}", []))
        failed = False
        for id_, options in builds:
            try:
                self.rules(id_, options, own)
            except BadFile as error:
                report(*error.problems)
                failed = True
        # A build may have stopped before it came to every file.
        for sheet in filter(None, map(self.sheet, own if failed else ())):
            with apart():
                sheet.read(own)
