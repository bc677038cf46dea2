"""N: aircraft."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION, REDUCTION, RETREAT_1, RETREAT_2, RETREAT_3
from tests.yom_kippur.table import (
    attack,
    faces,
    offered,
    play,
    refusal,
    rolls,
    skip_to,
    start,
    status,
    totals,
    unit,
    where,
)


@pytest.mark.rule("yom-kippur", "B.N.1")
def test_one_aircraft_goes_to_each_enemy_hex_and_none_to_a_bridge_or_an_empty_hex():
    units = "israeli-airfields is-air, is-air-2; 1208 eg-foot; 0603 eg-bridge"
    game = start("israeli-air", units, "strike 1208")
    for hex_ in ("1208", "0603", "1209"):
        assert refusal(game, f"strike {hex_}").rule == "B.N.1"


@pytest.mark.rule("yom-kippur", "B.N.1")
def test_an_aircraft_flies_once_a_turn_and_the_player_may_choose_which():
    units = "israeli-airfields is-air, is-air-2 reduced; 1208 eg-foot"
    game = start("israeli-air", units, "fly is-air-2", "to 1208")
    assert [where(game, id_) for id_ in ("is-air", "is-air-2")] == ["israeli-airfields", "1208"]
    assert refusal(game, "fly is-air-2").rule == "B.N.1"


@pytest.mark.rule("yom-kippur", "B.N.1", "B.E")
def test_an_aircraft_bombs_one_chosen_unit_after_movement_and_flies_home():
    units = "israeli-airfields is-air; 0603 eg-foot, eg-tank, eg-bridge"
    game = start("israeli-air", units, "strike 0603", "end", dice=[REDUCTION])
    assert (game.phase, rolls(game)) == ("israeli-movement", [])
    assert refusal(play(game, "end"), "bomb eg-bridge").rule == "B.N.1"
    play(game, "bomb eg-tank")
    after = [status(game, id_) for id_ in ("eg-foot", "eg-tank", "is-air")]
    assert after == ["0603", "0603 reduced", "israeli-airfields"]


@pytest.mark.rule("yom-kippur", "B.N.1")
def test_cover_is_counted_when_each_aircraft_bombs():
    units = "1208 eg-foot, is-air; 1210 eg-sam, is-air-2"
    game = start("israeli-bombing", units, "bomb eg-sam", dice=[1, ELIMINATION])
    assert rolls(game)[2]["column"] == "3 to 1"


@pytest.mark.rule("yom-kippur", "B.N.1", "B.N.2.a")
def test_an_aircraft_over_an_emptied_hex_goes_home_unharmed():
    game = start("egyptian-bombing", "1208 eg-air", "end")
    assert (rolls(game), where(game, "eg-air")) == ([], "egyptian-airfields")


@pytest.mark.rule("yom-kippur", "B.N.2.a", "B.P")
@pytest.mark.parametrize(
    ("target", "needs"),
    [
        ("is-tank", 6),
        ("is-mech", 6),
        ("is-para-mech", 6),
        ("is-foot", 5),
        ("is-para", 5),
        ("is-gun", 5),
        ("is-fort", 5),
    ],
)
def test_egyptian_bombs_reduce_armour_on_a_six_and_others_on_a_five_too(target, needs):
    game = start("egyptian-bombing", f"1208 {target}, eg-air", dice=[needs])
    assert faces(rolls(game)[0]) == ["-"] * (needs - 1) + ["DR"] * (7 - needs)
    assert status(game, target) == "1208 reduced"


@pytest.mark.rule("yom-kippur", "B.N.2.a", "B.M.2")
@pytest.mark.parametrize(
    ("sam", "lost"),
    [
        ("", 1),
        ("1210 eg-sam", 0),
        ("1210 eg-sam reduced", 0),
        ("1210 eg-sam packed", 1),
        ("1214 eg-sam", 1),
    ],
)
def test_egypt_loses_one_aircraft_at_the_end_of_its_turn_if_any_bombed_beyond_cover(sam, lost):
    game = start("egyptian-bombing", f"1208 is-tank, eg-air; 1209 is-foot, eg-air-2; {sam}")
    assert (len(rolls(game)), where(game, "eg-air")) == (2, "egyptian-airfields")
    play(game, "end")
    assert [where(game, id_) for id_ in ("eg-air", "eg-air-2")].count("eliminated") == lost


@pytest.mark.rule("yom-kippur", "B.N.2.b")
@pytest.mark.parametrize(
    ("die", "after", "shocked"),
    [
        (RETREAT_1, "1014", False),
        (RETREAT_2, "1014", True),
        (RETREAT_3, "1014", True),
        (REDUCTION, "1014 reduced", False),
        (ELIMINATION, "eliminated", False),
    ],
)
def test_israeli_bombs_use_the_combat_table_whatever_the_terrain(die, after, shocked):
    game = start("israeli-bombing", "1014 eg-tank, is-air", dice=[die])
    assert (status(game, "eg-tank"), "shocked" in unit(game, "eg-tank")["marks"]) == (
        after,
        shocked,
    )


@pytest.mark.rule("yom-kippur", "B.N.2.b")
def test_a_reduced_aircraft_starts_from_two_to_one_and_no_result_harms_it():
    game = start("israeli-bombing", "1208 eg-tank, is-air reduced; 1210 eg-sam", dice=[ELIMINATION])
    assert rolls(game)[0]["column"] == "1 to 1"
    assert [status(game, id_) for id_ in ("eg-tank", "is-air")] == [
        "1208",
        "israeli-airfields reduced",
    ]


@pytest.mark.rule("yom-kippur", "B.N.2.b")
def test_shock_holds_a_unit_for_its_next_player_turn_only():
    game = start("israeli-bombing", "1208 eg-tank, is-air", dice=[RETREAT_2])
    assert refusal(skip_to(game, 3, "egyptian-movement"), "move eg-tank").rule == "B.N.2.b"
    assert "eg-tank" in offered(skip_to(game, 4, "egyptian-movement"), "move")


@pytest.mark.rule("yom-kippur", "B.N.2.b")
def test_a_shocked_unit_neither_flies_nor_packs_but_may_unpack():
    units = "1208 eg-commando shocked, eg-commando-2, eg-sam shocked; 1209 eg-sam-2 shocked packed"
    game = start("egyptian-air", units)
    assert refusal(game, "lift eg-commando").rule == "B.N.2.b"
    assert refusal(play(game, "end"), "pack eg-sam").rule == "B.N.2.b"
    assert offered(game, "unpack") == {"eg-sam-2"}


@pytest.mark.rule("yom-kippur", "B.N.2.b", "B.I.3.g")
def test_a_shocked_unit_attacks_and_fires_but_does_not_advance():
    units = "1208 is-foot; 1207 eg-tank shocked, eg-foot; 1206 eg-gun shocked"
    orders = attack("1208", "eg-tank", "eg-foot", guns=["eg-gun"])
    game = start("egyptian-combat", units, *orders, dice=[ELIMINATION])
    assert totals(rolls(game)[0]) == (10, 4)
    assert refusal(game, "advance eg-tank").rule == "B.N.2.b"


@pytest.mark.rule("yom-kippur", "B.N.2.b")
def test_a_shocked_unit_retreats():
    units = "1207 is-tank; 1208 eg-foot shocked"
    game = start("israeli-combat", units, *attack("1208", "is-tank"), "to 1209", dice=[RETREAT_1])
    assert where(game, "eg-foot") == "1209"
