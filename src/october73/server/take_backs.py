"""Going back further than undo can: past a roll, a reveal or another seat's action."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from october73.engine.driver import Chapter, Checkpoint
from october73.engine.events import Event
from october73.engine.refusals import IllegalAction
from october73.records.game import Game
from october73.server.company import Seats
from october73.server.duties import decides

_MOST_POINTS = 8
_MOST_PHASES = 40


class Point(NamedTuple):
    """A moment at which a seat was asked."""

    chapter: int
    answers: int
    title: str
    rolls: tuple[str, ...]
    """Those that going back would cancel."""


def points(game: Game, seats: Seats, seat: str) -> list[Point]:
    """The latest first: the seat's last decision before each roll, and its first in each phase."""
    numbers = islice(reversed(range(len(game.chapters))), _MOST_PHASES)
    found = (point for n in numbers for point in reversed(list(_points_in(game, n, seats, seat))))
    return list(islice(found, _MOST_POINTS))


def take_back(game: Game, point: Point, who: str) -> Game:
    """The game at that point, with dice that nobody has seen."""
    count = len(point.rolls)
    text = (
        f"{who} took play back to {point.title}, cancelling {count} roll{'s' * (count != 1)}."
        " The dice go on from a new secret."
    )
    # Notices go before the phase's first answer, where no undo or later take-back can erase them.
    notices = [
        event
        for chapter in game.chapters[point.chapter :]
        for event in chapter.events
        if event.kind == "notice" and event.only_for is None
    ]
    moments = replay(game, point.chapter, [*notices, Event("notice", text)])
    earlier = next(islice(moments, point.answers, None))
    earlier.dice = game.dice.renewed(earlier.rolls)
    return earlier


def _points_in(game: Game, number: int, seats: Seats, seat: str) -> Iterator[Point]:
    start, answers = game.chapters[number].start, game.chapters[number].answers
    phase = f"{game.rules.sequence[start.phase].title} on turn {start.turn}"
    later = _rolls(game.chapters[number:])
    rolled, is_first, latest = 0, True, None
    with suppress(IllegalAction):  # a corrected rule may close the way back
        for index, (answer, then) in enumerate(zip(answers, replay(game, number), strict=False)):
            if isinstance(answer, int):
                rolled += 1
                if latest:
                    yield latest
                latest = None
            elif decides(then, seats, seat) and (asked := then.decision) and len(asked) > 1:
                if is_first:
                    yield Point(number, index, f"the start of {phase}", later[rolled:])
                elif not asked.question.drafting:
                    title = f"before roll {rolled + 1} of {phase}"
                    latest = Point(number, index, title, later[rolled:])
                is_first = False


def replay(game: Game, number: int, notices: Sequence[Event] = ()) -> Iterator[Game]:
    """One game, as it stands before each answer of a phase, and after the last."""
    chapter, before = game.chapters[number], game.chapters[:number]
    rolls = sum(isinstance(answer, int) for earlier in before for answer in earlier.answers)
    checkpoint = Checkpoint(chapter.start, number, 0, len(notices), rolls)
    then = Game(checkpoint, [*before, Chapter(chapter.start, [], list(notices))], game.dice)
    for answer in chapter.answers:
        yield then
        is_choice = answer is not None and not isinstance(answer, int)
        if is_choice != (then.decision is not None):
            raise IllegalAction("The sequence of play has changed.", "")
        then.answer(then.check(str(answer)) if is_choice else answer)
    yield then


def _rolls(chapters: Sequence[Chapter]) -> tuple[str, ...]:
    events = (event for chapter in chapters for event in chapter.events)
    return tuple(
        f"{event.die}: {event.text}" if event.only_for is None else "A sealed roll."
        for event in events
        if event.die
    )
