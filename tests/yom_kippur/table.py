"""Sets out a position on the proving ground, and reads the game as a player would."""

import pytest

import october73
from tests.yom_kippur import proving_ground

IDLE = "2008 is-idle; 2009 eg-idle"
"""Two units in a far corner, which could move or fight, so that a phase waits to be ended."""


def new_game(**settings):
    components = proving_ground.folder().name
    return october73.new_game("yom-kippur/basic", seed=1, components=components, **settings)


def start(phase, units, *actions, turn=2, dice=(), idle=IDLE):
    """A game at this position, with these actions taken."""
    position = f"turn {turn} {phase}; {units}; {idle}".replace(";", "\n")
    return play(new_game(position=position, dice=dice), *actions)


def play(game, *actions):
    for action in actions:
        game.apply(action)
    return game


def attack(hex_, *units, guns=()):
    """The actions that declare one combat."""
    joining = [f"with {unit}" for unit in units] + [f"support {gun}" for gun in guns]
    return f"attack {hex_}", *joining, "declare"


def skip_to(game, turn, phase):
    """End each phase, doing nothing, until this one."""
    while (game.turn, game.phase) != (turn, phase):
        game.apply("end")
    return game


def offered(game, verb):
    """The units or hexes open to a verb."""
    return {action.name for action in game.legal_actions() if action.verb.word == verb}


def reach(phase, units, mover):
    """Every hex where a unit could end its move."""
    return offered(start(phase, units, f"move {mover}"), "to")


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


def status(game, id_):
    """Where a unit is and whether it is reduced, as in "1208 reduced" or "eliminated"."""
    return where(game, id_) + " reduced" * unit(game, id_)["face"]["reduced"]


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
