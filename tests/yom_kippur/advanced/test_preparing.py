"""B, C, D: the counters, the set-up and the order of play."""

from collections import Counter
from random import Random

import pytest

import october73
from tests.yom_kippur.advanced.two_fronts import (
    new_game,
    offered,
    play,
    rule_against,
    start,
)
from tests.yom_kippur.table import skip_to

SHIPPED = october73.new_game("yom-kippur/advanced", seed=1)


def hexes(map_, columns, rows):
    return {f"{map_}{column:02}{row:02}" for column in columns for row in rows}


@pytest.mark.rule("yom-kippur", "A.B")
def test_the_two_games_use_the_236_printed_counters_and_no_basic_aircraft_flies_here():
    basic, advanced = october73.new_game("yom-kippur/basic").rules.counters, SHIPPED.rules.counters
    nations = Counter({c.id: c.nation for c in (*basic, *advanced)}.values())
    assert nations == {
        "egypt": 87,
        "israel": 85,
        "syria": 40,
        "iraq": 17,
        "palestine": 2,
        "jordan": 2,
        "morocco": 2,
        "sudan": 1,
    }
    assert {c.id for c in basic} - {c.id for c in advanced} == {
        c.id for c in basic if c.kind == "aircraft"
    }
    assert {(c.cf, c.mf) for c in advanced if c.kind == "helicopter"} == {(0, 10)}


@pytest.mark.rule("yom-kippur", "A.C.isr", "A.C.ks")
def test_the_shipped_set_up_has_every_strongpoint_two_reserves_and_the_garrison():
    units = [unit for unit in SHIPPED.view(None)["units"] if unit["side"] == "israel"]
    assert all(unit["hex"] for unit in units if unit["kind"] == "strongpoint")
    assert sum(unit["box"] == "israeli-reserve" for unit in units) == 2
    assert [(u["kind"], u["hex"]) for u in units if "garrison" in u["marks"]] == [
        ("infantry", "golan-0512")
    ] * 2


@pytest.mark.rule("yom-kippur", "A.E")
def test_the_shipped_map_leaves_room_for_every_bridge_on_turn_1_and_for_both_armies():
    game = play(SHIPPED.copy(), *["accept"] * 4)
    sites = {
        game.rules.board.row(action.place)
        for action in skip_to(game, 1, "egyptian-bridges").legal_actions()[1:]
    }
    assert len(sites) >= 6
    assert min(sum(row < 23 for row in sites), sum(row > 25 for row in sites)) >= 2


@pytest.mark.rule("yom-kippur", "A.C.isr")
def test_israel_sets_up_first_beyond_five_hexes_of_the_canal_and_inside_its_lines():
    game = play(new_game(), "place is-tank")
    assert {"s1108", "s2008"} <= offered(game, "to")
    assert [rule_against(game, f"to {hex_}") for hex_ in ("s1008", "s0308")] == ["A.C.isr"] * 2
    play(game, "to s1108", "accept", "place is-tank-2")
    assert offered(game, "to") == hexes("g", range(1, 11), range(3, 15)) - {"g0808", "g0705"}


@pytest.mark.rule("yom-kippur", "A.C.arab")
def test_each_egyptian_army_keeps_to_its_side_of_the_red_road():
    game = play(new_game(), "accept", "accept", "place eg-foot")
    assert offered(game, "to") == hexes("s", range(1, 6), range(1, 7)) - {"s0305"}
    play(game, "to s0506", "place eg-foot-2")
    assert "s0508" in offered(game, "to")
    assert [rule_against(game, f"to {hex_}") for hex_ in ("s0307", "s0306", "s0708")] == [
        "A.C.arab"
    ] * 3
    play(game, "to s0508", "place eg-sam")
    assert offered(game, "to") == hexes("s", range(1, 5), range(1, 17)) - {"s0205"}


@pytest.mark.rule("yom-kippur", "A.C.arab")
def test_syria_sets_up_by_division_with_its_sams_behind_the_second_line():
    game = play(new_game(), "accept", "accept", "accept", "place sy-tank")
    assert offered(game, "to") == {"g1109"}
    play(game, "to g1109", "place sy-sam")
    assert offered(game, "to") == hexes("g", range(15, 21), range(1, 17)) - {"g1608"}


@pytest.mark.rule("yom-kippur", "A.D")
def test_a_turn_runs_in_the_printed_order_with_the_sinai_first():
    units = "egyptian-airfields eg-bomber; israeli-airfields is-bomber; bridge-train eg-bridge"
    game, phases = start("arab-sinai-raids", units), []
    while game.turn == 2:
        phases.append(game.phase)
        game.apply("end")
    both = "{0}-sinai-{1} {0}-golan-{1}".format
    assert (
        " ".join(phases).split()
        == " ".join(
            [
                "arab-sinai-raids egyptian-bridges",
                both("arab", "movement"),
                both("arab", "combat"),
                *(
                    both("israeli", step)
                    for step in ("raids", "movement", "combat", "second-movement")
                ),
            ]
        ).split()
    )


@pytest.mark.rule("yom-kippur", "A.seats")
def test_every_decision_but_recovery_names_its_front_and_offers_nothing_on_the_other():
    game, chance, fronts = SHIPPED.copy(), Random(1), Counter()
    while asked := game.decision:
        action = chance.choice(asked)
        fronts[asked.front] += 1
        assert (asked.front is None) == (asked.question.id == "recovery")
        if asked.front and action.name:
            place = game.state.where[action.unit] if action.verb.takes == "unit" else action.place
            assert game.rules.board.map_of(place) in (asked.front, None)
        game.apply(action)
    assert min(fronts["sinai"], fronts["golan"]) > 100
    assert rule_against(start("arab-sinai-movement", "g1108 sy-tank"), "move sy-tank") == "A.seats"
