"""Fits Bar-Lev's odds that an objective changes hands, and rewrites their file."""

from collections import defaultdict

import numpy as np
import typer

from october73.games.bar_lev.state import State
from october73.opponents.bar_lev.veteran.deployment import Deployment
from october73.opponents.bar_lev.veteran.tenure import FILE, Signs, signs
from october73.opponents.weights import read_numbers
from tools.tuning import courses
from tools.tuning.tables import rewrite

_AHEAD = 4
"""In player turns."""
_RIDGE = 5
_STEPS = 12


def logistic(rows: np.ndarray, happened: np.ndarray) -> np.ndarray:
    """By Newton's method, with each coefficient held a little towards 0."""
    found, ridge = np.zeros(rows.shape[1]), _RIDGE * np.eye(rows.shape[1])
    for _ in range(_STEPS):
        odds = 1 / (1 + np.exp(-rows @ found))
        curvature = rows.T * (odds * (1 - odds)) @ rows + ridge
        found += np.linalg.solve(curvature, rows.T @ (happened - odds) - ridge @ found)
    return found


def fit(folder: courses.Folder) -> None:
    """The appraisal uses these odds, so fit that afterwards."""
    cases = defaultdict[str, list[tuple[float, ...]]](list)
    for course in courses.read(folder):
        if not (states := [state for state in course.states() if isinstance(state, State)]):
            raise typer.BadParameter(f"{course.scenario} is not a scenario of Bar-Lev.")
        for number, state in enumerate(states[:-1]):
            later = states[min(number + _AHEAD, len(states) - 1)]
            for front in state.kit.fronts:
                for hex_, each in signs(Deployment.of(state, front)).items():
                    holder = state.holder(hex_)
                    cases[f"{front} {holder}"].append((*each, later.holder(hex_) is not holder))
    rows = read_numbers(FILE)
    for column, table in ((column, np.array(each)) for column, each in cases.items()):
        for name, value in zip(Signs._fields, logistic(table[:, :-1], table[:, -1]), strict=True):
            rows[name][column] = value
        print(f"{column}: {len(table)} cases, of which {table[:, -1].mean():.0%} fell.")
    rewrite(FILE, {name: row.values() for name, row in rows.items()})
