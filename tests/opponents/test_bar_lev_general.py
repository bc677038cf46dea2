import pytest

from october73.opponents import General
from october73.opponents.schools import school_of
from tests.bar_lev.table import fire, full, start


def test_a_hit_is_as_lucky_as_all_the_misses_together_are_unlucky():
    game = start("israeli-direct-fire", "z1404 is-tank-1; z1405 eg-t55-1")
    while game.side != "israel":
        game.apply("seal")
    for action in (*fire("eg-t55-1", "is-tank-1"), "seal"):
        game.answer(game.check(full(action)))
        game.settle(rolling=False)
    game.answer(None)  # the plans are revealed
    while game.request.side != "israel":
        game.answer(6)

    luck = [school_of(game.rules).search.luck(game.state, game.request, n) for n in range(1, 7)]

    assert luck[0] > 0 > luck[5]
    assert sum(luck) == pytest.approx(0)


def test_it_studies_each_front_by_itself():
    game, told = start("israeli-movement", "z1404 is-tank-1; r0903 is-tank-2"), []
    general = General(1, budget=0.001, on_progress=lambda done: told.append((front, done)))

    while game.phase == "israeli-movement":
        front = game.decision.front
        game.apply(general.choose(game))

    assert [front for front, done in told if done == 1] == ["suez", "golan"]
