"""Who answers a decision: a person, a computer seat, or the computer under a standing order."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from october73.engine.decisions import Decision, Takes
from october73.engine.driver import Driver
from october73.engine.rules import Rules
from october73.opponents import LEVELS
from october73.server.company import HUMAN, Seat, Seats, StandingOrder, side_of
from october73.server.errors import Refused
from october73.server.seats import fronts, seat_of, title

NEVER = "never"
"""In place of a level: decline, wherever the rules leave that choice."""
AIR_WAR = "air-war"
"""In place of a phase: all those that are fought in the air."""
ENEMY_PHASES = "enemy-phases"
"""In place of a phase: all the other side's, but for those in the air."""


class Duty(NamedTuple):
    seat: str
    player: str
    order: StandingOrder | None = None


def duty(game: Driver, seats: Seats) -> Duty | None:
    if (decision := game.decision) is None:
        return None
    name = seat_of(decision, seats)
    seat = seats[name]
    if seat.player == HUMAN:
        for order in seat.standing_orders:
            if order.turn in (None, game.turn) and _covers(order, game, decision, seat):
                return Duty(name, order.by, order)
    return Duty(name, seat.player)


def computers_duty(game: Driver, seats: Seats) -> Duty | None:
    due = duty(game, seats)
    return due if due and due.player != HUMAN else None


def decides(game: Driver, seats: Seats, seat: str) -> bool:
    """Whether the person at this seat is being asked."""
    return duty(game, seats) == Duty(seat, HUMAN)


def _covers(order: StandingOrder, game: Driver, decision: Decision, seat: Seat) -> bool:
    match order.scope:
        case "question":
            return decision.question.id == order.id and (
                order.by != NEVER or decision.declining() is not None
            )
        case "phase":
            phase = game.rules.sequence[game.state.phase]
            if phase.in_the_air:
                return order.id in (phase.id, AIR_WAR)
            return order.id == phase.id or (
                order.id == ENEMY_PHASES and phase.side is not decision.side
            )
        case "front":
            return decision.front == order.id
        case "formation":
            return _is_for_formation(order.id, game, decision, seat)


def _is_for_formation(formation: str, game: Driver, decision: Decision, seat: Seat) -> bool:
    """A phase is the formation's until it has marched; an interruption, if no other unit's."""
    offered = {
        formation_of(game.rules, decision, unit)
        for verb, targets in decision.offers
        if verb.takes is Takes.UNIT
        for unit in targets
    }
    if decision.question.drafting or formation not in offered:
        return False
    if is_routine(decision):
        return march_of(game, formation) not in seat.marched
    return offered <= {order.id for order in seat.standing_orders if order.scope == "formation"}


def is_routine(decision: Decision) -> bool:
    """Whether it is the run of a phase, which goes on until it is ended."""
    return any(verb.word == "end" for verb, _ in decision.offers)


def is_march(due: Duty, decision: Decision | None) -> bool:
    return bool(due.order and due.order.scope == "formation" and decision and is_routine(decision))


def formation_of(rules: Rules[Any], decision: Decision, unit: int) -> str:
    """An enemy's unit has none."""
    return rules.formations[unit] if rules.counters[unit].side is decision.side else ""


def march_of(game: Driver, formation: str) -> str:
    return f"{game.turn} {game.phase} {game.decision and game.decision.front} {formation}"


def delegable(rules: Rules[Any], seat: str) -> dict[str, dict[str, str]]:
    """The ids and titles of all that a seat may hand over, the narrowest scope first."""
    own = (unit for unit in rules.units if rules.counters[unit].side is side_of(seat))
    formations = {rules.formations[unit] for unit in own} - {""}
    air_war = {AIR_WAR: "The air war"} if any(it.in_the_air for it in rules.sequence) else {}
    return {
        "question": {
            question.id: question.title or question.id.replace("-", " ").capitalize()
            for question in rules.questions
            if question.sealed or not question.drafting
        },
        "phase": {ENEMY_PHASES: "Defence in the enemy's phases"}
        | air_war
        | {phase.id: phase.title for phase in rules.sequence},
        "front": {front: f"{front.title()} front" for front in fronts(rules) if "/" not in seat},
        "formation": {formation: formation for formation in sorted(formations)},
    }


def checked(
    rules: Rules[Any], seat: str, orders: Sequence[StandingOrder]
) -> tuple[StandingOrder, ...]:
    """The orders, one for each subject, in the order in which they take precedence."""
    open_to = delegable(rules, seat)
    for order in orders:
        if order.id not in open_to[order.scope]:
            raise Refused(422, f"This seat has no {order.scope} {order.id[:40]!r} to hand over.")
        players = [*LEVELS, NEVER] if order.scope == "question" else list(LEVELS)
        if order.by not in players:
            raise Refused(422, f"A {order.scope} can be given to: {', '.join(players)}.")
    latest = {(order.scope, order.id): order for order in orders}
    return tuple(sorted(latest.values(), key=lambda order: list(open_to).index(order.scope)))


def log_use(game: Driver, seat: str, order: StandingOrder) -> None:
    subject = delegable(game.rules, seat)[order.scope].get(order.id, order.id)
    outcome = "declined" if order.by == NEVER else f"left to the computer ({order.by})"
    text = f"Standing order: {title(game.rules, seat)}. {subject}: {outcome}."
    game.state.tell("notice", text, "", only_for=side_of(seat))
