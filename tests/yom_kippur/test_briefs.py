"""What a player is shown before deciding is what then happens."""

from random import Random

import pytest

from tests.yom_kippur.table import attack, decision, note, offered, play, refusal, rolls, start

RING = "1207", "1209", "1108", "1109", "1308", "1309", "1206", "1210", "1008", "1408"


def melee(seed):
    """A random tangle of stacks and guns, in Israel's combat phase."""
    chance = Random(seed)
    ids = {
        side: [f"{side}-cf{cf}" for cf in chance.sample(range(1, 20), 19)] for side in ("is", "eg")
    }
    ids["is"][1:1] = ["is-gun", "is-para landed"]
    stacks = []
    for n, hex_ in enumerate(["1208", *chance.sample(RING, 7)]):
        own = ids["is" if n % 2 else "eg"]
        stacks.append(f"{hex_} {', '.join(own.pop(0) for _ in range(chance.randint(1, 2)))}")
    return start("israeli-combat", "; ".join(stacks))


@pytest.mark.rule("yom-kippur", "B.I.1", "B.I.2")
@pytest.mark.parametrize("seed", range(12))
def test_every_proposal_is_legal_and_the_odds_shown_are_the_odds_rolled(seed):
    game = melee(seed)
    for target in sorted(offered(game, "attack")):
        trial, shown = play(game.copy(), f"attack {target}"), []
        while not rolls(trial) and (asked := decision(trial))["drafting"]:
            shown.append(decision(play(trial, *asked["proposal"]))["forecast"] | {"notes": []})
            trial.apply("declare")
        if len(shown) > 1:
            trial.apply(f"resolve {target}")
        assert rolls(trial)[0] == shown[0]


@pytest.mark.rule("yom-kippur", "B.I.1", "B.L.1")
def test_a_proposal_takes_every_unit_that_owes_nothing_more_and_only_the_guns_it_needs():
    units = "1208 eg-foot; 1207 is-tank; 1108 is-foot; 1209 is-mech; 1210 eg-tank; 1206 is-gun"
    game = start("israeli-combat", units, "attack 1208")
    assert sorted(decision(game)["proposal"]) == ["with is-foot", "with is-tank"]
    game = start("israeli-combat", "1208 eg-cf9; 1207 is-cf1; 1206 is-gun", "attack 1208")
    assert decision(game)["proposal"] == ["with is-cf1", "support is-gun"]


@pytest.mark.rule("yom-kippur", "B.I.2", "B.L.2")
def test_a_draft_says_what_the_next_column_takes_and_what_enemy_guns_could_do():
    game = start(
        "israeli-combat", "1208 eg-foot; 1207 is-tank; 1210 eg-gun", "attack 1208", "with is-tank"
    )
    assert decision(game)["forecast"]["notes"] == [
        "2 more would make it 3 to 1.",
        "Enemy artillery may add up to 2, which would make it 1 to 1.",
    ]


@pytest.mark.rule("yom-kippur", "B.L")
def test_a_draft_does_not_warn_of_a_gun_that_its_group_will_silence():
    units = "1208 eg-foot; 1207 is-tank, is-foot; 1206 eg-gun"
    game = start("israeli-combat", units, "attack 1208", "with is-tank")
    assert decision(game)["forecast"]["notes"] == ["2 more would make it 3 to 1."]
    assert list(decision(game)["flags"]) == ["1206"]


@pytest.mark.rule("yom-kippur", "B.I.2")
def test_a_draft_that_is_too_weak_is_not_shown_as_one_to_three():
    game = start(
        "israeli-combat", "1208 eg-cf9; 1207 is-cf1; 1209 is-tank", "attack 1208", "with is-cf1"
    )
    shown = decision(game)["forecast"]
    assert (shown["column"], shown["notes"][0][:15]) == ("below 1 to 3", "It takes 2 more")


@pytest.mark.rule("yom-kippur", "B.L.2")
def test_what_is_good_for_the_attacker_is_shown_to_the_defender_as_bad():
    units = "1207 is-tank; 1208 eg-foot; 1211 eg-gun"
    game = start("israeli-combat", units, "attack 1208", "with is-tank")
    hoped = [face["tone"] for face in decision(game)["forecast"]["faces"]]
    feared = [face["tone"] for face in decision(play(game, "declare"))["forecast"]["faces"]]
    assert game.side == "arab"
    assert "good" in hoped
    assert [tone == "bad" for tone in feared] == [tone == "good" for tone in hoped]


@pytest.mark.rule("yom-kippur", "B.O.1.risk")
def test_a_landing_shows_its_risk():
    game = start("israeli-air", "israeli-reserve is-para; 1208 eg-sam", "drop is-para")
    assert [note(game, f"to {hex_}") for hex_ in ("1213", "1214")] == [
        "2 in 6 to be shot down",
        "1 in 6 to be shot down",
    ]


@pytest.mark.rule("yom-kippur", "B.N.2.a")
def test_a_strike_shows_its_chances_and_its_cost():
    game = start("egyptian-air", "egyptian-airfields eg-air; 1208 is-tank, is-foot")
    assert note(game, "strike 1208").splitlines() == [
        "is-tank: 1 in 6 to reduce",
        "is-foot: 2 in 6 to reduce",
        "Outside SAM cover, which costs an aircraft.",
    ]


@pytest.mark.rule("yom-kippur", "B.N.1")
def test_a_choice_of_target_gives_its_chance_without_repeating_its_name():
    game = start("egyptian-bombing", "1208 is-tank, is-foot, eg-air; 1210 eg-sam")
    assert note(game, "bomb is-tank") == "1 in 6 to reduce"


@pytest.mark.rule("yom-kippur", "B.N.1")
def test_a_click_on_an_aircraft_over_its_target_says_that_the_hex_is_taken():
    game = start("egyptian-air", "egyptian-airfields eg-air-2; 1208 is-tank, eg-air")
    assert "a hex takes only one aircraft" in refusal(game, "fly eg-air").reason


@pytest.mark.rule("yom-kippur", "B.O.1.att", "B.R.2")
def test_a_landing_warns_of_a_forced_attack_and_of_a_pass_that_will_not_score():
    game = start("egyptian-air", "egyptian-reserve eg-para; 1208 is-tank", "drop eg-para")
    assert [note(game, f"to {hex_}").splitlines()[1:] for hex_ in ("1209", "1816", "1210")] == [
        ["Beside the enemy: must attack, at half strength"],
        ["Paratroops and commandos do not score for a pass"],
        [],
    ]


@pytest.mark.rule("yom-kippur", "B.P", "B.M.3", "B.I.3.f")
@pytest.mark.parametrize(
    ("side", "units", "caution", "loss"),
    [
        (
            "egyptian",
            "1207 eg-tank; 1208 is-fort",
            "is-fort is reduced by a retreat, and eliminated by a reduction.",
            "is-fort cannot retreat, and is reduced.",
        ),
        (
            "egyptian",
            "1207 eg-tank; 1208 is-fort reduced",
            "is-fort cannot retreat: any result against it eliminates it.",
            "is-fort cannot retreat, and is eliminated.",
        ),
        (
            "israeli",
            "1207 is-tank; 1208 eg-sam",
            "eg-sam cannot retreat, and would be reduced instead.",
            "eg-sam cannot retreat, and is reduced.",
        ),
        (
            "israeli",
            "1207 is-tank; 1208 eg-foot; 1209 is-foot",
            "eg-foot cannot retreat, and would be reduced instead.",
            "eg-foot has nowhere to retreat, and is reduced.",
        ),
    ],
)
def test_a_retreat_that_will_be_a_loss_is_foretold_and_then_explained(side, units, caution, loss):
    *steps, declare = attack("1208", units.split()[1].rstrip(";"))
    game = start(f"{side}-combat", units, *steps, dice=[1])
    assert decision(game)["forecast"]["notes"][-1] == caution
    assert loss in [event["text"] for event in play(game, declare).log()]


@pytest.mark.rule("yom-kippur", "B.I.3.f")
def test_staying_is_shown_as_fatal_to_a_unit_that_is_already_reduced():
    units, orders = "1207 is-tank; 1208 eg-foot reduced", attack("1208", "is-tank")
    game = start("israeli-combat", units, *orders, dice=[1])
    assert note(game, "reduce") == "This eliminates it"
