"""Sets out a position on the proving ground, and reads the game as a player would."""

import october73
from tests.playing import (  # noqa: F401
    decision,
    faces,
    note,
    offered,
    play,
    points,
    refusal,
    rolls,
    totals,
    unit,
    where,
)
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


def attack(hex_, *units, guns=()):
    """The actions that declare one combat."""
    joining = [f"with {unit}" for unit in units] + [f"support {gun}" for gun in guns]
    return f"attack {hex_}", *joining, "declare"


def skip_to(game, turn, phase):
    """End each phase, doing nothing, until this one."""
    while (game.turn, game.phase) != (turn, phase):
        game.apply("end")
    return game


def reach(phase, units, mover):
    """Every hex where a unit could end its move."""
    return offered(start(phase, units, f"move {mover}"), "to")


def status(game, id_):
    """Where a unit is and whether it is reduced, as in "1208 reduced" or "eliminated"."""
    return where(game, id_) + " reduced" * unit(game, id_)["face"]["reduced"]
