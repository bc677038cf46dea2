"""`october73 rules`."""

import json
from dataclasses import asdict
from itertools import groupby
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from october73.cli.common import AsJson, bad_input_ends_the_command
from october73.games import reference


def rules(
    game: Annotated[str, typer.Argument(help="Such as yom-kippur.")], as_json: AsJson = False
) -> None:
    """Print a game's rules reference."""
    with bad_input_ends_the_command():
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
