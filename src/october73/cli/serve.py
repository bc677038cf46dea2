"""`october73 serve`."""

import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated

import platformdirs
import typer

from october73.cli.common import bad_input_ends_the_command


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
    with bad_input_ends_the_command():
        listener = listen(host, port)
        server = server_for(create_app(data, local=is_loopback(listener.getsockname()[0])))
    typer.echo(f"October 73 is at {address(listener)} and keeps its games in {data}")
    typer.echo("Press Ctrl+C to stop. Nothing will be lost.")
    if browser:
        Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
    server.run([listener])
