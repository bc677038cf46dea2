"""K: SAM fire, air combat and bombing."""

import pytest

import october73
from tests.yom_kippur.advanced.two_fronts import (
    DESTROY,
    MISS,
    REDUCE,
    REPULSE,
    SPOT,
    offered,
    play,
    rolled,
    rule_against,
    start,
    status,
)
from tests.yom_kippur.table import decision, faces, note, rolls, skip_to, totals

SAMS, FIGHT, BOMBING = (
    "arab-sinai-sam-fire-on-raids",
    "israeli-sinai-air-combat",
    "israeli-sinai-bombing",
)
MIG = "eg-fighter intercepting"


def one_on_one(attacker, target):
    return f"at {target}", f"with {attacker}", "done"


@pytest.mark.rule(
    "yom-kippur", "A.K.seq", "A.K.recon", "A.K.sam", "A.K.air", "A.K.air.a", "A.K.air.c-d"
)
def test_the_printed_example_die_for_die():
    position = """turn 7 israeli-golan-raids
        golan-1015 is-317-para, is-heli-2
        golan-1715 sy-sam-1
        israeli-airfields is-phantom-1
        syrian-airfields sy-mig-1, sy-mig-2
        sinai-1919 is-14-armd
        golan-0512 is-7-armd"""
    game = october73.new_game("yom-kippur/advanced", position=position, dice=[3, 5, 3, 4, 3])
    migs = "sy-mig-1", "sy-mig-2"
    play(game, "lift is-heli-2", "carry is-317-para", "to g1415", "remain")
    play(game, "escort is-phantom-1", "to g1415", "end")
    play(game, "intercept g1415", "intercept g1415", "end")
    play(game, "fire sy-sam-1", "at is-phantom-1", "roll")
    assert status(game, "is-phantom-1") == ["g1415 reduced"]

    play(game, "at is-phantom-1", *(f"with {mig}" for mig in migs), "done")
    play(game, *(f"at {mig}" for mig in migs), "with is-phantom-1", "done")
    assert status(game, "is-phantom-1", *migs) == ["g1415 reduced"] * 3

    play(game, "at is-heli-2", *(f"with {mig}" for mig in migs), "done")
    events = [event for event in game.log() if event["kind"] == "roll"]
    assert [(e["forecast"]["column"], faces(e["forecast"])[e["die"] - 1]) for e in events] == [
        ("", "seen"),
        ("", "R"),
        ("2 to 1", "-"),
        ("1 to 2", "R"),
        ("4 to 1", "A"),
    ]
    assert status(game, "is-heli-2", "is-317-para") == ["g1015", "g1015"]
    assert status(game, "is-phantom-1", "sy-mig-1") == [
        "israeli-airfields reduced",
        "syrian-airfields reduced",
    ]
    assert offered(skip_to(game, 7, "israeli-golan-movement"), "move") == {"is-7-armd"}


@pytest.mark.rule("yom-kippur", "A.K.seq")
def test_in_the_arab_turn_the_sams_fire_after_air_combat_and_the_bombs_fall_last():
    units = (
        "s1208 is-tank; s0908 eg-sam; egyptian-airfields eg-bomber; israeli-airfields is-fighter"
    )
    game = start(
        "arab-sinai-raids",
        units,
        "strike s1208",
        "end",
        "intercept s1208",
        "end",
        dice=[SPOT] + [MISS] * 3,
    )
    play(game, *one_on_one("is-fighter", "eg-bomber"), "rest", "rest")
    assert rolled(game) == ["A.K.recon", "A.K.air", "A.K.sam", "A.K.bomb"]
    assert status(game, "eg-bomber", "is-fighter") == ["egyptian-airfields", "israeli-airfields"]


@pytest.mark.rule("yom-kippur", "A.K.sam")
def test_a_sam_at_its_post_fires_once_within_five_hexes_at_the_chosen_counters_of_one_hex():
    units = "s1208 is-bomber, is-bomber-2, is-bomber-3; s1108 is-bomber-4; "
    units += "s0708 eg-sam; s0608 eg-sam-2; s0408 eg-sam-3; s1008 eg-sam-4 packed"
    game = start(SAMS, f"{units}; s1208 eg-foot", dice=[REDUCE])
    assert offered(game, "fire") == {"eg-sam", "eg-sam-2"}
    assert offered(play(game.copy(), "fire eg-sam-2"), "at") == {"is-bomber-4"}
    play(game, "fire eg-sam", "at is-bomber", "at is-bomber-2")
    assert offered(game, "at") == {"is-bomber-3"}
    play(game, "roll")
    assert status(game, "is-bomber", "is-bomber-2", "is-bomber-3") == [
        "s1208 reduced",
        "s1208 reduced",
        "s1208",
    ]
    assert offered(game, "fire") == {"eg-sam-2"}


@pytest.mark.rule("yom-kippur", "A.K.sam")
@pytest.mark.parametrize(
    ("turn", "mark", "penalty"), [(5, "", 0), (5, "reduced", 1), (6, "", 1), (6, "reduced", 2)]
)
def test_reduction_and_countermeasures_each_take_1_from_a_sams_die(turn, mark, penalty):
    game = start(
        SAMS, f"s1208 is-bomber; s0908 eg-sam {mark}", "fire eg-sam", "at is-bomber", turn=turn
    )
    assert faces(decision(game)["forecast"]).index("D") + 1 == DESTROY + penalty


@pytest.mark.rule("yom-kippur", "A.K.sam")
def test_a_sam_under_a_bomber_must_fire_first_and_at_that_bomber():
    game = start(
        SAMS, "s0908 eg-sam, is-bomber, is-fighter intercepting; s0808 eg-sam-2; s1008 is-bomber-2"
    )
    assert [rule_against(game, action) for action in ("end", "fire eg-sam-2")] == ["A.K.sam"] * 2
    play(game, "fire eg-sam")
    assert (decision(game)["chosen"], offered(game, "at")) == (
        ["eg-sam", "is-bomber"],
        {"is-fighter"},
    )


@pytest.mark.rule("yom-kippur", "A.K.air")
def test_air_odds_halve_reduced_aircraft_and_run_from_1_to_3_up_to_4_to_1():
    game = start(FIGHT, f"s1208 {MIG} reduced, is-bomber, is-both", "at is-both")
    assert rule_against(game, "at is-bomber") == "A.K.air"  # 2 against 4 and 3
    play(game, "with eg-fighter")
    assert totals(decision(game)["forecast"]) == (2, 4)
    units = "s1208 eg-bomber reduced, is-fighter intercepting"
    game = start("arab-sinai-air-combat", units, "at eg-bomber", "with is-fighter")
    assert decision(game)["forecast"]["column"] == "4 to 1"  # 7 against 1


@pytest.mark.rule("yom-kippur", "A.K.air")
def test_interceptors_may_split_their_attacks_but_nobody_is_attacked_twice():
    units = f"s1208 {MIG}, eg-fighter-2 intercepting, is-bomber, is-bomber-2"
    game = start(FIGHT, units, "at is-bomber", "with eg-fighter", dice=[REDUCE, REPULSE])
    assert rule_against(game, "at is-bomber") == "A.K.air"
    play(game, *one_on_one("eg-fighter-2", "is-bomber-2"), "done")
    assert status(game, "is-bomber", "is-bomber-2") == [
        "israeli-airfields reduced",
        "israeli-airfields",
    ]


@pytest.mark.rule("yom-kippur", "A.K.air.a")
@pytest.mark.parametrize(
    ("die", "helicopter", "passenger"),
    [
        (MISS, "s1406", "s1206"),
        (REPULSE, "s0806", "s1006"),
        (REDUCE, "eliminated", "s1206 reduced"),
        (DESTROY, "eliminated", "eliminated"),
    ],
)
def test_each_result_against_a_loaded_helicopter(die, helicopter, passenger):
    units = "s0806 is-heli; s1006 is-para; egyptian-airfields eg-fighter"
    game = start(
        "israeli-sinai-raids",
        units,
        "lift is-heli",
        "carry is-para",
        "to s1206",
        "to s1406",
        "end",
        dice=[SPOT, die],
    )
    play(game, "intercept s1206", "end", *one_on_one("eg-fighter", "is-heli"))
    assert totals(rolls(game)[-1]) == (3, 1)
    assert status(game, "is-heli", "is-para") == [helicopter, passenger]
    assert offered(game, "move") == {"is-idle"}


@pytest.mark.rule("yom-kippur", "A.K.air.a")
def test_repulsed_paratroops_go_back_to_the_reserve_and_may_come_by_road_next_turn():
    units = "israeli-reserve is-para, is-para-mech; egyptian-airfields eg-fighter"
    game = start(
        "israeli-sinai-raids", units, "drop is-para", "to s1206", "end", dice=[SPOT, REPULSE]
    )
    play(game, "intercept s1206", "end", *one_on_one("eg-fighter", "is-para"))
    assert (status(game, "is-para"), offered(game, "move")) == (["israeli-reserve"], {"is-idle"})
    assert "is-para-mech" in offered(skip_to(game, 3, "israeli-sinai-movement"), "move")


@pytest.mark.rule("yom-kippur", "A.K.air.b")
def test_a_bomber_fires_back_at_full_strength_as_it_is_shot_down():
    game = start(
        FIGHT, f"s1208 {MIG}, is-bomber", *one_on_one("eg-fighter", "is-bomber"), dice=[DESTROY] * 2
    )
    play(game, *one_on_one("is-bomber", "eg-fighter"))
    assert status(game, "is-bomber", "eg-fighter") == ["eliminated"] * 2


@pytest.mark.rule("yom-kippur", "A.K.air.c-d")
@pytest.mark.parametrize(
    ("die", "targets"), [(MISS, {"is-bomber"}), (REPULSE, set()), (DESTROY, set())]
)
def test_only_interceptors_that_fight_the_escort_and_stay_reach_the_bomber(die, targets):
    game = start(FIGHT, f"s1208 {MIG}, is-bomber, is-fighter intercepting", dice=[MISS, die])
    assert rule_against(game, "at is-bomber") == "A.K.air.c-d"
    assert offered(play(game.copy(), "done", "done"), "at") == set()
    play(game, *one_on_one("eg-fighter", "is-fighter"), *one_on_one("is-fighter", "eg-fighter"))
    assert offered(game, "at") == targets


@pytest.mark.rule("yom-kippur", "A.K.bomb")
@pytest.mark.parametrize(
    ("bomber", "target", "die", "fates"),
    [
        ("", "eg-foot", 3, ["israeli-airfields", "s0608 reduced"]),
        ("", "eg-foot", 4, ["israeli-airfields", "eliminated"]),
        ("", "eg-foot", 6, ["israeli-airfields reduced", "s0608"]),
        ("reduced", "eg-foot", 4, ["israeli-airfields reduced", "s0608 reduced"]),
        ("reduced", "eg-foot", 1, ["eliminated", "s0608"]),
        ("", "eg-bridge", 3, ["israeli-airfields", "eliminated"]),
        ("", "eg-heli", 3, ["israeli-airfields", "eliminated"]),
    ],
)
def test_a_bomber_attacks_one_named_counter(bomber, target, die, fates):
    game = start(
        BOMBING, f"s0608 is-bomber {bomber}, {target}, eg-tank", f"bomb {target}", dice=[die]
    )
    assert status(game, "is-bomber", target, "eg-tank") == [*fates, "s0608"]


@pytest.mark.rule("yom-kippur", "A.K.bomb")
def test_a_shocked_unit_misses_one_turn_and_a_bomber_need_not_bomb():
    units = "s1208 eg-bomber, eg-bomber-2, is-tank"
    game = start("arab-sinai-bombing", units, "bomb is-tank", "end", dice=[2])
    assert len(rolls(game)) == 1
    assert "is-tank" not in offered(skip_to(game, 2, "israeli-sinai-movement"), "move")
    assert "is-tank" in offered(skip_to(game, 3, "israeli-sinai-movement"), "move")


@pytest.mark.rule("yom-kippur", "A.K.bomb")
@pytest.mark.parametrize(
    ("side", "units", "column"),
    [
        ("israeli", "is-skyhawk-1, eg-3-mech", "israel on armour"),
        ("israeli", "is-skyhawk-1, eg-4-inf", "israel on others"),
        ("israeli", "is-skyhawk-1, sam-1", "israel on sam"),
        ("israeli", "is-skyhawk-1, bridge-firdan", "israel on bridge"),
        ("arab", "eg-sukhoi-1, is-14-armd", "arab on armour"),
        ("arab", "eg-sukhoi-1, milano", "arab on strongpoint"),
    ],
)
def test_the_bombing_table_is_read_by_nation_and_kind_of_target(side, units, column):
    game = october73.new_game(
        "yom-kippur/advanced", position=f"turn 2 {side}-sinai-bombing\nsinai-1114 {units}", dice=[3]
    )
    chart = next(chart for chart in game.rules.charts() if chart.title == "Bombing")
    cells = [row[chart.headings.index(column)] for row in chart.rows[1:]]
    assert faces(rolls(play(game, "rest"))[0]) == cells


@pytest.mark.rule("yom-kippur", "A.K.air.c-d")
def test_the_prompt_tells_the_two_rounds_apart():
    units = f"s1208 is-bomber, is-fighter intercepting, {MIG}, eg-foot"
    game = start(FIGHT, units, dice=[MISS])
    assert game.prompt.startswith("The interceptors meet the escorts")
    play(game, *one_on_one("eg-fighter", "is-fighter"), "done")
    assert game.prompt.startswith("The interceptors meet the raid itself")


@pytest.mark.rule("yom-kippur", "A.K.bomb")
def test_ending_the_bombing_early_says_what_it_gives_up():
    game = start(BOMBING, "s1208 is-bomber, eg-foot")
    assert note(game, "end") == "Sends the bombers home unused"
