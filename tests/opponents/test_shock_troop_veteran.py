"""Veterans play legal games with every arm, and the same seed plays the same way."""

import october73
from october73.games.shock_troop.options import OPTIONS
from october73.opponents.schools import school_of
from tests.shock_troop.proving_ground import SCENARIO, Table


def by_veteran(game, last_turn=8):
    veteran, actions = october73.opponent("veteran", seed=1), []
    while not game.is_over and game.turn <= last_turn:
        actions.append(veteran.choose(game))
        game.apply(actions[-1])
    return actions


def test_in_three_days_the_veterans_use_every_arm_and_do_so_again_from_the_same_seed():
    first, again = (by_veteran(october73.new_game(SCENARIO, seed=1), 3) for _ in range(2))

    assert first == again
    assert {a.verb.word for a in first} >= {"fly", "attack", "support", "advance", "barrage"}


def test_veterans_play_to_the_end_with_every_option():
    game = october73.new_game(SCENARIO, seed=1, options=[option.id for option in OPTIONS])

    verbs = {action.verb.word for action in by_veteran(game)}

    assert game.is_over
    assert "land" in verbs


def test_a_new_veteran_for_each_order_still_carries_an_attack_through():
    position = "turn 8 israeli-operations\n3301 is-77-arm\n3302 is-82-arm\n3504 sy-61-inf-1 reduced"
    game = october73.new_game(SCENARIO, dice=[5] * 4, position=position)

    while game.phase == "israeli-operations":
        game.apply(october73.opponent("veteran", seed=1).choose(game))

    assert Table(game).where("sy-61-inf-1") == "eliminated"


def test_par_is_the_middle_of_the_draw_on_the_tournament_scale():
    assert school_of(october73.new_game(SCENARIO).rules).appraisal.par == (60 + 69) / 2


def test_the_appraisal_prefers_guns_that_are_nearer_to_damascus():
    def appraisal(hex_):
        position = f"turn 7 israeli-operations\n{hex_} is-679-sp-1\n1510 sy-61-inf-1"
        game = october73.new_game(SCENARIO, position=position)
        return school_of(game.rules).appraisal(game.state)

    assert appraisal("2222") > appraisal("2213") > appraisal("2702")
