"""37 to 42, 44: aircraft."""

import pytest

from tests.bar_lev.table import full, marks, offered, play, reach, refused, start, track, where
from tests.playing import faces, note, rolls


def wing(model, count, mission=""):
    return ", ".join(f"{model}-{n} {mission}" for n in range(1, count + 1))


def lost(game, side):
    return sorted(unit["id"] for unit in game.view(None)["units"] if unit["box"] == f"{side}-refit")


@pytest.mark.rule("bar-lev", "37.1", "37.2")
def test_arab_aircraft_keep_to_their_front_and_bombers_to_ground_attack():
    units = "egyptian-airfields eg-mig-1, eg-su-1; syrian-airfields sy-mig-1, iq-mig-1"
    game = start("aircraft-allocation", units)

    assert offered(game, "suez-attack") == {"egyptian-mig", "egyptian-su"}
    assert refused(game, "suez-superiority egyptian-su") == "37.2"
    assert offered(play(game, "seal"), "golan-superiority") == {"syrian-mig", "iraqi-mig"}


@pytest.mark.rule("bar-lev", "37.1", "37.4")
def test_if_israel_flies_at_all_it_owes_each_front_a_dogfighter():
    game = start("aircraft-allocation", f"israeli-airfields {wing('is-a4', 3)}")
    assert offered(game, "seal")

    play(game, "golan-attack israeli-a4")
    assert refused(game, "seal") == refused(game, "suez-attack israeli-a4") == "37.4"
    play(game, "suez-superiority israeli-a4")
    assert refused(game, "suez-superiority israeli-a4") == "37.4"
    assert offered(play(game, "golan-superiority israeli-a4"), "seal")


@pytest.mark.rule("bar-lev", "37.3", "37.4")
def test_the_arabs_match_israel_in_the_dogfight_and_israel_keeps_one_there():
    units = f"over-suez {wing('eg-mig', 3, 'superiority')}, {wing('is-f4', 2, 'superiority')}"
    game = start("aircraft-allocation/tasks-arab-suez", units, "bounce egyptian-mig")
    assert refused(game, "bounce egyptian-mig") == "37.3"

    play(game, "done", "bounce israeli-f4")
    assert not offered(game, "bounce")


@pytest.mark.rule("bar-lev", "37.4")
def test_the_printed_example_of_a_super_mystere_too_weak_to_roll():
    game = start("dogfights", "over-golan is-super-1 superiority, sy-mig-1 superiority")
    pair = start(
        "dogfights",
        "over-golan is-super-1 superiority, is-mystere-1 superiority, sy-mig-1 superiority",
    )

    assert (len(rolls(game)), len(rolls(pair))) == (0, 1)


@pytest.mark.rule("bar-lev", "38.0")
def test_every_ground_attack_goes_on_an_enemy_stack():
    game = start(
        "ground-attack-placement", "over-suez is-f4-1 strike; z1504 eg-inf-1; z1505 eg-hq-1"
    )

    assert offered(game, "israeli-f4") == {"z1504", "z0108"}
    assert refused(game, "seal") == "38.0"


@pytest.mark.rule("bar-lev", "39.1")
@pytest.mark.parametrize(
    ("migs", "kills"), [(3, None), (4, "000001"), (6, "000011"), (9, "000011")]
)
def test_arab_dogfighters_need_twice_the_number_and_a_high_die(migs, kills):
    units = f"over-suez {wing('eg-mig', migs, 'superiority')}, is-a4-1 superiority, "
    units += "is-super-1 superiority"

    assert ["".join(faces(roll)) for roll in rolls(start("dogfights", units, dice=[1]))] == (
        [kills] if kills else []
    )


@pytest.mark.rule("bar-lev", "39.2", "39.3")
def test_the_printed_example_of_four_f4s_and_four_a4s():
    israel = f"{wing('is-f4', 4, 'superiority')}, {wing('is-a4', 4, 'superiority')}"
    arab = "sy-mig-1 superiority, sy-mig-2 superiority, iq-mig-1 superiority"

    game = start("dogfights", f"over-golan {israel}, {arab}", dice=[1, 3, 3])

    assert lost(game, "syrian") == ["sy-mig-1"]
    assert where(game, "iq-mig-1", "sy-mig-2") == "syrian-scrapped syrian-airfields"


@pytest.mark.rule("bar-lev", "39.0", "39.3")
def test_the_arabs_roll_first_but_their_victim_still_fires():
    game = start(
        "dogfights",
        f"over-suez {wing('eg-mig', 2, 'superiority')}, is-f4-1 superiority",
        dice=[6, 1],
    )

    assert (lost(game, "israeli"), lost(game, "egyptian")) == (["is-f4-1"], ["eg-mig-1"])


@pytest.mark.rule("bar-lev", "40.0", "40.1", "40.3")
def test_the_printed_example_of_two_a4s_bouncing_as_four():
    units = f"over-suez {wing('is-a4', 2, 'bounce')}; "
    units += f"z1504 is-tank-1, {wing('eg-su', 2, 'strike')}; z1404 eg-sam-1"
    game = start("air-related-combat", units, dice=[2, 6])
    assert len(offered(game, "israeli-a4")) == 24 * 8

    play(game, "israeli-a4 z1504", "israeli-a4 z1504", "seal")

    assert rolls(game)[0]["column"] == "column 4"
    assert lost(game, "egyptian") == ["eg-su-1"]


@pytest.mark.rule("bar-lev", "40.3")
def test_interdiction_costs_a_point_for_each_aircraft_but_allows_one_hex():
    units = f"z0504 eg-t55-1, eg-inf-1, {wing('is-a4', 4, 'bounce')}"

    assert note(start("arab-movement", units, "move eg-t55-1"), full("to z0404")) == "5 of 6 points"
    assert len(reach("arab-movement", units, "eg-inf-1")) == 6


@pytest.mark.rule("bar-lev", "40.2")
def test_air_defences_fire_within_range_and_missiles_badly_into_their_own_hex():
    units = "z0504 eg-sam-1, eg-zsu-1, is-a4-1 strike; z1004 is-a4-2 bounce; z1104 is-a4-3 bounce"
    game = start("air-related-combat", units, "aim eg-sam-1", dice=[1, 3])
    assert offered(game, "at") == {"z0504", "z1004"}
    assert offered(play(game, "at z0504", "aim eg-zsu-1"), "at") == {"z0504"}

    play(game, "at z0504", "seal")

    assert [faces(roll)[:3] for roll in rolls(game)] == [["A", "-", "-"], ["K/A", "A", "-"]]
    assert where(game, "is-a4-1") == "israeli-airfields"


@pytest.mark.rule("bar-lev", "40.2")
@pytest.mark.parametrize(("choice", "losses", "strikes"), [("abort", 2, 0), ("press-on", 4, 1)])
def test_israel_may_buy_off_each_abort_with_an_aircraft(choice, losses, strikes):
    units = f"z0504 eg-sam-1, eg-sam-2; z0704 eg-inf-1, {wing('is-f4', 5, 'strike')}"
    aims = "aim eg-sam-1", "at z0704", "aim eg-sam-2", "at z0704", "seal"

    game = start("air-related-combat", units, *aims, choice, dice=[1, 3, 6])

    assert (len(lost(game, "israeli")), len(rolls(game)) - 2) == (losses, strikes)


@pytest.mark.rule("bar-lev", "40.2")
def test_arab_aircraft_cannot_buy_off_an_abort():
    units = f"z1504 is-t20-1, {wing('eg-su', 3, 'strike')}"

    game = start("air-related-combat", units, "aim is-t20-1", "at z1504", "seal", dice=[1])

    assert (lost(game, "egyptian"), where(game, "eg-su-3")) == (["eg-su-1"], "egyptian-airfields")


@pytest.mark.rule("bar-lev", "41.0")
def test_each_type_attacks_each_unit_and_two_neutralizations_destroy():
    units = f"z1504 eg-t55-1, eg-inf-1, eg-hq-1, {wing('is-f4', 2, 'strike')}, is-a4-1 strike"

    game = start("ground-attacks", units, dice=[3, 2, 2, 3])

    assert [roll["column"] for roll in rolls(game)] == [
        "column 6",
        "column 6",
        "column 2",
        "column 2",
    ]
    assert where(game, "eg-t55-1", "eg-inf-1") == "egyptian-refit z1504"
    assert "neutralized" in marks(game, "eg-inf-1")


@pytest.mark.rule("bar-lev", "42.0")
@pytest.mark.parametrize(
    ("turn", "first_loss", "most"),
    [(7, 1, 0), (8, 6, 1), (8, 7, 0), (9, 1, 1), (10, 1, 2), (12, 0, 0)],
)
def test_shrikes_wait_for_a_loss_and_for_aid(turn, first_loss, most):
    units = f"israeli-airfields {wing('is-f4', 6)}, is-a4-1; z0504 eg-sam-1; "
    units += f"first-missile-loss = {first_loss}"
    game, flown = start("aircraft-allocation", units, turn=turn), 0

    while able := offered(game, "suez-shrike"):
        assert able == {"israeli-f4"}
        play(game, "suez-shrike israeli-f4")
        flown += 1

    assert flown == most


@pytest.mark.rule("bar-lev", "42.0")
def test_a_shrike_is_immune_and_adds_two_and_an_abort_starts_the_clock():
    units = "z0504 eg-sam-1, is-f4-1 shrike; z0704 eg-inf-1, is-a4-1 strike"
    game = start("air-related-combat", units, "aim eg-sam-1", dice=[1], turn=3)
    assert offered(game, "at") == {"z0704"}

    play(game, "at z0704", "seal")

    assert faces(rolls(game)[0]) == list("A-----")
    assert track(game, "first-missile-loss") == 3


@pytest.mark.rule("bar-lev", "44.1", "44.2")
def test_bouncers_raid_grounded_aircraft_after_a_die_of_losses():
    fields = (
        "egyptian-airfields eg-su-1, eg-su-2, eg-mig-1 flown, eg-heli-1; syrian-airfields sy-mig-1"
    )
    game = start(
        "air-related-combat", f"over-suez {wing('is-a4', 4, 'bounce')}; {fields}", dice=[2, 1]
    )

    play(game, *["raid israeli-a4"] * 4, "seal")

    assert rolls(game)[1]["column"] == "column 6"
    assert (len(lost(game, "israeli")), lost(game, "egyptian"), lost(game, "syrian")) == (
        2,
        ["eg-su-1"],
        [],
    )
