from random import Random

import pytest


@pytest.mark.parametrize("side", ["israel", "arab"])
def test_a_game_is_played_from_the_front_page_to_the_victory_screen(player, side):
    player.start("yom-kippur/basic", side, "recruit")

    player.play(Random(1), patience=2)

    assert player.text("dialog.victory h2") == player.view["result"]["verdict"]
    assert player.view["turn"] == 9
