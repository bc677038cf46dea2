import pytest

import october73
from october73.lab import SetUp, simulate
from october73.lab.findings import Findings
from october73.lab.measures import history_of, measure
from tests.lab.bots import least
from tests.lab.support import HASTY, SCENARIO


def played_out(position, *actions, scenario=SCENARIO, dice=()):
    """Takes the actions, ends every other phase, and adds up the one game."""
    game = october73.new_game(scenario, 0, position=position, dice=dice)
    for action in actions:
        game.apply(action)
    while not game.is_over:
        game.apply(least(game))
    findings = Findings(SetUp(scenario))
    findings.add(measure(game, 0))
    return findings.detail()


def medians(detail):
    return {milestone["id"]: milestone["median"] for milestone in detail["milestones"]}


def test_one_attack_shows_in_the_losses_the_fighting_and_the_control():
    detail = played_out(
        """
        turn 9 israeli-combat
        1417  is-14-armd, is-401-armd reduced
        1418  eg-4-inf reduced
        """,
        *("attack 1418", "with is-14-armd", "with is-401-armd", "declare"),
        dice=[6],
    )

    turn = detail["turns"][8]
    assert turn["fighting"] == {"1418": 1}
    assert [turn["losses"][side]["value"] for side in ("israel", "arab")] == [0, 1]
    assert detail["turns"][7]["losses"]["arab"]["value"] == 0
    assert turn["control"]["arab"] == {}
    assert set(turn["control"]["israel"]) == {
        "1417",
        "1416",
        "1418",
        "1317",
        "1318",
        "1517",
        "1518",
    }


def test_the_turns_before_a_late_start_show_the_opening_position_and_not_the_last():
    position = "turn 9 israeli-movement\n1919 is-14-armd\n0521 eg-4-inf"

    turns = played_out(position, "move is-14-armd", "to 1920")["turns"]

    assert ["1918" in turn["control"]["israel"] for turn in turns] == [True] * 8 + [False]


def test_what_fell_before_a_scenario_began_is_no_objective_in_it():
    whole, short = (
        {objective.title for objective in history_of(SetUp(scenario).rules())[1].objectives}
        for scenario in ("yom-kippur/basic", "yom-kippur/chinese-farm")
    )

    assert {"Qantara Bridge", "Strongpoint Milano"} <= whole - short
    assert "Mitla Pass" in short


def test_yom_kippur_counts_crossings_and_passes_but_not_raids():
    detail = played_out("""
        turn 8 israeli-combat
        0521  is-14-armd
        2621  eg-4-inf
        2626  eg-182-para airborne
    """)

    fell = {objective["title"]: objective["fell"] for objective in detail["objectives"]}
    assert (
        medians(detail).items() >= {"first-crossing": 8, "west-bank": 1, "passes-held": 1}.items()
    )
    assert (fell["Khatmia Pass"], fell["Gidi Pass"]) == ([0] * 7 + [1, 0], [0] * 9)
    holding = {milestone["id"] for milestone in detail["milestones"] if milestone["holds"]}
    assert holding == {"first-crossing"}


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_every_scenario_can_be_measured_and_reported(scenario):
    results = simulate(SetUp(scenario), HASTY, HASTY, games=1, report="report.html")

    assert results.findings["baseline"].failures == []
    milestones, history = history_of(SetUp(scenario).rules())
    assert {milestone.id for milestone in milestones} <= history.measures.keys()
    titles = [objective.title for objective in history.objectives]
    assert len(set(titles)) == len(titles)


def test_the_dice_for_arriving_are_not_fighting():
    game = october73.new_game("shock-troop/campaign", 0)
    while not game.is_over:
        arrivals = (action for action in game.legal_actions() if action.verb.word == "enter")
        game.apply(next(arrivals, least(game)))

    assert {event["rule"] for event in game.log() if event["die"]} == {"12.1"}
    assert not any(turn.fighting for turn in measure(game, 0).turns)
