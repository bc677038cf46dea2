"""Small positions with one right idea each, which follows from the rules that the test names."""

import pytest

import october73
from october73.games.shock_troop import supply
from october73.opponents import General
from october73.opponents.players import Bystander
from tests.shock_troop.proving_ground import SCENARIO, Table

OPEN_ROADS = "; ".join(f"emplacement-lost-{hex_} = 1" for hex_ in (2210, 2712, 3314))
GUARDED_REAR = "3334 sy-78-art-1; 2035 sy-78-art-2; 1126 sy-78-art-3; 2923 sy-13-art-1"


def solve(phase, position, side, dice=(), phases=1):
    """The game once the general has played the phase, and its orders. The enemy takes defaults."""
    text = "\n".join([f"turn {phase}", *position.split(";")])
    game = october73.new_game(SCENARIO, 1, dice=dice, position=text)
    general, start, orders = General(1, budget=0.02), game.state.phase, []
    while not game.is_over and start <= game.state.phase < start + phases:
        action = general.choose(game) if game.side == side else game.legal_actions()[0]
        orders += [str(action)] * (game.side == side)
        game.apply(action)
    return Table(game), orders


def destinations(table, unit):
    """Where an Israeli unit could go in the next operations phase, if nothing else were done."""
    game = table.game
    while game.phase != "israeli-operations":
        game.apply(game.legal_actions()[0])
    return Table(game).play(f"move {unit}").offered("to")


def is_supplied(table, id_):
    return supply.in_supply(table.game.state, table.game.rules.by_id[id_])


def test_a_gun_comes_within_range_of_damascus_on_the_last_turn():
    table, _ = solve("8 israeli-operations", "2214 is-679-sp-1; 1510 sy-61-inf-1", "israel")

    assert table.points("israel") == 5  # 13.2


def test_tanks_clear_the_road_through_the_lava_for_a_gun_that_holds_its_fire():
    units = "2718 is-679-sp-1, is-679-arm-1, is-679-arm-2; 2719 sy-68-arm reduced; 2716 sy-61-inf-1"
    table, orders = solve("8 israeli-operations", units, "israel", dice=[1] * 4)

    assert "support is-679-sp-1" not in orders  # 7.2.1
    assert table.where("is-679-sp-1") >= "2720"  # 3.3.1, 13.2


def test_one_battalion_wins_two_places_back_by_passing_through():
    units = "1219 iq-3-arm-1; 3105 is-77-arm; held-1519 = 1; held-2017 = 1"
    table, _ = solve("8 arab-movement", units, "arab")

    assert (table.points("arab"), table.points("israel")) == (2 + 5, 0)  # 13.1.2


def test_the_arabs_keep_a_raider_out_of_katania():
    units = f"2535 sy-assad-mech; 3224 is-679-recon; {OPEN_ROADS}"
    table, _ = solve("7 arab-movement", units, "arab", [6] * 9)

    assert "3334" not in destinations(table, "is-679-recon")  # 3.0.D, 13.1


def test_israel_garrisons_the_place_that_an_arab_unit_could_walk_into():
    units = "2314 is-75-mech; 1221 iq-3-arm-1; 1321 iq-3-arm-2; held-2017 = 1; held-2617 = 1"
    table, _ = solve("8 israeli-operations", units, "israel")

    assert table.where("is-75-mech") == "2017"  # 13.1: 5 points, and Maatz has 2


def test_it_closes_a_pocket_so_that_a_retreat_is_fatal():
    units = "3301 is-77-arm; 3302 is-82-arm; 3504 sy-61-inf-1 reduced"
    table, _ = solve("8 israeli-operations", units, "israel", dice=[5] * 4)

    assert [roll["column"] for roll in table.rolls] == ["2 to 1"]  # where a 5 is only a retreat
    assert table.where("sy-61-inf-1") == "eliminated"  # 5.3, 7.8.2


def test_it_escapes_a_pocket():
    ring = "1824 iq-3-arm-1; 1623 iq-3-arm-2; 2024 iq-3-arm-3; 1825 sy-61-inf-1"
    table, _ = solve("4 israeli-operations", f"1823 is-9-arm-1; {ring}; {OPEN_ROADS}", "israel")

    assert is_supplied(table, "is-9-arm-1")  # 6.2


def test_it_cuts_the_one_road_behind_a_spearhead():
    spearhead = "3225 is-77-arm; 3226 is-82-arm; 3224 is-74-arm; 3223 is-75-mech; held-3223 = 1"
    units = f"{spearhead}; 3609 mo-inf-1; 3227 sy-1-mech-1; {GUARDED_REAR}; {OPEN_ROADS}"
    table, _ = solve("4 arab-movement", units, "arab")

    assert not is_supplied(table, "is-77-arm")  # 6.4


def test_it_reopens_the_road_rather_than_take_an_easier_shot():
    army = "3320 is-77-arm; 3321 is-82-arm; 3322 is-74-arm; 3319 is-679-arm-1, is-679-arm-2"
    units = f"{army}; 3316 sy-68-arm; 3621 mo-arm; 2923 sy-61-inf-1; held-3320 = 1; {OPEN_ROADS}"
    _, orders = solve("4 israeli-operations", units, "israel", dice=[1] * 9)

    assert [order for order in orders if order.startswith("attack")][:1] == ["attack 3316"]  # 6.4


def test_the_aircraft_go_for_the_command_post_that_directs_the_guns():
    guns = "1714 sy-89-art-1; 1715 sy-89-art-2; 1615 sy-89-art-3; 1108 sy-50-art-1"
    air = "israeli-ready is-fb-1, is-fb-2, is-fb-3"
    units = f"{guns}; 1819 sy-cp, sy-th-1; 2211 sy-53-inf-1; 2209 is-679-mech-1; {air}"
    table, _ = solve("3 israeli-air", units, "israel", dice=[2] * 3, phases=2)

    assert table.has("sy-cp", "suppressed")  # 7.7.4, 8.3


def test_the_guns_finish_off_a_weak_company_and_leave_a_battalion_alone():
    guns = "1714 sy-89-art-1; 1715 sy-89-art-2; 1819 sy-cp"
    targets = "2010 is-77-arm; 2110 is-679-arm-1 reduced; 2211 is-9-mech-1, is-9-mech-2"
    table, _ = solve("8 arab-barrage", f"{guns}; {targets}", "arab", dice=[1] * 2)

    assert table.points("arab") == 2  # 7.7.2, 13.3


def test_a_company_pays_a_step_to_keep_its_town_on_the_last_turn_and_not_to_keep_a_village():
    def answer(hex_, attacker):
        text = f"turn 8 arab-combat\n{hex_} is-9-mech-1\n{attacker} iq-3-arm-1\nheld-{hex_} = 1"
        table = Table(october73.new_game(SCENARIO, 1, dice=[2], position=text))
        table.play(f"attack {hex_}, with iq-3-arm-1, roll")  # 1 to 1 in a town: a retreat
        return General(1).choose(table.game).verb.word

    assert (answer("2017", "2018"), answer("2512", "2513")) == ("hold", "to")  # 7.8.2, 13.1


@pytest.mark.parametrize("puzzle", [name for name in dir() if name.startswith("test_")])
def test_a_player_who_declines_everything_fails(puzzle, monkeypatch):
    monkeypatch.setitem(globals(), "General", lambda *_, **__: Bystander())
    with pytest.raises(AssertionError):
        globals()[puzzle]()
