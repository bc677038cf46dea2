"""`october73 components`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from october73.cli.common import AsJson, bad_input_ends_the_command
from october73.components.errors import MAX_PROBLEMS, BadFile
from october73.components.sets import ComponentSet, read_set
from october73.games import CONTENTS, find_game

components = typer.Typer(
    help="Your own maps, counters, tables and scenarios.", no_args_is_help=True
)


@components.command()
def export(
    game: Annotated[str, typer.Argument(help="Such as yom-kippur.")],
    target: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or a new .zip.")],
) -> None:
    """Write out a game's files, for you to change."""
    with bad_input_ends_the_command():
        ours = ComponentSet(find_game(game.partition("/")[0]), {}).whole()
        ours.write(target)
    typer.echo(f"Wrote the {len(ours.files)} files of {ours.contents.title} to {target}.")


@components.command()
def check(
    source: Annotated[Path, typer.Argument(metavar="DIR", help="A folder, or a zip.")],
    game: Annotated[str | None, typer.Option(help="Its game, if it has no set.toml.")] = None,
    as_json: AsJson = False,
) -> None:
    """List every problem of a component set."""
    with bad_input_ends_the_command():
        games = [find_game(game)] if game else list(CONTENTS.values())
    try:
        found = read_set(source, games)
        problems = found.contents.check(found.files)
    except BadFile as error:
        problems = error.problems
    if as_json:
        typer.echo(json.dumps([problem._asdict() for problem in problems], indent=2))
    elif problems:
        more = " or more" * (len(problems) == MAX_PROBLEMS)
        count = f"{len(problems)} problem{'s' * (len(problems) > 1)}{more}."
        typer.echo("\n".join([*map(str, problems), count]))
    else:
        typer.echo(f"{source} is ready to play as {found.contents.title}.")
    if problems:
        raise typer.Exit(1)
