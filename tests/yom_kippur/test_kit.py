"""The shipped components agree with all that the rulebook prints, and the reference is whole."""

from collections import Counter

import pytest

import october73
from october73.games import reference
from october73.games.yom_kippur import vocabulary
from october73.games.yom_kippur.counters import Kind
from tests.yom_kippur.table import offered

GAME = october73.new_game("yom-kippur/basic", seed=1)
KIT, STATE = GAME.rules.kit, GAME.state
BOARD, THEATRE = KIT.board, KIT.theatre


def counters(side, *kinds):
    return [c for c in KIT.counters if c.side == side and (not kinds or c.kind in kinds)]


def from_the_canal(hex_):
    return 1 + min(BOARD.distance(hex_, bank) for bank in THEATRE.banks & THEATRE.east)


@pytest.mark.rule("yom-kippur", "B.Q", "B.M.2")
def test_the_counters_have_the_factors_that_the_rulebook_lets_slip():
    assert {c.cf - c.reduced_cf for c in counters("israel", Kind.ARMOUR)} == {3}
    assert {c.cf for c in counters("israel", Kind.PARATROOP)} == {4}
    assert {c.mf for c in counters("arab", Kind.SAM)} == {3}


@pytest.mark.rule("yom-kippur", "B.Q")
def test_one_recovery_point_buys_israel_nothing():
    assert min(c.cf - c.reduced_cf for c in counters("israel") if c.is_brigade) > 1


@pytest.mark.rule("yom-kippur", "B.G.5.a", "B.M.1", "B.O.1")
def test_each_side_has_its_own_special_units():
    egypt, israel = (Counter(c.kind for c in counters(side)) for side in ("arab", "israel"))
    assert (egypt[Kind.MARINE], egypt[Kind.SAM], egypt[Kind.BRIDGE]) == (1, 10, 6)
    assert israel.keys().isdisjoint({Kind.MARINE, Kind.SAM, Kind.BRIDGE, Kind.COMMANDO})
    assert israel[Kind.PARATROOP] == israel[Kind.MECHANISED_PARATROOP] > 0


@pytest.mark.rule("yom-kippur", "B.B", "B.E")
def test_every_counter_arrives_within_the_nine_turns():
    assert len(KIT.dates) == 9
    assert len(KIT.postings) == len(KIT.counters)
    assert max(posting.turn for posting in KIT.postings.values()) <= 9


@pytest.mark.rule("yom-kippur", "B.D.isr", "B.P")
def test_israel_starts_whole_and_east_of_the_canal_and_holds_budapest():
    on_map = [u for u in GAME.view(None)["units"] if u["side"] == "israel" and u["hex"]]
    assert "budapest" in {unit["id"] for unit in on_map}
    assert all(BOARD.by_label[unit["hex"]] in THEATRE.east for unit in on_map)
    assert not any(unit["face"]["reduced"] for unit in on_map)


@pytest.mark.rule("yom-kippur", "B.D.egy")
def test_only_the_bridges_and_two_armoured_divisions_are_fixed_for_egypt():
    on_map = [KIT.counters[unit] for unit in STATE.on_map(KIT.units["arab"])]
    fixed = {c.id for c in on_map if c.kind is Kind.BRIDGE or c.formation in ("4 Div", "21 Div")}
    assert offered(GAME, "place") == {c.id for c in on_map} - fixed


@pytest.mark.rule("yom-kippur", "B.D.egy", "B.R.2")
def test_the_suggested_set_up_is_legal_and_puts_more_than_an_army_over_the_canal():
    free = [unit for unit, posting in KIT.postings.items() if posting.zone]
    for unit in free:
        hex_, kind = STATE.where[unit], KIT.counters[unit].kind
        if kind in (Kind.SAM, Kind.ARTILLERY):
            assert (hex_ in THEATRE.west, hex_ in THEATRE.banks) == (True, kind is Kind.ARTILLERY)
        else:
            assert (hex_ in THEATRE.east, from_the_canal(hex_) <= 2) == (True, True)
    assert sum(STATE.where[unit] in THEATRE.east for unit in free) > 16


@pytest.mark.rule("yom-kippur", "B.G.4.a")
def test_every_bridge_lies_on_the_east_bank_and_spans_the_canal():
    assert len(KIT.spans) == len(KIT.bridges)
    assert all(east in THEATRE.east and west in THEATRE.west for east, west in KIT.spans.values())


@pytest.mark.rule("yom-kippur", "B.M.1", "B.R.2")
def test_no_sam_can_cover_any_of_the_three_passes_from_where_it_sets_up():
    posts = KIT.postings[KIT.sams[0]].zone
    assert len(THEATRE.passes) == 3
    assert min(BOARD.distance(post, pass_) for post in posts for pass_ in THEATRE.passes) > 5


@pytest.mark.rule("yom-kippur", "B.G.2", "B.B")
def test_the_map_shows_every_kind_of_ground_that_the_rules_name():
    grounds = {terrain.terrain for terrain in THEATRE.terrain}
    assert grounds >= {"plain", "desert", "hill", "marsh", "lake", "red sea"}
    assert all([THEATRE.towns, THEATRE.camps, THEATRE.exits])
    assert THEATRE.exits <= set(THEATRE.entries["israel"])


@pytest.mark.rule("yom-kippur", "B.I.3")
@pytest.mark.parametrize("side", ["israel", "arab"])
def test_a_higher_die_or_better_odds_never_give_the_attacker_a_worse_result(side):
    worst_first = ["AE", "AR", "A3", "A2", "A1", "-", "D1", "D2", "D3", "DR", "DE"]
    table = KIT.tables[side]
    rows = [[worst_first.index(table.result(c, die)) for c in range(8)] for die in range(1, 7)]
    for line in (*rows, *map(list, zip(*rows, strict=True))):
        assert line == sorted(line)


def test_every_question_phase_and_value_cites_an_entry_of_the_reference():
    ids = [entry.id for entry in reference("yom-kippur")]
    cited = {each.rule for each in (*vocabulary.QUESTIONS, *GAME.rules.sequence)}
    assert len(set(ids)) == len(ids)
    assert cited | {rule for _, _, rule in KIT.values_chart.rows} <= set(ids)
