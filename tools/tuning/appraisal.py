"""Fits a scenario's appraisal to games between veterans of many minds, and rewrites its file."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Annotated

import numpy as np
import typer

from october73.engine.terms import Side
from october73.games import find_scenario
from october73.opponents.levels import Veteran
from october73.opponents.review import appraisable
from october73.opponents.schools import school_of
from tools.tuning.pool import play
from tools.tuning.tables import rewrite

_FIRST_SEED = 2_000_000
_SPREAD = 0.4
_FORESIGHT = 0.6
"""TD(lambda): each position is fitted to later appraisals, which are steadier than the outcome."""
_PASSES = 12


def _game(scenario: str, seed: int) -> tuple[np.ndarray, float]:
    """A row for each position at which the general would stop and appraise; and the outcome."""
    school, chance = school_of(find_scenario(scenario).rules()), Random(seed)
    minds = {side: weights.varied(chance, _SPREAD) for side, weights in school.weights.items()}
    game = play(scenario, seed, dict.fromkeys(Side, Veteran(seed, minds))).game
    appraisal, rows = school.appraisal, []
    for state in (game.chapters[number].start for number in appraisable(game.chapters)):
        found = appraisal.features(state)
        values = [found.get(name, 0) for name in appraisal.coefficients]
        rows.append(np.outer(values, appraisal.stages(state)).ravel())
    return np.array(rows), appraisal(game.state)


def _targets(appraised: np.ndarray, outcome: float) -> list[float]:
    targets = [outcome]
    for later in appraised[:0:-1]:
        targets.append(_FORESIGHT * targets[-1] + (1 - _FORESIGHT) * later)
    return targets[::-1]


def fit(
    scenario: str,
    games: int = 200,
    trust: Annotated[float, typer.Option(help="The present figures, in positions.")] = 10,
    seed: int = 0,
    jobs: int = 1,
) -> None:
    """Ridge regression towards the present coefficients, so few games change them little."""
    appraisal = school_of(find_scenario(scenario).rules()).appraisal
    seeds = range(_FIRST_SEED + seed, _FIRST_SEED + seed + games)
    with ProcessPoolExecutor(jobs) as workers:
        played = list(workers.map(partial(_game, scenario), seeds))
    rows, table = np.vstack([each for each, _ in played]), list(appraisal.coefficients.values())
    prior = fitted = np.ravel(table)
    by_feature = rows.reshape(len(rows), len(table), -1).sum(axis=2)
    # A constant has no spread, and is left free to take up what the others cannot.
    ridge = np.diag(np.repeat(trust * by_feature.var(axis=0) + 1e-3, len(table[0])))
    for _ in range(_PASSES):
        targets = np.concatenate([_targets(each @ fitted, outcome) for each, outcome in played])
        fitted = prior + np.linalg.solve(rows.T @ rows + ridge, rows.T @ (targets - rows @ prior))
    outcomes = np.concatenate([[outcome] * len(each) for each, outcome in played])
    before, after = (np.std(rows @ each - outcomes) for each in (prior, fitted))
    print(f"Error on these games: {before:.2f}, now {after:.2f}. Outcomes: {outcomes.std():.2f}.")
    columns = fitted.reshape(len(table), -1)
    rewrite(appraisal.file, dict(zip(appraisal.coefficients, columns, strict=True)))
