"""The one way to play Operation Shock Troop, and the files that it is made from."""

from pathlib import Path

from october73.components.colours import COLOURS
from october73.components.contents import Contents
from october73.components.scenario import Scenario
from october73.games.shock_troop.campaign import CAMPAIGN, FORCES, OBJECTIVES
from october73.games.shock_troop.counters import COUNTERS
from october73.games.shock_troop.options import OPTIONS
from october73.games.shock_troop.rules import CampaignGame
from october73.games.shock_troop.tables import BARRAGE, COMBAT
from october73.games.shock_troop.theatre import LEGEND, TERRAIN
from october73.games.shock_troop.values import VALUES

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

CONTENTS = Contents(
    "Operation Shock Troop",
    SCENARIOS,
    [LEGEND],
    {
        "Tables": (*COMBAT.values(), BARRAGE, TERRAIN, VALUES),
        "Counters": (COUNTERS, COLOURS),
        "The campaign": (FORCES, OBJECTIVES, CAMPAIGN),
    },
)
