"""I.3.a to I.3.g: retreats and advances."""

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
    offered,
    play,
    refusal,
    rolls,
    skip_to,
    start,
    status,
    totals,
    where,
)


def driven_back(others, *dice):
    """Israel's tank brigade in 1207 has attacked the infantry in 1208."""
    units = f"1207 is-tank; 1208 eg-foot; {others}"
    return start("israeli-combat", units, *attack("1208", "is-tank"), dice=dice)


@pytest.mark.rule("yom-kippur", "B.I.3.a-d")
@pytest.mark.parametrize(
    ("die", "ends"),
    [
        (RETREAT_1, "1109 1209 1309"),
        (RETREAT_2, "1008 1009 1110 1210 1310 1409 1408"),
        (RETREAT_3, "0908 0909 0910 1010 1111 1211 1311 1410 1510 1509 1508"),
    ],
)
def test_the_owner_retreats_exactly_as_far_as_the_result_says(die, ends):
    game = driven_back("", die)
    assert (game.side, offered(game, "to")) == ("arab", set(ends.split()))
    assert refusal(game, "to 1212").rule == "B.I.3.a-d"


@pytest.mark.rule("yom-kippur", "B.I.3.a-d", "B.G.1")
def test_a_retreat_passes_through_a_full_hex_but_cannot_end_in_it():
    assert refusal(driven_back("1209 eg-tank, eg-mech", RETREAT_1), "to 1209").rule == "B.G.1"
    assert "1210" in offered(driven_back("1209 eg-tank, eg-mech", RETREAT_2), "to")


@pytest.mark.rule("yom-kippur", "B.I.3.a-d")
def test_a_retreat_never_passes_through_an_enemy_even_one_with_no_zone():
    assert "1210" not in offered(driven_back("1209 is-fort", RETREAT_2), "to")


@pytest.mark.rule("yom-kippur", "B.I.3.a-d")
@pytest.mark.parametrize(("bridge", "west"), [("", set()), ("0608 eg-bridge-2", {"0508"})])
def test_a_retreat_crosses_the_canal_only_by_a_bridge(bridge, west):
    units = f"0608 is-cf1; 0708 eg-tank; {bridge}"
    game = start("egyptian-combat", units, *attack("0608", "eg-tank"), dice=[RETREAT_1])
    assert offered(game, "to") == {"0609"} | west


@pytest.mark.rule("yom-kippur", "B.I.3.a-d")
def test_a_retreat_never_leaves_the_map():
    game = start(
        "israeli-combat", "2003 eg-foot; 2002 is-tank", *attack("2003", "is-tank"), dice=[RETREAT_1]
    )
    assert offered(game, "to") == {"1904", "2004"}


@pytest.mark.rule("yom-kippur", "B.I.3.a-d", "B.I.3.f")
def test_attackers_retreat_too_and_the_owner_chooses_for_each_unit():
    units = "1207 is-foot, is-foot-2; 1208 eg-cf8"
    game = start("israeli-combat", units, *attack("1208", "is-foot", "is-foot-2"), dice=[RETREAT_1])
    play(game, "to 1206", "reduce")
    assert [status(game, id_) for id_ in ("is-foot", "is-foot-2")] == ["1206", "1207 reduced"]


@pytest.mark.rule("yom-kippur", "B.I.3.e")
def test_a_unit_that_retreats_onto_a_defender_adds_nothing_and_shares_its_fate():
    game = driven_back("1209 eg-cf2; 1210 is-foot", RETREAT_1, REDUCTION)
    play(game, "to 1209", "stay", *attack("1209", "is-foot"))
    assert totals(rolls(game)[1]) == (4, 2)
    assert [status(game, id_) for id_ in ("eg-foot", "eg-cf2")] == ["1209 reduced"] * 2


@pytest.mark.rule("yom-kippur", "B.I.3.e")
def test_a_unit_that_retreats_onto_an_attacker_adds_nothing_and_shares_its_fate():
    units = "1208 eg-cf7; 1207 is-tank; 1206 is-foot; 1205 eg-cf4"
    game = start("israeli-combat", units, *attack("1208", "is-tank"), dice=[RETREAT_1, ELIMINATION])
    play(game, "to 1206", *attack("1205", "is-foot"))
    assert totals(rolls(game)[1]) == (4, 4)
    assert [status(game, id_) for id_ in ("is-tank", "is-foot")] == ["eliminated"] * 2


@pytest.mark.rule("yom-kippur", "B.I.3.e", "B.I.3.once")
def test_a_retreated_unit_alone_cannot_be_attacked_and_defends_in_full_next_turn():
    game = play(driven_back("1210 is-gun", RETREAT_1, NO_EFFECT), "to 1209", "advance is-tank")
    assert refusal(game, "attack 1209").rule == "B.I.3.once"
    play(skip_to(game, 3, "israeli-combat"), *attack("1209", "is-tank"))
    assert totals(rolls(game)[1]) == (7, 3)


@pytest.mark.rule("yom-kippur", "B.I.3.f", "B.H.3")
def test_a_unit_with_no_retreat_is_reduced():
    assert status(driven_back("1209 is-foot", RETREAT_1), "eg-foot") == "1208 reduced"


@pytest.mark.rule("yom-kippur", "B.I.3.f")
def test_a_unit_may_be_reduced_rather_than_retreat_but_not_the_reverse():
    game = play(driven_back("", RETREAT_3), "reduce")
    assert (status(game, "eg-foot"), offered(game, "advance")) == ("1208 reduced", set())
    assert offered(driven_back("", REDUCTION), "to") == set()


@pytest.mark.rule("yom-kippur", "B.I.3.g")
@pytest.mark.parametrize(("choice", "after"), [("advance is-tank", "1208"), ("stay", "1207")])
def test_an_attacker_may_advance_whatever_the_zones_and_still_has_its_second_move(choice, after):
    game = play(driven_back("1209 eg-tank", RETREAT_1), "to 1209", choice, "end")
    assert (where(game, "is-tank"), "is-tank" in offered(game, "move")) == (after, True)


@pytest.mark.rule("yom-kippur", "B.I.3.g", "B.G.1")
def test_only_the_attackers_advance_and_only_two_of_them():
    units = "1208 eg-foot; 1207 is-cf1, is-cf2; 1209 is-cf3; 1108 is-gun; 1308 is-tank"
    orders = attack("1208", "is-cf1", "is-cf2", "is-cf3", guns=["is-gun"])
    game = start("israeli-combat", units, *orders, dice=[ELIMINATION])
    assert [refusal(game, f"advance {id_}").rule for id_ in ("is-gun", "is-tank")] == [
        "B.I.3.g"
    ] * 2
    assert offered(play(game, "advance is-cf1", "advance is-cf3"), "advance") == set()


@pytest.mark.rule("yom-kippur", "B.I.3.g")
def test_an_attacker_chooses_among_hexes_however_they_were_emptied():
    units = "1208 is-cf19; 1207 eg-sam reduced; 1209 eg-foot"
    orders = "attack 1207", "also 1209", "with is-cf19", "declare", "to 1210", "advance is-cf19"
    assert offered(start("israeli-combat", units, *orders, dice=[RETREAT_1]), "to") == {
        "1207",
        "1209",
    }


@pytest.mark.rule("yom-kippur", "B.I.3.g")
def test_a_defender_never_advances():
    game = start(
        "israeli-combat", "1207 is-cf3; 1208 eg-foot", *attack("1208", "is-cf3"), dice=[ELIMINATION]
    )
    assert (game.side, offered(game, "advance")) == ("israel", set())
