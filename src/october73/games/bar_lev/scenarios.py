"""The ways to play Bar-Lev, and the files that they are made from."""

from functools import partial
from pathlib import Path

from october73.components.colours import COLOURS
from october73.components.contents import Contents
from october73.components.scenario import Scenario
from october73.games.bar_lev import options as o
from october73.games.bar_lev import tables as t
from october73.games.bar_lev.counters import COUNTERS, MODELS
from october73.games.bar_lev.kit import FORCES
from october73.games.bar_lev.nations import GOLAN, SUEZ
from october73.games.bar_lev.rules import BarLev
from october73.games.bar_lev.theatre import LEGENDS, TERRAIN
from october73.games.bar_lev.values import VALUES

_COMMON = o.NO_AIR, o.FIRM_END, o.CONVERGED_RECCE, o.BRIGADE_STACKING, o.VARIABLE_OPS

SCENARIOS = (
    Scenario(
        "bar-lev/campaign",
        "Bar-Lev: the whole war",
        "Both fronts and the air war, by battalions and brigades, a day to a turn from 6 October "
        "until the cease-fire. Israel must divide its reserves between Sinai and the Golan.",
        Path(__file__).parent,
        partial(BarLev, fronts=(SUEZ, GOLAN)),
        (*_COMMON, o.EXPLOITATION, o.FOUR_PLAYER),
    ),
    Scenario(
        "bar-lev/suez",
        "Bar-Lev: the Suez front",
        "One front. Egypt bridges the canal under its missiles, and Israel tries to hold its forts "
        "or to cross in turn.",
        Path(__file__).parent,
        partial(BarLev, fronts=(SUEZ,)),
        _COMMON,
    ),
    Scenario(
        "bar-lev/golan",
        "Bar-Lev: the Syrian front",
        "One front, and the easiest way to learn the game. Syria attacks across the Golan before "
        "Israel's reserves arrive.",
        Path(__file__).parent,
        partial(BarLev, fronts=(GOLAN,)),
        (*_COMMON, o.EXPLOITATION),
    ),
)

CONTENTS = Contents(
    "Bar-Lev",
    SCENARIOS,
    list(LEGENDS.values()),
    {
        "Tables": (t.DIRECT_FIRE, t.ISRAELI_ARTILLERY, t.ARAB_ARTILLERY, TERRAIN, VALUES),
        "Air tables": (t.AIRCRAFT_TYPES, t.AIR_TO_AIR, t.ANTI_AIRCRAFT, t.GROUND_ATTACK),
        "Counters": (MODELS, COUNTERS, COLOURS),
        "Forces": (FORCES, t.TURN_RECORD, t.OPERATION_POINTS, t.AID),
    },
)
