"""Plays many games between computer players."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from october73.engine.terms import ARAB, ISRAEL, Json, Side
from october73.lab.comparison import Comparison
from october73.lab.findings import Findings
from october73.lab.journal import Journal
from october73.lab.matches import Failed, Match
from october73.lab.measures import Played
from october73.lab.players import find_player, name_of
from october73.lab.report import write_report
from october73.lab.rows import Rows
from october73.lab.schedule import Schedule
from october73.lab.set_ups import SetUp
from october73.lab.workers import hiring
from october73.records.game import AnyPath

BASELINE, VARIANT = "baseline", "variant"
FAILED_GAMES = "failed-games"


@dataclass
class Results:
    players: dict[Side, str]
    seeds: range
    findings: dict[str, Findings]
    """Of the baseline, and of the variant if there is one."""
    comparison: Comparison | None
    resumed: int = 0

    def summary(self) -> Json:
        return self._describe(Findings.summary)

    def _describe(self, findings: Callable[[Findings], Json]) -> Json:
        baseline = self.findings[BASELINE]
        batch: Json = {"scenario": baseline.set_up.scenario, "players": self.players}
        batch |= {"seed": self.seeds.start, **findings(baseline)}
        if self.comparison:
            batch[VARIANT] = findings(self.findings[VARIANT])
            batch["comparison"] = self.comparison.summary()
        return batch

    def write_report(self, path: AnyPath) -> None:
        write_report(Path(path), self._describe(Findings.detail))

    def _add(self, games: dict[str, Played | Failed]) -> None:
        for name, game in games.items():
            self.findings[name].add(game)
        if self.comparison:
            self.comparison.add(games[BASELINE], games[VARIANT])


def simulate(
    set_up: SetUp | str,
    israel: str | type = "recruit",
    arab: str | type = "recruit",
    *,
    games: int = 10,
    seed: int = 0,
    variant: SetUp | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    save: AnyPath | None = None,
    csv: AnyPath | None = None,
    report: AnyPath | None = None,
    journal: AnyPath | None = None,
    fresh: bool = False,
    progress: Callable[[], object] = lambda: None,
) -> Results:
    """Play a game on each seed from `seed` up, and a second under `variant` if that is given."""
    set_up = SetUp(set_up) if isinstance(set_up, str) else set_up
    players, seeds = {ISRAEL: name_of(israel), ARAB: name_of(arab)}, range(seed, seed + games)
    set_ups = {BASELINE: set_up} | ({VARIANT: variant} if variant else {})
    _check(set_up, variant, players, games, jobs)
    _prepare_outputs([Path(file) for file in (csv, report) if file], save)
    matches = [
        Match(each, players, Path(save or FAILED_GAMES, name if variant else ""), bool(save))
        for name, each in set_ups.items()
    ]
    findings = {name: Findings(each) for name, each in set_ups.items()}
    comparison = Comparison(set_up.rules().side_names) if variant else None
    results = Results(players, seeds, findings, comparison)

    with ExitStack() as stack:
        kept = stack.enter_context(closing(Journal(Path(journal)))) if journal else None
        schedule = Schedule(matches, seeds, kept)
        if fresh:
            schedule.forget()
        jobs = min(jobs or os.cpu_count() or 1, games * len(matches))
        played = schedule.play(stack.enter_context(hiring(jobs, scheduler)))
        with _rows(csv, findings) as rows:
            for _ in seeds:
                pair = {name: next(played) for name in set_ups}
                results._add(pair)
                for name, game in pair.items():
                    if rows:
                        rows.add(name, game)
                progress()
        if report:
            results.write_report(report)
        results.resumed = schedule.resumed
        schedule.forget()
    return results


def _check(
    set_up: SetUp, variant: SetUp | None, players: dict[Side, str], games: int, jobs: int | None
) -> None:
    if games < 1:
        raise ValueError("A batch needs at least one game.")
    if jobs is not None and jobs < 1:
        raise ValueError("A batch needs at least one process. Leave `jobs` out for one a core.")
    for name in players.values():
        find_player(name)
    if variant and variant.scenario != set_up.scenario:
        raise ValueError("Only set-ups of one scenario can be compared.")
    if variant and (variant.options, variant.edited) == (set_up.options, set_up.edited):
        raise ValueError("The two set-ups are the same, so there is nothing to compare.")


def _prepare_outputs(files: list[Path], save: AnyPath | None) -> None:
    """Better to refuse now than after an hour's play."""
    if save:
        if Path(save).is_file():
            raise ValueError(f"Games cannot be saved in {save}: it is a file, not a folder.")
        Path(save).mkdir(parents=True, exist_ok=True)
    for path in files:
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise ValueError(f"{path} cannot be written: it must be a file in a writable folder.")
    if len({path.resolve() for path in files}) < len(files):
        raise ValueError("The report and the CSV need a file each.")


@contextmanager
def _rows(path: AnyPath | None, findings: dict[str, Findings]) -> Iterator[Rows | None]:
    if path is None:
        yield None
        return
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        yield Rows(file, findings)
