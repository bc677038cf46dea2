"""Fits an appraisal to recorded games, and rewrites its file."""

from typing import Annotated, NamedTuple

import numpy as np
import typer

from october73.games import find_scenario
from october73.opponents.appraisal import Appraisal
from october73.opponents.schools import school_of
from tools.tuning import courses
from tools.tuning.tables import rewrite

_FORESIGHT = 0.6
"""TD(lambda): each position is fitted to later appraisals, which are steadier than the outcome."""
_PASSES = 25


class Measured(NamedTuple):
    """A course, with the features of each position."""

    scenario: str
    rows: np.ndarray
    """By position, feature and stage."""
    luck: np.ndarray
    """From each position to the next."""
    outcome: float

    def targets(self, coefficients: np.ndarray) -> list[float]:
        ahead, found = self.outcome, []
        appraised = np.tensordot(self.rows, coefficients)
        for value, luck in zip(appraised[::-1], self.luck[::-1], strict=True):
            found.append(ahead - luck)
            ahead = _FORESIGHT * found[-1] + (1 - _FORESIGHT) * value
        return found[::-1]


def _measured(course: courses.Course, appraisal: Appraisal) -> Measured:
    rows = []
    for state in course.states():
        found = appraisal.features(state)
        values = [found.get(name, 0) for name in appraisal.coefficients]
        rows.append(np.outer(values, appraisal.stages(state)))
    return Measured(course.scenario, np.array(rows), np.array(course.luck), course.outcome)


def fitted(games: list[Measured], prior: np.ndarray, trust: float, smoothing: float) -> np.ndarray:
    """Ridge regression towards `prior`, and towards the same figure in neighbouring stages."""
    # A feature is held back by its spread within a scenario. A constant has none, and is left free.
    by_scenario = (
        np.vstack([game.rows.sum(axis=2) for game in games if game.scenario == scenario])
        for scenario in {game.scenario for game in games}
    )
    spread = np.diag(np.mean([each.var(axis=0) for each in by_scenario], axis=0) + 1e-4)
    stages = np.eye(prior.shape[1])
    steps = np.diff(stages, axis=0)
    ridge, bends = trust * np.kron(spread, stages), smoothing * np.kron(spread, steps.T @ steps)
    rows = np.vstack([game.rows for game in games]).reshape(-1, prior.size)
    found = prior
    for _ in range(_PASSES):
        targets = np.concatenate([game.targets(found) for game in games])
        wanted = rows.T @ targets + ridge @ prior.ravel()
        found = np.linalg.solve(rows.T @ rows + ridge + bends, wanted).reshape(prior.shape)
    return found


def fit(
    folder: courses.Folder,
    trust: Annotated[float, typer.Option(help="The present figures, in positions.")] = 10,
    smoothing: Annotated[float, typer.Option(help="A feature's next stage, in positions.")] = 0,
) -> None:
    """Few games change the present coefficients little."""
    kept = courses.read(folder)
    appraisal = school_of(find_scenario(kept[0].scenario).rules()).appraisal
    games = [_measured(course, appraisal) for course in kept]
    prior = np.array(list(appraisal.coefficients.values()))
    found = fitted(games, prior, trust, smoothing)
    before, after = (
        np.concatenate([np.tensordot(it.rows, each) - it.outcome for it in games]).std()
        for each in (prior, found)
    )
    outcomes = np.std([game.outcome for game in games])
    print(f"Error on these games: {before:.2f}, now {after:.2f}. Outcomes: {outcomes:.2f}.")
    rewrite(appraisal.file, dict(zip(appraisal.coefficients, found, strict=True)))
