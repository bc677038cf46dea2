"""How a seat changes hands: to a friend by invitation, to the computer, and back."""

from october73.opponents import LEVELS
from october73.server.company import HUMAN, Company, side_of
from october73.server.errors import Refused
from october73.server.play import Play


def check_may_give(company: Company, giver: str | None, seat: str) -> None:
    """A seat is its holder's to give away, or else its side's, or else anybody's. None is the host.

    Whoever gives a seat can take it, and would then see that side's sealed choices and chat.
    """
    if seat not in company.seats:
        raise Refused(422, f"The seats of this game are {', '.join(company.seats)}.")
    if giver not in (None, seat) and company.is_held(seat):
        raise Refused(403, "That seat is another player's.")
    allies = (name for name in company.seats if side_of(name) is side_of(seat))
    if giver and side_of(giver) is not side_of(seat) and any(map(company.is_held, allies)):
        raise Refused(403, "That seat is for its own side to give away.")


def invite(play: Play, seat: str) -> str:
    """A code that claims the seat once. It replaces any earlier one."""
    company = play.company
    if company.secret_is_out and not play.game.is_over:
        play.game = play.game.copy()
        play.game.dice = play.game.dice.renewed(play.game.rolls)
        play.game.state.tell("notice", "A friend is invited, so the dice have a new secret.", "")
    company.is_shared, company.secret_is_out = True, False
    company.seats[seat].is_guest = True
    company.revoke(seat, "invitation")
    return company.issue("invitation", seat)


def invited_to(company: Company, invitation: str) -> str:
    if (seat := company.admits("invitation", invitation)) is None:
        raise Refused(401, "This invitation has been used or replaced. Ask for a new one.")
    return seat


def claim(company: Company, invitation: str, name: str) -> tuple[str, str]:
    """The seat and its token. Whoever held it before no longer does."""
    seat = invited_to(company, invitation)
    company.revoke(seat, "token", "invitation")
    taken = company.seats[seat]
    taken.player, taken.name, taken.webhook, taken.standing_orders = HUMAN, name, "", ()
    company.proposal = None
    return seat, company.issue("token", seat)


def hand_over(company: Company, seat: str, player: str) -> None:
    """Its holder keeps the token, and may take the seat back."""
    if player not in (HUMAN, *LEVELS):
        raise Refused(422, f"A seat can be played by: {', '.join([HUMAN, *LEVELS])}.")
    if player == HUMAN and not company.is_held(seat):
        raise Refused(422, "Nobody holds that seat. Invite somebody to it.")
    company.seats[seat].player, company.seats[seat].plan = player, ()
    company.proposal = None
