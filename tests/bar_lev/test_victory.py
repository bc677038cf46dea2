"""3: the cease-fire, and who has won."""

import pytest

from tests.bar_lev.table import play, shell, skip_to, start, track, where
from tests.playing import rolls

FORTIFICATIONS = [f"r{column}06" for column in range(13, 23)]
NINE, TEN = " ".join(FORTIFICATIONS[:9]), " ".join(FORTIFICATIONS)


def levels(taken, front):
    score = start("arab-movement", f"taken = {taken}" * bool(taken)).view(None)["score"]["points"]
    return tuple(score[side]["terms"][front]["value"] for side in ("israel", "arab"))


@pytest.mark.rule("bar-lev", "3.1")
@pytest.mark.parametrize(
    ("taken", "expected"),
    [
        ("", (0, 0)),
        ("r0903 r0905 r0907 r0604", (0, 0)),
        ("r0903 r0905 r0907 r0204", (0, 1)),
        ("r0903 r0905 r0907 r0204 r2301", (0, 0)),
        ("r0204 r0604", (0, 2)),
        (" ".join(FORTIFICATIONS[:8]), (0, 0)),
        (NINE, (1, 0)),
        (f"{NINE} r0604", (0, 0)),
        (f"{TEN} r1604 r1804 r2301", (1, 0)),
        (f"{TEN} r1604 r1804 r2301 r2401", (2, 0)),
    ],
)
def test_the_syrian_front(taken, expected):
    assert levels(taken, 1) == expected


@pytest.mark.rule("bar-lev", "3.2")
@pytest.mark.parametrize(
    ("taken", "expected"),
    [
        ("", (1, 0)),
        ("z1601", (0, 0)),
        ("z0905 z1205", (0, 0)),
        ("z0905 z1205 z1208", (0, 1)),
        ("z0905 z1205 z1208 z1401", (0, 2)),
        ("z0301 z0304", (1, 0)),
        ("z0301 z0304 z0307", (2, 0)),
        ("z0301 z0304 z0307 z0905", (0, 0)),
    ],
)
def test_the_suez_front(taken, expected):
    assert levels(taken, 0) == expected


@pytest.mark.rule("bar-lev", "3.3")
def test_passing_through_takes_a_hex_and_both_fronts_add_up():
    units = f"z1204 eg-t55-1; taken = z0905 z1208 z1401 {NINE}"
    game = start("arab-movement", units, "move eg-t55-1", "to z1206", turn=17, options=["firm-end"])

    while not game.is_over:
        game.apply("end")

    assert (game.result.winner, game.result.margin) == ("arab", -1)


@pytest.mark.rule("bar-lev", "3.0")
@pytest.mark.parametrize(("turn", "die", "ends"), [(16, 6, False), (17, 4, False), (17, 5, True)])
def test_the_un_rolls_from_the_twenty_second(turn, die, ends):
    game = start("start-of-turn", "", turn=turn, dice=[die])

    assert game.is_over is ends
    assert game.components()["dates"][16] == "22 October"


@pytest.mark.rule("bar-lev", "3.0")
def test_entering_damascus_can_end_the_game_in_the_middle_of_a_move():
    game = start("israeli-movement/golan", "r2201 is-tank-1", "move is-tank-1", dice=[5])

    play(game, "to r2401")

    assert game.is_over
    assert where(game, "is-tank-1") == "r2301"


@pytest.mark.rule("bar-lev", "3.0")
def test_a_supplied_battalion_leaving_by_the_west_edge_starts_a_roll_each_turn():
    units = "z0202 is-tank-1; bridges = z0802"
    game = start("israeli-movement", units, "move is-tank-1", "to west-exit", dice=[1, 6])
    assert (game.is_over, track(game, "israeli-losses")) == (False, 0)

    assert play(game, "end", "end").is_over


@pytest.mark.rule("bar-lev", "3.0")
@pytest.mark.parametrize(
    ("phase", "units", "end"),
    [
        ("israeli-movement", "z0202 is-tank-1", "west-exit"),
        ("israeli-irregular-movement/golan", "r2201 is-recce-1", "r2301"),
    ],
)
def test_a_company_or_a_unit_cut_off_starts_nothing(phase, units, end):
    assert not rolls(start(phase, units, f"move {units.split()[1]}", f"to {end}"))


@pytest.mark.rule("bar-lev", "3.0")
def test_the_game_ends_when_the_last_morale_breaks():
    units = "syrian-refit sy-guard-1; r1204 sy-inf-1 neutralized, sy-gun-1; "
    units += "r1205 is-bde-1; r0904 is-sp-1, is-sp-2"
    broken = "israeli-morale-broken = 1; egyptian-morale-broken = 1"

    game = start(
        "israeli-artillery",
        f"{units}; {broken}",
        *shell("r1204", "is-sp-1", "is-sp-2"),
        dice=[1, 1],
    )

    assert (game.is_over, game.phase) == (True, "israeli-artillery")


@pytest.mark.rule("bar-lev", "3.0")
def test_the_first_entry_into_damascus_is_rolled_for_even_after_the_twenty_second():
    game = start("start-of-turn", "r2201 is-tank-1", turn=17, dice=[1, 5])

    play(skip_to(game, 17, "israeli-movement"), "end", "move is-tank-1", "to r2301")

    assert game.is_over
