"""`october73 verify`."""

from pathlib import Path
from typing import Annotated

import typer

from october73.cli.common import bad_input_ends_the_command
from october73.components.errors import BadFile
from october73.records.format import MAX_BYTES, decode
from october73.records.proof import Disproved, prove


def verify(
    file: Annotated[Path, typer.Argument(help="A finished game, saved to a file.")],
    fingerprint: Annotated[
        str | None, typer.Option(help="The dice fingerprint that you noted at the start.")
    ] = None,
) -> None:
    """Check every roll of a finished game against the fingerprint of its dice."""
    with bad_input_ends_the_command():
        with file.open("rb") as opened:
            record = decode(opened.read(MAX_BYTES + 1), str(file))
        try:
            proof = prove(record)
            if fingerprint and fingerprint.strip().lower() not in proof.fingerprints:
                raise Disproved("its dice never had the fingerprint that you gave")
        except Disproved as error:
            typer.echo(f"The dice do not check: {error}.")
            raise typer.Exit(1) from error
        except ValueError as error:
            raise BadFile(str(file), "", str(error)) from error

    first, *later = proof.fingerprints
    typer.echo(f"Fingerprint at the start: {first}")
    for renewal in later:
        typer.echo(f"Renewed in play, to:      {renewal}")
    if proof.unproven:
        typer.echo(
            f"{proof.proven} rolls check, but {proof.unproven} cannot be proven: they were preset,"
            " or made with a secret that this file does not hold."
        )
        raise typer.Exit(1)
    typer.echo(f"Every roll checks: {proof.proven} in all.")
