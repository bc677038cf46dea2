"""A game as JSON, showing only what one side, or a spectator, may know."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from october73.engine.brief import Brief, Sheet
from october73.engine.decisions import Decision, Takes, Verb
from october73.engine.driver import Chapter, Driver
from october73.engine.events import Event
from october73.engine.forecast import Forecast, Tally
from october73.engine.orders import try_order
from october73.engine.positions import mark_ids
from october73.engine.rules import Rules
from october73.engine.state import State
from october73.engine.terms import HexMarker, Json, Place, Side, Unit


def components(rules: Rules[Any]) -> Json:
    """Everything that stays the same throughout a game."""
    common = {
        "scenario": rules.setting.scenario,
        "options": rules.setting.options,
        "sides": rules.side_names,
        "dates": rules.dates,
        "open_ended": rules.is_open_ended,
        "phases": [
            {"id": phase.id, "title": phase.title, "side": phase.side, "rule": phase.rule}
            for phase in rules.sequence
        ],
        "counters": rules.counters,
        "formations": dict(zip(rules.by_id, rules.formations, strict=True)),
        "boxes": [box for box in rules.board.boxes.values() if box.shown],
        "marks": rules.marks,
        "terms": rules.terms,
    }
    return dict(to_jsonable_python(common | rules.describe()))


def unit_view(rules: Rules[Any], unit: Unit, place: Place, marks: int) -> Json:
    counter, face = rules.counters[unit], rules.face(unit, marks)
    map_, label = rules.board.map_of(place), rules.board.labels[place]
    return {
        "id": counter.id,
        "side": counter.side,
        "nation": counter.nation,
        "kind": counter.kind,
        "map": map_,
        "hex": label if map_ else None,
        "box": None if map_ else label,
        "marks": mark_ids(rules, marks),
        "face": {"factors": face.factors, "reduced": face.reduced}
        | ({"strengths": dict(face.strengths)} if map_ else {})
        | ({"allowance": face.allowance} if face.allowance else {}),
    }


def view(game: Driver, side: Side | None) -> Json:
    rules = game.rules
    seen = rules.seen_by(game.state, side)
    return situation(game, seen) | {
        "decision": pending(game) if game.side is side else None,
        "can_undo": side is not None and game.undo_side is side,
        "units": [unit_view(rules, u, seen.where[u], seen.marks[u]) for u in rules.units],
    }


def pending(game: Driver) -> Json | None:
    """The decision, for the side that is asked."""
    return None if game.decision is None else _decision(game, game.decision)


def situation(game: Driver, state: State) -> Json:
    """All but the units and the decision. `state` is the game's, as one side may see it."""
    rules = game.rules
    score = rules.score(state)
    return {
        "scenario": rules.setting.scenario,
        "turn": state.turn,
        "phase": game.phase,
        "side": game.side,
        "tracks": [
            {"title": track.title, "value": state.tracks[track.id], "limit": track.limit}
            for track in rules.tracks
            if track.shown and (state.tracks[track.id] or not track.quiet)
        ],
        "markers": {
            rules.board.labels[hex_]: [_plain(marker) for marker in markers]
            for hex_, markers in rules.markers(state).items()
        },
        "score": {
            "points": {owner: _tally(tally) for owner, tally in score.points.items()},
            "verdict": (game.ending or score.result).verdict,
            "rule": score.rule,
        },
        "result": to_jsonable_python(game.result),
        "dice": game.dice.fingerprint,
    }


def log(game: Driver, side: Side | None, since: int = 0) -> list[Json]:
    """The events that `side` may know of, leaving out the first `since`."""
    known = [
        (chapter, event)
        for chapter in game.chapters
        for event in chapter.events
        if event.only_for in (None, side)
    ]
    return [log_entry(game, chapter, event) for chapter, event in known[since:]]


def forecast(roll: Forecast | None, side: Side | None = None) -> Json | None:
    if roll is None:
        return None
    roll = roll.seen_by(side)
    return dict(to_jsonable_python(roll), tallies=[_tally(tally) for tally in roll.tallies])


def _plain(record: HexMarker | Verb) -> Json:
    """pydantic takes many times as long to find out that these are flat."""
    return dict(vars(record))


def _tally(tally: Tally) -> Json:
    def shown(value: int) -> float:
        return value / tally.parts if value % tally.parts else value // tally.parts

    terms = [{"label": term.label, "value": shown(term.value)} for term in tally.terms]
    return {"title": tally.title, "terms": terms, "total": shown(tally.total)}


def log_entry(game: Driver, chapter: Chapter, event: Event) -> Json:
    turn, phase = chapter.when
    return {
        "turn": turn,
        "phase": phase,
        "kind": event.kind,
        "text": event.text,
        "rule": event.rule,
        "units": [unit_view(game.rules, *change) for change in event.units],
        "places": [game.rules.board.labels[place] for place in event.places],
        "die": event.die,
        "forecast": forecast(event.forecast),
    }


def _decision(game: Driver, decision: Decision) -> Json:
    brief = game.rules.brief(game.state, decision)
    ids, labels = game.rules.names[Takes.UNIT], game.rules.board.labels
    return {
        "question": decision.question.id,
        "rule": decision.question.rule,
        "drafting": decision.question.drafting,
        "sealed": decision.question.sealed,
        "front": decision.front,
        "prompt": decision.prompt,
        "verbs": [_plain(verb) for verb, _ in decision.offers],
        "choices": list(_choices(game, decision, brief)),
        "withheld": [
            {"label": verb.label, **game.why_not(decision, decision.action(verb))._asdict()}
            for verb, targets in decision.offers
            if verb.takes is Takes.NOTHING and not targets
        ],
        "chosen": [ids[unit] for unit in brief.chosen],
        "arrows": [[labels[start], labels[end]] for start, end in brief.arrows],
        "flags": {labels[place]: why for place, why in brief.flags.items()},
        "forecast": forecast(brief.forecast, decision.side),
        "proposal": list(brief.proposal),
        "sheet": brief.sheet and _sheet(brief.sheet, ids),
    }


def _sheet(sheet: Sheet, ids: Sequence[str]) -> Json:
    rows = [
        dict(to_jsonable_python(row), units=[ids[unit] for unit in row.units]) for row in sheet.rows
    ]
    return {"title": sheet.title, "rows": rows}


def _choices(game: Driver, decision: Decision, brief: Brief) -> Iterator[Json]:
    labels, sealed = game.rules.board.labels, decision.question.sealed
    for verb, targets in decision.offers:
        is_button = verb.takes is Takes.NOTHING or (verb.takes is Takes.TERM and not sealed)
        for target in targets:
            action = decision.action(verb, target)
            choice: Json = {"action": str(action), "verb": verb.word, "target": action.name}
            if note := brief.notes.get(action):
                path = [labels[place] for place in note.path]
                choice |= {"note": note.text, "tone": note.tone, "path": path}
            if is_button:  # one that cannot be taken back should say so beforehand
                after, choice["halt"], _ = try_order(game, [action])
                if isinstance(after.request, Forecast):
                    choice["roll"] = after.request.title
            yield choice
