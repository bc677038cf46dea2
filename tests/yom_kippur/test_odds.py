"""I.2, J: odds and terrain."""

import pytest

from tests.yom_kippur.proving_ground import NO_EFFECT
from tests.yom_kippur.table import attack, faces, refusal, rolls, start, totals


def rolled(units, *attackers, target="1208", die=NO_EFFECT):
    return rolls(start("israeli-combat", units, *attack(target, *attackers), dice=[die]))[0]


@pytest.mark.rule("yom-kippur", "B.I.2")
@pytest.mark.parametrize(
    ("strength", "defence", "column"),
    [
        (10, 5, "2 to 1"),
        (15, 7, "2 to 1"),
        (19, 10, "1 to 1"),
        (5, 14, "1 to 3"),
        (8, 1, "6 to 1, die +2"),
    ],
)
def test_the_printed_examples(strength, defence, column):
    units = f"1207 is-cf{strength}; 1208 eg-cf{defence}"
    assert rolled(units, f"is-cf{strength}")["column"] == column


@pytest.mark.rule("yom-kippur", "B.I.2")
@pytest.mark.parametrize(
    ("strength", "defence", "column"),
    [
        (5, 5, "1 to 1"),
        (5, 6, "1 to 2"),
        (5, 10, "1 to 2"),
        (5, 11, "1 to 3"),
        (5, 15, "1 to 3"),
        (13, 2, "6 to 1"),
    ],
)
def test_odds_round_for_the_defender(strength, defence, column):
    units = f"1207 is-cf{strength}; 1208 eg-cf{defence}"
    assert rolled(units, f"is-cf{strength}")["column"] == column


@pytest.mark.rule("yom-kippur", "B.I.2")
def test_each_step_past_six_to_one_adds_one_to_the_die():
    assert faces(rolled("1207 is-cf8; 1208 eg-cf1", "is-cf8")) == [
        "D3",
        "DR",
        "DE",
        "-",
        "DR",
        "DE",
    ]


@pytest.mark.rule("yom-kippur", "B.I.2")
def test_no_attack_is_worse_than_one_to_three():
    assert (
        refusal(start("israeli-combat", "1207 is-cf5; 1208 eg-cf16"), "attack 1208").rule == "B.I.2"
    )
    game = start(
        "israeli-combat", "1207 is-cf5; 1208 eg-cf16; 1209 is-cf1", "attack 1208", "with is-cf5"
    )
    assert refusal(game, "declare").rule == "B.I.2"


@pytest.mark.rule("yom-kippur", "B.I.3")
def test_reduced_units_fight_with_their_weaker_face():
    assert totals(rolled("1207 is-tank reduced; 1208 eg-tank reduced", "is-tank")) == (4, 3)


@pytest.mark.rule("yom-kippur", "B.J.1", "B.J.3", "B.J.4", "B.J.5", "B.J.6")
@pytest.mark.parametrize(
    ("hex_", "beside", "alone", "stacked"),
    [
        ("1208", "1207", 3, 8),  # plain
        ("1204", "1205", 3, 8),  # desert
        ("1014", "1013", 3 + 2, 8 + 2),  # hill
        ("1816", "1815", 3 + 2, 8 + 2),  # a pass adds nothing to its hill
        ("1414", "1413", 3 + 1, 8 + 1),  # town
        ("1016", "1015", 3 + 3, 8 + 3),  # a town on a hill
        ("1614", "1613", 3 + 2, 8 + 4),  # camp
        ("1214", "1213", 3 * 2, 8 * 2),  # marsh
        ("1216", "1316", 3 * 2 + 2, 8 * 2 + 4),  # a camp in a marsh
    ],
)
def test_terrain_adds_to_the_defence(hex_, beside, alone, stacked):
    for defenders, defence in (("eg-foot", alone), ("eg-foot, eg-tank", stacked)):
        units = f"{beside} is-tank; {hex_} {defenders}"
        assert totals(rolled(units, "is-tank", target=hex_)) == (7, defence)


@pytest.mark.rule("yom-kippur", "B.J.3", "B.J.4", "B.J.5")
@pytest.mark.parametrize(("hex_", "target"), [("1014", "1013"), ("1414", "1413"), ("1614", "1613")])
def test_hills_towns_and_camps_do_nothing_for_an_attacker(hex_, target):
    assert totals(rolled(f"{hex_} is-tank; {target} eg-foot", "is-tank", target=target)) == (7, 3)


@pytest.mark.rule("yom-kippur", "B.J.6")
def test_each_attacker_in_a_marsh_is_halved_up_even_against_a_marsh():
    units = "1214 is-tank, is-mech; 1215 eg-foot"
    assert totals(rolled(units, "is-tank", "is-mech", target="1215")) == (4 + 3, 6)


@pytest.mark.rule("yom-kippur", "B.J.6", "B.G.4.b")
def test_two_halvings_apply_in_turn():
    units = "1214 is-mech crossed; 1213 eg-foot"
    assert totals(rolled(units, "is-mech", target="1213")) == (2, 3)


@pytest.mark.rule("yom-kippur", "B.J.6", "B.P")
def test_a_marsh_doubles_a_strongpoint():
    game = start(
        "egyptian-combat",
        "1214 is-fort; 1213 eg-tank",
        *attack("1214", "eg-tank"),
        dice=[NO_EFFECT],
    )
    assert totals(rolls(game)[0]) == (5, 4)
