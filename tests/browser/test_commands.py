"""Orders that take more than two clicks to give: waypoints, long marches and plans."""

from playwright.sync_api import expect

import october73
from tests.browser.grounds import GROUNDS, chosen, hexes, in_each_game

YOM_KIPPUR, BAR_LEV = GROUNDS["yom-kippur"], GROUNDS["bar-lev"]


@in_each_game
def test_a_stack_drops_a_unit_on_the_way(at_position, ground):
    player = at_position(ground.march(), scenario=ground.scenario)
    start, second, third, last = ground.road
    dropped = ground.brigade[1]

    player.click_hex(start)
    if ground is GROUNDS["shock-troop"]:  # its rules keep a force together from leg to leg
        player.click_hex(second)
        player.click(f".orders [data-action='drop {dropped}']")
    else:
        player.press("Set a waypoint")
        player.click_hex(second)
        player.click(f".orders [data-unit={dropped}]")
    player.click_hex(third)

    assert hexes(player, ground.brigade) == [third, second, last]


def test_of_a_stack_as_many_cross_a_bridge_as_it_will_bear(at_position):
    brigades = ["eg-16-inf-1", "eg-16-inf-2"]
    lines = ["turn 2 arab-movement", f"2017 {', '.join(brigades)}", "bridges = 1616 2016"]
    player = at_position("\n".join(lines), scenario=BAR_LEV.scenario)

    player.click_hex("2017")
    player.click_hex("2015")

    assert hexes(player, brigades) == ["2015", "2017"]
    expect(player.page.locator(".toast")).to_contain_text("Only 1 of the 2 could go")


def test_a_march_is_shown_first_and_goes_on_in_a_later_phase(at_position):
    player = at_position(YOM_KIPPUR.march())
    player.click_hex("1919")
    player.press("Move all of")

    player.page.mouse.move(*player.locate("3209"))
    expect(player.page.locator(".march .route")).to_have_count(3)
    assert hexes(player, YOM_KIPPUR.brigade) == ["1919", "1919", "1922"]
    player.click_hex("3209")
    first_stage = hexes(player, YOM_KIPPUR.brigade)
    player.press("End the phase")
    player.press("March 252 Div on to 3209")

    moves = [event["places"] for event in player.log if event["phase"].endswith("second-movement")]
    assert sorted(path[0] for path in moves) == sorted(first_stage)


def test_a_march_halts_short_of_the_enemy(at_position):
    player = at_position(YOM_KIPPUR.march())
    player.click_hex("1919")
    player.press("Move all of")

    player.click_hex(YOM_KIPPUR.target)

    halts = set(hexes(player, YOM_KIPPUR.brigade))
    assert not halts & {"1919", "1922"}
    assert not halts & {"1318", "1319", "1417", "1419", "1518", "1519"}  # its zone of control


def test_a_firer_leaves_a_plan_in_one_click_which_is_undone_after_a_reload(at_position):
    player = at_position(BAR_LEV.fight(), scenario=BAR_LEV.scenario, arab="recruit")

    player.click_hex(BAR_LEV.flanks[1])
    assert chosen(player) == sorted(BAR_LEV.brigade[:2])
    player.page.reload()
    player.wait()
    assert chosen(player) == sorted(BAR_LEV.brigade[:2])

    player.press("Undo")
    assert chosen(player) == sorted(BAR_LEV.brigade)
    player.press("Redo")
    assert chosen(player) == sorted(BAR_LEV.brigade[:2])


def test_a_double_click_answers_one_question_and_undo_says_why_it_cannot(at_position):
    position = "turn 2 israeli-combat\n1417 is-14-armd, is-401-armd\n1418 eg-4-inf, eg-120-inf"
    player = at_position(position, [4])
    player.click_hex("1418")
    player.press("Attack")
    expect(player.page.locator(".log .rolled")).to_contain_text("retreats 1")
    player.click("header [aria-disabled=true]")
    expect(player.page.locator(".toast")).to_contain_text("undo")

    player.click_hex("1419")
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.wait()

    assert hexes(player, ["eg-4-inf", "eg-120-inf"]) == ["1419", "1418"]


def test_a_unit_is_set_up_again_and_later_placings_stand(seated):
    player = seated(october73.new_game(YOM_KIPPUR.scenario))

    def place(unit, choice):
        """Returns the hex."""
        player.click_unit(unit)
        if len(chosen(player)) > 1:
            player.click(f".orders [data-unit={unit}]")
        held = {unit["hex"] for unit in player.view["units"]}
        vacant = [it["target"] for it in player.glance["decision"]["choices"]]
        player.click_hex(hex_ := [hex_ for hex_ in vacant if hex_ not in held][choice])
        return hex_

    mistake, later = place("sam-1", 0), place("sam-2", 5)
    player.click_hex(mistake)
    player.press("Take back that order")
    better = place("sam-1", 9)

    assert hexes(player, ["sam-1", "sam-2"]) == [better, later]
    assert better != mistake
