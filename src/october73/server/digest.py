"""What has happened since a player's last visit."""

from collections.abc import Iterator

from october73.components.history import History
from october73.engine.state import State
from october73.engine.terms import Json, Side
from october73.records.game import Game
from october73.server.aids.situation import described
from october73.server.sights import Log


def digest(game: Game, side: Side | None, since: int) -> dict[str, list[Json]]:
    """Lines of `{text, places}` under each heading, from event `since` of the side's log."""
    log, history = Log(game, side), described(game.rules, "history") or History({}, ())
    events = log.since(since)["events"]

    def lines(*kinds: str) -> list[Json]:
        chosen = (event for event in events if event["kind"] in kinds and event["text"])
        return [{"text": event["text"], "places": event["places"]} for event in chosen]

    ground = []
    if events:
        then, now = (game.rules.seen_by(it, side) for it in (log.phase_of(since).start, game.state))
        ground = [{"text": text, "places": []} for text in _ground(history, then, now)]
    return {
        "losses": lines(*history.losses),
        "ground": ground,
        "arrivals": lines("arrive", "arrival"),
        "rolls": lines("roll"),
        "notices": lines("notice"),
    }


def _ground(history: History[State], then: State, now: State) -> Iterator[str]:
    for objective in history.objectives:
        if (has_fallen := objective.has_fallen(now)) != objective.has_fallen(then):
            change = "fell to" if has_fallen else "no longer held by"
            yield f"{objective.title}: {change} {now.rules.side_names[objective.attacker]}."
