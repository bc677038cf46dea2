from itertools import pairwise

import pytest

import october73
from october73.engine.orders import try_order
from october73.engine.terms import ARAB, ISRAEL
from october73.games import reference
from october73.records.format import encode
from october73.records.writer import write_record
from october73.server.aids import hints, lessons
from tests.server.raid import STAKES
from tests.server.seats import seats_from, sit_down

BASIC = "yom-kippur/basic"


def seated(client, scenario, position, dice=()):
    return seated_at(client, october73.new_game(scenario, 0, position=position, dice=dice))


def seated_at(client, game):
    file = encode(write_record(game, {}, with_secret=True))
    return seats_from(client, client.post("/api/imports", content=file))["israel"]


def shaded(seat, id_):
    return next(it["hexes"] for it in seat.get(f"/overlays?show={id_}").json() if it["id"] == id_)


@pytest.mark.parametrize("scenario", october73.scenarios())
def test_every_scenario_has_overlays_days_and_a_hint_that_can_be_played(client, scenario):
    seats = sit_down(client, scenario=scenario).values()
    seat = next(seat for seat in seats if seat.standing["actions"])
    ids = [overlay["id"] for overlay in seat.get("/overlays").json()]

    overlays = seat.get("/overlays?" + "&".join(f"show={id_}" for id_ in ids)).json()
    hint = seat.post("hints").json()

    assert {it["rule"] for it in overlays} <= {it.id for it in reference(scenario.split("/")[0])}
    filled = {it["id"] for it in overlays if it["hexes"]}
    assert {"arab-zones", "israel-reach", "arab-artillery", "israel-objectives"} <= filled
    assert all(front["days"] for front in seat.get("/days").json()[0])
    assert seat.post("orders", version=hint["version"], actions=hint["actions"]).status_code == 200


def test_a_brigade_controls_six_hexes_and_a_gun_reaches_three_away(client):
    position = "turn 2 israeli-movement\n1919 is-14-armd\n2220 is-arty-1\n1418 eg-4-inf"
    israel = seated(client, BASIC, position)

    assert set(shaded(israel, "arab-zones")) == {"1417", "1419", "1318", "1319", "1518", "1519"}
    assert list(shaded(israel, "israel-artillery").values()) == ["1"] * (1 + 6 + 12 + 18)
    assert shaded(israel, "arab-objectives")["2531"] == "10"


def test_a_turn_of_two_days_tells_of_both(client):
    [suez] = sit_down(client)["arab"].get("/days").json()[1]

    assert (suez["front"], list(suez["days"])) == ("Suez front", ["8", "9"])


def test_a_hint_gives_its_odds_and_neither_plays_nor_rolls(client):
    position = "turn 2 israeli-combat\n1417 is-14-armd\n1419 is-217-armd\n1418 eg-4-inf"
    israel = seated(client, BASIC, position)
    before = israel.standing

    hint = israel.post("hints").json()

    assert (hint["actions"][0], hint["roll"]["column"]) == ("attack 1418", "3 to 1")
    assert "The die is with you" in hint["reasons"][-1]
    assert israel.standing == before
    assert israel.spectator().post("hints").status_code == 403


@pytest.mark.parametrize(
    ("start", "end", "reason"),
    [("1919", "1419", "beside 4 Infantry"), ("1419", "1619", "out of contact")],
)
def test_a_hint_says_what_a_move_gains(start, end, reason):
    position = f"turn 2 israeli-movement\n{start} is-14-armd\n1418 eg-4-inf"
    game, order = october73.new_game(BASIC, position=position), ["move is-14-armd", f"to {end}"]

    [told] = hints.explain(game, ISRAEL, order, try_order(game, order))["reasons"]

    assert reason in told


def test_a_hint_does_not_say_that_an_aircraft_takes_ground():
    game = october73.new_game(BASIC)
    game.apply("accept")
    order = ["strike 1217"]

    hint = hints.explain(game, ISRAEL, order, try_order(game, order))

    assert "to shock" in hint["steps"][0]["note"]
    assert hint["reasons"] == []


def test_the_review_replays_a_phase_and_weighs_its_dice(client):
    position = "turn 2 israeli-combat\n1417 is-14-armd\n1419 is-217-armd\n1418 eg-4-inf"
    israel = seated(client, BASIC, position, [6])
    israel.order("attack 1418", "with is-14-armd", "with is-217-armd", "declare")

    phase = israel.get("/phases/0").json()
    charts = israel.get("/charts").json()
    board = seats_from(
        client, client.post("/api/imports", content=israel.get("/phases/0/file").content)
    )

    assert [unit["hex"] for unit in phase["units"] if unit["id"] == "eg-4-inf"] == ["1418"]
    assert phase["events"] == israel.standing["log"]["events"]
    assert charts["turns"][0]["losses"] == {"israel": 0, "arab": 1}
    assert charts["luck"]["faces"] == [0, 0, 0, 0, 0, 1]
    rolls = {side: own["all"]["rolls"] for side, own in charts["luck"]["sides"].items()}
    assert rolls == {"israel": 1, "arab": 0}
    assert "attack 1418" in board["israel"].standing["actions"]
    assert board["israel"].standing["view"]["dice"] != israel.standing["view"]["dice"]
    assert israel.get("/phases/9").status_code == israel.get("/phases/-1").status_code == 404


def test_a_side_board_starts_after_any_event_with_the_dice_rolled_so_far(client):
    position = "turn 2 israeli-combat\n1417 is-14-armd, is-401-armd\n1418 eg-4-inf, eg-120-inf"
    israel = seated(client, BASIC, position, [4])
    israel.order("attack 1418", "with is-14-armd", "with is-401-armd", "declare")
    file = israel.get(f"/phases/0/file?events={len(israel.told)}").content

    board = seats_from(client, client.post("/api/imports", content=file))["israel"]

    assert "retreats 1" in board.told[-1]
    assert board.told == israel.told
    assert board.standing["view"]["dice"] != israel.standing["view"]["dice"]


def test_a_hint_gives_a_defender_the_odds_from_its_own_side():
    position = "turn 2 israeli-combat\n1417 is-14-armd\n1418 eg-4-inf\n1419 eg-arty-1"
    game = october73.new_game(BASIC, position=position)
    for action in ("attack 1418", "with is-14-armd"):
        game.apply(action)
    hoped = [face["tone"] for face in game.view("israel")["decision"]["forecast"]["faces"]]
    game.apply("declare")

    hint = hints.explain(game, ARAB, ["roll"], try_order(game, ["roll"]))

    assert hoped.count("good") != hoped.count("bad")
    assert hint["reasons"][-1].endswith(f"against you {hoped.count('good')} in 6.")
    assert [face["tone"] for face in hint["roll"]["faces"]].count("bad") == hoped.count("good")


def march(seat, formation, goal):
    return seat.get(f"/march?verb=move&formation={formation}&goal={goal}")


def test_a_march_turns_away_from_its_goal_to_reach_a_bridge(client):
    position = "turn 2 egyptian-movement\n1016 eg-1-armd\n1112 bridge-qantara\n2531 is-14-armd"
    game = october73.new_game(BASIC, 0, position=position)
    file = encode(write_record(game, {}, with_secret=True))
    egypt = seats_from(client, client.post("/api/imports", content=file))["arab"]

    stage = march(egypt, "21 Div", "1216").json()

    assert "1112" in stage["routes"][0]
    assert egypt.order(*stage["actions"]).status_code == 200
    assert "no hex" in march(egypt, "21 Div", "9999").json()["reason"]
    assert "No unit" in march(egypt, "21 Div", "1216").json()["reason"]


def test_a_march_stops_at_the_canal_if_nothing_crosses_it(client):
    israel = seated(client, BASIC, "turn 2 israeli-movement\n1516 is-14-armd\n0208 eg-30-inf")

    [route] = march(israel, "252 Div", "0916").json()["routes"]

    assert route[-1] in {"1116", "1117"}


def everything_in_the_aids(seat):
    numbers = [phase["number"] for phase in seat.get("/phases").json()]
    paths = [f"/phases/{number}{part}" for number in numbers for part in ("", "/file")]
    return {path: seat.get(path).text for path in ("/phases", "/charts", "/overlays", *paths)}


def test_no_aid_tells_of_a_sealed_choice(client, raid):
    israel, arab = sit_down(client, scenario=raid).values()
    arab.order("raise high", "end", "end")

    for seat in (israel, israel.spectator()):
        assert str(STAKES[1]) not in "".join(everything_in_the_aids(seat).values())
    assert str(STAKES[1]) in "".join(everything_in_the_aids(arab).values())


@pytest.mark.parametrize("part", [0, 1])
@pytest.mark.parametrize("game", lessons.catalogue())
def test_each_part_of_a_lesson_can_be_followed_to_its_end(client, game, part):
    [learner] = seats_from(client, client.post(f"/api/lessons/{game}?part={part}")).values()
    rules = {"", *(entry.id for entry in reference(game))}

    while (step := learner.standing["lesson"])["actions"]:
        assert step["rule"] in rules
        response = learner.order(*step["actions"])
        assert (response.status_code, response.json().get("dropped")) == (200, []), response.text

    assert step["rule"] in rules
    assert learner.standing["actions"], "the computer would play on behind the last step"
    assert (step["number"] == step["of"]) == (step["next"] is None) == (part == 1)
    assert client.post(f"/api/lessons/{game}?part=2").status_code == 404


def test_a_lesson_takes_only_the_awaited_order_until_it_is_left(client):
    [learner] = seats_from(client, client.post("/api/lessons/yom-kippur")).values()

    assert "1216" in learner.order("end").json()["reason"]
    client.delete(f"{learner.path}/lesson", headers=learner.headers)
    assert learner.order("end").status_code == 200


def test_a_finished_game_shows_who_stood_better_and_where_it_turned(client):
    position = "turn 8 israeli-movement\n1114 is-14-armd, is-401-armd\n0208 eg-30-inf"
    game = october73.new_game(BASIC, 1, position=position)
    unfinished = seated(client, BASIC, position)
    while not game.is_over:
        game.apply("end")

    course = seated_at(client, game).get("/charts").json()["course"]

    assert unfinished.get("/charts").json()["course"] is None
    assert course["standings"][-1] == {"turn": 9, "lead": game.result.margin}
    assert [each["turn"] for each in course["standings"]] == [8, 9, 9]
    assert [each["side"] for each in course["turning_points"]] == [None, "israel"]
    for point, (before, after) in zip(
        course["turning_points"], pairwise(course["standings"]), strict=True
    ):
        assert point["favours"] == ("israel" if after["lead"] > before["lead"] else "arab")
        assert point["hits"] == {"israel": 0, "arab": 0}


def test_a_turning_point_names_what_was_taken(client):
    position = "turn 8 israeli-operations\n1125 is-77-arm\n3334 sy-61-inf-1"
    game = october73.new_game("shock-troop/campaign", 1, position=position)
    for action in ("move is-77-arm", "to 1126"):
        game.apply(action)
    while not game.is_over:
        game.apply("end")

    point = seated_at(client, game).get("/charts").json()["course"]["turning_points"][0]

    assert point["gained"] == {"israel": ["Ghabaghig"], "arab": []}
    assert point["points"] == {"israel": 15, "arab": 0}  # 13.1


def test_a_hint_speaks_of_the_unit_that_is_ordered_and_not_of_its_tow():
    position = "turn 2 israeli-operations\n2214 is-679-arm-1, is-tow-1\n2217 sy-61-inf-1"
    game = october73.new_game("shock-troop/campaign", 1, position=position)
    order = ["move is-679-arm-1", "to 2216"]

    (reason,) = hints.explain(game, ISRAEL, order, try_order(game, order))["reasons"]

    assert reason.startswith("It puts 679 Armour 1 beside 61 Infantry 1")
