"""The veteran does what each side's war calls for, and the same seed plays the same way."""

import october73
from tests.bar_lev.table import start, where


def by_veteran(game, until):
    veteran, actions = october73.opponent("veteran", seed=1), []
    while not (game.is_over or until(game)):
        actions.append(veteran.choose(game))
        game.apply(actions[-1])
    return actions


def test_in_two_days_the_veterans_use_every_arm_and_do_so_again_from_the_same_seed():
    first, again = (
        by_veteran(october73.new_game("bar-lev/campaign", seed=1), lambda game: game.turn == 3)
        for _ in range(2)
    )

    assert first == again
    assert {action.verb.word for action in first} >= {
        "build", "release", "shell", "attack", "lift", "bounce", "suez-attack", "golan-superiority"
    }  # fmt: skip


def test_veterans_play_a_front_to_its_end_with_every_option():
    options = [
        "firm-end",
        "converged-recce",
        "brigade-stacking",
        "variable-ops",
        "syrian-exploitation",
    ]
    game = october73.new_game("bar-lev/golan", seed=1, options=options)

    verbs = {action.verb.word for action in by_veteran(game, lambda game: False)}

    assert game.is_over
    assert verbs >= {"refit", "aid", "invert"}


def test_israel_swims_the_canal_then_bridges_it_and_takes_the_towns():
    units = "0904 is-para-1; 1004 is-tank-1; 1003 is-tank-2"
    game = start("israeli-movement", units, idle="", scenario="suez", options=["no-air"])

    by_veteran(game, lambda game: game.turn == 12)

    assert "bridges = " in game.position()
    assert game.view(None)["score"]["points"]["israel"]["terms"][0]["value"] == 2


def test_israel_takes_units_from_a_quiet_front_for_one_in_danger():
    units = (
        "z2002 is-tank-1, is-tank-2, is-tank-3; r1002 sy-inf-1; r1004 sy-inf-2; r1104 sy-guard-1"
    )
    game = start("israeli-movement", units, idle="")

    by_veteran(game, lambda game: game.turn == 4)

    assert "golan-box" in where(game, "is-tank-1", "is-tank-2", "is-tank-3")


def test_three_recce_companies_converge():
    units = "suez-box is-recce-1, is-recce-2, is-recce-3; set-aside is-converged"
    game = start("israeli-movement", units, options=["converged-recce"])

    by_veteran(game, lambda game: game.turn == 3)

    assert where(game, "is-converged") == "suez-box"


def test_it_does_not_scrap_good_tanks_to_refit_a_poor_one():
    wrecks = "egyptian-refit eg-pt-1, eg-t62-1, eg-t55-1, eg-t55-2"
    game = start("arab-regroup-and-refit", wrecks)

    by_veteran(game, lambda game: game.turn == 3)

    assert where(game, "eg-t62-1") == "egyptian-refit"


def test_paratroops_are_ferried_to_the_front_that_needs_them():
    paratroops = "suez-box is-heli-1, is-para-1, is-para-2, is-para-3"
    game = start("aircraft-allocation", f"{paratroops}; r1004 sy-guard-1", idle="")

    actions = by_veteran(game, lambda game: game.turn == 3)

    assert "ferry" in {action.verb.word for action in actions}  # 43.2


def test_a_towed_gun_that_tanks_could_reach_moves_rather_than_fires():
    tanks = "; ".join(f"z{14 + n}02 is-tank-{n}" for n in range(1, 10))
    units = f"z1202 eg-gun-1, eg-hq-1; z1206 eg-inf-1; z1205 is-mech-1; {tanks}"
    game = start("arab-artillery", units, idle="")

    actions = by_veteran(game, lambda game: game.side == "israel")

    assert "shell" not in {action.verb.word for action in actions}  # 7.9
    assert where(game, "eg-gun-1") < "z12"
