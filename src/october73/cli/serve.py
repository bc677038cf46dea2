"""`october73 serve`."""

import sys
import webbrowser
from threading import Thread
from typing import Annotated

import typer

from october73.cli.common import DataFolder, bad_input_ends_the_command, data_folder
from october73.games import SCENARIOS
from october73.server.hosting import KEY_FILE, MAX_GAMES, Hosting


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 1973,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    url: Annotated[
        str | None, typer.Option(help="The address that players use, such as a proxy's.")
    ] = None,
    webhook_host: Annotated[
        list[str] | None, typer.Option(help="A host that may be sent turn alerts; repeatable.")
    ] = None,
    max_games: Annotated[int, typer.Option(min=1, help="The most games to keep.")] = MAX_GAMES,
) -> None:
    """Serve the game to a browser."""
    # FastAPI takes a third of a second to import, which the other commands need not pay.
    from october73.server.app import address, create_app, listen, server_for, tune_interpreter

    folder = data_folder(data)
    with bad_input_ends_the_command():
        listener = listen(host, port)
        hosting = Hosting.at(host, folder, url, webhook_host or (), max_games)
        server = server_for(create_app(folder, hosting))
    page = address(listener)
    typer.echo(f"October 73 is at {page} and keeps its games in {folder}")
    if hosting.key:
        typer.echo(f"Starting a game needs the host's key, which is in {folder / KEY_FILE}")
        page = f"{hosting.url or page}#/host/{hosting.key}"
        if sys.stdout.isatty():  # anything else may be a log
            typer.echo(f"This link carries the key, so keep it to yourself: {page}")
    typer.echo("Press Ctrl+C to stop. Nothing will be lost.")
    if browser:
        Thread(target=webbrowser.open, args=[page], daemon=True).start()
        for scenario in SCENARIOS.values():  # the front page needs them, once the browser is up
            scenario.rules()
    tune_interpreter()
    server.run([listener])
