from dataclasses import replace
from random import Random

import pytest

import october73
from october73.engine.terms import ISRAEL
from october73.games.bar_lev.nations import SUEZ
from october73.games.bar_lev.victory import Holding
from october73.opponents import General
from october73.opponents.bar_lev.veteran.deployment import Deployment
from october73.opponents.bar_lev.veteran.features import shortfalls
from october73.opponents.bar_lev.veteran.tenure import tenure
from october73.opponents.schools import school_of
from october73.opponents.search import Study, Style
from tests.bar_lev.table import fire, full, skip_to, start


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


def test_its_trials_overrule_a_veteran_who_would_leave_a_victory_untaken():
    units = "z1804 is-tank-1; taken = z1205"
    game = start("israeli-movement", units, idle="", turn=17, options=["firm-end"])
    school = school_of(game.rules)
    school = replace(school, search=replace(school.search, postures={"up": {"staying_put": 1e-6}}))
    sluggard = Style(school.weights[ISRAEL].scaled({"staying_put": 1e6}), 0, 1)

    def fort_is_taken(style):
        trial, player = game.copy(), style.player(school)
        while trial.phase == "israeli-movement":
            trial.apply(player.choose(trial))
        return trial.rules.score(trial.state).result.margin == 1  # 3.2.3

    best = Study(school, game.imagine(ISRAEL, 1), sluggard, Random(1)).best(lambda work: work < 900)

    assert not fort_is_taken(sluggard)
    assert fort_is_taken(best)


def test_another_seed_makes_other_moves():
    def moves(seed):
        game, general = october73.new_game("bar-lev/golan", seed=1), General(seed, budget=0)
        skip_to(game, 1, "arab-movement")
        while game.phase == "arab-movement":
            game.apply(general.choose(game))
        return game.position()

    assert moves(1) != moves(2)


def israeli_odds(units):
    game = start("arab-movement", units, idle="")
    return tenure(Deployment.of(game.state, SUEZ))[game.rules.board.hex("suez", "1205")]


def test_a_fort_is_safer_with_a_garrison_and_with_friends_near_and_the_enemy_far():
    far, near = "z2302 is-tank-1; z0204 eg-inf-1", "z2302 is-tank-1; z1104 eg-inf-1"
    garrisoned, supported = f"{near}, eg-t55-1; z1205 is-mech-1", "z1305 is-tank-1; z1104 eg-inf-1"

    assert israeli_odds(near) < israeli_odds(far)
    assert israeli_odds(near) < israeli_odds(supported)
    assert israeli_odds(f"{near}, eg-t55-1; z2402 is-mech-1") < israeli_odds(garrisoned)


def test_the_odds_of_each_shortfall_count_hexes_to_spare_and_add_over_holdings():
    two_of_three, the_fourth = Holding(0b0111, 2), Holding(0b1000, 1)
    odds = {0: 0.5, 1: 0.5, 2: 0.5, 3: 0.75}

    assert shortfalls([two_of_three], odds) == [4 / 8, 3 / 8, 1 / 8]
    assert shortfalls([two_of_three, the_fourth], odds) == [12 / 32, 13 / 32, 6 / 32, 1 / 32]
