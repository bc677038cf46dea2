"""Small positions with one right idea each, which follows from the rules that the test names."""

import pytest

from october73.games.bar_lev import supply
from october73.opponents import General
from october73.opponents.players import Bystander
from tests.bar_lev.table import full, start, where

LAST_TURN = {"turn": 17, "options": ["firm-end"]}


def solve(phase, units, side, phases=1, **settings):
    """The game once the general has played so many phases, and its orders. Dice all miss."""
    game = start(phase, units, idle="", dice=[6] * 20, **settings)
    general, orders = General(1, budget=0.02), []
    last = game.state.phase + phases - 1
    turn = game.turn
    while not game.is_over and game.turn == turn and game.state.phase <= last:
        action = general.choose(game) if game.side == side else game.legal_actions()[0]
        orders += [str(action)] * (game.side == side)
        game.apply(action)
    return game, orders


def points(game, side):
    return game.rules.score(game.state).points[side].terms[0].value


def is_supplied(game, id_):
    unit = game.rules.by_id[id_]
    supplied = supply.supplied_hexes(game.state, game.rules.counters[unit].side)
    return bool(supplied >> game.state.where[unit] & 1)


def test_commandos_swim_the_canal_so_that_tanks_can_cross_by_a_bridge():
    units = "z0703 eg-cdo-1, eg-t55-1; z0603 eg-hq-1; egyptian-ops = 2"
    game, _ = solve("arab-irregular-movement", units, "arab", phases=3, turn=1)

    assert where(game, "eg-t55-1") >= "z09"  # 9.0, 10.0


def test_one_tank_takes_two_forts_on_the_last_turn_by_passing_through():
    units = "z1404 is-tank-1; taken = z1205 z1208"
    game, _ = solve("israeli-movement", units, "israel", **LAST_TURN)

    assert points(game, "israel") == 1  # 3.2, 3.3


def test_it_guards_the_one_fort_that_the_enemy_can_reach():
    units = "z1105 eg-t55-1; z2004 is-tank-1; z0705 eg-hq-1; taken = z0905 z1205 z1208"
    game, _ = solve("arab-movement", units, "arab", **LAST_TURN)

    assert where(game, "eg-t55-1") == "z1205"  # 3.2, 8.0


def test_it_closes_a_pocket():
    tanks = "z1603 is-tank-1, is-tank-2, is-tank-3, is-tank-4"
    units = f"{tanks}; z1205 eg-inf-1; taken = z1205; bridges = z0802"
    assert is_supplied(start("israeli-movement", units, idle=""), "eg-inf-1")

    game, _ = solve("israeli-movement", units, "israel")

    assert not is_supplied(game, "eg-inf-1")  # 18.3


def test_it_escapes_a_pocket():
    ring = "z1203 eg-inf-1, eg-inf-2; z1206 eg-inf-3, eg-inf-4; z1004 eg-t55-1"
    game, _ = solve("israeli-movement", f"z1104 is-tank-1 unsupplied; {ring}", "israel")

    assert is_supplied(game, "is-tank-1")  # 5.0, 18.3


def test_it_fires_at_a_whole_stack_when_that_destroys_more():
    units = "z1504 is-tank-1; z1404 eg-t55-1, eg-t55-2, eg-t55-3"
    _, orders = solve("israeli-direct-fire", units, "israel")

    assert sum("eg-t55" in order for order in orders) == 3  # 12.1: 3 at 1 to 1, or 1 at 3 to 1


def test_its_infantry_picks_out_the_tank_for_its_rockets():
    units = "z1504 is-tank-1, is-mech-1; z1404 eg-inf-1"
    _, orders = solve("israeli-direct-fire", units, "arab")

    assert orders == ["attack is-tank-1", "with eg-inf-1", "seal"]  # 21.0


def test_it_declines_a_weak_first_fire_that_would_spoil_a_strong_attack():
    units = "z1205 is-mech-1; z1204 eg-inf-1; z1203 is-tank-1, is-tank-2, is-tank-3, is-tank-4"
    _, orders = solve("israeli-direct-fire", units, "israel")

    assert orders[0] == "seal"  # 12.1: a unit is fired on only once
    assert "with is-tank-1" in orders


def test_it_shells_the_unit_that_is_neutralized_already():
    units = "z1504 is-sp-1; z1404 is-mech-1; z1403 eg-inf-1; z1405 eg-inf-2 neutralized"
    _, orders = solve("israeli-artillery", units, "israel")

    assert orders[:1] == [full("shell z1405")]  # 7.7


def test_it_bombs_the_stack_that_no_missile_covers():
    units = "over-suez is-f4-1 strike; z0204 eg-inf-1; z0304 eg-sam-1; z1504 eg-inf-2"
    _, orders = solve("ground-attack-placement", units, "israel")

    assert orders[0] == full("israeli-f4 z1504")  # 40.2


def test_it_takes_the_last_fort_by_helicopter():
    units = "egyptian-airfields eg-heli-1; z0304 eg-cdo-1; z1208 is-garrison-1; taken = z0905 z1205"
    _, orders = solve("aircraft-allocation", units, "arab", **LAST_TURN)

    assert orders[:2] == ["lift eg-cdo-1", full("land z1208")]  # 43.7: a garrison cannot fire


def test_it_stands_on_a_neutralized_headquarters_so_that_it_cannot_regroup():
    units = "z2302 is-tank-1; z1902 eg-hq-1 neutralized; z2006 eg-inf-1"
    game, _ = solve("israeli-movement", units, "israel")

    assert where(game, "is-tank-1") == "z1902"  # 20.2


@pytest.mark.parametrize("puzzle", [name for name in dir() if name.startswith("test_")])
def test_a_player_who_declines_everything_fails(puzzle, monkeypatch):
    monkeypatch.setitem(globals(), "General", lambda *_, **__: Bystander())
    with pytest.raises(AssertionError):
        globals()[puzzle]()
