"""C, F, G, H: moving on the Golan, over borders and between the fronts."""

import pytest

from tests.yom_kippur.advanced.two_fronts import (
    note,
    offered,
    play,
    reach,
    rule_against,
    start,
    status,
)
from tests.yom_kippur.proving_ground import ELIMINATION, RETREAT_1
from tests.yom_kippur.table import attack, skip_to

ARAB, ISRAELI = "arab-golan-movement", "israeli-golan-movement"
GARRISON = "g0204 is-foot garrison"


@pytest.mark.rule("yom-kippur", "A.F.1")
def test_helicopters_take_no_room():
    assert "g0809" in reach(ISRAELI, "g0808 is-tank; g0809 is-foot, is-heli, is-heli-2", "is-tank")
    game = start("israeli-golan-raids", "g0808 is-heli; g0809 is-foot, is-tank", "lift is-heli")
    assert "g0809" in offered(game, "to")


@pytest.mark.rule("yom-kippur", "A.F.2")
def test_mountains_and_lava_are_impassable():
    game = start(ISRAELI, "g0706 is-tank", "move is-tank")
    assert rule_against(game, "to g0705") == "A.F.2"
    assert rule_against(start(ISRAELI, "g0911 is-slow", "move is-slow"), "to g0912") == "A.F.2"


@pytest.mark.rule("yom-kippur", "A.F.2")
def test_an_attack_crosses_lava_but_an_advance_does_not():
    units = "g0911 is-cf6; g0912 eg-cf1"
    game = start("israeli-golan-combat", units, *attack("g0912", "is-cf6"), dice=[ELIMINATION])
    assert (status(game, "eg-cf1"), offered(game, "advance")) == (["eliminated"], set())


@pytest.mark.rule("yom-kippur", "A.F.3")
def test_a_bridge_costs_nothing_and_a_ford_is_the_whole_move():
    assert "g0108" in reach(ISRAELI, "g0508 is-foot", "is-foot")
    west = {hex_ for hex_ in reach(ISRAELI, "g0513 is-foot", "is-foot") if hex_ < "g05"}
    assert west == {"g0412", "g0413"}
    assert offered(start(ISRAELI, "g0513 is-foot", "move is-foot", "to g0413"), "to") == set()


@pytest.mark.rule("yom-kippur", "A.F.3")
def test_only_a_unit_that_began_the_turn_at_the_river_fords_it():
    game = start(ISRAELI, "g0613 is-foot; g0512 is-foot-2", "move is-foot", "to g0513")
    assert rule_against(game, "to g0413") == "A.F.3"
    skip_to(game, 2, "israeli-golan-second-movement")
    assert "g0412" in offered(play(game.copy(), "move is-foot-2"), "to")
    assert "g0413" not in offered(play(game.copy(), "move is-foot"), "to")
    assert "g0413" in offered(play(skip_to(game, 3, ISRAELI), "move is-foot"), "to")


@pytest.mark.rule("yom-kippur", "A.F.4", "A.C.ks")
def test_passing_through_lebanon_opens_it_to_israel_and_frees_the_garrison():
    units = f"{GARRISON}; g0803 is-tank; g1303 sy-tank"
    before = start(ISRAELI, units)
    assert rule_against(before, "move is-foot") == "A.C.ks"
    assert rule_against(play(before, "move is-tank"), "to g0802") == "A.F.4"
    game = start(ARAB, units, "move sy-tank")
    assert "opens Lebanon" in note(game, "to g1302")
    skip_to(play(game, "to g1302", "to g1303"), 2, ISRAELI)
    assert "is-foot" in offered(game, "move")
    assert "g0802" in offered(play(game, "move is-tank"), "to")


@pytest.mark.rule("yom-kippur", "A.C.ks")
def test_crossing_the_jordan_frees_the_garrison_but_does_not_open_lebanon():
    game = start(ARAB, f"{GARRISON}; g0513 sy-tank", "move sy-tank", "to g0413")
    play(skip_to(game, 2, ISRAELI), "move is-foot")
    assert rule_against(game, "to g0202") == "A.F.4"


@pytest.mark.rule("yom-kippur", "A.F.4")
@pytest.mark.parametrize(
    ("route", "opened"), [(["to g1302", "remain"], 1), (["to g1304", "to g1302"], 0)]
)
def test_a_landing_in_lebanon_counts_and_a_helicopter_does_not(route, opened):
    game = start(
        "arab-golan-raids",
        "g1303 sy-heli, sy-commando",
        "lift sy-heli",
        "carry sy-commando",
        *route,
        "end",
    )
    assert f"lebanon-entered = {opened}" in game.position()


@pytest.mark.rule("yom-kippur", "A.F.5")
def test_nobody_enters_jordan_by_choice_and_israel_never_retreats_there():
    assert rule_against(start(ARAB, "g0814 sy-tank", "move sy-tank"), "to g0815") == "A.F.5"
    assert rule_against(start(ISRAELI, "g0814 is-tank", "move is-tank"), "to g0815") == "A.F.5"
    units = "g0814 is-cf2; g0813 eg-cf6"
    game = start("arab-golan-combat", units, *attack("g0814", "eg-cf6"), dice=[RETREAT_1])
    assert status(game, "is-cf2") == ["g0814 reduced"]


@pytest.mark.rule("yom-kippur", "A.F.5")
def test_an_arab_unit_retreats_into_jordan_as_a_last_resort_and_must_leave_at_once():
    def driven_back(defender, attacker):
        units = f"{defender} eg-cf2; {attacker} is-cf6"
        return start("israeli-golan-combat", units, *attack(defender, "is-cf6"), dice=[RETREAT_1])

    assert offered(driven_back("g0814", "g0714"), "to") == {"g0914"}
    game = skip_to(play(driven_back("g0814", "g0813"), "to g0815", "stay"), 3, ARAB)
    assert "Jordan" in note(game, "end")
    assert status(play(game.copy(), "end"), "eg-cf2") == ["eliminated"]
    assert status(play(game, "move eg-cf2", "to g1014", "end"), "eg-cf2") == ["g1014"]


@pytest.mark.rule("yom-kippur", "A.G")
@pytest.mark.parametrize("enemy", ["g0411 is-tank", "g0611 is-heli"])
def test_no_zone_crosses_a_river_or_surrounds_a_helicopter(enemy):
    game = start(ARAB, f"g0510 sy-tank; {enemy}", "move sy-tank", "to g0511")
    assert "g0512" in offered(game, "to")


@pytest.mark.rule("yom-kippur", "A.H")
def test_arab_reserves_must_enter_their_own_map_and_the_jordanians_by_their_own_road():
    game = start("arab-sinai-raids", "to-come sy-tank-2, jo-tank", turn=3)
    assert offered(game, "move") == {"eg-idle"}
    play(game, "end")
    assert rule_against(game, "end") == "B.B"
    assert "g2008" in offered(play(game.copy(), "move sy-tank-2"), "to")
    assert offered(play(game, "move jo-tank"), "to") & {"g2008", "g1816"} == {"g1816"}


@pytest.mark.rule("yom-kippur", "A.H")
def test_israeli_reserves_may_enter_either_map_or_wait():
    game = start("israeli-sinai-raids", "to-come is-tank-3")
    assert {hex_[0] for hex_ in offered(play(game.copy(), "move is-tank-3"), "to")} == {"s"}
    assert "g0108" in offered(play(game.copy(), "end", "move is-tank-3"), "to")
    assert "is-tank-3" in offered(skip_to(game, 3, ISRAELI), "move")


@pytest.mark.rule("yom-kippur", "A.H")
def test_a_unit_that_leaves_one_map_enters_the_other_next_turn_as_it_was():
    game = start(
        "israeli-sinai-movement", "s1903 is-tank reduced", "move is-tank", "to in-transit", "end"
    )
    assert "is-tank" not in offered(game, "move")
    play(skip_to(game, 3, ISRAELI), "move is-tank", "to g0308")
    assert status(game, "is-tank") == ["g0308 reduced"]


@pytest.mark.rule("yom-kippur", "A.H")
def test_a_helicopter_changes_fronts_in_the_air_phase():
    game = start(
        "israeli-sinai-raids", "s1803 is-heli", "lift is-heli", "to s2003", "to in-transit", "end"
    )
    assert status(game, "is-heli") == ["in-transit"]
    play(skip_to(game, 3, "israeli-golan-raids"), "lift is-heli")
    assert offered(game, "to") & {"g1008", "g1108", "s2003"} == {"g1008"}


@pytest.mark.rule("yom-kippur", "A.F.3")
def test_a_ford_into_a_full_hex_is_refused_for_its_stacking():
    units = "g0412 is-tank; g0512 is-tank-2, is-foot"
    assert (
        rule_against(start("israeli-golan-movement", units, "move is-tank"), "to g0512") == "B.G.1"
    )


@pytest.mark.rule("yom-kippur", "A.H")
def test_a_reserve_is_told_that_it_may_wait_and_is_not_offered_the_way_out():
    game = start("israeli-sinai-movement", "israeli-reserve is-tank")
    assert "on a later turn" in game.prompt
    assert rule_against(play(game, "move is-tank"), "to in-transit") == "A.H"
