"""Each row of the click budget, counted in each game. One table is laid for several rows."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.grounds import chosen, hexes, in_each_game
from tests.browser.long_turn import LONG_TURNS, play_long_turn


@contextmanager
def costs(player, clicks):
    before = player.clicks
    yield
    assert player.clicks - before == clicks


def rolls(player):
    return [event for event in player.log if event["die"]]


@in_each_game
def test_reading_moving_and_marching(at_position, ground):
    player = at_position(ground.march(), scenario=ground.scenario)
    start, second, third, last = ground.road

    with costs(player, 0):  # read a stack
        player.page.mouse.move(*player.locate(start))
        expect(player.page.locator(".inspector li")).to_have_count(2)
        expect(player.page.locator(".inspector .totals")).to_contain_text("In all")

    with costs(player, 2):  # move a lone unit
        player.click_hex(last)
        player.click_hex(third)
    assert hexes(player, ground.brigade) == [start, start, third]
    player.press("Undo")

    player.click_hex(start)
    with costs(player, 1):  # move a stack that is selected, so 2 in all
        player.click_hex(third)
    assert hexes(player, ground.brigade) == [third, third, last]
    player.press("Undo")

    with costs(player, 3):  # move one unit out of a stack
        player.click_hex(start)
        player.click(f".orders [data-unit={ground.brigade[0]}]")
        player.click_hex(second)
    assert hexes(player, ground.brigade) == [second, start, last]

    with costs(player, 2):  # move it on, to join a friend
        player.click_hex(second)
        player.click_hex(last)
    assert hexes(player, ground.brigade) == [last, start, last]
    player.press("Undo")
    player.press("Undo")

    with costs(player, 3):  # march a formation
        player.click_hex(start)
        player.press("Move all of")
        player.click_hex(ground.far)
    assert not {start, last} & set(hexes(player, ground.brigade))
    player.press("Undo")
    assert hexes(player, ground.brigade) == [start, start, last]


@in_each_game
def test_attacking_with_everything_eligible_and_a_forced_loss(at_position, ground):
    player = at_position(ground.fight(), [ground.hit] * 2, ground.scenario, arab="recruit")
    if player.glance["decision"]["sheet"]:  # it opens on this very attack, which would cost 1
        player.press("Clear")

    with costs(player, 2):
        player.click_hex(ground.target)
        assert chosen(player) == sorted(ground.brigade)
        player.click(".orders .primary")

    attackers = [{unit["id"] for unit in roll["units"]} for roll in rolls(player)]
    assert any(units >= set(ground.brigade) for units in attackers)
    foe = player.unit(ground.foe)
    assert foe["face"]["reduced"] or foe["hex"] is None


@in_each_game
def test_ending_a_phase_passes_idle_units_empty_phases_and_bookkeeping(at_position, ground):
    position = ground.march().replace(ground.moving, ground.last_move)
    player = at_position(position, scenario=ground.scenario)

    with costs(player, 1):
        player.press("End the phase")

    assert player.glance["phase"] == ground.enemy_phase


def test_a_retreat_and_an_advance_in_yom_kippur(at_position):
    position = "turn 2 israeli-combat\n1417 is-14-armd, is-401-armd\n1418 eg-4-inf, eg-120-inf"
    player = at_position(position, [4])
    player.click_hex("1418")
    player.press("Attack")

    with costs(player, 3):
        player.click_hex("1419")
        player.click_hex("1519")
        player.click(".orders [data-action='advance is-401-armd']")

    units = "eg-4-inf", "eg-120-inf", "is-14-armd", "is-401-armd"
    assert hexes(player, units) == ["1419", "1519", "1417", "1418"]


def test_a_loss_a_retreat_and_an_advance_in_shock_troop(at_position):
    position = """turn 2 israeli-operations
        1414 is-679-arm-1, is-679-arm-2, is-679-arm-3
        1315 is-77-arm
        1415 sy-43-arm-1, sy-43-arm-2"""
    player = at_position(position, [1], "shock-troop/campaign")
    player.click_hex("1415")
    player.press("Roll the die")

    with costs(player, 1):
        player.click(".orders [data-action='lose sy-43-arm-2']")
    with costs(player, 2):
        player.click_hex("1516")
        player.click_hex("1517")
    with costs(player, 2):  # which unit, and how far
        player.click(".orders [data-action='advance is-679-arm-2']")
        player.click_hex("1415")

    assert player.unit("sy-43-arm-2")["face"]["reduced"]
    assert hexes(player, ["sy-43-arm-1", "sy-43-arm-2", "is-679-arm-2"]) == ["1516", "1517", "1415"]


def test_a_loss_in_bar_lev_which_has_no_retreats_or_advances(at_position):
    position = "turn 2 israeli-regroup-and-refit\nisraeli-refit is-14-tk-1, is-11-sh-1, is-14-rc"
    player = at_position(position, scenario="bar-lev/suez")
    player.click_unit("is-14-rc")

    with costs(player, 1):
        player.click_unit("is-11-sh-1")

    assert player.unit("is-11-sh-1")["box"] == "israeli-scrapped"


@pytest.mark.parametrize("turn", LONG_TURNS, ids=lambda turn: turn.scenario)
def test_a_turn_of_forty_moves_and_ten_attacks(seated, turn):
    game, lanes = turn.lay_out()
    player = seated(game, **{turn.enemy: "recruit"})

    play_long_turn(player, turn, lanes)

    moved = {(it["places"][0], it["places"][-1]) for it in player.log if it["kind"] == "move"}
    attacked = {hex_ for roll in rolls(player) for hex_ in roll["places"]}
    assert sum((start, end) in moved for start, end, *_ in lanes) == 40
    assert sum(lane[2] in attacked for lane in lanes if len(lane) > 2) == 10
    assert player.clicks <= 130
