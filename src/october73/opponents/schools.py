"""Each game's school, by the game's id."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from october73.engine.rules import Rules
from october73.opponents.bar_lev import school as bar_lev
from october73.opponents.school import School
from october73.opponents.shock_troop import school as shock_troop
from october73.opponents.yom_kippur import school as yom_kippur

_SCHOOLS: dict[str, Callable[[Any], School]] = {
    "yom-kippur": yom_kippur.school,
    "shock-troop": shock_troop.school,
    "bar-lev": bar_lev.school,
}


@lru_cache(maxsize=16)
def school_of(rules: Rules[Any]) -> School:
    return _SCHOOLS[rules.setting.scenario.partition("/")[0]](rules)
