import pytest

import october73
from october73.records.format import encode
from october73.records.writer import write_record
from october73.server.company import Seat, StandingOrder
from october73.server.computer import Step, enact, job_for, think
from october73.server.duties import delegable, duty
from tests.server.seats import seats_from, sit_down


def uses(seat):
    return [text for text in seat.told if text.startswith("Standing order")]


def test_a_kind_of_decision_is_declined_and_each_use_logged(client):
    israel, arab = sit_down(client).values()
    israel.delegate("question", "air", "never")

    arab.order("accept")

    assert israel.standing["view"]["phase"] == "israeli-movement"
    assert uses(israel) == ["Standing order: Israel. Air: declined."]


@pytest.mark.parametrize(("turn", "is_played"), [(1, True), (2, False)])
def test_an_order_for_one_turn_holds_on_no_other(client, turn, is_played):
    israel, arab = sit_down(client).values()
    order = {"scope": "phase", "id": "israeli-air", "by": "recruit", "turn": turn}
    israel.settings(standing_orders=[order])

    arab.order("accept")

    assert (israel.standing["view"]["phase"] != "israeli-air") == is_played


def test_a_phase_is_played_by_the_computer_until_it_is_taken_back(client):
    israel, arab = sit_down(client).values()
    israel.delegate("phase", "israeli-movement")
    israel.settings(standing_orders=[])
    arab.order("accept")
    israel.order("end")
    assert (israel.standing["view"]["phase"], uses(israel)) == ("israeli-movement", [])

    israel.delegate("phase", "israeli-movement")

    assert israel.standing["view"]["phase"] != "israeli-movement"
    assert len(uses(israel)) == 1


def test_the_air_war_is_handed_over_as_a_whole(client):
    israel = sit_down(client, arab="recruit")["israel"]

    israel.delegate("phase", "air-war")

    assert israel.standing["view"]["phase"] == "israeli-movement"
    assert uses(israel)[0].endswith("The air war: left to the computer (recruit).")


def test_with_its_defence_handed_over_a_side_is_asked_only_in_its_own_phases(client):
    position = "turn 2 israeli-combat\n1417 is-14-armd\n1418 eg-4-inf\n1419 eg-arty-1"
    game = october73.new_game("yom-kippur/basic", position=position)
    file = encode(write_record(game, {"israel": "human", "arab": "human"}, with_secret=True))
    israel, arab = seats_from(client, client.post("/api/imports", content=file)).values()
    arab.delegate("phase", "enemy-phases")
    israel.order("attack 1418", "with is-14-armd", "declare")

    israel.post("handovers", seat="israel", player="recruit")

    assert arab.standing["view"]["phase"].startswith("egyptian")
    assert uses(arab)


def test_a_side_with_its_defence_handed_over_is_not_asked_where_to_flee_from_aircraft():
    position = "turn 2 israeli-air\nisraeli-ready is-fb-1\n2214 is-77-arm\n2217 sy-61-inf-1"
    game = october73.new_game("shock-troop/campaign", dice=[2], position=position)
    for action in ("strike 2217", "end"):
        game.apply(action)
    order = StandingOrder(scope="phase", id="enemy-phases", by="recruit")
    seats = {"israel": Seat(player="human"), "arab": Seat(player="human", standing_orders=[order])}

    assert (game.decision.question.id, duty(game, seats).player) == ("retreat", "recruit")


def test_play_is_handed_back_before_the_general_thinks_so_that_the_page_can_name_it():
    game = october73.new_game("shock-troop/campaign", 1)
    order = StandingOrder(scope="phase", id=game.phase, by="recruit")
    seats = {
        "israel": Seat(player="general"),
        "arab": Seat(player="human", standing_orders=[order]),
    }

    assert [step.duty.player for step in think(job_for("1", game, seats))] == ["recruit"]


def test_a_front_is_handed_over_and_the_other_kept(client, raid):
    arab = sit_down(client, scenario=raid)["arab"]

    arab.delegate("front", "north", "random")

    assert arab.standing["view"]["decision"]["front"] == "south"


def test_a_formation_is_moved_and_the_rest_left_to_the_player(client):
    israel = sit_down(client, arab="recruit")["israel"]
    israel.order("end")
    formations = {it["id"]: it["formation"] for it in israel.get("/components").json()["counters"]}
    before = israel.standing["view"]["units"]

    israel.delegate("formation", formations["is-14-armd"])

    after = israel.standing["view"]
    moved = [old["id"] for old, new in zip(before, after["units"], strict=True) if old != new]
    assert {formations[unit] for unit in moved} == {formations["is-14-armd"]}
    assert (after["decision"]["question"], len(uses(israel))) == ("movement", 1)


def test_allies_formations_of_one_name_are_handed_over_apart():
    rules = october73.new_game("yom-kippur/advanced").rules

    formations = delegable(rules, "arab")["formation"]

    assert {"7 Div, Egypt", "7 Div, Syria", "21 Div"} <= formations.keys()
    assert "7 Div" not in formations


def test_an_advance_is_left_to_formations_that_were_handed_over_and_ends_no_march():
    game, recruit = october73.new_game("shock-troop/campaign", 1), october73.opponent("recruit", 1)
    while (game.decision.question.id, game.side) != ("advance", "israel"):
        game.apply(recruit.choose(game))
    advancing = {game.rules.counters[it.target].formation for it in game.decision if it.name}
    orders = [StandingOrder(scope="formation", id=it, by="recruit") for it in sorted(advancing)]
    seats = {"israel": Seat(player="human", standing_orders=orders), "arab": Seat(player="human")}
    due = duty(game, seats)

    enact(game, seats, [Step(due, ["stay"])])

    assert (due.player, seats["israel"].marched) == ("recruit", ())


def test_undo_passes_over_what_a_standing_order_would_only_do_again(client):
    israel = sit_down(client, arab="recruit")["israel"]
    israel.delegate("question", "air", "never")

    assert israel.standing["view"]["can_undo"] is False


@pytest.mark.parametrize(
    "order", [("question", "lunch"), ("phase", "israeli-air", "never"), ("front", "sinai")]
)
def test_an_impossible_standing_order_is_refused(client, order):
    assert sit_down(client)["israel"].delegate(*order).status_code == 422


def test_a_question_is_listed_under_its_own_title(client):
    israel = sit_down(client, scenario="shock-troop/campaign")["israel"]

    titles = israel.get("/delegable").json()["subjects"]["question"]

    assert (titles["tow-set-up"], titles["defensive-support"]) == (
        "TOW set-up",
        "Defensive support",
    )
