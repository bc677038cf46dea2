"""The catalogue of games and scenarios."""

from functools import cache

from october73.components.reference import Entry, read_reference
from october73.components.scenario import Scenario
from october73.games.bar_lev import scenarios as bar_lev
from october73.games.shock_troop import scenarios as shock_troop
from october73.games.yom_kippur import scenarios as yom_kippur

SCENARIOS: dict[str, Scenario] = {
    scenario.id: scenario
    for game in (yom_kippur, shock_troop, bar_lev)
    for scenario in game.SCENARIOS
}
GAMES = {scenario.game: scenario.folder for scenario in SCENARIOS.values()}


def find_scenario(id_: str) -> Scenario:
    if id_ not in SCENARIOS:
        raise ValueError(f"There is no scenario {id_[:40]!r}; choose from {', '.join(SCENARIOS)}.")
    return SCENARIOS[id_]


@cache
def reference(game: str) -> list[Entry]:
    if game not in GAMES:
        raise ValueError(f"There is no game {game[:40]!r}; choose from {', '.join(GAMES)}.")
    return read_reference(GAMES[game] / "reference.toml")
