import pytest

import october73
from october73.engine.terms import ISRAEL
from october73.server.digest import digest


@pytest.mark.parametrize("scenario", ["yom-kippur/basic", "shock-troop/campaign", "bar-lev/golan"])
def test_each_games_digest_comes_to_list_losses_ground_taken_and_arrivals(scenario):
    game, recruit = october73.new_game(scenario, 1), october73.opponent("recruit", 1)

    while not all(digest(game, ISRAEL, 0)[it] for it in ("losses", "ground", "arrivals")):
        assert not game.is_over
        turn = game.turn
        while game.turn == turn and not game.is_over:
            game.apply(recruit.choose(game))

    assert not any(digest(game, ISRAEL, len(game.log(ISRAEL))).values())


def test_a_digest_tells_of_a_pass_that_is_taken_only_until_it_has_been_seen():
    position = "turn 2 egyptian-movement\n2530 eg-4-inf\n1919 is-14-armd"
    game = october73.new_game("yom-kippur/basic", 0, position=position)
    for action in ("move eg-4-inf", "to 2531", "end"):
        game.apply(action)
    seen = len(game.log(ISRAEL))
    game.state.tell("notice", "Later news.", "")

    [taken] = digest(game, ISRAEL, 0)["ground"]

    assert taken["text"].endswith("Pass: fell to Egypt.")
    assert digest(game, ISRAEL, seen)["ground"] == []
