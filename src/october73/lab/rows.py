"""A row of CSV for each game."""

import csv
from collections.abc import Mapping
from itertools import chain
from typing import TextIO

from october73.engine.terms import Side
from october73.lab.findings import Findings
from october73.lab.matches import Failed
from october73.lab.measures import Played


class Rows:
    def __init__(self, file: TextIO, set_ups: Mapping[str, Findings]) -> None:
        self._columns = {name: _history_columns(findings) for name, findings in set_ups.items()}
        columns = ["set-up", "seed", "winner", "margin", "last turn"]
        columns += [f"{side} {figure}" for figure in ("points", "losses") for side in Side]
        columns += [*dict.fromkeys(chain(*self._columns.values())), "error"]
        self._writer = csv.DictWriter(file, columns)
        self._writer.writeheader()

    def add(self, name: str, game: Played | Failed) -> None:
        row: dict[str, object] = {"set-up": name, "seed": game.seed}
        if isinstance(game, Failed):
            row["error"] = game.error
        else:
            end = game.turns[-1]
            row |= {"winner": game.winner or "draw", "margin": game.margin}
            row["last turn"] = len(game.turns)
            for side in Side:
                row |= {f"{side} points": end.points[side], f"{side} losses": end.losses[side]}
            values = (value if value is None else f"{value:g}" for value in game.milestones)
            row.update(zip(self._columns[name], (*values, *game.fell), strict=True))
        self._writer.writerow(row)


def _history_columns(findings: Findings) -> list[str]:
    """A title may come from an owner's file, so it never begins a cell, where it could be run."""
    falls = [f"fall of {objective.title}" for objective in findings.objectives]
    return [milestone.id for milestone in findings.milestones] + falls
