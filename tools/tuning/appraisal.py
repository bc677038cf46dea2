"""Fits an appraisal to games between veterans of many minds, and rewrites its file."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer

import october73
from october73.engine.driver import Driver
from october73.games import find_scenario
from october73.opponents.levels import Veteran
from october73.opponents.review import appraisable
from october73.opponents.schools import school_of
from october73.opponents.war_game import EvenDice, play_on
from tools.tuning.tables import rewrite

_FIRST_SEED = 2_000_000
_SPREAD = 0.3
_FORESIGHT = 0.6
"""TD(lambda): each position is fitted to later appraisals, which are steadier than the outcome."""
_PASSES = 25


class Course(NamedTuple):
    """One game, at each position where the general would stop and appraise."""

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


def _play(scenario: str, seed: int) -> Course:
    game, chance = october73.new_game(scenario, seed), Random(seed)
    school = school_of(game.rules)
    veteran = Veteran(
        seed, {side: it.varied(chance, _SPREAD) for side, it in school.weights.items()}
    )
    dice, luck_before = EvenDice(seed, 0, school.search.luck), list[float]()

    def player_for(now: Driver) -> Veteran:
        luck_before.extend([dice.luck] * (len(now.chapters) - len(luck_before)))
        return veteran

    play_on(game, player_for, dice)
    player_for(game)
    appraisal, stops, rows = school.appraisal, appraisable(game.chapters), []
    for state in (game.chapters[number].start for number in stops):
        found = appraisal.features(state)
        values = [found.get(name, 0) for name in appraisal.coefficients]
        rows.append(np.outer(values, appraisal.stages(state)))
    luck = np.diff([*(luck_before[number] for number in stops), dice.luck])
    return Course(scenario, np.array(rows), luck, appraisal(game.state))


def fitted(courses: list[Course], prior: np.ndarray, trust: float, smoothing: float) -> np.ndarray:
    """Ridge regression towards `prior`, and towards the same figure in neighbouring stages."""
    # A feature is held back by its spread within a scenario. A constant has none, and is left free.
    by_scenario = (
        np.vstack([course.rows.sum(axis=2) for course in courses if course.scenario == scenario])
        for scenario in {course.scenario for course in courses}
    )
    spread = np.diag(np.mean([each.var(axis=0) for each in by_scenario], axis=0) + 1e-4)
    stages = np.eye(prior.shape[1])
    steps = np.diff(stages, axis=0)
    ridge, bends = trust * np.kron(spread, stages), smoothing * np.kron(spread, steps.T @ steps)
    rows = np.vstack([course.rows for course in courses]).reshape(-1, prior.size)
    found = prior
    for _ in range(_PASSES):
        targets = np.concatenate([course.targets(found) for course in courses])
        wanted = rows.T @ targets + ridge @ prior.ravel()
        found = np.linalg.solve(rows.T @ rows + ridge + bends, wanted).reshape(prior.shape)
    return found


def fit(
    scenarios: Annotated[list[str], typer.Argument(help="One or more that share an appraisal.")],
    games: int = 200,
    trust: Annotated[float, typer.Option(help="The present figures, in positions.")] = 10,
    smoothing: Annotated[float, typer.Option(help="A feature's next stage, in positions.")] = 0,
    seed: int = 0,
    jobs: int = 1,
) -> None:
    """Few games change the present coefficients little."""
    appraisal = school_of(find_scenario(scenarios[0]).rules()).appraisal
    seeds = range(_FIRST_SEED + seed, _FIRST_SEED + seed + games)
    with ProcessPoolExecutor(jobs) as workers:
        courses = list(workers.map(_play, cycle(scenarios), seeds))
    prior = np.array(list(appraisal.coefficients.values()))
    found = fitted(courses, prior, trust, smoothing)
    before, after = (
        np.concatenate([np.tensordot(it.rows, each) - it.outcome for it in courses]).std()
        for each in (prior, found)
    )
    outcomes = np.std([course.outcome for course in courses])
    print(f"Error on these games: {before:.2f}, now {after:.2f}. Outcomes: {outcomes:.2f}.")
    rewrite(appraisal.file, dict(zip(appraisal.coefficients, found, strict=True)))
