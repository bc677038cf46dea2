"""Sets out a position on the proving ground. z1205 is a Suez hex, and r0903 a Syrian one."""

import re
from functools import cache

import october73
from october73.engine import positions
from october73.engine.dice import Dice
from october73.games import own_files, rules_for
from tests import playing
from tests.bar_lev import proving_ground

IDLE = "z2408 is-idle; z0108 eg-idle; r0108 is-north; r2408 sy-idle"
"""Units in far corners, so that each movement phase waits to be ended."""


def full(text):
    return re.sub(
        r"\b([zr])(\d{4})\b", lambda m: f"{'suez' if m[1] == 'z' else 'golan'}-{m[2]}", text
    )


def short(text):
    return re.sub(r"\b(suez|golan)-(\d{4})", lambda m: "zr"[m[1] == "golan"] + m[2], text)


@cache
def _rules(scenario, options):
    id_ = f"bar-lev/{scenario}"
    return rules_for(id_, options, own_files(id_, proving_ground.folder().name))


def new_game(scenario="campaign", options=(), dice=(), position=None):
    """As `october73.new_game`, but the components are read only once."""
    rules = _rules(scenario, tuple(options))
    state = (
        positions.restore_playable(rules, positions.parse(position)) if position else rules.start()
    )
    return october73.Game.begin(state, Dice(Dice.secret_from(1), dict(enumerate(dice))))


def start(phase, units, *actions, turn=2, idle=IDLE, **settings):
    """A game at this position, with these actions taken. "phase/stage" starts part way in."""
    phase, _, stage = phase.partition("/")
    lines = f"turn {turn} {phase}; {units}; {idle}" + f"; stage = {stage}" * bool(stage)
    return play(new_game(position=full(lines).replace(";", "\n"), **settings), *actions)


def play(game, *actions):
    return playing.play(game, *map(full, actions))


def skip_to(game, turn, phase):
    """Take the first action, which does nothing where that is allowed, until this phase."""
    while (game.turn, game.phase) != (turn, phase):
        game.apply(game.legal_actions()[0])
    return game


def fire(targets, *firers):
    first, *others = targets.split()
    return f"attack {first}", *(f"also {u}" for u in others), *(f"with {u}" for u in firers)


def shell(hex_, *guns):
    return f"shell {hex_}", *(f"with {gun}" for gun in guns), "fire"


def offered(game, verb):
    return set(map(short, playing.offered(game, verb)))


def reach(phase, units, mover, **settings):
    """Every place where a unit could end its first leg."""
    return offered(start(phase, units, f"move {mover}", **settings), "to")


def refused(game, action):
    """The rule that refuses an action."""
    return playing.refusal(game, full(action)).rule


def where(game, *ids):
    return " ".join(short(playing.where(game, id_)) for id_ in ids)


def marks(game, id_):
    return set(playing.unit(game, id_)["marks"])


def track(game, id_):
    return int(re.search(rf"^{id_} = (\d+)$", game.position(), re.MULTILINE)[1])


def preview(game):
    """The roll that the draft so far would be made on."""
    return playing.decision(game)["forecast"]


def question(game):
    return game.side, playing.decision(game)["question"]
