"""What can be played here."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response

from october73.components.errors import BadFile
from october73.components.sheets import Files
from october73.engine.dice import Dice
from october73.games import CONTENTS, GAMES, SCENARIOS, reference, rules_for
from october73.opponents import LEVELS
from october73.records.game import Game
from october73.server.api.access import hosting_of, is_host, json_response
from october73.server.errors import Refused
from october73.server.seats import fronts
from october73.server.sets import offer

router = APIRouter(prefix="/api")


def start(scenario: str, options: list[str], status: int, own: Files) -> Game:
    try:
        return Game.begin(rules_for(scenario, options, own).start(), Dice(Dice.secret_from(None)))
    except BadFile as error:
        more = f", and {len(error.problems) - 1} more" * (len(error.problems) > 1)
        raise Refused(status, f"The set has a problem{more}. {error.problems[0]}.") from error
    except ValueError as error:
        raise Refused(status, str(error)) from error


@router.get("/scenarios")
def catalogue() -> Response:
    scenarios = [
        {
            "id": scenario.id,
            "title": scenario.title,
            "summary": scenario.summary,
            "sides": scenario.rules().side_names,
            "fronts": fronts(scenario.rules()),
            "options": scenario.options,
        }
        for scenario in SCENARIOS.values()
    ]
    levels = [{"id": id_, "title": it.title, "summary": it.summary} for id_, it in LEVELS.items()]
    short = [
        offer(game, *staged) for game in CONTENTS.values() for staged in game.staged({}).items()
    ]
    return json_response({"scenarios": scenarios, "short_scenarios": short, "opponents": levels})


@router.get("/scenarios/{scenario:path}")
def opening_position(scenario: str) -> Response:
    game = start(scenario, [], 404, {})
    return json_response({"components": game.components(), "units": game.view(None)["units"]})


@router.get("/rules/{game}")
def rules(game: str) -> Response:
    if game not in GAMES:
        raise Refused(404, f"There is no such game; choose from {', '.join(GAMES)}.")
    return json_response([asdict(entry) for entry in reference(game)])


@router.get("/server")
async def about_the_server(request: Request) -> Response:
    hosting = hosting_of(request)
    return json_response(
        {
            "public": hosting.key is not None,
            "host": is_host(request),
            "url": hosting.url,
            "webhook_hosts": sorted(hosting.webhook_hosts),
        }
    )
