"""Tunes one side's weights by CMA-ES, against a pool of opponents, and rewrites their file."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from itertools import cycle, islice
from math import exp
from statistics import fmean
from typing import Annotated

import numpy as np
import typer
from cmaes import SepCMA

from october73.engine.terms import ENEMY, ISRAEL, Side
from october73.games import find_scenario
from october73.opponents.levels import Veteran
from october73.opponents.schools import school_of
from october73.opponents.weights import Weights, read_numbers
from tools.tuning.pool import play, player
from tools.tuning.tables import rewrite

_POOL = "veteran,recruit,veteran,rush,veteran,recruit,veteran,flank"
_FIRST_SEED = 1_000_000
"""Measurements use seeds far below this."""


def _outcome(scenario: str, side: Side, against: str, seed: int, weights: Weights) -> float:
    school = school_of(find_scenario(scenario).rules())
    veteran = Veteran(2 * seed, {**school.weights, side: weights})
    bout = play(scenario, seed, {side: veteran, ENEMY[side]: player(against, 2 * seed + 1)})
    return school.appraisal(bout.game.state) * (1 if side is ISRAEL else -1)


def tune(
    scenario: str,
    side: Side,
    generations: int = 16,
    population: int = 24,
    spread: Annotated[float, typer.Option(help="The first step, in logs of a weight.")] = 0.5,
    only: Annotated[str, typer.Option(help="The weights to tune, with commas between.")] = "",
    pool: Annotated[str, typer.Option(help="The generations meet these in turn.")] = _POOL,
    seed: int = 0,
    jobs: int = 1,
) -> None:
    """Each candidate of a generation plays one game, on the same seed against the same player."""
    school = school_of(find_scenario(scenario).rules())
    start = school.weights[side]
    names = only.split(",") if only else list(asdict(start))
    search = SepCMA(np.zeros(len(names)), spread, seed=seed, population_size=population)

    def weights_at(logs: np.ndarray) -> Weights:
        return start.scaled({name: exp(log) for name, log in zip(names, logs, strict=True)})

    means = []
    with ProcessPoolExecutor(jobs) as workers:
        for number, against in enumerate(islice(cycle(pool.split(",")), generations)):
            points = [search.ask() for _ in range(population)]
            game = partial(_outcome, scenario, side, against, _FIRST_SEED + 1000 * seed + number)
            outcomes = list(workers.map(game, map(weights_at, points)))
            search.tell([(point, -got) for point, got in zip(points, outcomes, strict=True)])
            means.append(search.mean.copy())
            print(f"{number + 1}: {fmean(outcomes):+.1f} against {against}", flush=True)
    # One game is a noisy judge, so the mean wanders: its average over the later half is steadier.
    tuned = asdict(weights_at(np.mean(means[len(means) // 2 :], axis=0)))
    rows = read_numbers(school.weights_file)
    rewrite(school.weights_file, {n: (row | {side: tuned[n]}).values() for n, row in rows.items()})
    print(*(f"{n}: {getattr(start, n):.3g} to {tuned[n]:.3g}" for n in names), sep="\n")
