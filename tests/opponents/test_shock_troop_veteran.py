"""Veterans play legal games with every arm, and the same seed plays the same way."""

import october73
from october73.engine.flood import bits, members
from october73.games.shock_troop.options import OPTIONS
from october73.opponents import General
from october73.opponents.schools import school_of
from october73.opponents.shock_troop.veteran.lifelines import Lifelines, bottlenecks
from tests.opponents.test_shock_troop_puzzles import GUARDED_REAR, OPEN_ROADS
from tests.shock_troop.proving_ground import SCENARIO, Table


def by_veteran(game, last_turn=8, seed=1):
    veteran, actions = october73.opponent("veteran", seed), []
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
    game = october73.new_game(SCENARIO, dice=[4] * 4, position=position)

    while game.phase == "israeli-operations":
        game.apply(october73.opponent("veteran", seed=1).choose(game))

    assert Table(game).where("sy-61-inf-1") == "eliminated"


def staged(phase, units, dice=()):
    text = "\n".join([f"turn {phase}", *units.split(";")])
    return Table(october73.new_game(SCENARIO, 1, dice=dice, position=text))


def finish_the_phase(table):
    game, veteran, orders = table.game, october73.opponent("veteran", seed=1), []
    start = game.turn, game.phase
    while (game.turn, game.phase) == start:
        orders.append(str(action := veteran.choose(game)))
        game.apply(action)
    return Table(game), orders


def test_a_second_attack_is_made_with_reserves_of_the_same_brigade():
    units = "3333 is-9-arm-1; 3230 is-82-arm; 3231 is-74-arm; 3334 iq-3-arm-1; 2035 sy-78-art-2"
    table = staged("8 israeli-operations", f"{units}; {OPEN_ROADS}", dice=[3, 1, 1, 1])
    table.play("attack 3334, with is-9-arm-1, roll")  # 1 to 2, and no effect

    table, orders = finish_the_phase(table)

    assert sum(order.startswith("reserve") for order in orders) == 1  # 3.1.6.B, 3.1.7
    assert table.rolls[1]["column"] == "3 to 1"  # 17 against 6, and a shift for elite troops


def test_a_tow_goes_to_the_unit_that_can_attack_without_moving():
    units = "2005 is-golani-inf-1, is-tow-1; 2016 is-77-arm; 2017 sy-65-arm-1"
    _, orders = finish_the_phase(staged("8 israeli-operations", units, dice=[1] * 4))

    assert orders[0] == "transfer is-tow-1"  # 10.1.3
    assert "support is-tow-1" in orders  # 7.2.1


def test_a_garrison_stays_in_the_emplacement_that_shuts_the_road():
    army = "2614 is-77-arm; 2615 is-82-arm; 2515 is-74-arm; 2516 is-75-mech; 2512 is-9-mech-1"
    garrisons = "2712 sy-85-inf-1; 2210 sy-53-inf-1; 2617 sy-85-inf-2; 2720 sy-20-arm-1"
    units = f"{army}; held-2512 = 1; {garrisons}; {GUARDED_REAR}"
    table, _ = finish_the_phase(staged("3 arab-movement", units))

    assert table.where("sy-85-inf-1") == "2712"  # 3.3.6, 6.4


def test_israel_leaves_alone_an_enemy_that_guards_nothing():
    south = "1407 sy-112-inf-1; 1307 sy-112-inf-2; 1205 sy-61-arm; 1105 sy-61-inf-1"
    units = f"2407 is-205-arm-1, is-205-arm-2, is-205-arm-3; {south}; {GUARDED_REAR}"
    table, _ = finish_the_phase(staged("1 israeli-operations", units))

    assert table.where("is-205-arm-1") >= "18"


def test_israel_does_not_end_the_game_by_attacking_empty_emplacements():
    taken = "; ".join(f"held-{hex_} = 1" for hex_ in (1519, 1714, 2017, 2617))
    _, orders = finish_the_phase(staged("8 israeli-operations", f"1805 is-77-arm; {taken}"))

    assert not any(order.startswith("attack") for order in orders)  # 13.3


def test_a_raid_is_not_aimed_at_a_road_that_has_a_way_round():
    state = staged("4 arab-movement", f"3225 is-77-arm; 2923 sy-65-arm-1; {OPEN_ROADS}").game.state
    ((_, hexes),) = bottlenecks(state, bits(Lifelines(state).traffic))

    found = set(map(state.label, members(hexes)))
    assert {"3315", "3320"} <= found
    assert found.isdisjoint({"3102", "3205", "3210"})  # 6.2: the Golan road passes them by


def test_the_general_does_not_study_a_phase_again_when_it_takes_one_up_half_way():
    table, told = staged("8 israeli-operations", "2214 is-77-arm; 2213 is-82-arm; 1510 mo-arm"), []
    table.play("move is-77-arm, to 2215")

    General(1, on_progress=told.append).choose(table.game)

    assert told == [1]


def test_another_seed_plays_another_game():
    one, other = (by_veteran(october73.new_game(SCENARIO, 1), 1, seed) for seed in (1, 2))

    assert one != other


def test_par_is_the_middle_of_the_draw_on_the_tournament_scale():
    assert school_of(october73.new_game(SCENARIO).rules).appraisal.par == (60 + 69) / 2


def test_the_appraisal_prefers_guns_that_are_nearer_to_damascus():
    def appraisal(hex_):
        position = f"turn 7 israeli-operations\n{hex_} is-679-sp-1\n1510 sy-61-inf-1"
        game = october73.new_game(SCENARIO, position=position)
        return school_of(game.rules).appraisal(game.state)

    assert appraisal("2222") > appraisal("2213") > appraisal("2702")
