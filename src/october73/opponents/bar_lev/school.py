"""The game's doctrines, with their data and the general's budget."""

from pathlib import Path
from typing import Any

from october73.opponents.appraisal import Appraisal
from october73.opponents.bar_lev.doctrine import BarLevDoctrine
from october73.opponents.school import School, Search, next_own_turn
from october73.opponents.weights import Weights


def school(rules: Any) -> School:
    return School(
        lambda: BarLevDoctrine(rules),
        lambda weights, effort: BarLevDoctrine(rules),
        Weights,
        Path(__file__).with_name("weights.csv"),
        Appraisal(lambda state: {}, Path(__file__).with_name("appraisal.csv")),
        Search([], 1, 0, 1, next_own_turn),
    )
