"""What a user would miss if it were lost, as plain data that an archive can hold."""

from concurrent.futures import ThreadPoolExecutor

from fastapi.testclient import TestClient

import october73
from october73.server.app import create_app


def serve(data):
    return TestClient(create_app(data, None, ThreadPoolExecutor), "http://127.0.0.1:1973")


def of_game(game):
    return _gist(game.view(None), game.log(), game.components())


def of_set(scenario, path):
    game = october73.new_game(scenario, 0, components=path)
    return _gist(game.view(None), [], game.components())


def of_seat(seat):
    standing = seat.standing
    return _gist(standing["view"], standing["log"]["events"], seat.get("/components").json()) | {
        "seat": standing["seat"],
        "players": standing["players"],
        "names": [it["name"] for it in standing["seats"].values()],
        "standing orders": [[it["scope"], it["id"]] for it in standing["standing_orders"]],
        "plan waits": standing["plan_waits"],
        "proposal": standing["proposal"] and standing["proposal"]["kind"],
        "chat": [it["text"] for it in seat.get("/chat").json()] if standing["seat"] else [],
    }


def _gist(view, events, components):
    return {
        "when": [view["turn"], view["phase"]],
        "winner": view["result"] and view["result"]["winner"],
        "units": {it["id"]: [it["hex"] or it["box"], *it["marks"]] for it in view["units"]},
        "events": [[it["kind"], it["die"]] for it in events],
        "first counter": components["counters"][0]["name"],
    }
