"""Tunes both sides' weights at once, by regression on random changes to them."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer

import october73
from october73.engine.forecast import Tone
from october73.engine.terms import ISRAEL, Side
from october73.games import find_scenario
from october73.opponents.levels import Veteran
from october73.opponents.schools import school_of
from october73.opponents.weights import read_numbers
from tools.tuning.pool import player
from tools.tuning.tables import rewrite
from tools.tuning.tricks import TRICKS

_FIRST_SEED = 3_000_000
_POOL = ",".join(
    f"veteran veteran,veteran {rival},veteran veteran,{rival} veteran"
    for rival in ("recruit", *TRICKS)
)
_RIDGE = 3
_CERTAIN = 2.5
"""A slope of this many standard errors moves its weight by the whole spread."""


class Trial(NamedTuple):
    changes: dict[tuple[Side, str], float]
    """The log of the factor on each weight."""
    circumstances: dict[str, float]
    outcome: float


def luck(game: october73.Game) -> Counter[str]:
    """How far the dice of each rule favoured each side's units. It is allowed for, as noise."""
    found = Counter[str]()
    for event in (event for chapter in game.chapters for event in chapter.events):
        if event.forecast and event.die and event.units:
            good = [face.tone is Tone.GOOD for face in event.forecast.faces]
            side = game.rules.counters[event.units[0][0]].side
            surprise = good[event.die - 1] - sum(good) / len(good)
            found[f"{side} {event.rule}"] += surprise * len(event.units) ** 0.5
    return found


def trial(
    scenario: str, seats: str, names: Sequence[str], spread: float, turns: int, seed: int
) -> Trial:
    game, chance = october73.new_game(scenario, seed), Random(seed)
    school, changes, players = school_of(game.rules), dict[tuple[Side, str], float](), {}
    for side, level in zip(Side, seats.split(), strict=True):
        players[side] = player(level, chance.getrandbits(32))
        if level == "veteran":
            changes |= {(side, name): chance.choice((-spread, spread)) for name in names}
            weights = school.weights[side].scaled({n: exp(changes[side, n]) for n in names})
            players[side] = Veteran(seed, {**school.weights, side: weights})
    while game.side is not None and game.turn <= turns:
        game.apply(players[game.side].choose(game))
    return Trial(changes, {f"{scenario} {seats}": 1, **luck(game)}, school.appraisal(game.state))


def slopes(trials: Sequence[Trial]) -> dict[tuple[Side, str], tuple[float, float]]:
    """What each side gains by raising the log of a weight by 1, and the standard error."""
    weights = sorted({key for each in trials for key in each.changes})
    others = sorted({key for each in trials for key in each.circumstances})
    rows = np.array(
        [
            [t.changes.get(key, 0) for key in weights]
            + [t.circumstances.get(key, 0) for key in others]
            for t in trials
        ]
    )
    outcomes = np.array([each.outcome for each in trials])
    ridge = np.diag([_RIDGE] * len(weights) + [_RIDGE / 30] * len(others))
    inverse = np.linalg.inv(rows.T @ rows + ridge)
    fitted = inverse @ rows.T @ outcomes
    noise = np.sum((outcomes - rows @ fitted) ** 2) / max(len(trials) - len(fitted), 1)
    errors = np.sqrt(noise * np.diag(inverse))
    return {
        key: (fitted[n] * (1 if key[0] is ISRAEL else -1), errors[n])
        for n, key in enumerate(weights)
    }


def climb(
    scenarios: Annotated[list[str], typer.Argument(help="They must share one file of weights.")],
    only: Annotated[str, typer.Option(help="The weights to tune, with commas between.")],
    games: int = 200,
    spread: Annotated[float, typer.Option(help="Each change, in logs of a weight.")] = 0.5,
    turns: Annotated[int, typer.Option(help="A game is appraised after this turn.")] = 99,
    pool: Annotated[str, typer.Option(help="Pairs of players, Israel's first.")] = _POOL,
    seed: int = 0,
) -> None:
    """Every weight is raised or lowered at random in each game, and follows the evidence."""
    pairs, trials = pool.split(","), list[Trial]()
    for number in range(games):
        round_, index = divmod(number, len(scenarios))
        seats, own_seed = pairs[round_ % len(pairs)], _FIRST_SEED + 1000 * seed + number
        trials.append(trial(scenarios[index], seats, only.split(","), spread, turns, own_seed))
    file = school_of(find_scenario(scenarios[0]).rules()).weights_file
    rows = read_numbers(file)
    for (side, name), (slope, error) in slopes(trials).items():
        certainty = float(np.clip(slope / error / _CERTAIN, -1, 1))
        rows[name][side] *= exp(spread * certainty * abs(certainty))
        print(f"{side} {name}: {slope:+.3f} ± {error:.3f}, now {rows[name][side]:.3g}")
    rewrite(file, {name: row.values() for name, row in rows.items()})
