"""A new game that starts at some moment of another."""

from collections.abc import Iterable

from october73.engine.dice import Dice
from october73.engine.driver import Chapter, Checkpoint
from october73.engine.events import Event
from october73.engine.terms import Side
from october73.records.game import Game
from october73.server.aids.review import chapter_of, known
from october73.server.errors import Refused
from october73.server.take_backs import replay


def side_board(game: Game, side: Side | None, number: int, events: int) -> Game:
    """After so many events of a phase, with fresh dice and the enemy's secrets drawn anew."""
    then = _moment(game, side, number, events)
    if then.is_over:
        raise Refused(422, "The game was over by then.")
    for knower in Side if side is None else [side]:
        then = then.imagine(knower)
    # A move or combat that is under way is played again from its start, with the dice that it had.
    start, answers = then.chapters[0].start, then.chapters[0].answers
    rolled = dict(enumerate(die for die in answers if isinstance(die, int)))
    dice = Dice(Dice.secret_from(None), rolled)
    board = Game(Checkpoint(start, 0, 0, 0, 0), [Chapter(start)], dice)
    for answer in answers:
        board.answer(answer)
    return board


def _moment(game: Game, side: Side | None, number: int, events: int) -> Game:
    """The first request by which `side` had seen that much."""
    wanted = _retold(known(chapter_of(game, number), side)[:events])
    for then in replay(game, number):
        if _retold(known(then.chapters[number], side)) >= wanted:
            return then
    raise Refused(422, "The rules no longer lead to that moment. Try the start of the phase.")


def _retold(events: Iterable[Event]) -> int:
    """Notices come from outside the rules, so no replay tells them."""
    return sum(event.kind != "notice" for event in events)
