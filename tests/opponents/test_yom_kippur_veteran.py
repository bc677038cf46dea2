"""Small positions in which the veteran must not make a move that a wargamer would laugh at."""

import pytest

import october73
from tests.playing import where

PARATROOPS = "israeli-reserve  is-35-para, is-35-para-mech"
GOLAN = "golan-0419  is-7-armd"


@pytest.fixture(params=range(3))
def after_phase(request):
    def play(position, scenario="advanced"):
        game = october73.new_game(f"yom-kippur/{scenario}", seed=1, position=position)
        veteran, start = october73.opponent("veteran", request.param), game.phase
        while not game.is_over and game.phase == start:
            game.apply(veteran.choose(game))
        return game

    return play


def is_west(game, unit):
    return game.rules.board.by_label.get(where(game, unit)) in game.rules.kit.theatre.west


def gap(game, unit, label):
    board = game.rules.board
    return board.distance(board.by_label[where(game, unit)], board.by_label[label])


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


@pytest.mark.parametrize(
    ("scenario", "phase", "map_", "golan"),
    [("basic", "israeli-air", "", ""), ("advanced", "israeli-sinai-raids", "sinai-", GOLAN)],
)
def test_israel_drops_near_its_bridgehead(after_phase, scenario, phase, map_, golan):
    position = f"turn 9 {phase}\n{map_}1022  is-14-armd\n{golan}\n{PARATROOPS}"
    assert gap(after_phase(position, scenario), "is-35-para", f"{map_}1022") <= 1


def test_israel_sends_a_reserve_to_the_front_that_it_is_about_to_lose(after_phase):
    game = after_phase(f"""turn 2 israeli-sinai-movement
        sinai-1608  is-275-inf reduced
        sinai-1112  eg-4-inf
        israeli-reserve  is-421-armd
        {GOLAN}, is-188-armd
        golan-0418  is-1-inf, is-820-inf
        golan-1015  sy-78-armd, sy-43-armd
        golan-1016  sy-51-armd, sy-47-armd""")
    assert where(game, "is-421-armd").startswith("sinai")  # A.M


def test_egypt_does_not_leave_its_sams_for_an_early_chase(after_phase):
    game = after_phase(
        """turn 2 egyptian-movement
        1118  eg-1-armd
        0915  sam-2
        0916  sam-3
        0917  sam-4
        1919  is-14-armd, is-401-armd
        2621  is-460-armd, is-421-armd
        2626  is-600-armd, is-217-armd
        2531  is-500-armd, is-247-armd""",
        "basic",
    )
    assert gap(game, "eg-1-armd", "0917") <= 5  # M.1


def test_israel_does_not_rush_to_the_bank_before_its_reserves_come(after_phase):
    game = after_phase(
        """turn 1 israeli-second-movement
        1824  is-14-armd
        1826  eg-11-mech
        1728  eg-8-inf, eg-12-inf""",
        "basic",
    )
    board, theatre = game.rules.board, game.rules.kit.theatre
    assert theatre.water.isdisjoint(board.neighbours[board.by_label[where(game, "is-14-armd")]])


def test_no_gun_sets_up_alone_on_the_golan():
    game = october73.new_game("yom-kippur/advanced", seed=1)
    assert where(game, "is-arty-4") == where(game, "is-7-armd")


def opening(scenario, seed, turn, phase):
    game = october73.new_game(f"yom-kippur/{scenario}", seed)
    veteran = october73.opponent("veteran", seed)
    while (game.turn, game.phase) != (turn, phase):
        game.apply(veteran.choose(game))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_israel_mans_the_passes_before_egypts_tanks_can_reach_them(seed):
    game = opening("basic", seed, 2, "egyptian-air")
    assert all(game.state.crowd[hex_] for hex_ in game.rules.kit.theatre.passes)  # B.R.2


@pytest.mark.parametrize("seed", range(3))
def test_syria_garrisons_damascus_and_sends_its_other_reserve_tanks_forward(seed):
    game = opening("advanced", seed, 1, "arab-sinai-combat")
    tanks = "sy-76-armd", "sy-91-armd", "sy-81-armd"
    assert sum(gap(game, unit, "golan-2403") <= 2 for unit in tanks) <= 1
    assert game.state.crowd[game.rules.board.by_label["golan-2403"]]  # A.M


def test_israel_leaves_its_tanks_in_the_sinai_while_reserves_are_due(after_phase):
    game = after_phase(f"""turn 2 israeli-sinai-second-movement
        sinai-3320  is-14-armd, is-401-armd
        sinai-2621  is-460-armd, is-275-inf
        sinai-2626  is-421-armd, is-600-armd
        sinai-2531  is-217-armd, is-arty-2
        {GOLAN}
        golan-1015  sy-78-armd, sy-43-armd
        golan-1016  sy-51-armd, sy-47-armd""")
    assert where(game, "is-14-armd").startswith("sinai")  # A.H


def test_syria_falls_back_from_the_golan_once_it_is_outmatched(after_phase):
    game = after_phase("""turn 4 arab-golan-movement
        sinai-2621  is-14-armd
        golan-1116  sy-68-inf
        golan-2403  sy-76-armd, sy-91-armd
        golan-0418  is-7-armd, is-188-armd
        golan-0419  is-179-armd, is-679-armd""")
    hex_ = game.rules.board.by_label[where(game, "sy-68-inf")]
    assert hex_ in game.rules.kit.theatre.region("syria", "rear")
