import pytest

from october73.engine.terms import ARAB, ISRAEL
from october73.lab.comparison import Comparison
from october73.lab.matches import Failed
from october73.lab.measures import Played

NAMES = {ISRAEL: "Israel", ARAB: "The Arab armies"}


def game(winner, margin):
    return Played(0, winner, margin, [], [], [])


@pytest.mark.parametrize(
    ("variants", "verdict"),
    [
        ([game(ISRAEL, 12)] * 6, "favours Israel, by 2.0 points a game."),
        ([game(ARAB, 10)] * 6, "favours the Arab armies, by 100% of the wins."),
        ([game(ARAB, 12)] * 6, "favours the Arab armies, by 100% of the wins."),
        ([game(None, 0)] * 6, "the Arab armies, by 10.0 points a game and 50% of the wins."),
        ([game(ISRAEL, 12), game(ISRAEL, 9)] * 3, "favours neither side clearly."),
        ([game(ISRAEL, 12)] * 5 + [game(ISRAEL, 10)], "favours neither side clearly."),
        ([game(ISRAEL, 10)] * 6, "no difference to any game's result."),
        ([game(ISRAEL, 12)] * 5 + [Failed(0, "")], "too few games to compare."),
    ],
)
def test_the_verdict_on_games_that_israel_had_won_by_ten(variants, verdict):
    comparison = Comparison(NAMES)

    for variant in variants:
        comparison.add(game(ISRAEL, 10), variant)

    assert comparison.verdict.endswith(verdict)
