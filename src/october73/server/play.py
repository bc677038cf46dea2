"""What a seat can do to the game: give an order, or undo one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from october73.engine.orders import Trial
from october73.engine.refusals import IllegalAction
from october73.records.game import Game
from october73.server.aids import lessons
from october73.server.company import HUMAN, Company, side_of
from october73.server.duties import decides, duty
from october73.server.errors import Refused
from october73.server.sealed import facing, play_for


@dataclass
class Play:
    """A game and its company. The game is replaced, never changed, so a draft can share it.

    An order does take over its state, so a thread must be given a copy.
    """

    game: Game
    company: Company

    def draft(self) -> "Play":
        return Play(self.game, self.company.clone())

    def check_unfinished(self) -> None:
        if self.game.is_over:
            raise IllegalAction("The game is over.", "")

    def check_version(self, seat: str, version: int) -> None:
        if version != self.company.seats[seat].version:
            raise Refused(409, "The game has moved on since this page last saw it.")

    def check_order(self, seat: str, version: int, *, is_asked: bool) -> None:
        """The wrong seat is told so, unless it repeats the order that passed the move on."""
        if not (is_asked or self.game.is_over or version == self.company.seats[seat].spent):
            raise _not_yours()
        self.check_version(seat, version)

    def spend_version(self, seat: str) -> None:
        """So that a repeated request applies once, even if the first left the view as it was."""
        own = self.company.seats[seat]
        own.spent, own.seen = own.version, "spent"

    def preview(self, seat: str, actions: Sequence[str]) -> Trial[Game]:
        return play_for(self._before(seat).copy(), self.company.seats, seat, actions)

    def _before(self, seat: str) -> Game:
        """The game at the decision that is put to a seat."""
        self.check_unfinished()
        seats = self.company.seats
        game = facing(self.game, seats, seat)
        if not decides(game, seats, seat):
            raise _not_yours()
        return game

    def order(self, seat: str, actions: Sequence[str]) -> Sequence[object]:
        """Returns the actions that were dropped."""
        seats = self.company.seats
        is_its_turn = decides(self.game, seats, seat)
        game, _, dropped = play_for(self._before(seat).hand_on(), seats, seat, actions)
        lessons.take_step(game, self.company, actions)
        if is_its_turn:
            game.settle()
            self.game = game
        else:
            seats[seat].plan += (tuple(actions[: len(actions) - len(dropped)]),)
        return dropped

    def can_undo(self, seat: str) -> bool:
        seats = self.company.seats
        if lessons.awaited(self.game, self.company):
            return False
        if seats[seat].plan:
            return True
        if self.game.is_over or self.game.undo_side is not side_of(seat) or self._is_ahead(seat):
            return False
        alone = "/" not in seat and seats[seat].player == HUMAN and not seats[seat].standing_orders
        return alone or any(self._undoing(seat))

    def undo(self, seat: str) -> None:
        self.check_unfinished()  # by now the dice secret is out
        if lessons.awaited(self.game, self.company):
            raise Refused(422, "Undo is off until the lesson is over.")
        own = self.company.seats[seat]
        if own.plan:
            own.plan = own.plan[:-1]
        elif self._is_ahead(seat):
            raise Refused(422, "Undo stops here, since the others are making their plans.")
        elif earlier := list(self._undoing(seat)):
            self.game = earlier[-1]
        elif self.game.can_undo:
            raise Refused(403, "The last action was not yours, so you cannot undo it.")
        else:
            self.game.copy().undo()  # the engine says why not

    def _is_ahead(self, seat: str) -> bool:
        """If it could undo until another seat began a sealed plan, it would learn when that was."""
        return facing(self.game, self.company.seats, seat) is not self.game

    def _undoing(self, seat: str) -> Iterator[Game]:
        """The game before each of the seat's steps, back to the start of their compound choice.

        It passes over a standing order's work, which would only be done again, but never an ally's.
        """
        game = self.game.copy()
        while game.can_undo:
            game.undo()
            due = duty(game, self.company.seats)
            if due is None or due.seat != seat:
                return
            if due.player == HUMAN:
                yield game.copy()
                if not (game.decision and game.decision.question.drafting):
                    return


def _not_yours() -> Refused:
    return Refused(403, "It is not your decision.")
