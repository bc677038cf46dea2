"""The veteran's next order, and what can be said for it."""

from collections.abc import Iterator, Mapping, Sequence

from october73.components.overlays import Theme
from october73.engine import views
from october73.engine.board import Board
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Takes
from october73.engine.forecast import Forecast, Tone
from october73.engine.orders import Trial, try_order
from october73.engine.terms import ENEMY, Json, Place, Side, Unit
from october73.records.game import Game
from october73.server.aids.situation import overlays_of
from october73.server.duties import is_routine

LEVEL = "veteran"
_STEPS_TOLD = 30
_RELIEFS = {
    (Theme.SUPPLY, True): "back in supply",
    (Theme.ZONES, False): "out of contact",
    (Theme.ARTILLERY, False): "out of range of the enemy's guns",
}
"""What it means to enter an overlay of one's own, or to leave one of the enemy's."""


def explain(game: Game, side: Side, actions: Sequence[str], trial: Trial[Game]) -> Json:
    """`trial` is the order as previewed, so nothing here has seen a die."""
    kept = actions[: len(actions) - len(trial.dropped)]
    roll = trial.game.request if isinstance(trial.game.request, Forecast) else None
    return {
        "actions": kept,
        "steps": list(_steps(game.copy(), kept[:_STEPS_TOLD])),
        "reasons": [
            *_scoring(game, trial.game, side),
            *_ground(game, trial.game, side, kept),
            *_chances(game, kept),
        ],
        "halt": trial.halt,
        "roll": views.forecast(roll, side),
    }


def _steps(game: Game, actions: Sequence[str]) -> Iterator[Json]:
    rules = game.rules
    for text in actions:
        action, asked = game.check(text), game.decision
        note = (rules.brief(game.state, asked) if asked else Brief()).notes.get(action)
        places = note.path if note and note.path else _places(game, action)
        yield {
            "label": action.verb.label,
            "target": action.name,
            "note": note.text if note else "",
            "hexes": [rules.board.labels[place] for place in places],
        }
        game.answer(action)
        game.settle(rolling=False)


def _places(game: Game, action: Action) -> list[Place]:
    if action.verb.takes is Takes.UNIT:
        return [game.state.where[action.unit]]
    return [action.place] if action.verb.takes is Takes.PLACE else []


def _scoring(before: Game, after: Game, side: Side) -> Iterator[str]:
    def lead(game: Game) -> int:
        points = game.rules.score(game.rules.seen_by(game.state, side)).points
        return points[side].total - points[ENEMY[side]].total

    if (gain := lead(after) - lead(before)) > 0:
        yield f"It improves your score by {gain}."


def _chances(game: Game, actions: Sequence[str]) -> Iterator[str]:
    """For an order that ends with a button: what its die may give, or why it does no more."""
    last = try_order(game, actions[:-1]).game
    if not (asked := last.decision) or last.check(actions[-1]).verb.takes is not Takes.NOTHING:
        return
    brief = last.rules.brief(last.state, asked)
    if brief.forecast and not brief.sheet:  # a plan's forecast is only that of its last row
        roll = brief.forecast.seen_by(asked.side)
        good, bad = roll.chance(Tone.GOOD), roll.chance(Tone.BAD)
        yield f"The die is with you {good}, and against you {bad}."
    elif len(actions) == 1 and len(asked) > 1:
        yield "The veteran sees nothing else here that is worth its cost or its risk."


def _ground(before: Game, after: Game, side: Side, actions: Sequence[str]) -> Iterator[str]:
    """What the first unit that moves gains on the ground. One that is only carried comes last."""
    rules = before.rules
    own = (unit for unit in rules.units if rules.counters[unit].side is side)
    moved = [u for u in after.state.on_map(own) if after.state.where[u] != before.state.where[u]]
    if not moved or rules.sequence[before.state.phase].in_the_air:
        return
    named = {word for action in actions for word in action.split()}
    moved.sort(key=lambda unit: rules.counters[unit].id not in named)
    start, end = before.state.where[moved[0]], after.state.where[moved[0]]
    # In a retreat or the like, to be near the enemy is no reason.
    is_free = before.decision and is_routine(before.decision)
    gains = _approaches(before, side, start, end) if is_free else []
    if gains := [*gains, *_reliefs(before, side, start, end)]:
        yield f"It puts {rules.counters[moved[0]].name} {', and '.join(gains)}."


def _reliefs(game: Game, side: Side, start: Place, end: Place) -> Iterator[str]:
    rules = game.rules
    for overlay in overlays_of(rules) if rules.board.map_of(start) else ():
        is_own = overlay.side is side
        if relief := _RELIEFS.get((overlay.theme, is_own)):
            shaded = overlay.hexes(rules.seen_by(game.state, side))
            inside, outside = (end, start) if is_own else (start, end)
            if inside in shaded and outside not in shaded:
                yield relief


def _approaches(game: Game, side: Side, start: Place, end: Place) -> list[str]:
    """The enemy and the objective that a move ends beside, or else the nearest that it nears."""
    rules, board = game.rules, game.rules.board
    seen = rules.seen_by(game.state, side)
    enemies = {seen.where[unit]: rules.counters[unit].name for unit in _enemies(game, side)}
    objectives = {
        hex_: f"the objective in {board.labels[hex_].split('-')[-1]}"
        for overlay in overlays_of(rules)
        if overlay.theme is Theme.OBJECTIVES
        for hex_ in overlay.hexes(seen)
    }
    found = sorted(filter(None, (_approach(board, start, end, it) for it in (enemies, objectives))))
    return [text for i, (gap, text) in enumerate(found) if gap < 2 or i == 0]


def _approach(
    board: Board, start: Place, end: Place, marks: Mapping[Place, str]
) -> tuple[int, str] | None:
    """The nearest of these marks, if the move ends beside it or comes nearer to them."""
    hexes = [hex_ for hex_ in marks if board.map_of(hex_) == board.map_of(end)]
    if not hexes:
        return None
    gap, nearest = min((board.distance(end, hex_), hex_) for hex_ in hexes)
    if gap < 2:
        return gap, f"{('on', 'beside')[gap]} {marks[nearest]}"
    is_new = board.map_of(start) != board.map_of(end)
    if is_new or gap < min(board.distance(start, hex_) for hex_ in hexes):
        return gap, f"within {gap} hexes of {marks[nearest]}"
    return None


def _enemies(game: Game, side: Side) -> list[Unit]:
    """Counters without factors, such as bridges, are left out."""
    rules, state = game.rules, game.state
    others = state.on_map(unit for unit in rules.units if rules.counters[unit].side is not side)
    return [unit for unit in others if rules.face(unit, state.marks[unit]).factors]
