"""Sealed choices, which the engine takes one seat after another and the players make at once.

A seat whose turn has not come plays on a copy, in which the seats before it have chosen nothing.
Since it could not see their choices anyway, it is asked exactly what it will be asked in earnest.
Its orders wait as a plan, and are fed to the engine when it comes to that seat.
"""

from collections.abc import Sequence

from october73.engine.decisions import Takes
from october73.engine.orders import Trial, play_order
from october73.engine.refusals import IllegalAction
from october73.records.game import Game
from october73.server.company import Seats, side_of
from october73.server.duties import decides


def play_for(game: Game, seats: Seats, seat: str, actions: Sequence[str]) -> Trial[Game]:
    """An order, which halts where the decision is no longer this seat's."""
    return play_order(game, actions, lambda trial: decides(trial, seats, seat))


def is_sealed(game: Game) -> bool:
    return game.decision is not None and game.decision.question.sealed


def facing(game: Game, seats: Seats, seat: str) -> Game:
    """The game itself, or a copy at this seat's sealed decision if that is still to come."""
    if not is_sealed(game) or decides(game, seats, seat):
        return game
    ahead, plan = game.copy(), list(seats[seat].plan)
    while (decision := ahead.decision) and decision.question.sealed:
        if not decides(ahead, seats, seat):
            idle = (it for it, targets in decision.offers if it.takes is Takes.NOTHING and targets)
            ahead.answer(next(map(decision.action, idle), decision[0]))
            ahead.settle(rolling=False)
        elif not plan:
            return ahead
        else:
            try:
                for text in plan.pop(0):
                    ahead.answer(ahead.check(text))
                    ahead.settle(rolling=False)
            except IllegalAction:  # `feed` will say so, and ask again
                break
    return game


def feed(game: Game, seats: Seats) -> Game:
    """Play each plan whose turn has come."""
    while is_sealed(game):
        name = next((it for it in seats if seats[it].plan and decides(game, seats, it)), None)
        if name is None:
            return game
        seat = seats[name]
        order, seat.plan = seat.plan[0], seat.plan[1:]
        try:
            game = play_for(game.copy(), seats, name, order).game
            game.settle()
        except IllegalAction as refusal:  # an ally has taken something that the plan counted on
            seat.plan, game = (), game.copy()
            text = f"Part of a sealed plan no longer fits, and is asked again. {refusal}"
            game.state.tell("notice", text, "", only_for=side_of(name))
    for seat in seats.values():
        seat.plan = ()
    return game
