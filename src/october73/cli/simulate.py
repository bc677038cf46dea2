"""`october73 simulate`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from october73.cli.common import AsJson, bad_input_ends_the_command
from october73.lab.batches import Batch, summarise


def simulate(
    scenario: Annotated[str, typer.Argument(help="Such as yom-kippur/basic.")],
    israel: Annotated[str, typer.Option(help="Who plays Israel.")] = "recruit",
    arab: Annotated[str, typer.Option(help="Who plays the Arab side.")] = "recruit",
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 10,
    seed: Annotated[int, typer.Option(help="The first game's seed; the rest count up.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; default, one a core.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="An optional rule; repeatable.")] = None,
    components: Annotated[Path | None, typer.Option(help="Your own component files.")] = None,
    save: Annotated[Path | None, typer.Option(help="A folder to save each game in.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch of games between computer players."""
    batch = Batch(scenario, israel, arab, tuple(option or ()), components, save)
    with bad_input_ends_the_command():
        batch.check()
        if save:
            save.mkdir(parents=True, exist_ok=True)
    playing = batch.run(range(seed, seed + games), min(jobs or os.cpu_count() or 1, games))
    summary = summarise(list(track(playing, "Playing", games, console=Console(stderr=True))))
    if as_json:
        typer.echo(json.dumps({"scenario": scenario, "seed": seed, **summary}))
        return
    for name, wins in summary["wins"].items():
        player = {"israel": f"israel ({israel})", "arab": f"arab ({arab})"}.get(name, name)
        typer.echo(f"{player:<20}{wins:>7}{wins / games:>7.0%}")
    typer.echo(f"Mean margin, Israel's points less the Arabs': {summary['mean_margin']:+}")
