"""L, M: recovery and victory."""

import pytest

from tests.yom_kippur.advanced.two_fronts import (
    note,
    offered,
    play,
    start,
    status,
)
from tests.yom_kippur.proving_ground import ELIMINATION
from tests.yom_kippur.table import attack, points


def gained(side, units):
    return points(start("israeli-golan-movement", units), side) - points(
        start("israeli-golan-movement", ""), side
    )


@pytest.mark.rule("yom-kippur", "A.L")
@pytest.mark.parametrize(("side", "pool"), [("israeli", 20), ("arab", 10)])
def test_the_pools_are_larger(side, pool):
    game = start(f"{side}-recovery", "eliminated is-tank, sy-tank", turn=6)
    assert f"Points left: {pool}." in game.prompt


@pytest.mark.rule("yom-kippur", "A.L")
def test_an_aircraft_costs_its_factor_and_a_fighter_bomber_an_interceptors():
    units = (
        "eliminated is-fighter, is-both, is-bomber, is-heli; israeli-airfields is-fighter-2 reduced"
    )
    game = start("israeli-recovery", units, turn=6)
    costs = {unit: note(game, f"recover {unit}") for unit in offered(game, "recover")}
    assert costs == {
        "is-fighter": "Costs 7 to bring it back",
        "is-both": "Costs 7 to bring it back",
        "is-bomber": "Costs 3 to bring it back",
        "is-fighter-2": "Costs 3 to restore its strength",
    }


@pytest.mark.rule("yom-kippur", "A.L", "A.H")
def test_recovered_units_return_to_their_own_front():
    game = start(
        "arab-recovery",
        "eliminated sy-tank, sy-fighter",
        "recover sy-tank",
        "recover sy-fighter",
        turn=6,
    )
    assert status(game, "sy-tank", "sy-fighter") == ["syrian-reserve", "syrian-airfields"]


@pytest.mark.rule("yom-kippur", "A.M.isr")
@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("g1810 is-tank, is-foot", 20),
        ("g1612 is-para", 5),
        ("g1810 is-heli", 0),
        ("g0808 is-fort; s0605 is-fort-2 reduced", 3),
        ("s0305 is-para, is-para-mech-2", 0),
        ("s0305 is-para, is-tank", 10),
        ("eliminated eg-bridge", 2),
    ],
)
def test_israels_points(units, expected):
    assert gained("israel", units) == expected


@pytest.mark.rule("yom-kippur", "A.M.arab")
@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("g0204 sy-tank, sy-commando; g0212 sy-tank-2", 20),
        ("g0711 sy-tank", 0),
        ("g1308 sy-fort", 2),
        ("g1308 sy-fort reduced", 1),
        ("s1414 eg-foot", 1),  # a Sinai town scores nothing, but the army is one less short
        ("s1816 eg-foot; s2016 eg-para", 10 + 2),
    ],
)
def test_the_arab_points(units, expected):
    assert gained("arab", units) == expected


@pytest.mark.rule("yom-kippur", "A.M.loss")
def test_israel_is_warned_and_then_loses_if_its_last_brigade_leaves_a_map():
    units = "g0208 is-tank, is-tank-2; g0808 is-fort, is-heli; s0305 is-foot"
    game = start("israeli-golan-movement", units, "move is-tank", idle="")
    assert "lose the game" not in note(game, "to in-transit")
    play(game, "to in-transit", "move is-tank-2")
    assert "lose the game" in note(game, "to in-transit")
    play(game, "to in-transit")
    assert (game.result.winner, game.result.margin > 0, game.turn) == ("arab", True, 2)


@pytest.mark.rule("yom-kippur", "A.M.loss")
def test_israel_loses_the_moment_its_last_brigade_on_a_map_is_eliminated():
    units = "s1208 is-cf1; s1207 eg-cf6; g0808 is-tank"
    game = start(
        "arab-sinai-combat", units, *attack("s1208", "eg-cf6"), dice=[ELIMINATION], idle=""
    )
    assert (game.is_over, game.result.winner) == (True, "arab")
