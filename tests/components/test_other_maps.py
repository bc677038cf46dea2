"""A short run of benchmarks/other_maps.py: nothing has our own map written into it."""

import pytest

import october73
from benchmarks.conformance import play_checked
from benchmarks.other_maps import duel, redrawn
from october73.engine.terms import ISRAEL


@pytest.mark.parametrize(
    "scenario", ["yom-kippur/advanced", "shock-troop/campaign", "bar-lev/campaign"]
)
def test_a_game_conforms_on_a_shifted_map_with_other_factors(scenario):
    ours = october73.new_game(scenario)

    with redrawn(scenario) as folder:
        theirs = october73.new_game(scenario, components=folder)
        play_checked(scenario, 0, components=folder, budget=60, last_turn=1, probes=3, stride=10)

    pairs = [
        pair
        for pair in zip(*(it.view(None)["units"] for it in (ours, theirs)), strict=True)
        if pair[0]["hex"]
    ]
    assert all(old["hex"] != new["hex"] for old, new in pairs)
    assert sum(old["face"] != new["face"] for old, new in pairs) > len(pairs) / 2


def test_a_recruit_beats_random_play_on_a_shifted_map():
    with redrawn("yom-kippur/basic") as folder:
        assert duel("yom-kippur/basic", folder, "recruit", "random", 0, ISRAEL)[0] == 1


def test_a_map_with_ten_times_the_hexes_loads_and_plays():
    ours, recruit = october73.new_game("yom-kippur/basic"), october73.opponent("recruit", 0)
    with redrawn("yom-kippur/basic", area=10) as folder:
        game = october73.new_game("yom-kippur/basic", 0, components=folder)

    while game.turn == 1:
        game.apply(recruit.choose(game))

    assert game.rules.board.size >= 10 * ours.rules.board.size
