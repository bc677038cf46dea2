from random import Random

import pytest

from october73.engine.terms import ARAB, ISRAEL
from tools.tuning.slopes import Trial, slopes


def test_each_sides_slope_is_found_through_the_luck_of_the_dice():
    chance, trials = Random(1), []
    for _ in range(400):
        bold, idle, wary = (chance.choice((-0.5, 0.5)) for _ in range(3))
        luck = chance.gauss(0, 3)
        changes = {(ISRAEL, "bold"): bold, (ISRAEL, "idle"): idle, (ARAB, "wary"): wary}
        trials.append(Trial(changes, {"luck": luck}, bold - 2 * wary + luck))

    found = [slope for slope, _ in map(slopes(trials).get, changes)]

    assert found == pytest.approx([1, 0, 2], abs=0.1)
