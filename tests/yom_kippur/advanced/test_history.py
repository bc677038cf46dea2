"""The Golan's milestones."""

from october73.components.history import Chronicle
from october73.games.yom_kippur.history import history
from tests.yom_kippur.advanced.two_fronts import play, start
from tests.yom_kippur.table import skip_to

ARAB_MOVE = "arab-golan-movement"


def measured(game, *ids):
    measures, chronicle = history(game.rules).measures, Chronicle(game.chapters, game.state)
    return [measures[id_](chronicle) for id_ in ids]


def test_the_syrian_advance_peaks_at_its_deepest_and_ends_when_only_raiders_are_left():
    game = start(ARAB_MOVE, "g1108 sy-idle; g0612 sy-commando; g0404 is-tank", idle="s2008 is-idle")
    for turn, hex_ in ((2, "g1008"), (3, "g0808"), (4, "g0908"), (5, "g1108")):
        play(skip_to(game, turn, ARAB_MOVE), "move sy-idle", f"to {hex_}", "end")
        if turn == 4:
            assert measured(game, "syrian-peak", "line-regained") == [3, None]
    assert measured(game, "syrian-peak", "line-regained") == [3, 5]


def test_the_nearest_approach_to_damascus_outlasts_a_withdrawal_and_leaves_out_raids():
    game = start("israeli-golan-movement", "g1210 is-tank; g1811 is-para airborne")
    play(game, "move is-tank", "to g1510")  # three hexes short
    play(skip_to(game, 3, "israeli-golan-movement"), "move is-tank", "to g1210", "end")
    assert measured(game, "damascus") == [3 * 5]
