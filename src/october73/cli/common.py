"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataFolder = Annotated[Path | None, typer.Option(help="The folder that keeps the games.")]


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("october73", appauthor=False)


@contextmanager
def bad_input_ends_the_command() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        typer.echo(f"october73: {error}", err=True)
        raise typer.Exit(2) from error
