"""14.0, 15.3 to 15.7: the real counters, hexes and set-up, pinned to what is printed."""

import pytest

import october73
from tests.shock_troop.proving_ground import (
    SCENARIO,
    Table,
    arab_moves,
    campaign,
    israeli,
)


def ids(prefix, count):
    return [f"{prefix}-{n}" for n in range(1, count + 1)] if count > 1 else [prefix]


def around(*hexes):
    """The hexes and their neighbours. Odd rows sit half a hex east."""
    steps = [(0, 0), (0, -1), (0, 1), (1, 0), (1, -1), (-1, 0), (-1, -1)]
    return {
        f"{row + north}{column + east + (row % 2 if north else 0):02}"
        for row, column in (divmod(int(hex_), 100) for hex_ in hexes)
        for north, east in steps
    }


def units(game):
    return {unit["id"]: unit for unit in game.view["units"]}


SEVENTH = "3611 3510 3310 3210 3110"
STARTING = [
    ("sy-61-inf", 3, "2-7-A", "1105"),
    ("sy-61-arm", 1, "4-2-B", "1105"),
    ("sy-112-inf", 3, "2-7-A", "1407"),
    ("sy-50-art", 3, "5-10-A-17", "1108"),
    ("sy-68-inf-1", 1, "4-5-B", "2912"),
    ("sy-68-inf-2", 1, "4-5-B", "3116"),
    ("sy-68-inf-3", 1, "4-5-B", "3314"),
    ("sy-68-arm", 1, "4-2-B", "2912 3116 3314"),
    ("sy-85-inf", 3, "4-5-B", "2411 2712"),
    ("sy-78-art", 3, "5-10-A-17", "3223 3424"),
    ("is-75-mech", 1, "4-8-A", "3611"),
    ("is-77-arm", 1, "10-5-A", "3510"),
    ("is-82-arm", 1, "9-5-A", "3310"),
    ("is-barak-arm", 1, "5-2-A", "3210"),
    ("is-74-arm", 1, "8-4-A", "3110"),
    ("is-barak-inf", 3, "0-2-A", SEVENTH),
]


@pytest.mark.rule("shock-troop", "14.1")
@pytest.mark.parametrize(("prefix", "count", "factors", "hexes"), STARTING)
def test_each_printed_unit_sets_up_around_its_printed_hexes(prefix, count, factors, hexes):
    for id_ in ids(prefix, count):
        game, side = campaign(), "west" if id_.startswith("is") else "east"
        own = {h["id"] for h in game.game.components()["maps"][0]["hexes"] if h["region"] == side}
        if side == "west":
            game.play("accept")
        open_ = game.play(f"place {id_}").offered("to") | {game.where(id_)}

        assert game.unit(id_)["face"]["factors"] == factors
        assert open_ <= around(*hexes.split()) & own
        assert len(open_) >= len(around(*hexes.split()) & own) * 2 / 3


@pytest.mark.rule("shock-troop", "14.1")
def test_units_that_start_in_one_hex_or_with_another_unit():
    game = campaign()
    assert [game.where(id_) for id_ in ids("sy-1-mech", 3)] == ["3223", "3227", "3320"]
    assert game.unit("sy-1-mech-1")["face"]["factors"] == "5-5-A"
    assert game.refusal("place sy-1-mech-1") == "14.1"
    assert game.unit("sy-5-at")["face"]["factors"] == "8-0-A"

    game.play("place sy-112-inf-1, to 1408")

    fifth = [id_ for id_ in units(game) if id_.startswith(("sy-61", "sy-112", "sy-50"))]
    assert game.where("sy-5-at") in {game.where(id_) for id_ in fifth}


@pytest.mark.rule("shock-troop", "14.0")
def test_the_arabs_set_up_first_within_the_limits_and_aircraft_start_ready():
    game = campaign()
    assert game.game.side == "arab"
    assert not any(m["badge"] == "FULL" for ms in game.view["markers"].values() for m in ms)
    assert {game.where("is-fb-1"), game.where("sy-b")} == {"israeli-ready", "arab-ready"}

    assert game.play("accept").game.side == "israel"
    assert game.play("accept, transfer is-tow-1, on is-77-arm").where("is-tow-1") == "3510"


AREA_A = {str(hex_) for hex_ in range(1015, 1023)}
ARRIVING = [
    (2, "C", "2-1-A", ids("is-tiran-arm", 6)),
    (3, "C", "0-3-A", ids("is-31-abn", 9)),
    (2, "A", "6-3-A", ids("iq-3-arm", 3)),
    (2, "A", "3-6-A", ids("iq-8-mech", 3)),
    (3, "A", "6-3-A", ids("iq-6-arm", 3)),
    (3, "A", "2-4-A", ["iq-sf-1"]),
    (4, "A", "6-3-A", ["iq-6-arm-4"]),
    (4, "A", "5-10-A-6", ids("iq-6-art", 3)),
    (4, "B", "5-2-A", ids("jo-40-arm", 3)),
    (4, "B", "5-10-A", ["jo-40-art"]),
    (4, "B", "3-10-B", ["ku-art"]),
    (4, "D", "2-3-C", ids("sa-20-inf", 3)),
    (4, "D", "1-1-B", ["sa-20-recon"]),
    (4, "D", "1-3-B", ["sa-20-art"]),
    (5, "A", "5-2-A", ids("iq-12-arm", 3)),
    (6, "A", "2-4-A", ["iq-sf-2", "iq-sf-3"]),
    (8, "B", "4-2-A", ids("jo-90-arm", 3)),
]


@pytest.mark.rule("shock-troop", "14.3", "12.1")
def test_every_printed_reinforcement():
    game = campaign()
    parts, all_units = game.game.components(), units(game)
    areas = {
        n["name"]: set(n["hexes"]) for n in parts["maps"][0]["lines"] if n["kind"] == "entry area"
    }
    tows = {"is-tow-3": 3, "is-tow-4": 3, "is-tow-5": 4}
    assert (
        parts["arrivals"] == {id_: turn for turn, _, _, group in ARRIVING for id_ in group} | tows
    )
    assert (areas["A"], len(areas["D"])) == (AREA_A, 1)

    for turn, area, factors, group in ARRIVING:
        for id_ in group:
            side = "israeli" if id_.startswith("is") else "arab"
            position = f"turn {turn} {side}-reinforcements\nturn-{turn} {id_}"
            entering = Table(october73.new_game(SCENARIO, position=position)).play(f"enter {id_}")

            assert all_units[id_]["face"]["factors"].startswith(factors)
            assert (entering.offered("to") or {entering.where(id_)}) == areas[area]


OBJECTIVES = {
    "1714": (1, 2), "2017": (1, 5), "2210": (1, 0), "2426": (1, 2), "2512": (1, 0),
    "2720": (1, 2), "3116": (1, 0), "3223": (1, 5), "3314": (1, 0), "3320": (1, 3),
    "2923": (2, 3), "3227": (2, 5), "1126": (3, 15), "2928": (3, 0), "2035": (4, 20),
    "2729": (4, 0), "3334": (4, 20), "1519": (0, 2), "2617": (0, 2), "1929": (0, 3),
}  # fmt: skip


@pytest.mark.rule("shock-troop", "11.2", "13.1", "13.2")
def test_every_printed_place():
    parts = campaign().game.components()
    chart = next(chart for chart in parts["charts"] if chart["title"] == "Objectives")
    places = {(place["hex"], place["kind"]) for place in parts["maps"][0]["places"]}

    assert {hex_: (int(m or 0), int(vp or 0)) for _, hex_, vp, m in chart["rows"]} == OBJECTIVES
    assert {
        ("2732", "air base"),
        ("2928", "fort hex"),
        ("1603", "entry"),
        ("1506", "town"),
    } <= places


@pytest.mark.rule("shock-troop", "1.2.3")
def test_the_counter_errata():
    game = campaign()
    counters = game.game.components()["counters"]
    guns = [c["formation"] for c in counters if c["kind"] == "self-propelled artillery"]
    weak = october73.new_game(SCENARIO, position="turn 3 arab-movement\n2729 sy-assad-at reduced")

    assert (guns.count("679x"), guns.count("70x")) == (2, 2)
    assert [c["designation"] for c in counters if c["kind"] == "tow"] == list("12345")
    assert Table(weak).unit("sy-assad-at")["face"]["factors"] == "4-1-A"
    assert game.unit("sa-20-recon")["kind"] == "recon"


@pytest.mark.rule("shock-troop", "15.3")
def test_free_deployment():
    game = campaign("free-deployment")
    assert "3030" in game.play("place sy-91-arm-1").offered("to")
    assert "3030" not in game.play("to 3030, place sy-61-arm").offered("to")
    assert "3030" in campaign("fully-free-deployment").play("place sy-61-arm").offered("to")

    game = israeli("2001 late; 2002 t55", options=["free-deployment"], turn=1)
    assert game.offered("attack") == {"2002"}
    assert "2101" in israeli("2001 late", options=["free-deployment"]).play("move late").offered(
        "to"
    )
    assert arab_moves("1410 t55", options=["fully-free-deployment"], turn=1).game.turn == 1


@pytest.mark.rule("shock-troop", "15.5")
def test_the_southern_plan_starts_the_seventh_brigade_near_kudne():
    hexes = {
        unit["hex"]
        for id_, unit in units(campaign("plougot-hamahatz")).items()
        if id_.startswith(("is-7-", "is-77", "is-golani"))
    }

    assert hexes <= around(*around(*around(*around("1506"))))


@pytest.mark.rule("shock-troop", "15.6")
def test_the_kurdish_offensive_cancels_iraqs_later_arrivals():
    due = {
        unit["box"]
        for unit in units(campaign("kurdish-offensive")).values()
        if unit["nation"] == "iraq"
    }

    assert due == {"turn-2", "turn-3", "out-of-play"}


@pytest.mark.rule("shock-troop", "15.7")
def test_full_commitment_leaves_both_sides_worn():
    game = campaign("full-syrian-commitment")
    while game.question == "commitment":
        game.play(f"withdraw {min(game.offered('withdraw'))}")

    third = ("sy-20-", "sy-65-", "sy-15-", "sy-13-")
    kept = [unit for id_, unit in units(game).items() if id_.startswith(third) and unit["hex"]]
    assert sorted(unit["kind"] for unit in kept) == [
        "armour",
        *["artillery"] * 2,
        *["mechanised"] * 2,
    ]
    assert all("reduced" in unit["marks"] for unit in kept)
    assert game.has("is-77-arm", "reduced")
    assert not any(
        game.has(id_, "reduced") for id_ in ("is-7-sp-1", "is-golani-inf-1", "is-barak-inf-1")
    )
    assert game.points("israel") == 0
