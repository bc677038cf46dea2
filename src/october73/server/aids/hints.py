"""The veteran's next order, and what can be said for it."""

from collections.abc import Iterator, Sequence

from october73.components.overlays import Theme
from october73.engine import views
from october73.engine.brief import Brief
from october73.engine.decisions import Action, Takes
from october73.engine.forecast import Forecast
from october73.engine.orders import Trial
from october73.engine.terms import ENEMY, Json, Place, Side, Unit
from october73.records.game import Game
from october73.server.aids.situation import overlays_of

LEVEL = "veteran"
_STEPS_TOLD = 12


def explain(game: Game, side: Side, actions: Sequence[str], trial: Trial[Game]) -> Json:
    """`trial` is the order as previewed, so nothing here has seen a die."""
    kept = actions[: len(actions) - len(trial.dropped)]
    roll = trial.game.request if isinstance(trial.game.request, Forecast) else None
    return {
        "actions": kept,
        "steps": list(_steps(game.copy(), kept[:_STEPS_TOLD])),
        "reasons": [*_scoring(game, trial.game, side), *_ground(game, trial.game, side)],
        "halt": trial.halt,
        "roll": views.forecast(roll),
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


def _ground(before: Game, after: Game, side: Side) -> Iterator[str]:
    """What the first unit that moves comes nearer to, or stays beside."""
    rules, board = before.rules, before.rules.board
    own = (unit for unit in rules.units if rules.counters[unit].side is side)
    moved = [u for u in after.state.on_map(own) if after.state.where[u] != before.state.where[u]]
    if not moved:
        return
    start, end = before.state.where[moved[0]], after.state.where[moved[0]]
    seen = rules.seen_by(before.state, side)
    marks = {"the nearest enemy": [seen.where[u] for u in _enemies(before, side)]}
    for overlay in overlays_of(rules):
        if overlay.theme is Theme.OBJECTIVES:
            whose = "one of your objectives" if overlay.side is side else "an enemy objective"
            marks.setdefault(whose, list(overlay.hexes(seen)))
    found = []
    for what, places in marks.items():
        if hexes := [place for place in places if board.map_of(place) == board.map_of(end)]:
            now = min(board.distance(end, hex_) for hex_ in hexes)
            is_new = board.map_of(start) != board.map_of(end)
            if is_new or now < 2 or now < min(board.distance(start, hex_) for hex_ in hexes):
                where = ("on", "next to")[now] if now < 2 else f"{now} hexes from"
                found.append(f"{where} {what}")
    if found:
        yield f"It puts {rules.counters[moved[0]].name} {' and '.join(found[:2])}."


def _enemies(game: Game, side: Side) -> list[Unit]:
    """Counters without factors, such as bridges, are left out."""
    rules, state = game.rules, game.state
    others = state.on_map(unit for unit in rules.units if rules.counters[unit].side is not side)
    return [unit for unit in others if rules.face(unit, state.marks[unit]).factors]
