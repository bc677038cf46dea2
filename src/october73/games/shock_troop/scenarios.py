"""The one way to play Operation Shock Troop."""

from pathlib import Path

from october73.components.scenario import Scenario
from october73.games.shock_troop.options import OPTIONS
from october73.games.shock_troop.rules import CampaignGame

SCENARIOS = (
    Scenario(
        "shock-troop/campaign",
        "Operation Shock Troop: the road to Damascus",
        "Israel attacks east from the Golan, and six Arab armies gather to stop it. "
        "Eight turns, by companies and battalions, from 11 to 23 October.",
        Path(__file__).parent,
        CampaignGame,
        OPTIONS,
    ),
)
