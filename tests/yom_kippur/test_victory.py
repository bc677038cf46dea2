"""R: victory points."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION
from tests.yom_kippur.table import attack, play, points, reach, refusal, skip_to, start


def ending(units, size=16):
    """The game, ended with these units on the map besides an Egyptian army east of the canal."""
    army = "; ".join(f"{10 + n // 2}06 eg-cf{n + 1}" for n in range(size))
    return start("israeli-second-movement", f"{army}; {units}", "end", turn=9, idle="2008 is-idle")


@pytest.mark.rule("yom-kippur", "B.R.1")
@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("1208 is-fort; 1209 is-fort-2 reduced", 2 + 1),
        ("eliminated is-fort", 0),
        ("0308 is-tank reduced, is-gun; 0608 is-foot", 10),
        ("0308 is-para airborne, is-para-2 airborne", 0),
        ("0308 is-para airborne; 0101 is-tank", 10),
        ("0308 is-para-mech", 5),
        ("eliminated eg-bridge, eg-bridge-2", 4),
    ],
)
def test_israel_scores_strongpoints_brigades_in_the_west_and_bridges(units, expected):
    assert points(ending(units), "israel") == expected


@pytest.mark.rule("yom-kippur", "B.R.1", "B.O.1")
def test_paratroops_dropped_west_of_the_canal_score_nothing_alone():
    game = start(
        "israeli-air", "israeli-reserve is-para", "drop is-para", "to 0308", "end", dice=[6]
    )
    assert points(skip_to(game, 3, "israeli-movement"), "israel") == 0


@pytest.mark.rule("yom-kippur", "B.R.2")
@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("1816 eg-tank, eg-foot", 10),
        ("1816 eg-tank reduced; 2016 eg-gun", 20),
        ("1816 eg-para, eg-commando; 2016 eg-sam", 0),
        ("coast-road eg-tank, eg-foot reduced", 2),
    ],
)
def test_egypt_scores_passes_and_brigades_gone_by_the_coast(units, expected):
    assert points(ending(units), "arab") == expected


@pytest.mark.rule("yom-kippur", "B.R.2")
@pytest.mark.parametrize(
    ("size", "others", "expected"),
    [
        (15, "", -1),  # the printed example
        (17, "", 0),
        (13, "1208 eg-para, eg-commando; 1209 eg-gun", 0),
        (15, "1208 eg-sam; 0308 eg-tank; 0614 eg-marine", -1),
        (15, "coast-road eg-tank", 1 - 1),
    ],
)
def test_egypt_loses_a_point_for_each_brigade_short_of_sixteen_in_the_east(size, others, expected):
    assert points(ending(others, size), "arab") == expected


@pytest.mark.rule("yom-kippur", "B.R.2")
@pytest.mark.parametrize(("victim", "gain"), [("is-foot", 1), ("is-fort", 0)])
def test_each_israeli_loss_but_a_strongpoint_scores_a_point(victim, gain):
    game = start("egyptian-combat", f"1208 {victim}; 1207 eg-cf9", dice=[ELIMINATION])
    before = points(game, "arab")
    assert points(play(game, *attack("1208", "eg-cf9")), "arab") == before + gain


@pytest.mark.rule("yom-kippur", "B.R.2", "B.Q")
def test_a_loss_still_scores_once_recovered():
    units = "1208 eg-sam; israeli-airfields is-air reduced"
    game = start("israeli-air", units, turn=5, dice=[6])
    before = points(game, "arab")
    play(skip_to(play(game, "strike 1208"), 6, "israeli-recovery"), "recover is-air")
    assert points(game, "arab") == before + 1


@pytest.mark.rule("yom-kippur", "B.R.2")
def test_an_egyptian_brigade_leaves_for_good_by_one_more_road_step():
    game = start(
        "egyptian-movement", "1203 eg-foot; 1103 eg-foot-2", "move eg-foot", "to coast-road"
    )
    assert refusal(game, "move eg-foot").rule == "B.R.2"
    assert refusal(play(game, "move eg-foot-2"), "to coast-road").rule == "B.R.2"


@pytest.mark.rule("yom-kippur", "B.R.2")
@pytest.mark.parametrize(
    ("phase", "units", "mover"),
    [
        ("egyptian-movement", "1903 eg-tank; 2002 is-tank", "eg-tank"),
        ("egyptian-movement", "2003 eg-sam packed", "eg-sam"),
        ("egyptian-movement", "2014 eg-foot", "eg-foot"),
        ("israeli-movement", "2003 is-tank", "is-tank"),
    ],
)
def test_nobody_leaves_past_a_zone_by_another_road_or_unless_an_egyptian_brigade(
    phase, units, mover
):
    assert "coast-road" not in reach(phase, units, mover)


@pytest.mark.rule("yom-kippur", "B.R.1", "B.R.2")
@pytest.mark.parametrize(
    ("units", "winner", "margin"),
    [
        ("1208 is-fort", "israel", 2),
        ("1816 eg-tank", "arab", -10),
        ("1208 is-fort; kills = 2", None, 0),
    ],
)
def test_the_higher_score_wins_and_equal_scores_draw(units, winner, margin):
    result = ending(units).result
    assert (result.winner, result.margin) == (winner, margin)
