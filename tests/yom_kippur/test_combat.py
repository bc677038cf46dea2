"""I.3, M.3, P: the results of a combat."""

import pytest

from tests.yom_kippur.proving_ground import (
    ELIMINATION,
    NO_EFFECT,
    REDUCTION,
    RETREAT_1,
    RETREAT_2,
    RETREAT_3,
)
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
)


@pytest.mark.rule("yom-kippur", "B.I.3")
@pytest.mark.parametrize(
    ("phase", "attacker", "target", "six"),
    [("israeli-combat", "is-cf3", "1208", "DR"), ("egyptian-combat", "eg-cf3", "1207", "-")],
)
def test_each_side_attacks_on_its_own_table(phase, attacker, target, six):
    game = start(phase, "1207 is-cf3; 1208 eg-cf3", *attack(target, attacker), dice=[6])
    assert faces(rolls(game)[0])[5] == six


@pytest.mark.rule("yom-kippur", "B.I.3")
@pytest.mark.parametrize(
    ("defender", "die", "after"),
    [
        ("eg-foot", NO_EFFECT, ["1207", "1208"]),
        ("eg-foot", REDUCTION, ["1207", "1208 reduced"]),
        ("eg-foot reduced", REDUCTION, ["1207", "eliminated"]),
        ("eg-foot", ELIMINATION, ["1207", "eliminated"]),
        ("eg-cf7", REDUCTION, ["1207 reduced", "1208"]),
        ("eg-cf7", ELIMINATION, ["eliminated", "1208"]),
    ],
)
def test_a_result_applies_at_once(defender, die, after):
    game = start(
        "israeli-combat", f"1207 is-tank; 1208 {defender}", *attack("1208", "is-tank"), dice=[die]
    )
    assert [status(game, "is-tank"), status(game, defender.split()[0])] == after


@pytest.mark.rule("yom-kippur", "B.I.3.once")
def test_a_unit_that_has_attacked_cannot_attack_again_until_its_next_turn():
    units = "1207 is-tank; 1208 eg-foot; 1209 eg-foot-2"
    game = start(
        "israeli-combat", units, *attack("1208", "is-tank"), "advance is-tank", dice=[ELIMINATION]
    )
    assert refusal(game, "attack 1209").rule == "B.I.3.once"
    assert "1209" in offered(skip_to(game, 3, "israeli-combat"), "attack")


@pytest.mark.rule("yom-kippur", "B.P")
@pytest.mark.parametrize(
    ("fort", "die", "after"),
    [
        ("is-fort", RETREAT_1, "1208 reduced"),
        ("is-fort", RETREAT_3, "1208 reduced"),
        ("is-fort reduced", RETREAT_1, "eliminated"),
        ("is-fort", REDUCTION, "eliminated"),
    ],
)
def test_a_retreat_reduces_a_strongpoint_and_a_reduction_eliminates_it(fort, die, after):
    game = start(
        "egyptian-combat", f"1207 eg-tank; 1208 {fort}", *attack("1208", "eg-tank"), dice=[die]
    )
    assert status(game, "is-fort") == after


@pytest.mark.rule("yom-kippur", "B.P")
def test_a_strongpoint_adds_to_its_garrison_and_each_takes_the_result_in_its_own_way():
    units = "1207 eg-cf19; 1208 is-fort, is-foot, is-cf3"
    game = start("egyptian-combat", units, *attack("1208", "eg-cf19"), dice=[RETREAT_1])
    play(game, "to 1209", "to 1209")
    assert totals(rolls(game)[0]) == (19, 9)
    assert [status(game, id_) for id_ in ("is-fort", "is-foot")] == ["1208 reduced", "1209"]
    assert offered(game, "advance") == set()


@pytest.mark.rule("yom-kippur", "B.M.3")
def test_a_sam_defends_with_its_cf_and_is_reduced_in_place_of_a_retreat():
    game = start(
        "israeli-combat", "1207 is-tank; 1208 eg-sam", *attack("1208", "is-tank"), dice=[RETREAT_2]
    )
    assert (totals(rolls(game)[0]), status(game, "eg-sam")) == ((7, 2), "1208 reduced")


@pytest.mark.rule("yom-kippur", "B.M.3")
def test_a_sam_never_attacks():
    game = start("egyptian-combat", "1207 is-foot; 1208 eg-sam, eg-tank", "attack 1207")
    assert refusal(game, "with eg-sam").rule == "B.M.3"
