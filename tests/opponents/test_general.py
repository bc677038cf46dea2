import pytest

import october73
from october73.opponents import General
from october73.opponents.war_game import EvenDice

POSITION = """turn 7 israeli-movement
    1919  is-14-armd, is-401-armd
    1519  eg-4-inf
    1219  bridge-serapeum, eg-16-inf"""


def orders(general, dice_seed=1):
    game, given = october73.new_game("yom-kippur/basic", dice_seed, position=POSITION), []
    while game.phase == "israeli-movement":
        given.append(general.choose(game))
        game.apply(given[-1])
    return given


def test_its_plan_depends_on_its_seed_and_not_on_the_dice_to_come():
    assert orders(General(1, budget=0.03), 1) == orders(General(1, budget=0.03), 2)


def test_it_tells_its_progress_from_start_to_finish():
    told = []
    orders(General(1, budget=0.05, on_progress=told.append))
    assert len(set(told)) > 3
    assert told[-1] == 1


def test_a_deadline_ends_a_study_that_its_budget_would_not():
    assert orders(General(1, budget=1e9, deadline=0.05))


@pytest.mark.parametrize("salt", range(5))
def test_six_trials_show_a_combat_each_face_of_the_die(salt):
    position = "turn 3 israeli-combat\n2012 is-14-armd\n2013 eg-4-inf"
    game = october73.new_game("yom-kippur/basic", position=position)
    for action in ("attack 2013", "with is-14-armd", "declare"):
        game.answer(game.check(action))
    faces = [EvenDice(salt, trial).roll(game, game.request) for trial in range(6)]
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
