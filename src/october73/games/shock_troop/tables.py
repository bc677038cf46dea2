"""7.7: the three tables, and what their results mean."""

from bisect import bisect_right
from typing import NamedTuple

from october73.components.charts import DieTable, read_die_table
from october73.components.errors import BadFile
from october73.components.files import Files
from october73.components.sheets import read_cells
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
    red = " (red: battalions too)" * result.red
    return Outcome(code, f"the defender {' and '.join(filter(None, parts))}{red}", Tone.GOOD)


OUTCOMES = {code: _outcome(code, result) for code, result in RESULTS.items()} | {
    COUNTERATTACK: Outcome(COUNTERATTACK, "the defender may counterattack", Tone.BAD)
}


class Tables:
    def __init__(self, files: Files) -> None:
        self.combat = {
            side: read_die_table(files, name, COLUMNS, OUTCOMES, lowest=0)
            for side, name in ((ISRAEL, "israeli-combat.csv"), (ARAB, "arab-combat.csv"))
        }
        self.barrage, self._thresholds = _read_barrage(files, "barrage.csv")
        """It serves air strikes and breakthroughs too."""

    def barrage_column(self, strength: int) -> int:
        return max(bisect_right(self._thresholds, strength) - 1, 0)


def _read_barrage(files: Files, name: str) -> tuple[DieTable, list[int]]:
    headings = next((row for _, row in read_cells(files, name, ["die", "source"])), {})
    columns = [h for h in headings if h.startswith("from ") and h[5:].isdecimal() and len(h) < 9]
    if not columns:
        raise BadFile(name, "", "there is no column headed by a strength, such as 'from 5'")
    columns.sort(key=lambda heading: int(heading[5:]))
    return read_die_table(files, name, columns, RESULTS), [int(column[5:]) for column in columns]
