"""M: surface-to-air missiles."""

import pytest

from tests.yom_kippur.proving_ground import ELIMINATION, REDUCTION, RETREAT_1
from tests.yom_kippur.table import faces, offered, play, refusal, rolls, skip_to, start, status

POSTS = "1206", "1210", "1008", "1408", "1007"


def battery(whole, reduced=0):
    """So many SAMs, each two hexes or so from 1208."""
    ids = "eg-sam", *(f"eg-sam-{n}" for n in range(2, 6))
    faces = [""] * whole + ["reduced"] * reduced
    return "; ".join(" ".join(sam) for sam in zip(POSTS, ids, faces, strict=False))


def column(sams, turn=2):
    """The column that an Israeli strike on 1208 is rolled on."""
    game = start("israeli-bombing", f"1208 eg-foot, is-air; {sams}", turn=turn)
    return rolls(game)[0]["column"]


@pytest.mark.rule("yom-kippur", "B.M.1")
@pytest.mark.parametrize(("post", "expected"), [("1213", "2 to 1"), ("1214", "3 to 1")])
def test_a_sam_covers_five_hexes(post, expected):
    assert column(f"{post} eg-sam") == expected


@pytest.mark.rule("yom-kippur", "B.M.1")
def test_a_sam_may_pass_another_but_never_stop_with_it():
    game = start("egyptian-movement", "1205 eg-sam packed; 1206 eg-sam-2", "move eg-sam")
    assert refusal(game, "to 1206").rule == "B.M.1"
    assert ("1208" in offered(game, "to"), "1209" in offered(game, "to")) == (True, False)


@pytest.mark.rule("yom-kippur", "B.M.2")
def test_a_sam_packs_moves_and_unpacks_in_three_silent_turns():
    units = "1205 eg-sam; 1208 eg-foot; israeli-airfields is-air"
    game = start("egyptian-movement", units, dice=[RETREAT_1] * 4)
    assert refusal(game, "move eg-sam").rule == "B.M.2"
    for turn, orders, too_soon in (
        (2, ["pack eg-sam"], "move eg-sam"),
        (3, ["move eg-sam", "to 1206"], "unpack eg-sam"),
        (4, ["unpack eg-sam"], "pack eg-sam"),
        (5, [], "unpack eg-sam"),
    ):
        play(skip_to(game, turn, "egyptian-movement"), *orders)
        assert refusal(game, too_soon).rule == "B.M.2"
        play(skip_to(game, turn, "israeli-air"), "strike 1208", "end", "end")
    assert [roll["column"] for roll in rolls(game)] == ["3 to 1", "3 to 1", "3 to 1", "2 to 1"]


@pytest.mark.rule("yom-kippur", "B.M.2", "B.M.3.air")
def test_a_packed_sam_does_not_defend_itself():
    game = start("israeli-bombing", "1208 eg-sam packed, is-air", dice=[ELIMINATION])
    assert (len(rolls(game)), status(game, "eg-sam")) == (1, "eliminated")


@pytest.mark.rule("yom-kippur", "B.M.3.air")
@pytest.mark.parametrize(
    ("die", "aircraft", "bombs_at"),
    [
        (1, "israeli-airfields", ["3 to 1"]),
        *((die, "israeli-airfields", []) for die in (2, 3, 4, 5)),
        (6, "israeli-airfields reduced", ["2 to 1"]),
    ],
)
def test_a_bombed_sam_rolls_in_place_of_giving_cover(die, aircraft, bombs_at):
    game = start("israeli-bombing", "1208 eg-sam, is-air", dice=[die])
    assert (status(game, "is-air"), [roll["column"] for roll in rolls(game)[1:]]) == (
        aircraft,
        bombs_at,
    )


@pytest.mark.rule("yom-kippur", "B.M.3.air", "B.R.2")
def test_a_reduced_aircraft_that_is_hit_is_lost_before_it_bombs():
    game = start("israeli-bombing", "1208 eg-sam, is-air reduced", dice=[6])
    assert (status(game, "is-air"), len(rolls(game))) == ("eliminated", 1)


@pytest.mark.rule("yom-kippur", "B.M.3.air")
def test_sams_cover_each_other():
    game = start("israeli-bombing", "1208 eg-sam, is-air; 1210 eg-sam-2", dice=[1])
    assert rolls(game)[1]["column"] == "2 to 1"


@pytest.mark.rule("yom-kippur", "B.M.3.air", "B.M.5")
@pytest.mark.parametrize(
    ("sam", "turn"), [("eg-sam reduced", 5), ("eg-sam", 6), ("eg-sam reduced", 6)]
)
def test_a_reduced_or_jammed_sam_takes_one_from_its_roll_and_never_two(sam, turn):
    game = start("israeli-bombing", f"1208 {sam}, is-air", turn=turn)
    assert faces(rolls(game)[0]) == ["miss"] * 2 + ["abort"] * 4


@pytest.mark.rule("yom-kippur", "B.M.4")
@pytest.mark.parametrize(
    ("whole", "reduced", "expected"), [(0, 1, "2 to 1"), (0, 2, "2 to 1"), (1, 3, "1 to 2")]
)
def test_the_printed_examples_of_reduced_sams(whole, reduced, expected):
    assert column(battery(whole, reduced)) == expected


@pytest.mark.rule("yom-kippur", "B.M.5")
@pytest.mark.parametrize(
    ("turn", "whole", "reduced", "expected"),
    [(5, 3, 0, "1 to 2"), (6, 3, 0, "1 to 1"), (6, 1, 3, "1 to 1")],
)
def test_from_turn_six_every_sam_counts_as_reduced(turn, whole, reduced, expected):
    assert column(battery(whole, reduced), turn) == expected


@pytest.mark.rule("yom-kippur", "B.M.5")
def test_countermeasures_turn_no_counter_over_and_give_no_immunity():
    game = start("israeli-bombing", "1208 eg-sam, is-air", turn=6, dice=[1, REDUCTION])
    assert status(game, "eg-sam") == "1208 reduced"


@pytest.mark.rule("yom-kippur", "B.N.2.b")
@pytest.mark.parametrize(
    ("sams", "expected"), [(0, "3 to 1"), (1, "2 to 1"), (3, "1 to 2"), (4, "1 to 3")]
)
def test_each_sam_shifts_a_strike_one_column_as_in_the_printed_example(sams, expected):
    assert column(battery(sams)) == expected


@pytest.mark.rule("yom-kippur", "B.N.2.b")
def test_a_strike_shifted_off_the_table_does_nothing():
    game = start("israeli-bombing", f"1208 eg-foot, is-air; {battery(5)}", dice=[6])
    assert (rolls(game), status(game, "eg-foot")) == ([], "1208")
