"""python -m tools.mapdraft RECIPE.toml --geojson FILE --heights FILE --out FOLDER"""

from pathlib import Path
from typing import Annotated

import typer

from tools.mapdraft.draft import Draft
from tools.mapdraft.frame import Frame
from tools.mapdraft.geography import Features, hex_heights
from tools.mapdraft.recipe import DraftError, Recipe

app = typer.Typer(add_completion=False)


@app.command()
def main(
    recipe_file: Annotated[Path, typer.Argument(metavar="RECIPE", help="The map's recipe, TOML.")],
    geojson: Annotated[Path, typer.Option(help="Features with a name and a kind, in WGS84.")],
    heights: Annotated[Path, typer.Option(help="An .npz file with `z` and `bounds`.")],
    out: Annotated[Path, typer.Option(help="The folder to write the map to.")],
) -> None:
    """Draft a hex map from real geography."""
    try:
        recipe = Recipe.read(recipe_file)
        features = Features(geojson)
        frame = Frame(recipe.frame, features.find)
        Draft(recipe, frame, features, hex_heights(heights, frame)).sheets().write(out)
    except (DraftError, OSError, ValueError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


if __name__ == "__main__":
    app()
