"""Boils a finished game down to the figures that a report needs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from typing import Any

from october73.components.history import Chronicle, History, Milestone, read_milestones
from october73.engine.driver import Driver
from october73.engine.events import Event
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import Place, Side
from october73.games import find_scenario, staging_of


@dataclass(frozen=True)
class Turn:
    """How things stood as a turn ended."""

    points: dict[Side, int]
    losses: dict[Side, int]
    """How often a counter has been hit so far."""
    occupied: dict[Side, list[Place]]
    fighting: list[Place]
    """A hex for each die rolled over it in this turn."""


@dataclass(frozen=True)
class Played:
    seed: int
    winner: Side | None
    margin: int
    turns: list[Turn]
    milestones: list[float | None]
    fell: list[int | None]
    """The turn in which each objective first fell."""


@lru_cache(maxsize=4)
def history_of(rules: Rules[Any]) -> tuple[list[Milestone], History[Any]]:
    """A game need not have a history, and none is imported until it is wanted."""
    scenario = find_scenario(rules.setting.scenario)
    data = scenario.folder / "history.toml"
    if not data.exists():
        return [], History({}, [])
    module = import_module(f"october73.games.{scenario.folder.name}.history")
    # The milestones are those of a whole war, from its first day.
    milestones = [] if staging_of(rules) else read_milestones(data, scenario.id)
    history, start = module.history(rules), rules.start()
    at_stake = [objective for objective in history.objectives if not objective.has_fallen(start)]
    return milestones, replace(history, objectives=at_stake)


def measure(game: Driver, seed: int) -> Played:
    milestones, history = history_of(game.rules)
    chronicle = Chronicle(game.chapters, game.state)
    result = game.rules.score(game.state).result
    values = (history.measures[milestone.id](chronicle) for milestone in milestones)
    return Played(
        seed,
        result.winner,
        result.margin,
        list(_turns(chronicle, history)),
        [value if value is None else round(float(value), 2) for value in values],
        [chronicle.first_turn(objective.has_fallen) for objective in history.objectives],
    )


def _turns(chronicle: Chronicle[State], history: History[Any]) -> Iterable[Turn]:
    rules = chronicle.end.rules
    events: dict[int, list[Event]] = {turn + 1: [] for turn in range(chronicle.end.turn)}
    for turn, event in chronicle.events():
        events[turn].append(event)
    losses, size = dict.fromkeys(Side, 0), rules.board.size
    for turn, told in events.items():
        state = chronicle.after(turn)
        shots = [e for e in told if e.die is not None and e.rule not in history.peaceful]
        for unit, _, _ in (change for e in told if e.kind in history.losses for change in e.units):
            losses[rules.counters[unit].side] += 1
        yield Turn(
            {side: tally.total for side, tally in rules.score(state).points.items()},
            losses.copy(),
            {side: _occupied(state, side) for side in Side},
            [hex_ for shot in shots for hex_ in shot.places if hex_ < size],
        )


def _occupied(state: State, side: Side) -> list[Place]:
    rules = state.rules
    own = (unit for unit in rules.units if rules.counters[unit].side is side)
    return sorted({state.where[unit] for unit in state.on_map(own)})
