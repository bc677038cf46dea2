"""12, 13, 19, 21, 26: direct fire, screens, morale and rockets."""

import pytest

from tests.bar_lev.table import fire, offered, play, preview, question, refused, start, track, where
from tests.playing import faces, rolls, totals

ISRAEL_FIRES = "israeli-direct-fire/simultaneous-fire-israel-suez"
ARABS_FIRE = "israeli-direct-fire/simultaneous-fire-arab-suez"
PAIR = "z1504 eg-t55-1; z1604 is-tank-1"


@pytest.mark.rule("bar-lev", "12.0")
@pytest.mark.parametrize(
    ("phase", "units", "target", "firer", "column"),
    [
        (
            ARABS_FIRE,
            "z1504 eg-t62-1; z1604 is-tank-1 unsupplied",
            "is-tank-1",
            "eg-t62-1",
            "2 to 1",
        ),
        (ISRAEL_FIRES, "z1504 eg-t55-1; z1604 is-sherman-1", "eg-t55-1", "is-sherman-1", "2 to 1"),
        (ISRAEL_FIRES, "z1504 eg-inf-1; z1604 is-sherman-1", "eg-inf-1", "is-sherman-1", "1 to 2"),
        (ISRAEL_FIRES, "z1504 eg-pt-1; z1604 is-bde-1", "eg-pt-1", "is-bde-1", "5 to 1"),
        (ISRAEL_FIRES, "z1607 eg-t55-1; z1606 is-tank-1", "eg-t55-1", "is-tank-1", "2 to 1"),
        (ISRAEL_FIRES, "z1401 eg-t55-1; z1402 is-tank-1", "eg-t55-1", "is-tank-1", "1 to 1"),
    ],
    ids=["the printed 4 to 2", "rounded down", "short of even", "capped", "rough", "town"],
)
def test_odds(phase, units, target, firer, column):
    assert preview(start(phase, units, *fire(target, firer)))["column"] == column


@pytest.mark.rule("bar-lev", "12.0")
def test_worse_than_one_to_two_is_refused():
    game = start(ISRAEL_FIRES, "z1504 eg-inf-1, eg-t55-1; z1604 is-recce-1")

    assert refused(game, "attack eg-inf-1") == "12.0"


@pytest.mark.rule("bar-lev", "12.1")
def test_a_unit_fires_once_and_is_fired_on_once_and_stacks_split():
    units = "z1504 eg-t55-1, eg-t55-2; z1604 is-tank-1, is-tank-2"
    game = start(ISRAEL_FIRES, units, *fire("eg-t55-1", "is-tank-1"), dice=[6, 1])

    assert refused(game, "attack eg-t55-1") == "12.1"
    assert refused(play(game, "attack eg-t55-2"), "with is-tank-1") == "12.1"
    play(game, "with is-tank-2", "seal")
    assert where(game, "eg-t55-1", "eg-t55-2") == "z1504 egyptian-refit"


@pytest.mark.rule("bar-lev", "12.1")
def test_every_firer_must_adjoin_every_target_and_the_result_hits_them_all():
    units = "z1504 eg-t55-1; z1505 eg-t55-2; z1604 is-tank-1; z1503 is-tank-2"
    game = start(ISRAEL_FIRES, units, *fire("eg-t55-1 eg-t55-2", "is-tank-1"), dice=[2])

    assert refused(game, "with is-tank-2") == "12.1"
    assert where(play(game, "seal"), "eg-t55-1", "eg-t55-2") == "egyptian-refit egyptian-refit"


@pytest.mark.rule("bar-lev", "12.2.1")
@pytest.mark.parametrize(
    ("israeli", "arab", "first"),
    [
        ("z1205", "z1305 eg", "israel"),
        ("z1305", "z1205 eg", None),
        ("z1805", "z1705 eg", "israel"),
        ("z1805", "z1905 eg", "arab"),
        ("z2205", "z2105 eg", "arab"),
        ("z1402", "z1401 eg", "arab"),
        ("z1601", "z1602 eg", None),
        ("r0904", "r1004 sy", "israel"),
        ("r1004", "r0904 sy", None),
        ("r0905", "r0805 sy", None),
    ],
)
def test_who_has_first_fire(israeli, arab, first):
    game = start("israeli-direct-fire", f"{israeli} is-tank-1; {arab}-guard-1")

    assert question(game) == ((first, "first-fire") if first else ("arab", "simultaneous-fire"))


@pytest.mark.rule("bar-lev", "12.2.1", "12.2.3")
def test_a_unit_destroyed_by_first_fire_never_fires_back():
    units = "z1205 is-tank-1; z1305 eg-guard-1"
    game = start("arab-direct-fire", units, *fire("eg-guard-1", "is-tank-1"), "seal", dice=[1])

    assert len(rolls(game)) == 1
    assert where(game, "is-tank-1", "eg-guard-1") == "z1205 egyptian-refit"


@pytest.mark.rule("bar-lev", "12.2.1")
def test_first_fires_at_each_other_are_simultaneous():
    game = start("arab-direct-fire", "z1805 is-tank-1; z1705 eg-t55-1; z1905 eg-t62-1", dice=[1, 1])

    play(game, *fire("is-tank-1", "eg-t62-1"), "seal", *fire("eg-t55-1", "is-tank-1"), "seal")

    assert where(game, "is-tank-1", "eg-t55-1") == "israeli-refit egyptian-refit"


@pytest.mark.rule("bar-lev", "12.2.3", "12.1")
def test_first_fire_may_be_declined_to_join_a_larger_attack_but_not_repeated():
    units = "z1205 is-tank-1; z1304 is-tank-2; z1305 eg-t55-1 neutralized"
    declined = start("arab-direct-fire", units, "seal", "attack eg-t55-1")
    missed = start("arab-direct-fire", units, *fire("eg-t55-1", "is-tank-1"), "seal", dice=[6])

    assert offered(declined, "with") == {"is-tank-1", "is-tank-2"}
    assert missed.phase != "arab-direct-fire"


@pytest.mark.rule("bar-lev", "12.2.2")
def test_simultaneous_losses_fall_after_both_sides_have_fired():
    game = start("arab-direct-fire", PAIR, *fire("is-tank-1", "eg-t55-1"), "seal", dice=[1, 1])

    play(game, *fire("eg-t55-1", "is-tank-1"), "seal")

    assert where(game, "is-tank-1", "eg-t55-1") == "israeli-refit egyptian-refit"


@pytest.mark.rule("bar-lev", "13.0")
def test_screened_guns_cannot_be_fired_on_but_die_with_their_screen():
    units = "z1504 eg-t55-1 neutralized, eg-gun-1, eg-gun-2, eg-hq-1; z1604 is-tank-1"
    game = start("israeli-direct-fire", units, "screen z1504", "seal", dice=[1])
    assert refused(game, "attack eg-gun-2") == "13.0"

    play(game, *fire("eg-t55-1", "is-tank-1"), "seal")

    assert where(game, "eg-gun-1", "eg-gun-2") == "egyptian-scrapped egyptian-scrapped"


@pytest.mark.rule("bar-lev", "13.0", "7.9")
def test_unscreened_guns_are_targets_and_never_fire_back():
    units = "z1504 eg-t55-1, eg-gun-1; z1604 is-tank-1"
    game = start("israeli-direct-fire", units, "seal", "attack is-tank-1")

    assert refused(game, "with eg-gun-1") == "7.9"
    assert "eg-gun-1" in offered(play(game, "with eg-t55-1", "seal"), "attack")


@pytest.mark.rule("bar-lev", "21.0")
@pytest.mark.parametrize(
    ("turn_of", "firer", "targets", "attack"),
    [
        ("israeli", "sy-inf-1", "is-tank-1", 6),
        ("israeli", "sy-inf-1 unsupplied", "is-recce-1", 3),
        ("israeli", "sy-inf-1", "is-recce-1 is-mech-1", 3),
        ("israeli", "iq-inf-1", "is-tank-1", 3),
        ("arab", "sy-inf-1", "is-tank-1", 3),
    ],
)
def test_anti_tank_rockets(turn_of, firer, targets, attack):
    units = f"r1204 {firer}; r1205 is-tank-1, is-recce-1, is-mech-1"
    game = start(f"{turn_of}-direct-fire", units, *fire(targets, firer.split()[0]))

    assert totals(preview(game))[0] == attack


@pytest.mark.rule("bar-lev", "26.0")
def test_arabs_fire_across_the_jordan_only_at_a_bridge():
    units = "r0305 is-tank-1; r0405 sy-t55-1; r0302 is-tank-2; r0402 sy-t55-2"
    game = start("arab-direct-fire", units)

    assert refused(game, "attack is-tank-1") == "26.0"
    assert offered(game, "attack") == {"is-tank-2"}
    assert offered(play(game, "seal"), "attack") == {"sy-t55-1", "sy-t55-2"}


@pytest.mark.rule("bar-lev", "19.0", "19.1")
@pytest.mark.parametrize(
    ("hex_", "firer", "hits"),
    [
        ("r1305", "sy-t55-1", 1),
        ("r1305", "iq-t55-1", 1),
        ("r1305", "jo-t55-1", 2),
        ("r1306", "sy-t55-1", 2),
        ("r1306", "iq-t55-1", 1),
    ],
)
def test_broken_morale_adds_one_to_the_die(hex_, firer, hits):
    units = f"{hex_} {firer}; r1205 is-mech-1; syrian-morale-broken = 1"
    game = start("arab-direct-fire", units, *fire("is-mech-1", firer))

    assert faces(preview(game)).count("D") == hits


@pytest.mark.rule("bar-lev", "19.1", "19.3")
@pytest.mark.parametrize(
    ("lost", "total"),
    [("sy-mig-1", 103), ("sy-sam-1", 103), ("sy-pt-1", 101), ("iq-t55-1", 99), ("sy-heli-1", 99)],
)
def test_syria_breaks_at_a_hundred(lost, total):
    units = f"syrian-refit sy-guard-1; syrian-scrapped {lost}; r1204 sy-t55-1 neutralized; "
    units += "r1205 is-tank-1"
    game = start("israeli-direct-fire", units, *fire("sy-t55-1", "is-tank-1"), "seal", dice=[1])

    assert (track(game, "syrian-losses"), track(game, "syrian-morale-broken")) == (
        total,
        total >= 100,
    )


@pytest.mark.rule("bar-lev", "19.1", "19.2")
def test_the_limits_of_morale_are_on_show():
    tracks = start("arab-movement", "z1504 eg-t55-1").view(None)["tracks"]

    assert [track["limit"] for track in tracks if "losses" in track["title"]] == [275, 175, 100]


@pytest.mark.rule("bar-lev", "19.2", "19.3")
def test_israel_breaks_for_good_though_refits_lower_its_losses():
    units = "israeli-refit is-guard-1, is-guard-2; z1504 eg-t55-1; z1604 is-guard-3 neutralized"
    game = start("arab-direct-fire", units, *fire("is-guard-3", "eg-t55-1"), "seal", dice=[1])

    play(game, "refit is-guard-1")

    assert (track(game, "israeli-losses"), track(game, "israeli-morale-broken")) == (192, 1)
