"""Turns a game into a record."""

from collections.abc import Callable, Mapping
from typing import Any

from october73.engine.decisions import Action
from october73.engine.driver import Chapter, Driver
from october73.engine.events import Event
from october73.engine.positions import Snapshot, snapshot, write_status
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.records.format import (
    FORMAT,
    VERSION,
    DiceRecord,
    EventRecord,
    PhaseRecord,
    Record,
    Resume,
)

Picture = Callable[[State], Snapshot]


def write_record(
    game: Driver,
    players: Mapping[str, str],
    *,
    with_secret: bool,
    first_phase: int = 0,
    picture: Picture = snapshot,
) -> Record:
    """It holds every sealed choice. For one side's file, pass `game.known_to(side)`."""
    setting = game.rules.setting
    return {
        "format": FORMAT,
        "version": VERSION,
        "scenario": setting.scenario,
        "options": list(setting.options),
        "players": dict(players),
        "components": dict(setting.files),
        "dice": write_dice(game, with_secret=with_secret),
        "phases": [write_phase(chapter, picture) for chapter in game.chapters[first_phase:]],
        "resume": write_resume(game, picture),
        "ending": game.ending,
    }


def write_dice(game: Driver, *, with_secret: bool) -> DiceRecord:
    return {
        "fingerprint": game.dice.fingerprint,
        "secret": game.dice.secret.hex() if with_secret else None,
        "preset": {n: die for n, die in game.dice.preset.items() if with_secret or n < game.rolls},
        "retired": [
            {
                "fingerprint": old.fingerprint,
                "secret": old.secret.hex() if with_secret and old.secret else None,
                "next_from": old.next_from,
            }
            for old in game.dice.retired
        ],
    }


def write_resume(game: Driver, picture: Picture) -> Resume:
    state, phase, answers, events, rolls = game.anchor
    return Resume(state=picture(state), phase=phase, answers=answers, events=events, rolls=rolls)


def write_phase(chapter: Chapter, picture: Picture) -> PhaseRecord:
    return {
        "start": picture(chapter.start),
        "answers": [str(a) if isinstance(a, Action) else a for a in chapter.answers],
        "events": [_write_event(chapter.start.rules, event) for event in chapter.events],
    }


def _write_event(rules: Rules[Any], event: Event) -> EventRecord:
    record: EventRecord = {
        "kind": event.kind,
        "text": event.text,
        "rule": event.rule,
        "units": {
            rules.counters[unit].id: write_status(rules, place, marks)
            for unit, place, marks in event.units
        },
        "places": [rules.board.labels[place] for place in event.places],
    }
    if event.die is not None and event.forecast is not None:
        record["die"], record["forecast"] = event.die, event.forecast
    if event.only_for is not None:
        record["only_for"] = event.only_for
    return record
