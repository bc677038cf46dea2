"""Turns a record back into a game.

History is taken as written, and runs no rule. Only the choices since the resume point are played
again, so a corrected rule can unsettle at most those.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from pydantic import ValidationError

from october73.components.errors import BadFile, first_problem
from october73.engine import positions
from october73.engine.decisions import Decision, Reveal
from october73.engine.dice import Dice, Retired
from october73.engine.driver import Answer, Chapter, Checkpoint, Driver
from october73.engine.events import Event
from october73.engine.forecast import Forecast
from october73.engine.refusals import IllegalAction
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.games import find_scenario
from october73.records.format import DiceRecord, EventRecord, PhaseRecord, Record

G = TypeVar("G", bound=Driver)


class _ReadChapter(Chapter):
    """Its opening state is rebuilt when it is first wanted, since that is most of the work."""

    def __init__(self, rules: Rules[Any], phase: PhaseRecord) -> None:
        self._rules, self._start = rules, phase["start"]
        self.answers = list(phase["answers"])
        self.events = [_read_event(rules, event) for event in phase["events"]]

    @cached_property
    def start(self) -> State:  # type: ignore[override]
        return positions.restore(self._rules, self._start)

    @property
    def when(self) -> tuple[int, str]:
        return self._start["turn"], self._start["phase"]


def read_record(kind: type[G], record: Record, name: str, *, trusted: bool = False) -> G:
    """Unless the record is `trusted`, every past position is checked now."""
    try:
        rules = find_scenario(record["scenario"]).rules(record["options"], record["components"])
        game = resume(kind, rules, record)
        if not trusted:
            starts = positions.restore_each(rules, (phase["start"] for phase in record["phases"]))
            for chapter, start in zip(game.chapters, starts, strict=False):
                if isinstance(chapter, _ReadChapter):
                    chapter.start = start
        return game
    except BadFile as error:
        raise BadFile(name, "its components", str(error)) from error
    except ValidationError as error:
        raise BadFile(name, *first_problem(error)) from error
    except ValueError as error:
        raise BadFile(name, "", str(error)) from error


def resume(kind: type[G], rules: Rules[Any], record: Record) -> G:
    chapters = [_ReadChapter(rules, phase) for phase in record["phases"]]
    point = record["resume"]
    later = chapters[point["phase"] :]
    if not later or point["answers"] > len(later[0].answers):
        raise ValueError("its resume point lies outside its history")
    state = positions.restore_playable(rules, point["state"])
    events = min(point["events"], len(later[0].events))
    checkpoint = Checkpoint(state, point["phase"], point["answers"], events, point["rolls"])
    game = kind(checkpoint, chapters, _read_dice(record["dice"]))

    _replay(game, [answer for chapter in later for answer in chapter.answers][point["answers"] :])
    # Notices come from outside the rules, so no replay tells them again.
    told = [event for chapter in later for event in chapter.events][events:]
    game.chapters[-1].events += [event for event in told if event.kind == "notice"]
    if ending := record.get("ending"):
        game.end(ending)
    if record["dice"]["secret"] is None and not game.is_over:
        lost = Retired(record["dice"]["fingerprint"], None, game.rolls)
        game.dice = replace(game.dice, retired=(*game.dice.retired, lost))
        _notify(game, "This file held no dice secret, so the dice go on from a new one.")
    game.settle()
    return game


def _replay(game: Driver, answers: Sequence[Answer]) -> None:
    for index, answer in enumerate(answers):
        try:
            game.answer(_fitted(game, answer))
        except IllegalAction as refusal:
            rolled = [die for die in answers[index:] if isinstance(die, int)]
            preset = {**game.dice.preset, **dict(enumerate(rolled, game.rolls))}
            game.dice = replace(game.dice, preset=preset)
            _notify(game, f"A saved choice no longer fits the rules, and is asked again. {refusal}")
            return


def _fitted(game: Driver, answer: Answer) -> Answer:
    match game.request, answer:
        case Decision(), str(text):
            return game.check(text)
        case Forecast(faces=faces), int(die) if die <= len(faces):
            return die
        case Reveal(), None:
            return None
    raise IllegalAction("The sequence of play has changed.", "")


def _notify(game: Driver, text: str) -> None:
    game.state.tell("notice", text, "")


def _read_dice(record: DiceRecord) -> Dice:
    retired = tuple(
        Retired(old["fingerprint"], bytes.fromhex(old["secret"] or "") or None, old["next_from"])
        for old in record.get("retired", ())
    )
    if record["secret"] is None:
        return Dice(Dice.secret_from(None), record["preset"], retired)
    dice = Dice(bytes.fromhex(record["secret"]), record["preset"], retired)
    if dice.fingerprint != record["fingerprint"]:
        raise ValueError("its dice secret does not match its fingerprint")
    return dice


def _read_event(rules: Rules[Any], record: EventRecord) -> Event:
    units = [
        (positions.read_unit(rules, id_), *positions.read_status(rules, status))
        for id_, status in record["units"].items()
    ]
    return Event(
        record["kind"],
        record["text"],
        record["rule"],
        tuple(units),
        tuple([positions.read_place(rules, label) for label in record["places"]]),
        record.get("die"),
        record.get("forecast"),
        record.get("only_for"),
    )
