"""The ways to play Yom Kippur, and the files that they are made from."""

from pathlib import Path

from october73.components.colours import COLOURS
from october73.components.contents import Contents
from october73.components.scenario import Scenario
from october73.games.yom_kippur import kit
from october73.games.yom_kippur.advanced import kit as advanced
from october73.games.yom_kippur.advanced.rules import AdvancedGame
from october73.games.yom_kippur.advanced.theatre import TwoFronts
from october73.games.yom_kippur.counters import COUNTERS, MORE_COUNTERS
from october73.games.yom_kippur.rules import BasicGame
from october73.games.yom_kippur.theatre import TERRAIN
from october73.games.yom_kippur.values import VALUES

SCENARIOS = (
    Scenario(
        "yom-kippur/basic",
        "Yom Kippur: the Sinai front",
        "The basic game. Egypt has crossed the Suez Canal and Israel's reserves are on the road. "
        "Nine turns, by brigades, from 6 to 23 October.",
        Path(__file__).parent,
        BasicGame,
    ),
    Scenario(
        "yom-kippur/advanced",
        "Yom Kippur: both fronts",
        "The advanced game. The Sinai and the Golan from the first hour, with bridges to lay, "
        "reserves to share out and a full air war. Nine turns.",
        Path(__file__).parent,
        AdvancedGame,
    ),
)

CONTENTS = Contents(
    "Yom Kippur",
    SCENARIOS,
    TwoFronts.legends,
    {
        "Tables": (*kit.COMBAT.values(), TERRAIN, VALUES, kit.CALENDAR),
        "Advanced tables": (
            *advanced.AIR_COMBAT.values(),
            *(advanced.SAM_FIRE, advanced.BOMBING, advanced.AIR_VALUES, advanced.MORE_VALUES),
        ),
        "Counters": (COUNTERS, MORE_COUNTERS, COLOURS),
        "Force sheets": (kit.FORCES, advanced.FORCES),
    },
)
