"""The ways to play Yom Kippur."""

from pathlib import Path

from october73.components.scenario import Scenario
from october73.games.yom_kippur.advanced.rules import AdvancedGame
from october73.games.yom_kippur.rules import BasicGame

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
