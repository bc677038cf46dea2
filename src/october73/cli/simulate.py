"""`october73 simulate`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import platformdirs
import typer

from october73.cli.common import AsJson, bad_input_ends_the_command
from october73.engine.terms import Json

if TYPE_CHECKING:
    from october73.lab import Results


def _option(about: str, panel: str, **more: Any) -> Any:
    return typer.Option(help=about, rich_help_panel=panel, **more)


_PLAY, _COMPARE, _WORK, _KEEP = "What to play", "A variant, on the same seeds", "Where", "Output"


def simulate(
    scenario: Annotated[str, typer.Argument(help="Such as yom-kippur/basic.")],
    israel: Annotated[str, _option("A level, or your own module:Class.", _PLAY)] = "recruit",
    arab: Annotated[str, _option("The same, for the Arab side.", _PLAY)] = "recruit",
    games: Annotated[int, _option("How many.", _PLAY, min=1, max=1_000_000)] = 10,
    seed: Annotated[int, _option("The first game's seed; the rest count up.", _PLAY)] = 0,
    option: Annotated[list[str] | None, _option("An optional rule; repeatable.", _PLAY)] = None,
    components: Annotated[Path | None, _option("Your own component files.", _PLAY)] = None,
    variant_option: Annotated[list[str] | None, _option("A rule that it adds.", _COMPARE)] = None,
    variant_components: Annotated[Path | None, _option("Its component files.", _COMPARE)] = None,
    jobs: Annotated[int | None, _option("Processes; default, one a core.", _WORK, min=1)] = None,
    scheduler: Annotated[str | None, _option("A Dask scheduler's address.", _WORK)] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not resume; start again.")] = False,
    save: Annotated[Path | None, _option("A folder to save each game in.", _KEEP)] = None,
    report: Annotated[Path | None, _option("An HTML file for the report.", _KEEP)] = None,
    csv: Annotated[Path | None, _option("A CSV file, with a row a game.", _KEEP)] = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch of games between computer players. If interrupted, run it again to resume."""
    from october73 import lab  # which the other commands need not wait for
    from october73.lab.workers import spare_the_collector

    spare_the_collector()
    if ":" in israel + arab:
        sys.path.append(str(Path.cwd()))
    # What a bot prints must not mix with the figures.
    with bad_input_ends_the_command(), _progress(games) as advance, redirect_stdout(sys.stderr):
        set_up, variant = lab.SetUp(scenario, option or (), components), None
        if variant_option or variant_components:
            options = [*set_up.options, *(variant_option or ())]
            variant = lab.SetUp(scenario, options, variant_components or components)
        results = lab.simulate(
            set_up,
            israel,
            arab,
            games=games,
            seed=seed,
            variant=variant,
            jobs=jobs,
            scheduler=scheduler,
            save=save,
            csv=csv,
            report=report,
            journal=platformdirs.user_cache_path("october73", appauthor=False) / "batches.sqlite3",
            fresh=fresh,
            progress=advance,
        )
    summary = results.summary()
    typer.echo(json.dumps(summary) if as_json else "\n".join(_lines(summary)))
    _tell_of_mishaps(results)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # Refreshing by itself takes a thread, which is not safe while workers are forked.
    bar = Progress(
        *columns,
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task("Playing", total=games)

    def advance() -> None:
        bar.update(task, advance=1, refresh=True)
        done = int(bar.tasks[0].completed)
        if bar.disable and games >= 100 and done % (games // 10) == 0:
            typer.echo(f"Played {done} of {games}", err=True)

    try:
        with bar:
            yield advance
    except KeyboardInterrupt:
        typer.echo("Stopped. Finished games are kept: run the same command to resume.", err=True)
        raise typer.Exit(130) from None
    except ModuleNotFoundError as error:
        raise ValueError(error) from error


def _lines(summary: Json) -> Iterator[str]:
    if "comparison" not in summary:
        yield from _outcomes(summary, summary["players"])
        return
    for name, findings in (("Baseline", summary), ("Variant", summary["variant"])):
        yield from (name, *_outcomes(findings, summary["players"]), "")
    change = summary["comparison"]
    if change["pairs"]:
        yield f"Change in Israel's margin: {_estimate(change['margin'], '+.1f')}"
        yield f"Change in Israel's share of wins: {_estimate(change['win_rate'], '+.0%')}"
    yield change["verdict"]


def _outcomes(findings: Json, players: dict[str, str]) -> Iterator[str]:
    if not findings["games"]:
        yield "No game was finished."
        return
    names = {side: f"{side} ({player})" for side, player in players.items()}
    width = max(map(len, names.values()))
    for winner, rate in findings["win_rates"].items():
        name, wins = names.get(winner, winner), findings["wins"][winner]
        yield f"{name:<{width}}{wins:>7}{_estimate(rate, '.0%', width=7)}"
    yield f"Mean margin, Israel's points less the Arabs': {_estimate(findings['margin'], '+.1f')}"


def _estimate(estimate: Json, style: str, width: int = 0) -> str:
    low, high = estimate["low"], estimate["high"]
    interval = "" if low == high else f"  (95% interval {low:{style}} to {high:{style}})"
    return format(estimate["value"], style).rjust(width) + interval


def _tell_of_mishaps(results: "Results") -> None:
    if results.resumed:
        typer.echo(f"Resumed, with {results.resumed} games from an earlier run.", err=True)
    failures = [failed for findings in results.findings.values() for failed in findings.failures]
    for failed in failures:
        when = failed.when and f" in {failed.when}"
        saved = f" (saved as {failed.file})" if failed.file else ""
        typer.echo(f"The game on seed {failed.seed} failed{when}{saved}:", err=True)
        typer.echo(f"  {failed.error}", err=True)
    if failures:
        typer.echo(f"\n{failures[0].trace}", err=True, nl=False)
        raise typer.Exit(1)
