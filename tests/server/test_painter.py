import json
from random import Random

import pytest

import october73
from october73.server.company import HUMAN, Seat
from october73.server.painter import Painter
from tests.server.seats import sit_down

SEATS = {"israel": Seat(player=HUMAN), "arab": Seat(player=HUMAN)}


@pytest.mark.parametrize(
    "scenario", ["yom-kippur/advanced", "shock-troop/campaign", "bar-lev/golan"]
)
def test_a_view_that_is_made_of_old_pieces_is_the_one_drawn_afresh(scenario):
    game, player, chance = (
        october73.new_game(scenario, 1),
        october73.opponent("recruit", 1),
        Random(1),
    )
    painter = Painter(game.rules)

    while game.turn < 3:
        for side in SEATS:
            picture = painter.view(game, SEATS, side, can_undo=game.undo_side == side)
            if chance.random() < 0.1:
                assert json.loads(picture.json({"more": 1}))["view"] == game.view(side)
        game.apply(player.choose(game))


def test_the_end_shows_though_the_last_view_was_of_a_roll_in_the_same_position(client, raid):
    israel, arab = sit_down(client, scenario=raid).values()
    for seat in (arab, arab, israel, israel, arab, arab, israel):
        seat.order("end").raise_for_status()

    assert israel.post("preview", actions=["fire"]).json()["halt"] == "roll"

    assert israel.order("end").json()["view"]["result"]
