"""`october73 backup`."""

from pathlib import Path
from typing import Annotated

import typer

from october73.cli.common import DataFolder, bad_input_ends_the_command, data_folder
from october73.server.database import back_up


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, which must be new.")],
    data: DataFolder = None,
) -> None:
    """Copy all of a server's games to one file. The server may be running."""
    with bad_input_ends_the_command():
        games = back_up(data_folder(data), file)
    typer.echo(f"Copied {games} {'game' if games == 1 else 'games'} to {file}")
