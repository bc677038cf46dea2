"""Small positions in which the veteran must not make a move that a wargamer would laugh at."""

import pytest

import october73
from tests.playing import where

PARATROOPS = "israeli-reserve  is-35-para, is-35-para-mech"
GOLAN = "golan-0419  is-7-armd"


@pytest.fixture(params=range(3))
def after_phase(request):
    def play(position):
        game = october73.new_game("yom-kippur/advanced", seed=1, position=position)
        veteran, start = october73.opponent("veteran", request.param), game.phase
        while not game.is_over and game.phase == start:
            game.apply(veteran.choose(game))
        return game

    return play


def is_west(game, unit):
    return game.rules.board.by_label.get(where(game, unit)) in game.rules.kit.theatre.west


def test_israel_does_not_spend_its_paratroops_on_a_raid(after_phase):
    game = after_phase(f"""turn 4 israeli-sinai-raids
        sinai-1919  is-14-armd
        sinai-0915  eg-129-cdo reduced
        {GOLAN}
        {PARATROOPS}""")
    assert where(game, "is-35-para") == "israeli-reserve"


def test_israel_drops_on_the_last_turn_ahead_of_its_first_crossing(after_phase):
    game = after_phase(f"""turn 9 israeli-sinai-raids
        sinai-1114  is-14-armd
        {GOLAN}
        {PARATROOPS}""")
    assert is_west(game, "is-35-para")  # A.M: it scores once the tanks are across


def test_egypt_drops_on_the_landings_that_no_brigade_can_reach(after_phase):
    game = after_phase(f"""turn 9 arab-sinai-raids
        sinai-1114  is-14-armd, is-401-armd
        egyptian-reserve  eg-182-para, eg-170-para
        {GOLAN}""")
    landings = {where(game, unit) for unit in ("eg-182-para", "eg-170-para")}
    assert landings == {"sinai-1013", "sinai-1014"}  # B.G.4.b
