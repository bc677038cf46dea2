"""Games between veterans of many minds, from which appraisals are fitted."""

import json
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer

import october73
from october73.engine.driver import Driver
from october73.engine.positions import Snapshot, restore_each, snapshot
from october73.engine.state import State
from october73.games import find_scenario
from october73.opponents.levels import Veteran
from october73.opponents.review import appraisable
from october73.opponents.schools import school_of
from october73.opponents.war_game import EvenDice, play_on

_FIRST_SEED = 2_000_000
_SPREAD = 0.3

Folder = Annotated[Path, typer.Argument(help="Of the games that `record` kept.")]


class Course(NamedTuple):
    """One game, at each position where the general would stop and appraise."""

    scenario: str
    positions: list[Snapshot]
    luck: list[float]
    """From each position to the next."""
    outcome: float

    def states(self) -> list[State]:
        return list(restore_each(find_scenario(self.scenario).rules(), self.positions))


def play(scenario: str, seed: int) -> Course:
    """The weights change with each phase, as a general's do."""
    game, chance = october73.new_game(scenario, seed), Random(seed)
    school = school_of(game.rules)
    dice, luck_before, veteran = EvenDice(seed, 0, school.search.luck), list[float](), Veteran()

    def player_for(now: Driver) -> Veteran:
        nonlocal veteran
        if new_phases := len(now.chapters) - len(luck_before):
            luck_before.extend([dice.luck] * new_phases)
            weights = {side: it.varied(chance, _SPREAD) for side, it in school.weights.items()}
            veteran = Veteran(chance.getrandbits(32), weights)
        return veteran

    play_on(game, player_for, dice)
    player_for(game)
    stops = appraisable(game.chapters)
    luck = np.diff([*(luck_before[number] for number in stops), dice.luck]).tolist()
    positions = [snapshot(game.chapters[number].start) for number in stops]
    return Course(scenario, positions, luck, school.appraisal(game.state))


def record(
    folder: Path,
    scenarios: Annotated[list[str], typer.Argument(help="One or more that share an appraisal.")],
    games: int = 200,
    seed: int = 0,
    jobs: int = 1,
) -> None:
    """Adds games to a folder, so that new features can be fitted without playing again."""
    folder.mkdir(parents=True, exist_ok=True)
    seeds = range(_FIRST_SEED + seed, _FIRST_SEED + seed + games)
    with ProcessPoolExecutor(jobs) as workers:
        for each, course in zip(seeds, workers.map(play, cycle(scenarios), seeds), strict=True):
            (folder / f"{each}.json").write_text(json.dumps(course), encoding="utf-8")


def read(folder: Path) -> list[Course]:
    if not (files := sorted(folder.glob("*.json"))):
        raise typer.BadParameter(f"{folder} holds no games. Run `record` first.")
    return [Course(*json.loads(file.read_bytes())) for file in files]
