"""The same few situations in each game, on open ground, so that a test is written once."""

from dataclasses import dataclass

import pytest


@dataclass(frozen=True)
class Ground:
    scenario: str
    moving: str
    fighting: str
    last_move: str
    """The phases in which Israel moves, attacks, and last moves."""
    enemy_phase: str
    """The first in which the Arabs have something to decide."""
    brigade: tuple[str, str, str]
    foe: str
    road: tuple[str, str, str, str]
    """Hexes in a line. The stack is in the first, and the third unit in the last."""
    far: str
    """More than one phase's move away."""
    target: str
    flanks: tuple[str, str]
    hit: int
    """A roll that costs the foe a loss, about which there is nothing to choose."""

    def march(self):
        a, b, c = self.brigade
        lines = f"{self.road[0]} {a}, {b}", f"{self.road[3]} {c}", f"{self.target} {self.foe}"
        return "\n".join([f"turn 2 {self.moving}", *lines])

    def fight(self, phase=None):
        a, b, c = self.brigade
        lines = f"{self.flanks[0]} {a}, {b}", f"{self.flanks[1]} {c}", f"{self.target} {self.foe}"
        return "\n".join([f"turn 2 {phase or self.fighting}", *lines])


GROUNDS = {
    "yom-kippur": Ground(
        scenario="yom-kippur/basic",
        moving="israeli-movement",
        fighting="israeli-combat",
        last_move="israeli-second-movement",
        enemy_phase="egyptian-movement",
        brigade=("is-14-armd", "is-401-armd", "is-460-armd"),
        foe="eg-4-inf",
        road=("1919", "1920", "1921", "1922"),
        far="2209",
        target="1418",
        flanks=("1417", "1419"),
        hit=4,
    ),
    "shock-troop": Ground(
        scenario="shock-troop/campaign",
        moving="israeli-operations",
        fighting="israeli-operations",
        last_move="israeli-operations",
        enemy_phase="arab-movement",
        brigade=("is-679-arm-1", "is-679-arm-2", "is-679-arm-3"),
        foe="iq-3-arm-1",
        road=("2508", "2509", "2510", "2511"),
        far="1037",
        target="1415",
        flanks=("1414", "1416"),
        hit=1,
    ),
    "bar-lev": Ground(
        scenario="bar-lev/suez",
        moving="israeli-movement",
        fighting="israeli-direct-fire",
        last_move="israeli-movement",
        enemy_phase="arab-movement",
        brigade=("is-14-tk-1", "is-14-tk-2", "is-14-tk-3"),
        foe="eg-18-inf-1",
        road=("3108", "3109", "3110", "3111"),
        far="1108",
        target="2610",
        flanks=("2609", "2611"),
        hit=1,
    ),
}

in_each_game = pytest.mark.parametrize("ground", GROUNDS.values(), ids=GROUNDS)


def hexes(player, units):
    where = {unit["id"]: unit["hex"] for unit in player.view["units"]}
    return [where[unit] for unit in units]


def chosen(player):
    return sorted(player.glance["decision"]["chosen"])
