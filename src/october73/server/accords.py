"""What the players settle among themselves: a resignation, a cease-fire or a take-back."""

import secrets
from dataclasses import replace
from typing import Literal

from october73.engine.score import Result
from october73.engine.terms import ENEMY
from october73.server.company import Proposal, side_of
from october73.server.errors import Refused
from october73.server.play import Play
from october73.server.seats import title
from october73.server.take_backs import points, take_back


def propose(
    play: Play, seat: str, kind: Literal["resignation", "cease-fire", "take-back"], point: int
) -> None:
    """With nobody to ask, it happens at once."""
    play.check_unfinished()
    game, company = play.game, play.company
    who, rolls = title(game.rules, seat), tuple[str, ...]()
    if seat not in company.people:
        raise Refused(403, "The computer is playing this seat. Take it back first.")
    # Even a player who has left the computer in charge must agree to lose a roll.
    asked = [it for it in company.seats if it in company.people or company.is_held(it)]
    asked.remove(seat)
    if kind == "resignation":
        asked = [it for it in asked if side_of(it) is side_of(seat)]
        text = f"{who} proposes to resign."
    elif kind == "cease-fire":
        if all(side_of(it) is side_of(seat) for it in asked):
            raise Refused(422, "The computer plays to the end. You may resign.")
        text = f"{who} offers a cease-fire. The game would end on the score as it stands."
    else:
        open_ = points(game, company.seats, seat)
        if point >= len(open_):
            raise Refused(422, "There is no such point to go back to.")
        text, rolls = f"{who} asks to go back to {open_[point].title}.", open_[point].rolls
    id_, awaiting = secrets.token_hex(8), tuple(asked)
    _put(
        play,
        Proposal(
            id=id_, kind=kind, by=seat, text=text, rolls=rolls, point=point, awaiting=awaiting
        ),
    )


def answer(play: Play, seat: str, id_: str, accepts: bool) -> None:
    """Whoever made a proposal withdraws it by declining."""
    proposal = play.company.proposal
    if proposal is None or proposal.id != id_:
        raise Refused(409, "That proposal is no longer open.")
    if seat not in proposal.awaiting and (accepts or seat != proposal.by):
        raise Refused(403, "That proposal does not wait for your answer.")
    if accepts:
        awaiting = tuple(it for it in proposal.awaiting if it != seat)
        _put(play, proposal.model_copy(update={"awaiting": awaiting}))
    else:
        play.company.proposal = None


def _put(play: Play, proposal: Proposal) -> None:
    if proposal.awaiting:
        play.company.proposal = proposal
        return
    game, seats, side = play.game, play.company.seats, side_of(proposal.by)
    score, names = game.rules.score(game.state).result, game.rules.side_names
    match proposal.kind:
        case "resignation":
            verdict = f"{names[ENEMY[side]]}: victory by resignation"
            _end(play, Result(ENEMY[side], score.margin, verdict))
        case "cease-fire":
            _end(play, replace(score, verdict=f"Cease-fire. {score.verdict}"))
        case "take-back":
            point = points(game, seats, proposal.by)[proposal.point]
            play.game = take_back(game, point, title(game.rules, proposal.by))
            for seat in seats.values():
                seat.plan = seat.marched = ()


def _end(play: Play, result: Result) -> None:
    play.game = play.game.copy()
    play.game.state.tell("notice", f"{result.verdict}.", "")
    play.game.end(result)
