"""Looking back over a game. It is read from phase checkpoints and events, and replays nothing."""

from collections import Counter
from dataclasses import dataclass

from october73.components.history import Chronicle, History
from october73.engine import views
from october73.engine.driver import Chapter
from october73.engine.events import Event
from october73.engine.forecast import Tone
from october73.engine.state import State
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Json, Side
from october73.opponents import review
from october73.records.game import Game
from october73.server.aids.situation import described
from october73.server.errors import Refused


def known(chapter: Chapter, side: Side | None) -> list[Event]:
    return [event for event in chapter.events if event.only_for in (None, side)]


def timeline(game: Game, side: Side | None) -> list[Json]:
    """Each phase in which `side` saw something happen, and the one that is under way."""
    return [
        {
            "number": number,
            "turn": chapter.start.turn,
            "phase": game.rules.sequence[chapter.start.phase].id,
            "events": len(events),
        }
        for number, chapter in enumerate(game.chapters)
        if (events := known(chapter, side)) or chapter is game.chapters[-1]
    ]


def chapter_of(game: Game, number: int) -> Chapter:
    if not 0 <= number < len(game.chapters):
        raise Refused(404, "The game has no such phase.")
    return game.chapters[number]


def phase(game: Game, side: Side | None, number: int) -> Json:
    """The counters, markers and score as a phase began, and the events that followed."""
    chapter, rules = chapter_of(game, number), game.rules
    start = rules.seen_by(chapter.start, side)
    earlier = sum(len(known(before, side)) for before in game.chapters[:number])
    seen = views.situation(game, start)
    return {
        "markers": seen["markers"],
        "points": {owner: tally["total"] for owner, tally in seen["score"]["points"].items()},
        "units": [views.unit_view(rules, u, start.where[u], start.marks[u]) for u in rules.units],
        "events": views.log(_cut(game, number), side, earlier),
    }


def _cut(game: Game, number: int) -> Game:
    twin = game.copy()
    twin.chapters = game.chapters[: number + 1]
    return twin


def _hits(game: Game, chapter: Chapter, side: Side | None) -> Counter[Side]:
    rules, history = game.rules, described(game.rules, "history")
    kinds = history.losses if history else History.losses
    events = (event for event in known(chapter, side) if event.kind in kinds)
    return Counter(rules.counters[unit].side for event in events for unit, _, _ in event.units)


def _points(state: State) -> dict[Side, float]:
    return {side: it.total / it.parts for side, it in state.rules.score(state).points.items()}


def _gained(start: State, end: State) -> dict[Side, list[str]]:
    """The objectives that each side took, or took back."""
    found: dict[Side, list[str]] = {side: [] for side in Side}
    history = described(start.rules, "history")
    for objective in history.objectives if history else ():
        if (has_fallen := objective.has_fallen(end)) != objective.has_fallen(start):
            taker = objective.attacker if has_fallen else ENEMY[objective.attacker]
            found[taker].append(objective.title)
    return found


def turns(game: Game, side: Side | None) -> list[Json]:
    """The points, and the hits taken so far, as each turn ended."""
    rules, chronicle = game.rules, Chronicle(game.chapters, game.state)
    found, losses = [], Counter(dict.fromkeys(Side, 0))
    for turn in range(chronicle.start.turn, game.turn + 1):
        points = _points(rules.seen_by(chronicle.after(turn), side))
        for chapter in (chapter for chapter in game.chapters if chapter.start.turn == turn):
            losses.update(_hits(game, chapter, side))
        found.append({"turn": turn, "points": points, "losses": dict(losses)})
    return found


def course(game: Game) -> Json | None:
    """Who stood better, and the turning points. It would tell of secrets before the end."""
    if not game.is_over:
        return None
    standings, points = review.standings(game), []
    states = [*(chapter.start for chapter in game.chapters), game.state]
    for before, after in review.turning_points(standings):
        hits = Counter(dict.fromkeys(Side, 0))
        for chapter in game.chapters[before.chapter : after.chapter]:
            hits.update(_hits(game, chapter, None))
        start, end = (states[each.chapter] for each in (before, after))
        points.append(
            {
                "standing": standings.index(after),
                "phase": before.chapter,
                "turn": before.turn,
                # The first stretch is a whole turn, in which both sides play.
                "side": game.rules.sequence[start.phase].side if before.chapter else None,
                "favours": ISRAEL if after.lead > before.lead else ARAB,
                "gained": _gained(start, end),
                "points": {s: _points(end)[s] - had for s, had in _points(start).items()},
                "hits": dict(hits),
            }
        )
    leads = [{"turn": each.turn, "lead": round(each.lead, 2)} for each in standings]
    return {"standings": leads, "turning_points": points}


@dataclass
class Luck:
    """A good result for whoever rolled counts 1, and a bad one -1."""

    rolls: int = 0
    actual: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, worths: list[int], die: int) -> None:
        mean = sum(worths) / len(worths)
        self.rolls += 1
        self.actual += worths[die - 1]
        self.expected += mean
        self.variance += sum((worth - mean) ** 2 for worth in worths) / len(worths)


_WORTH = {Tone.GOOD: 1, Tone.NEUTRAL: 0, Tone.BAD: -1}


def luck(game: Game, side: Side | None) -> Json:
    """Of each side's own rolls, in all and by phase. `faces` counts all six-sided dice."""
    sides = {each: {"all": Luck()} for each in Side}
    faces = [0] * 6
    for chapter in game.chapters:
        for event in known(chapter, side):
            if (roll := event.forecast) and event.die and event.die <= len(roll.faces):
                worths = [_WORTH[face.tone] for face in roll.faces]
                if len(worths) == len(faces):
                    faces[event.die - 1] += 1
                if roll.side:
                    for id_ in ("all", chapter.when[1]):
                        sides[roll.side].setdefault(id_, Luck()).add(worths, event.die)
    return {"sides": sides, "faces": faces}
