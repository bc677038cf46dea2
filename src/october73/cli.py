"""The `october73` command."""

import json
import os
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from threading import Thread
from typing import Annotated

import platformdirs
import typer
from rich.console import Console
from rich.progress import track
from rich.text import Text

from october73.games import reference
from october73.lab.batches import Batch, summarise

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def _bad_input_ends_the_command() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        typer.echo(f"october73: {error}", err=True)
        raise typer.Exit(2) from error


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Board wargames of the October 1973 war. With no command, opens the game in your browser."""
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 1973,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the games.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Serve the game to a browser."""
    # FastAPI takes a third of a second to import, which the other commands need not pay.
    from october73.server.app import address, create_app, listen, server_for
    from october73.server.guards import is_loopback

    data = data or platformdirs.user_data_path("october73", appauthor=False)
    with _bad_input_ends_the_command():
        listener = listen(host, port)
        server = server_for(create_app(data, local=is_loopback(listener.getsockname()[0])))
    typer.echo(f"October 73 is at {address(listener)} and keeps its games in {data}")
    typer.echo("Press Ctrl+C to stop. Nothing will be lost.")
    if browser:
        Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
    server.run([listener])


@app.command()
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
    as_json: _AsJson = False,
) -> None:
    """Play a batch of games between computer players."""
    batch = Batch(scenario, israel, arab, tuple(option or ()), components, save)
    with _bad_input_ends_the_command():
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


@app.command()
def rules(
    game: Annotated[str, typer.Argument(help="Such as yom-kippur.")], as_json: _AsJson = False
) -> None:
    """Print a game's rules reference."""
    with _bad_input_ends_the_command():
        entries = reference(game.partition("/")[0])
    if as_json:
        typer.echo(json.dumps([asdict(entry) for entry in entries], indent=2))
        return
    console = Console(width=min(Console().width, 100))
    for chapter, group in groupby(entries, lambda entry: entry.chapter):
        console.rule(Text(chapter))
        for entry in group:
            console.print(Text(f"{entry.id}  {entry.title}", "bold"), Text(entry.text), sep="\n")
            for ruling in entry.rulings:
                console.print(Text.assemble(("Ruling (model-labelled): ", "italic"), ruling))
            console.print()
