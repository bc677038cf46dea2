"""K: placing raids, spotting them and intercepting them."""

import pytest

from tests.yom_kippur.advanced.two_fronts import (
    OVERLOOK,
    SPOT,
    offered,
    play,
    rolled,
    rule_against,
    start,
    status,
)
from tests.yom_kippur.proving_ground import NO_EFFECT
from tests.yom_kippur.table import attack, rolls, skip_to, totals

RAIDS = "israeli-sinai-raids"
BOMBERS = "israeli-airfields is-bomber, is-bomber-2, is-bomber-3, is-bomber-4; s1208 eg-foot"
MIGS = "egyptian-airfields eg-fighter, eg-fighter-2, eg-fighter-3, eg-fighter-4"


@pytest.mark.rule("yom-kippur", "A.K.raid")
def test_three_counters_fill_a_raid_and_a_bomber_may_go_to_any_hex():
    game = start(RAIDS, BOMBERS, *["strike s1208"] * 3)
    assert rule_against(game, "strike s1208") == "A.K.raid"
    assert len(offered(play(game, "fly is-bomber-4"), "to")) == 20 * 16 - 1


@pytest.mark.rule("yom-kippur", "A.K.raid")
def test_a_loaded_helicopter_is_one_counter_and_only_two_units_land_in_a_hex():
    units = "s0805 eg-heli, eg-commando; egyptian-reserve eg-para, eg-para-2; " + MIGS
    game = start(
        "arab-sinai-raids",
        units,
        "lift eg-heli",
        "carry eg-commando",
        "to s1005",
        "remain",
        "drop eg-para",
        "to s1005",
    )
    assert "s1005" not in offered(play(game.copy(), "drop eg-para-2"), "to")
    assert rule_against(play(game, "cover s1005"), "cover s1005") == "A.K.raid"


@pytest.mark.rule("yom-kippur", "A.K.raid")
@pytest.mark.parametrize(("turn", "has_room"), [(1, True), (2, False)])
def test_a_lifted_unit_keeps_its_room_if_it_could_be_sent_back(turn, has_room):
    units = "s0805 eg-heli, eg-commando, eg-foot; egyptian-reserve eg-para"
    game = start(
        "arab-sinai-raids",
        units,
        "lift eg-heli",
        "carry eg-commando",
        "to s1005",
        "remain",
        "drop eg-para",
        turn=turn,
    )
    assert ("s0805" in offered(game, "to")) == has_room
    assert has_room or rule_against(game, "to s0805") == "B.G.1"


@pytest.mark.rule("yom-kippur", "A.K.para")
def test_israel_drops_on_either_map_on_open_ground_and_egypt_only_in_the_sinai():
    game = start("israeli-golan-raids", "israeli-reserve is-para, is-para-mech", "drop is-para")
    barred = {"g0705": "A.F.2", "g0801": "A.F.4", "g0816": "A.F.5", "g2004": "A.K.para"}
    assert {hex_: rule_against(game, f"to {hex_}") for hex_ in barred} == barred
    assert "g1810" in offered(game, "to")
    game = start("arab-golan-raids", "egyptian-reserve eg-para; g1810 sy-heli")
    assert rule_against(game, "drop eg-para") == "A.K.para"


@pytest.mark.rule("yom-kippur", "A.K.para")
def test_paratroops_land_with_no_risk_roll_cannot_move_and_must_attack_halved():
    units = "israeli-reserve is-para, is-para-mech; s1208 eg-cf1"
    game = start(RAIDS, units, "drop is-para", "to s1207", "end", dice=[OVERLOOK, NO_EFFECT])
    assert (rolled(game), offered(game, "assault")) == (["A.K.recon"], {"is-para"})
    assert "is-para" not in offered(play(game, "end"), "move")
    assert rule_against(skip_to(game, 2, "israeli-sinai-combat"), "end") == "B.O.1.att"
    assert totals(rolls(play(game, *attack("s1208", "is-para")))[-1]) == (2, 1)


@pytest.mark.rule("yom-kippur", "A.K.heli")
def test_a_helicopter_spends_its_ten_hexes_on_fetching_carrying_and_flying_on():
    game = start(RAIDS, "s0806 is-heli; s1106 is-para-mech; s1006 is-tank", "lift is-heli")
    assert offered(game, "carry") == {"is-para-mech"}
    play(game, "carry is-para-mech")
    assert offered(game, "to") & {"s1806", "s1906"} == {"s1806"}
    play(game, "to s1606")
    assert offered(game, "to") & {"s1406", "s1306"} == {"s1406"}
    play(game, "to s1406")
    assert offered(game, "lift") == set()
    play(game, "end")
    assert status(game, "is-heli", "is-para", "is-para-mech") == ["s1406", "s1606", "out-of-play"]
    assert "is-para" not in offered(game, "move")


@pytest.mark.rule("yom-kippur", "A.K.heli", "A.G")
def test_a_helicopter_flies_through_zones_and_over_mountains_but_never_over_the_enemy():
    assert "g0703" in offered(start("israeli-golan-raids", "g0713 is-heli", "lift is-heli"), "to")
    game = start("israeli-golan-raids", "g0713 is-heli; g0710 sy-tank", "lift is-heli")
    assert "g0704" in offered(game, "to")
    assert rule_against(game, "to g0703") == "A.K.heli"


@pytest.mark.rule("yom-kippur", "A.K.ib")
@pytest.mark.parametrize(("verb", "bombs"), [("fly", {"eg-foot"}), ("escort", set())])
def test_a_fighter_bomber_bombs_only_if_it_was_sent_to(verb, bombs):
    game = start(
        RAIDS, "israeli-airfields is-both; s1208 eg-foot", f"{verb} is-both", "to s1208", "end"
    )
    assert offered(game, "bomb") == bombs


@pytest.mark.rule("yom-kippur", "A.K.recon")
@pytest.mark.parametrize(
    ("counters", "die", "seen"),
    [(1, 2, True), (1, 3, False), (2, 4, True), (2, 5, False), (3, 6, True)],
)
def test_a_larger_raid_is_easier_to_spot(counters, die, seen):
    game = start(
        RAIDS, f"{BOMBERS}; {MIGS}", *["strike s1208"] * counters, "end", "end", dice=[die]
    )
    assert (bool(offered(game, "intercept")), len(rolls(game))) == (seen, counters < 3)


@pytest.mark.rule("yom-kippur", "A.K.int")
def test_up_to_three_interceptors_go_to_a_spotted_hex_from_their_own_front():
    units = f"israeli-airfields is-bomber, is-bomber-2; s1208 eg-foot; {MIGS}"
    units += "; syrian-airfields sy-fighter"
    game = start(RAIDS, units, "strike s1208", "strike s2009", "end", dice=[SPOT, OVERLOOK])
    assert rule_against(game, "intercept s2009") == "A.K.recon"
    assert rule_against(game, "scramble sy-fighter") == "A.K.int"
    assert rule_against(play(game, *["intercept s1208"] * 3), "intercept s1208") == "A.K.int"


@pytest.mark.rule("yom-kippur", "A.D.t1", "A.K.int")
@pytest.mark.parametrize(("turn", "fighters"), [(1, set()), (2, {"is-fighter", "is-both"})])
def test_israel_intercepts_with_either_kind_of_fighter_but_not_on_turn_1(turn, fighters):
    units = "egyptian-airfields eg-bomber; israeli-airfields is-fighter, is-both, is-bomber"
    game = start("arab-sinai-raids", units, "strike s2008", "end", turn=turn, dice=[SPOT])
    assert offered(game, "scramble") == fighters


@pytest.mark.rule("yom-kippur", "A.L")
def test_paratroops_turned_back_reduced_are_recovered_once_for_both_their_counters():
    units = "israeli-reserve is-para reduced, is-para-mech reduced; s1208 is-tank reduced"
    game = start("israeli-recovery", units, "recover is-para", turn=6)
    assert offered(game, "recover") == {"is-tank"}
    game = start("israeli-sinai-movement", units, "move is-para-mech", "to s1908", turn=5)
    assert offered(skip_to(game, 6, "israeli-recovery"), "recover") == {"is-tank", "is-para-mech"}


def test_the_log_names_the_map_only_in_a_step_that_concerns_both():
    game = start(RAIDS, BOMBERS, *["strike s1208"] * 3, "end", "end")
    texts = [event["text"] for event in game.log()]
    assert "is-bomber flies to 1208, to bomb." in texts
    assert "The raid of 3 counters on Sinai 1208 is too large to miss." in texts


def test_the_air_war_can_be_handed_over_but_not_the_attacks_on_landing():
    sequence = start(RAIDS, BOMBERS).rules.sequence
    assert {phase.rule for phase in sequence if phase.in_the_air} == {
        f"A.K.{step}" for step in ("raid", "recon", "int", "sam", "air", "bomb")
    }
