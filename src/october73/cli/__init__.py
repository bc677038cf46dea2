"""The `october73` command, with a module for each of its commands."""

import typer

from october73.cli.backup import backup
from october73.cli.components import components
from october73.cli.rules import rules
from october73.cli.serve import serve
from october73.cli.simulate import simulate
from october73.cli.verify import verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(simulate)
app.command()(rules)
app.command()(verify)
app.command()(backup)
app.add_typer(components, name="components")


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Board wargames of the October 1973 war. With no command, opens the game in your browser."""
    if context.invoked_subcommand is None:
        serve()
