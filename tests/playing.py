"""Reads any game as a player would."""

import pytest

import october73


def play(game, *actions):
    for action in actions:
        game.apply(action)
    return game


def offered(game, verb):
    """The units or hexes open to a verb."""
    return {action.name for action in game.legal_actions() if action.verb.word == verb}


def refusal(game, action):
    before = game.position(), game.prompt
    with pytest.raises(october73.IllegalAction) as refused:
        game.apply(action)
    assert (game.position(), game.prompt) == before
    return refused.value


def unit(game, id_):
    return next(unit for unit in game.view(None)["units"] if unit["id"] == id_)


def where(game, id_):
    found = unit(game, id_)
    return found["hex"] or found["box"]


def decision(game):
    return game.view(game.side)["decision"]


def note(game, action):
    return next(choice for choice in decision(game)["choices"] if choice["action"] == action)[
        "note"
    ]


def rolls(game):
    """The forecast that each roll so far was made on."""
    return [event["forecast"] for event in game.log() if event["kind"] == "roll"]


def totals(forecast):
    return tuple(tally["total"] for tally in forecast["tallies"])


def faces(forecast):
    return [face["code"] for face in forecast["faces"]]


def points(game, side):
    return game.view(None)["score"]["points"][side]["total"]
