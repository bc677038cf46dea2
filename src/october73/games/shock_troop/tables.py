"""7.7: the three tables, and what their results mean."""

from bisect import bisect_right
from typing import NamedTuple

from october73.components.charts import GradedTable, Table
from october73.components.sheets import Files
from october73.engine.forecast import Outcome, Tone
from october73.engine.terms import ARAB, ISRAEL

COLUMNS = ("1 to 2", "1 to 1", "2 to 1", "3 to 1", "4 to 1")
COUNTERATTACK = "CA"


class Result(NamedTuple):
    steps: int
    retreat: bool
    red: bool


RESULTS = {
    ("", "S", "2S")[steps] + "R" * retreat + "#" * red or "-": Result(steps, retreat, red)
    for steps in range(3)
    for retreat in (False, True)
    for red in (False, True)
    if steps or not red
}


def _outcome(code: str, result: Result) -> Outcome:
    parts = [("", "loses a step", "loses two steps")[result.steps], "retreats" * result.retreat]
    if not any(parts):
        return Outcome(code, "no effect", Tone.NEUTRAL)
    red = " (even a battalion)" * result.red
    return Outcome(code, f"the defender {' and '.join(filter(None, parts))}{red}", Tone.GOOD)


OUTCOMES = {code: _outcome(code, result) for code, result in RESULTS.items()} | {
    COUNTERATTACK: Outcome(COUNTERATTACK, "the defender may counterattack", Tone.BAD)
}


_KEY = "S is a step lost and R a retreat. A # marks a result that is printed in red."
_COMBAT_KEY = f"{_KEY} CA lets the defender counterattack."
COMBAT = {
    ISRAEL: Table(
        "israeli-combat.csv", "Israeli attacks", COLUMNS, OUTCOMES, lowest=0, about=_COMBAT_KEY
    ),
    ARAB: Table("arab-combat.csv", "Arab attacks", COLUMNS, OUTCOMES, lowest=0, about=_COMBAT_KEY),
}
BARRAGE = GradedTable(
    "barrage.csv",
    "Barrage",
    (),
    RESULTS,
    prefix="from ",
    about=f"Each column is headed by its least strength. {_KEY}",
)


class Tables:
    def __init__(self, files: Files) -> None:
        self.combat = {side: table.read(files) for side, table in COMBAT.items()}
        self.barrage = BARRAGE.read(files)
        """It serves air strikes and breakthroughs too."""
        self._thresholds = BARRAGE.strengths(self.barrage)

    def barrage_column(self, strength: int) -> int:
        return max(bisect_right(self._thresholds, strength) - 1, 0)

    def is_strongest(self, strength: int) -> bool:
        """Whether it reaches the barrage table's last column."""
        return strength >= self._thresholds[-1]
